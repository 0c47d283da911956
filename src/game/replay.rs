//! Playing recorded inputs back into an engine.

use super::input::Timed;
use super::{Engine, Feedback, Input, Millis, Spec};

/// A recorded game, and a place in it.
#[derive(Clone, Debug)]
pub struct Replay {
    spec: Spec,
    finished: Engine,
    played: usize,
}

impl Replay {
    pub(super) fn new(spec: Spec, inputs: Vec<Timed>) -> Self {
        let mut finished = Engine::new(spec.clone());
        for Timed { at, input } in inputs {
            finished.apply(at, input);
        }
        finished.advance(finished.next_deadline().unwrap_or_default());
        Self { spec, finished, played: 0 }
    }

    /// The game before its first input, with the recorded questions.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The game after its last input.
    pub fn finished(&self) -> &Engine {
        &self.finished
    }

    /// The input that comes next, and when.
    pub fn upcoming(&self) -> Option<(Millis, &Input)> {
        self.finished.log().get(self.played).map(|timed| (timed.at, &timed.input))
    }

    /// Gives `engine`, which was made from [`Self::spec`], the next input.
    pub fn step(&mut self, engine: &mut Engine) -> Option<Feedback> {
        let (at, input) = self.upcoming()?;
        let feedback = engine.apply(at, input.clone());
        self.played += 1;
        feedback
    }
}
