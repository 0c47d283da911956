//! Each game's view and poster.

use super::poster::Poster;
use super::view::View;
use crate::games::{AnyGame, GameKind, Round};

mod number;
mod sprint;
mod star_clock;
mod storm;
mod word;

pub fn view(round: &Round) -> &dyn View {
    match round.game() {
        AnyGame::Sprint(game) => game.as_ref(),
        AnyGame::Storm(game) => game.as_ref(),
        AnyGame::Number(game) => game.as_ref(),
        AnyGame::Word(game) => game.as_ref(),
    }
}

pub fn poster(game: GameKind) -> &'static Poster {
    match game {
        GameKind::Sprint => &sprint::POSTER,
        GameKind::Storm => &storm::POSTER,
        GameKind::Number => &number::POSTER,
        GameKind::Word => &word::POSTER,
    }
}
