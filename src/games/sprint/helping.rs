//! When a sprint gives a hint, and which.

use super::event::Event;
use super::game::Sprint;
use super::hint::Hint;
use crate::coach::Walkthrough;
use crate::engine::PlayVersion;
use crate::questions::Notation;

/// Unless it is asked for sooner, the first hint comes at this many misses.
const MISSES_BEFORE_A_HINT: usize = 2;

impl Sprint {
    /// The help on show for the open question, if there is any.
    pub fn hint_on_show(&self) -> Option<Hint> {
        let turn = self.flow.open()?;
        let shows_picture = self.teaching.pictures
            || self.trainer().is_some_and(|trainer| trainer.asking().introduces.is_some());
        (turn.hints > 0 || shows_picture).then(|| Hint {
            question: turn.question.clone(),
            taught: self.teaching.taught(),
            number: turn.hints,
            is_answer: self.has_shown_answer(),
        })
    }

    pub(super) fn takes_hint_requests(&self) -> bool {
        self.rules().hints && self.version > PlayVersion::V1 && self.question().is_some()
    }

    pub(super) fn has_shown_answer(&self) -> bool {
        let before_answer = self.teaching.hint_counts.get(&self.flow.passed);
        self.flow.open().zip(before_answer).is_some_and(|(turn, &count)| turn.hints > count)
    }

    pub(super) fn ask_for_hint(&mut self) -> Option<Event> {
        self.flow.open_mut()?.asked_for_hint = true;
        self.next_hint()
    }

    /// The hint that the open question's latest miss brings, if it brings one.
    pub(super) fn hint_after_miss(&mut self) -> Option<Event> {
        if !self.rules().hints {
            return None;
        }
        let turn = self.flow.open()?;
        let is_due = match self.version {
            PlayVersion::V1 => turn.misses.len() == MISSES_BEFORE_A_HINT,
            _ => turn.misses.len() >= MISSES_BEFORE_A_HINT || turn.hints > 0,
        };
        is_due.then(|| self.next_hint())?
    }

    fn next_hint(&mut self) -> Option<Event> {
        let (place, taught) = (self.flow.passed, self.teaching.taught());
        let turn = self.flow.open_mut()?;
        turn.hints += 1;
        // The first version gave one hint, and never the answer.
        if self.version > PlayVersion::V1 {
            let count = || Walkthrough::new(&turn.question, &taught, Notation::Ascii).hints();
            self.teaching.hint_counts.entry(place).or_insert_with(count);
        }
        self.hint_on_show().map(|hint| Event::Hinted(hint.into()))
    }
}
