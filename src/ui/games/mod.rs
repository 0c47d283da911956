//! Each game's view and menu_entry.

use super::menu_entry::MenuEntry;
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

pub fn menu_entry(game: GameKind) -> &'static MenuEntry {
    match game {
        GameKind::Sprint => &sprint::POSTER,
        GameKind::Storm => &storm::POSTER,
        GameKind::Number => &number::POSTER,
        GameKind::Word => &word::POSTER,
    }
}
