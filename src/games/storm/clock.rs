//! The time that meteors fall by. It can slow down, and run backwards.

use crate::engine::Millis;

/// A reading of the sky's clock. It counts two ticks a millisecond, and one in slow time, so that
/// half speed needs no rounding.
pub type Ticks = i128;
const TICKS_PER_MILLISECOND: Ticks = 2;

/// How long a push-back takes.
const PUSH_BACK_TIME: Millis = Millis(300);

/// What the clock counts during `span` at its usual speed.
pub fn ticks(span: Millis) -> Ticks {
    Ticks::from(span.0) * TICKS_PER_MILLISECOND
}

#[derive(Clone, Debug, Default)]
pub struct SkyClock {
    /// The reading at `runs_from`.
    base: Ticks,
    /// When it last began to run forward, or next will.
    runs_from: Millis,
    slow_until: Millis,
    /// When the latest push-back is complete, and how far it goes.
    recoil: (Millis, Ticks),
}

impl SkyClock {
    pub fn read(&self, now: Millis) -> Ticks {
        let (settled, distance) = self.recoil;
        let yet_to_recoil =
            distance * ticks(PUSH_BACK_TIME.min(settled - now)) / ticks(PUSH_BACK_TIME);
        self.base + self.run_by(now) + yet_to_recoil
    }

    fn run_by(&self, now: Millis) -> Ticks {
        let slowed = now.min(self.slow_until) - self.runs_from;
        ticks(now - self.runs_from) - Ticks::from(slowed.0)
    }

    /// The first moment at which, running forward, it reads `reading` or more.
    pub fn when(&self, reading: Ticks) -> Millis {
        let ahead = u64::try_from(reading - self.base).unwrap_or(0);
        let slowed = ahead.min((self.slow_until - self.runs_from).0);
        self.runs_from + Millis(slowed + (ahead - slowed).div_ceil(TICKS_PER_MILLISECOND as u64))
    }

    pub fn runs_from(&self) -> Millis {
        self.runs_from
    }

    pub fn slow_until(&self) -> Millis {
        self.slow_until
    }

    /// Stands still from `now` for at least `span`.
    pub fn hold(&mut self, now: Millis, span: Millis) {
        self.base += self.run_by(now);
        self.runs_from = self.runs_from.max(now + span);
    }

    pub fn slow(&mut self, now: Millis, span: Millis) {
        self.hold(now, Millis::ZERO);
        self.slow_until = self.runs_from + span;
    }

    /// Runs quickly back by `distance`, and doesn't go forward again until `rest` has passed.
    pub fn push_back(&mut self, now: Millis, distance: Ticks, rest: Millis) {
        self.hold(now, rest.max(PUSH_BACK_TIME));
        self.base -= distance;
        self.recoil = (now + PUSH_BACK_TIME, distance);
    }
}
