//! The meteors in the air, and where each one is.

use super::clock::{SkyClock, Ticks, ticks};
use super::meteor::{LANES, Meteor, MeteorKind};
use crate::engine::Millis;
use crate::questions::Question;

/// The most in the sky at once: a lane for each, and a row for each in the smallest window.
pub const MAX_METEORS: usize = LANES;

/// The height of the top of the sky. The ground is at 0.
pub const TOP: u32 = 10_000;

/// A meteor as the rules keep it.
#[derive(Clone, Debug)]
pub struct FallingMeteor {
    pub id: usize,
    pub kind: MeteorKind,
    pub question: Question,
    /// Where its question is in the log.
    pub turn: usize,
    pub lane: usize,
    pub lands_at: Ticks,
    /// How long it would take from the top to the ground.
    pub fall: Millis,
}

#[derive(Clone, Debug, Default)]
pub struct Sky {
    pub clock: SkyClock,
    /// Lowest first.
    meteors: Vec<FallingMeteor>,
}

impl Sky {
    pub fn meteors(&self) -> &[FallingMeteor] {
        &self.meteors
    }

    /// One that was pushed back past the top waits there.
    pub fn height(&self, falling: &FallingMeteor, now: Millis) -> u32 {
        let left = falling.lands_at - self.clock.read(now);
        (left * Ticks::from(TOP) / ticks(falling.fall)).clamp(0, TOP.into()) as u32
    }

    pub fn meteor_at(&self, falling: &FallingMeteor, now: Millis) -> Meteor {
        let FallingMeteor { id, kind, lane, .. } = *falling;
        let fallen = f64::from(TOP - self.height(falling, now)) / f64::from(TOP);
        Meteor { id, kind, question: falling.question.clone(), lane, fallen }
    }

    /// When, by the sky's clock, something now at `height` would land.
    pub fn landing_from(&self, height: u32, fall: Millis, now: Millis) -> Ticks {
        self.clock.read(now) + ticks(fall) * Ticks::from(height) / Ticks::from(TOP)
    }

    pub fn next_landing(&self) -> Option<Millis> {
        self.meteors.first().map(|lowest| self.clock.when(lowest.lands_at))
    }

    /// A boss has the sky to itself.
    pub fn has_room_for(&self, kind: MeteorKind) -> bool {
        let taken: usize = self.meteors.iter().map(|falling| falling.kind.lanes_needed()).sum();
        if kind.is_boss() { taken == 0 } else { taken + kind.lanes_needed() <= MAX_METEORS }
    }

    pub fn free_lane_near(&self, wanted: usize) -> usize {
        let free = (0..LANES).filter(|&lane| self.meteors.iter().all(|other| other.lane != lane));
        free.min_by_key(|lane| lane.abs_diff(wanted)).unwrap_or(wanted)
    }

    pub fn add(&mut self, falling: FallingMeteor) {
        let place = self.meteors.partition_point(|other| other.lands_at <= falling.lands_at);
        self.meteors.insert(place, falling);
    }

    /// Takes out the lowest meteor that is `wanted`.
    pub fn take(&mut self, wanted: impl Fn(&FallingMeteor) -> bool) -> Option<FallingMeteor> {
        self.meteors.iter().position(wanted).map(|place| self.meteors.remove(place))
    }

    pub fn clear(&mut self) -> Vec<FallingMeteor> {
        std::mem::take(&mut self.meteors)
    }
}
