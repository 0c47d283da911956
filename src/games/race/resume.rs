//! Carrying on a race's round after the program that began it has died.

use crate::engine::{Input, Millis, Timed};
use crate::games::rounds::round::Round;

/// The host's copy of a part-played round.
#[derive(Clone, Debug, PartialEq)]
pub struct Resume {
    pub inputs: Vec<Timed>,
    /// Where its clock stands. A race's clock never stops.
    pub clock: Millis,
}

impl Resume {
    /// Brings a newly dealt `round` up to now. From here on its caller's clock starts at zero.
    ///
    /// `stored` is the player's own copy. It has more than the host's if they were cut off before
    /// their program died.
    pub fn apply(self, round: &mut Round, stored: Option<&Round>) {
        let stored = match stored.map_or(&[][..], |stored| stored.engine.log()) {
            [played @ .., Timed { input: Input::End, .. }] | played => played,
        };
        let is_longer_copy = !self.inputs.is_empty() && stored.starts_with(&self.inputs);
        for Timed { at, input } in if is_longer_copy { stored.into() } else { self.inputs } {
            round.engine.update(at, Some(input));
        }
        round.engine.update(self.clock, None);
        round.engine.carry_on();
    }
}
