//! The sprint on the title screen.

use crate::ui::menu_entry::MenuEntry;

pub const MENU_ENTRY: MenuEntry = MenuEntry {
    pitch: "Answer as many as you can, as fast as you can.",
    how: &["Type the answer, and press Enter.", "Right answers in a row build a fire."],
    art: "7×8=56",
    takes: |_| true,
    dial: None,
};
