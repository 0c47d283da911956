//! What any player can do in a room, whether hosting it or not.

use std::collections::HashMap;

use super::message::ToHost;
use crate::games::Round;
use crate::games::race::{Feed, RacePace};

/// What the player at this machine does.
pub enum Own {
    Say(ToHost),
    Leave,
}

/// Dropping it leaves the room.
pub struct Outbox {
    post: Box<dyn Fn(Own) + Send>,
    /// How much has been sent of each race, by its seed.
    feeds: HashMap<u64, Feed>,
}

impl Outbox {
    pub(super) fn new(post: impl Fn(Own) + Send + 'static) -> Self {
        Self { post: Box::new(post), feeds: HashMap::new() }
    }

    /// Gives the player's own recent pace under the room's rules, for a handicap. It counts if it
    /// comes before the count-in ends.
    pub fn bring(&self, pace: Option<RacePace>) {
        (self.post)(Own::Say(ToHost::Pace(pace)));
    }

    /// Sends whatever is new in the round that the race's start gave. Call it after every update
    /// of the engine; calls that have nothing to send cost next to nothing.
    pub fn report(&mut self, round: &Round) {
        let seed = round.origin.seed;
        for played in self.feeds.entry(seed.0).or_default().moves(round) {
            (self.post)(Own::Say(ToHost::Move(seed, played)));
        }
    }

    /// Leaves, which for the host closes the room. The last news says when that is done.
    pub fn leave(&self) {
        (self.post)(Own::Leave);
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.leave();
    }
}
