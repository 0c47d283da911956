//! Each game's dialogue.

mod number;
mod sprint;
mod storm;
mod word;

pub use sprint::set_up;

use super::dialogue::Dialogue;
use crate::games::{AnyGame, Round};

pub fn dialogue(round: &Round) -> &dyn Dialogue {
    match round.game() {
        AnyGame::Sprint(game) => game.as_ref(),
        AnyGame::Storm(game) => game.as_ref(),
        AnyGame::Number(game) => game.as_ref(),
        AnyGame::Word(game) => game.as_ref(),
    }
}
