//! Sprints made from one that has been played: a race against its ghost, and practice of its misses.

use super::error::{SessionError, refuse};
use super::plan::{Draw, Plan};
use crate::engine::PlayVersion;
use crate::games::sprint::{self, Sprint};
use crate::games::{AnyGame, GameKind, Ghost, Mode, Origin, Recording, Replay, Round};

pub fn can_race(game: GameKind) -> bool {
    game == GameKind::Sprint
}

fn sprint_of<'a>(round: &'a Round, verb: &str) -> Result<&'a Sprint, SessionError> {
    match round.game() {
        AnyGame::Sprint(sprint) => Ok(sprint),
        other => {
            refuse(format!("only a sprint can be {verb}, and that is a {} game", other.kind()))
        }
    }
}

fn practice(played: &Round) -> Result<Sprint, SessionError> {
    let rules = match (played.game(), played.game().rules().questions()) {
        (AnyGame::Sprint(_), _) | (_, None) => sprint_of(played, "practised")?.rules().clone(),
        (_, Some(ask)) => sprint::Rules { ask: ask.clone(), ..Default::default() },
    };
    let nothing = || refuse("that round has no missed or slow questions to practise");
    rules.practice(played.origin.seed, played.turns()).map_or_else(nothing, Ok)
}

impl Plan {
    /// The questions of `replay`, with `player`'s progress through them to race.
    pub fn against(replay: &Replay, player: &str) -> Result<Self, SessionError> {
        let finished = replay.finished();
        let ghost = Ghost::of(player, sprint_of(finished, "raced")?.closed(), finished.summary());
        // The ghost may be from an earlier release, but the player's round is a new one.
        let sprint = sprint_of(replay.start(), "raced")?.clone().under(PlayVersion::default());
        let origin = Origin { daily: None, stage: None, ..finished.origin.clone() };
        let round = Round::new(origin, sprint);
        Ok(Self { ghost: Some(ghost), draw: Draw::Repeat(round.into()), ..Self::like(finished) })
    }

    /// A race against a round that `player` has just played under this plan, saved or not.
    pub fn rematch(&self, played: &Round, player: &str) -> Result<Self, SessionError> {
        let replay = Recording::of(played)
            .replay()
            .or_else(|why| refuse(format!("that round can't be raced: {why}")))?;
        let Self { ghost, draw, .. } = Self::against(&replay, player)?;
        Ok(Self { ghost, draw, ..self.clone() })
    }

    /// Just the questions that were missed or slow in `played`.
    pub fn practice(played: &Round) -> Result<Self, SessionError> {
        let origin =
            Origin { mode: Mode::Practice, daily: None, stage: None, ..played.origin.clone() };
        let round = Round::new(origin, practice(played)?);
        Ok(Self { draw: Draw::Repeat(round.into()), ..Self::like(played) })
    }
}
