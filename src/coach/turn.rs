//! One question, and what the player made of it.

use crate::engine::Millis;
use crate::questions::Question;

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub question: Question,
    pub misses: Vec<Miss>,
    /// From the prompt to the close; zero while the question is open.
    pub time: Millis,
    pub close: Close,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Miss {
    pub typed: Box<str>,
    /// Erased and never handed in: it teaches, but doesn't count.
    pub silent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Close {
    Open,
    Right,
    /// The only or last try was wrong.
    Wrong,
    Skipped,
    /// Its time ran out with no number typed.
    TimedOut,
    /// It reached the ground with no right answer.
    Landed,
}

impl Turn {
    pub fn new(question: Question) -> Self {
        Self { question, misses: Vec::new(), time: Millis::ZERO, close: Close::Open }
    }

    pub fn is_right(&self) -> bool {
        self.close == Close::Right
    }

    /// Whether it closed with no answer given.
    pub fn was_passed(&self) -> bool {
        matches!(self.close, Close::Skipped | Close::TimedOut | Close::Landed)
    }

    /// The misses that count against the score.
    pub fn penalties(&self) -> usize {
        self.misses.iter().filter(|miss| !miss.silent).count() + usize::from(self.was_passed())
    }

    /// Right with nothing wrong before it, not even an entry that was erased.
    pub fn is_first_try(&self) -> bool {
        self.is_right() && !self.was_missed()
    }

    /// Whether anything went wrong, even silently.
    pub fn was_missed(&self) -> bool {
        !self.misses.is_empty() || self.was_passed()
    }
}
