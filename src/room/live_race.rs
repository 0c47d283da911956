//! One of a room's races, tied to the host's clock.

use std::time::Instant;

use rand::TryRng;
use rand::rngs::SysRng;

use super::news::News;
use crate::engine::{Millis, Seed};
use crate::games::race::{Lane, Race, Roster, Status};

pub struct LiveRace {
    pub race: Race,
    pub seed: Seed,
    pub go: Instant,
    pub handicap: bool,
    /// The host's own seat, and those whose rounds have been handed over already.
    pub not_to_keep: Vec<usize>,
}

impl LiveRace {
    pub fn now(&self) -> Millis {
        self.go.elapsed().into()
    }

    pub fn aim(&mut self, roster: &Roster) {
        if self.handicap {
            self.race.handicap(|player| roster.pace(player));
        }
    }

    /// The round in `lane`, once, if it is a guest's and is over and worth keeping.
    pub fn hand_over(&mut self, lane: &Lane) -> Option<News> {
        if lane.status == Status::Racing || !lane.counts() || self.not_to_keep.contains(&lane.seat)
        {
            return None;
        }
        self.not_to_keep.push(lane.seat);
        let round = self.race.round(lane.seat).filter(|round| round.was_played())?;
        Some(News::Keep { player: lane.player.clone(), round: round.clone() })
    }
}

/// A seed that nobody could have practised, and never the last one: a seed names its race.
pub fn seed_after(last: Seed) -> Seed {
    let drawn = SysRng.try_next_u64().map(Seed::short).ok();
    drawn.filter(|&seed| seed != last).unwrap_or(Seed(last.0.wrapping_add(1)))
}
