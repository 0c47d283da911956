//! What a race needs from the settings and the history.

use itertools::Itertools;

use super::error::{SessionError, refuse};
use super::plan::{Launch, Plan};
use super::request::Request;
use super::state::Session;
use crate::engine::Seed;
use crate::games::race::{Course, Pace};
use crate::games::{AnyRules, Mode, Player, Replay, Round};
use crate::store::HistoryRow;

/// A pace comes from among this many rounds.
const LATELY: usize = 100;

/// A round to play, and the high scores to race in it.
#[derive(Clone)]
pub struct Haunting {
    pub launch: Launch,
    pub ghosts: Vec<(Player, Replay)>,
}

impl Session {
    /// The rules that `request` comes to, and the seed of the first race.
    pub fn course(&self, request: &Request) -> Result<(Course, Seed), SessionError> {
        if request.is_of_a_past_game() || request.daily {
            return refuse(
                "a race deals its own questions, so it can't go with --daily, --ghost or --practise",
            );
        }
        let Launch { plan, round, .. } = self.launch(request)?;
        let mode = if plan.drill { Mode::Drill } else { Mode::Seeded };
        let course = Course::new(plan.rules, mode).or_else(|why| refuse(why.to_string()))?;
        Ok((course.called(plan.preset), round.origin.seed))
    }

    /// A round that a room has dealt, ready to play.
    pub fn heat(&self, round: Round) -> Launch {
        let plan = Plan::like(&round);
        self.ready(round, plan)
    }

    /// What the player has lately made under `rules`.
    pub fn pace(&self, rules: &AnyRules) -> Option<Pace> {
        let rounds = self
            .player()
            .and_then(|player| self.history.latest_rounds(&player, &rules.key(), LATELY));
        Pace::of(&self.tolerate(rounds))
    }

    /// A recording that can't be read costs only its lane.
    pub fn haunt(&self, launch: Launch) -> Result<Haunting, SessionError> {
        let ghost = |listed: &HistoryRow| {
            let past = self.history.load(listed).ok()??;
            let name = format!("{}'s ghost", past.player).parse().or_else(|_| past.player.parse());
            Some((name.ok()?, past.replay))
        };
        let ghosts = self.high_scores(&launch.plan.rules)?.iter().filter_map(ghost).collect_vec();
        if ghosts.is_empty() {
            return refuse("there are no ghosts until a round in this format sets a high score");
        }
        Ok(Haunting { launch, ghosts })
    }
}
