//! Playing recorded inputs back into a round.

use super::round::Round;
use crate::engine::{Millis, Timed};

/// A recorded round, and a place in it.
#[derive(Clone, Debug)]
pub struct Replay {
    start: Round,
    finished: Round,
    played: usize,
}

impl Replay {
    pub(super) fn new(start: Round, inputs: &[Timed]) -> Self {
        let mut finished = start.clone();
        for Timed { at, input } in inputs {
            finished.engine.update(*at, Some(input.clone()));
        }
        while let Some(due) = finished.engine.deadline() {
            finished.engine.update(due, None);
        }
        Self { start, finished, played: 0 }
    }

    /// The round before its first input, with the recorded questions.
    pub fn start(&self) -> &Round {
        &self.start
    }

    /// The round after its last input.
    pub fn finished(&self) -> &Round {
        &self.finished
    }

    /// Whether every input has been given out, and `at` is no earlier than the round's last moment.
    pub fn is_done(&self, at: Millis) -> bool {
        self.played == self.finished.engine.log().len() && at >= self.finished.engine.now()
    }

    /// The input that comes next, if it is due by `until`. It is for a copy of [`Self::start`].
    pub fn next_input(&mut self, until: Millis) -> Option<Timed> {
        let timed =
            self.finished.engine.log().get(self.played).filter(|timed| timed.at <= until)?;
        self.played += 1;
        Some(timed.clone())
    }
}
