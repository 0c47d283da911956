//! When a sprint gives a hint, and which.

use super::event::Event;
use super::game::Sprint;
use super::hint::Hint;
use crate::coach::{Purpose, Skill, Trainer, Walkthrough};
use crate::engine::PlayVersion;
use crate::questions::Notation;

/// Unless it is asked for sooner, the first hint comes at this many misses.
const MISSES_BEFORE_A_HINT: usize = 2;

impl Sprint {
    /// The help on show for the open question, if there is any.
    pub fn hint_on_show(&self) -> Option<Hint> {
        let turn = self.flow.open()?;
        let asking = self.trainer().map(Trainer::asking);
        let shows_picture = self.teaching.pictures
            || asking.is_some_and(|it| it.introduces.is_some() || it.purpose == Purpose::Easier);
        (turn.hints > 0 || shows_picture).then(|| Hint {
            question: turn.question.clone(),
            taught: self.teaching.taught_for(&turn.question),
            number: turn.hints,
            is_answer: self.has_shown_answer(),
        })
    }

    /// The skill that Train starts with the open question, until that has been tried.
    pub fn new_skill(&self) -> Option<Skill> {
        let (asking, turn) = (self.trainer()?.asking(), self.flow.open()?);
        if asking.has_card && !turn.was_missed() { asking.skill } else { None }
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
        if self.teaching.is_trains {
            let askings = self.log().filter(|earlier| earlier.question == turn.question);
            if askings.map(|it| it.misses.len()).sum::<usize>() >= MISSES_BEFORE_A_HINT {
                return self.show_answer();
            }
        }
        let is_due = match self.version {
            PlayVersion::V1 => turn.misses.len() == MISSES_BEFORE_A_HINT,
            _ => turn.misses.len() >= MISSES_BEFORE_A_HINT || turn.hints > 0,
        };
        if is_due { self.next_hint() } else { None }
    }

    /// Goes straight to the last hint, which has the whole working.
    fn show_answer(&mut self) -> Option<Event> {
        self.next_hint();
        let before_answer = *self.teaching.hint_counts.get(&self.flow.passed)?;
        self.flow.open_mut()?.hints = before_answer + 1;
        self.hint_on_show().map(|hint| Event::Hinted(hint.into()))
    }

    fn next_hint(&mut self) -> Option<Event> {
        let (place, taught) = (self.flow.passed, self.teaching.taught_for(self.question()?));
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
