//! One playing of any game.

use super::list::{AnyGame, GameKind};
use super::origin::Origin;
use super::review::{Detail, Item};
use crate::coach::{Tallies, Turn};
use crate::engine::{Engine, Summary};
use crate::questions::Notation;

/// An engine, and where its game came from.
#[derive(Clone, Debug)]
pub struct Round {
    pub origin: Origin,
    pub engine: Engine<AnyGame>,
}

impl Round {
    pub fn new(origin: Origin, game: impl Into<AnyGame>) -> Self {
        Self { origin, engine: Engine::new(game.into()) }
    }

    pub fn game(&self) -> &AnyGame {
        self.engine.game()
    }

    pub fn kind(&self) -> GameKind {
        self.game().kind()
    }

    pub fn summary(&self) -> Summary {
        self.engine.summary()
    }

    /// A round with no answer is not saved.
    pub fn was_played(&self) -> bool {
        self.summary().answers > 0
    }

    /// Showing the secret of a round that is not saved would give away a record.
    pub fn keeps_its_secret(&self) -> bool {
        self.kind().about().is_guessing && !self.was_played()
    }

    pub fn closing(&self) -> Vec<String> {
        if self.keeps_its_secret() {
            return vec!["No guesses were made.".into()];
        }
        self.game().playable().closing(&self.summary())
    }

    pub fn turns(&self) -> Vec<Turn> {
        self.game().playable().turns(self.engine.now())
    }

    /// What it shows of the player's skills, in a game of questions.
    pub fn tallies(&self) -> Option<Tallies> {
        self.game().rules().questions().map(|_| Tallies::of(self.turns()))
    }

    pub fn review(&self, notation: Notation) -> Vec<Item> {
        self.game().playable().review(self.engine.now(), notation)
    }

    pub fn details(&self) -> Vec<Detail> {
        self.game().playable().details(self.engine.now())
    }
}
