//! Sprints made from one that has been played: a race against its ghost, and practice of its misses.

use super::error::{SessionError, refuse};
use super::past::GameRef;
use super::plan::{Launch, Plan};
use super::state::Session;
use crate::games::sprint::{self, Sprint};
use crate::games::{AnyGame, GameKind, Ghost, Mode, Origin, Recording, Replay, Round};
use crate::store::SavedRound;

pub fn can_race(game: GameKind) -> bool {
    game == GameKind::Sprint
}

pub fn can_practise(played: &Round) -> bool {
    practice(played).is_ok()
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

impl Session {
    /// `last` and `best` pass over other games.
    pub(super) fn find_sprint(&self, game: &GameRef) -> Result<SavedRound, SessionError> {
        self.find_among(game, Some(GameKind::Sprint))
    }

    /// The questions of `replay`, with `player`'s progress through them to race.
    pub fn race(&self, replay: &Replay, player: &str) -> Result<Launch, SessionError> {
        let (mut round, finished) = (replay.start().clone(), replay.finished());
        let ghost = Ghost::of(player, sprint_of(finished, "raced")?.closed(), finished.summary());
        (round.origin.daily, round.origin.stage) = (None, None);
        Ok(Launch { ghost: Some(ghost), ..self.ready(round, Plan::like(finished)) })
    }

    /// A race against a round just played under `plan`, whether or not it was saved.
    pub fn rematch(&self, played: &Round, plan: &Plan) -> Result<Launch, SessionError> {
        let replay = Recording::of(played)
            .replay()
            .or_else(|why| refuse(format!("that round can't be raced: {why}")))?;
        let player = self.known_player().unwrap_or_default().to_string();
        Ok(Launch { plan: plan.clone(), ..self.race(&replay, &player)? })
    }

    /// Just the questions that were missed or slow in `played`.
    pub fn practise(&self, played: &Round) -> Result<Launch, SessionError> {
        let origin =
            Origin { mode: Mode::Practice, daily: None, stage: None, ..played.origin.clone() };
        Ok(self.ready(Round::new(origin, practice(played)?), Plan::like(played)))
    }
}
