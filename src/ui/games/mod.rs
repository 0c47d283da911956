//! Each game's view, and its entry on the title screen.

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
        GameKind::Sprint => &sprint::MENU_ENTRY,
        GameKind::Storm => &storm::MENU_ENTRY,
        GameKind::Number => &number::MENU_ENTRY,
        GameKind::Word => &word::MENU_ENTRY,
    }
}
