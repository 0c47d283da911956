//! What a picture is drawn with: the theme, and the time.
//!
//! Whatever reads the time while it draws thereby asks to be drawn again when its reading will
//! change. So a screen wakes only while something on it moves, and keeps no timers of its own.

use std::cell::Cell;

use super::taps::Taps;
use super::theme::Theme;
use crate::engine::Millis;

/// About 30 a second.
pub const FRAME: Millis = Millis(33);

/// How long effects are left out once the terminal has fallen behind.
const CALM_TIME: Millis = Millis(3000);

/// When the picture must next be drawn, and whether effects are being held back.
#[derive(Default)]
pub struct Animation {
    /// Whether the player's device asks for no motion.
    pub is_unwanted: bool,
    calm_until: Millis,
    drawn_at: Cell<Millis>,
    /// How long the last picture stays true.
    lasts: Cell<Option<Millis>>,
}

impl Animation {
    pub fn look<'a>(&'a self, theme: Theme, now: Millis, motion: bool, taps: &'a Taps) -> Look<'a> {
        let motion = motion && !self.is_unwanted && now >= self.calm_until;
        Look { theme, now, motion, taps, wake: Some(&self.lasts) }
    }

    pub fn calm_down(&mut self, now: Millis) {
        self.calm_until = now + CALM_TIME;
    }

    pub fn begin_picture(&self, now: Millis) {
        self.drawn_at.set(now);
        self.lasts.set(None);
    }

    pub fn next_picture(&self) -> Option<Millis> {
        self.lasts.get().map(|wait| self.drawn_at.get() + wait)
    }
}

#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub theme: Theme,
    pub now: Millis,
    /// Whether there are effects.
    pub motion: bool,
    pub taps: &'a Taps,
    /// How long until the picture changes. `None` on a clock that has stopped.
    pub wake: Option<&'a Cell<Option<Millis>>>,
}

impl Look<'_> {
    /// The same look on another clock, such as a game's.
    pub fn at(self, now: Millis, is_running: bool) -> Self {
        Self {
            now,
            motion: self.motion && is_running,
            wake: if is_running { self.wake } else { None },
            ..self
        }
    }

    /// The time at the last tick, so that a key between ticks changes only what it typed.
    pub fn ticked(self, tick: Millis) -> Millis {
        let ticked = self.now - Millis(self.now.0 % tick.0);
        self.wake_at(ticked + tick);
        ticked
    }

    /// A count that goes up each `tick`, for what flickers. It stands still with no motion.
    pub fn beat(self, tick: Millis) -> u32 {
        if self.motion { (self.ticked(tick).0 / tick.0) as u32 } else { 0 }
    }

    /// Whether something that appeared at `start`, and doesn't move, is still to be seen.
    pub fn lasts(self, start: Millis, length: Millis) -> bool {
        self.wake_at(start + length);
        self.now < start + length
    }

    /// How far through an effect is, from 0 to 1, unless it is over or there is no motion.
    pub fn effect(self, start: Millis, length: Millis) -> Option<f32> {
        (self.motion && self.now < start + length)
            .then(|| (self.ticked(FRAME) - start).0 as f32 / length.0 as f32)
    }

    fn wake_at(self, time: Millis) {
        if time > self.now
            && let Some(wake) = self.wake
        {
            wake.set(wake.get().into_iter().chain([time - self.now]).min());
        }
    }
}
