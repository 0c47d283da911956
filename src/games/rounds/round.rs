//! One playing of any game.

use super::list::{AnyGame, GameKind};
use crate::coach::Turn;
use crate::engine::text::counted;
use crate::engine::{Engine, Input, Millis, Summary};
use crate::games::common::origin::Origin;
use crate::games::common::review::{Detail, ReviewItem};
use crate::questions::Notation;

/// An engine, and where its game came from.
#[derive(Clone, Debug)]
pub struct Round {
    pub origin: Origin,
    pub engine: Engine<AnyGame>,
    /// What to tell the player before it starts, such as what is being drilled.
    pub remark: Option<String>,
}

impl Round {
    pub fn new(origin: Origin, game: impl Into<AnyGame>) -> Self {
        Self { origin, engine: Engine::new(game.into()), remark: None }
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

    /// There is only one secret a day, so leaving it must not spoil it.
    pub fn is_daily_secret(&self) -> bool {
        !self.kind().asks_questions() && self.origin.daily.is_some()
    }

    /// Stops play because the player has gone, which is not giving up: a daily secret is set aside,
    /// and any other round ends.
    pub fn leave(&mut self, at: Millis) {
        let can_wait = self.is_daily_secret() && self.was_played();
        self.engine.update(at, Some(if can_wait { Input::Pause } else { Input::End }));
    }

    /// Whether a round whose play has stopped is waiting to be carried on.
    pub fn is_set_aside(&self) -> bool {
        self.is_daily_secret() && self.was_played() && !self.engine.is_over()
    }

    /// Showing the secret of a round that is not saved, or not over, would give away a record.
    pub fn keeps_its_secret(&self) -> bool {
        self.is_set_aside() || (!self.kind().asks_questions() && !self.was_played())
    }

    pub fn closing(&self) -> Vec<String> {
        if self.is_set_aside() {
            let guesses = counted(self.summary().answers, "guess");
            return vec![format!("Set aside after {guesses}. The answer is still a secret.")];
        }
        if self.keeps_its_secret() {
            return vec!["No guesses were made.".into()];
        }
        self.game().playable().closing(&self.summary())
    }

    pub fn turns(&self) -> Vec<Turn> {
        self.game().playable().turns(self.engine.now())
    }

    pub fn review(&self, notation: Notation) -> Vec<ReviewItem> {
        if self.is_set_aside() {
            return self.details().into_iter().map(ReviewItem::of_guess).collect();
        }
        self.game().playable().review(self.engine.now(), notation)
    }

    pub fn details(&self) -> Vec<Detail> {
        let mut details = self.game().playable().details(self.engine.now());
        if self.is_set_aside() {
            for detail in details.iter_mut() {
                detail.answer.clear();
            }
        }
        details
    }
}
