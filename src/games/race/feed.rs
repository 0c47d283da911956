//! What a copy of a round must be told, to keep in step with it.

use serde::{Deserialize, Serialize};

use crate::engine::{Game, Millis, Timed};
use crate::games::rounds::round::Round;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Input(Timed),
    /// The player's clock came to this with no further input, so deadlines up to it may run.
    Clock(Millis),
}

impl Move {
    pub fn at(&self) -> Millis {
        let (Self::Input(Timed { at, .. }) | Self::Clock(at)) = self;
        *at
    }
}

/// A place in one round's log.
#[derive(Clone, Debug)]
pub struct Feed {
    given: usize,
    /// When the round would next change by itself, as of the last look.
    due: Option<Millis>,
}

impl Default for Feed {
    fn default() -> Self {
        // Any deadline may have run before the first look.
        Self { given: 0, due: Some(Millis::ZERO) }
    }
}

impl Feed {
    /// What has happened in `round` since the last call. Time that changed nothing is left out.
    pub fn moves(&mut self, round: &Round) -> Vec<Move> {
        let engine = &round.engine;
        let inputs = engine.log().get(self.given..).unwrap_or_default();
        // An input can bring a deadline forward, and that too may have run by now.
        let has_run_on = inputs.last().is_some_and(|last| last.at < engine.now());
        let was_due = self.due.is_some_and(|due| due <= engine.now());
        let clock = (was_due || has_run_on).then(|| Move::Clock(engine.now()));
        self.given += inputs.len();
        self.due = if engine.is_running() { engine.game().deadline() } else { None };
        inputs.iter().cloned().map(Move::Input).chain(clock).collect()
    }
}
