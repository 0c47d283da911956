//! Storm on the title screen.

use crate::ui::menu_entry::MenuEntry;

pub const MENU_ENTRY: MenuEntry = MenuEntry {
    pitch: "Questions fall on your city. Shoot them down!",
    how: &["Type any answer, and Enter fires.", "Each one that lands takes a life."],
    art: "9×6=54",
    // The presets for timed tests differ by their clock and scoring, which a storm doesn't use.
    takes: |preset| !["80in8", "tables-check"].contains(&preset),
    dial: None,
};
