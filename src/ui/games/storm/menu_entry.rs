//! Storm on the title screen.

use crate::ui::menu_entry::{MenuEntry, Offered, OptionField, TABLES};

pub const MENU_ENTRY: MenuEntry = MenuEntry {
    pitch: "Questions fall on your city. Shoot them down!",
    how: &["Type any answer, and Enter fires.", "Each one that lands takes a life."],
    art: "9×6=54",
    // The presets for timed tests differ by their clock and scoring, which a storm doesn't use.
    takes: |preset| !["80in8", "tables-check"].contains(&preset),
    options: &[
        OptionField {
            setting: "pace",
            name: "Speed",
            advice: "As a percentage; 50 suits a young child.",
            steps: "50 75 100 150 200",
            offered: Offered::Always,
        },
        OptionField {
            setting: "wave",
            name: "First wave",
            advice: "Skip the slow start: 1 to 50.",
            steps: "1 5 10 15 20",
            offered: Offered::Always,
        },
        OptionField {
            setting: "lives",
            name: "Lives",
            advice: "From 1 to 9.",
            steps: "1 3 5 9",
            offered: Offered::Always,
        },
        TABLES,
    ],
};
