//! The gun, which a miss jams.

use std::collections::VecDeque;

use super::event::Refusal;
use crate::engine::{Millis, PlayVersion};
use crate::questions::{OtherForm, Question, Reading, Verdict};

/// Each miss in a row jams the gun for this much longer, so a slip is cheap and guessing is not.
const JAM: Millis = Millis(500);
const LONGEST_JAM: Millis = Millis(1500);

/// How many shots can wait for a jam to clear.
const MOST_WAITING: usize = 4;

#[derive(Clone, Debug)]
pub struct Shot {
    pub typed: String,
    pub reading: Reading,
    /// When it was handed in, which in a jam is before it fires.
    pub at: Millis,
}

impl Shot {
    pub fn grade(&self, version: PlayVersion, question: &Question) -> Result<Verdict, OtherForm> {
        question.grade(version, &self.typed, self.reading, 0)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Gun {
    waiting: VecDeque<Shot>,
    jammed_until: Millis,
    /// How long the latest jam was, if nothing has been hit since.
    last_jam: Millis,
}

impl Gun {
    pub fn load(&mut self, shot: Shot) -> Result<(), Refusal> {
        if self.waiting.len() >= MOST_WAITING {
            return Err(Refusal::Jammed);
        }
        self.waiting.push_back(shot);
        Ok(())
    }

    /// When the next shot fires, if one is loaded.
    pub fn due(&self) -> Option<Millis> {
        self.waiting.front().map(|shot| shot.at.max(self.jammed_until))
    }

    pub fn fire(&mut self) -> Option<Shot> {
        self.waiting.pop_front()
    }

    pub fn hit(&mut self) {
        self.last_jam = Millis::ZERO;
    }

    pub fn jam(&mut self, now: Millis) {
        self.last_jam = LONGEST_JAM.min(self.last_jam + JAM);
        self.jammed_until = now + self.last_jam;
    }

    pub fn jammed_until(&self) -> Millis {
        self.jammed_until
    }

    pub fn unload(&mut self) {
        self.waiting.clear();
    }
}
