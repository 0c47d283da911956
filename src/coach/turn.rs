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
    /// How many hints it has had, whether they were asked for or brought by misses.
    pub hints: usize,
    pub asked_for_hint: bool,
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
    /// The hints had reached its answer, which the player then typed. That scores nothing.
    Shown,
    /// Its time ran out with no number typed.
    TimedOut,
    /// It reached the ground with no right answer.
    Landed,
}

impl Turn {
    pub fn new(question: Question) -> Self {
        Self {
            question,
            misses: Vec::new(),
            time: Millis::ZERO,
            close: Close::Open,
            hints: 0,
            asked_for_hint: false,
        }
    }

    pub fn is_right(&self) -> bool {
        self.close == Close::Right
    }

    /// False for a question that the end of the round cut off with nothing given.
    pub fn was_tried(&self) -> bool {
        self.is_right() || self.was_missed()
    }

    /// Whether it closed with no answer given.
    pub fn was_passed(&self) -> bool {
        matches!(self.close, Close::Skipped | Close::TimedOut | Close::Landed)
    }

    /// The misses that count against the score.
    pub fn penalties(&self) -> usize {
        self.misses.iter().filter(|miss| !miss.silent).count() + usize::from(self.was_passed())
    }

    /// The things that end a streak: each penalty, and having needed help.
    pub fn stumbles(&self) -> usize {
        self.penalties().max((self.asked_for_hint || self.close == Close::Shown).into())
    }

    /// Right with no help, and nothing wrong before it, not even an entry that was erased.
    pub fn is_first_try(&self) -> bool {
        self.is_right() && !self.was_missed()
    }

    /// Whether anything went wrong, even silently, or the player asked for help.
    pub fn was_missed(&self) -> bool {
        !self.misses.is_empty() || self.was_passed() || self.asked_for_hint
    }
}
