//! The sprint on the title screen.

use crate::ui::menu_entry::{MenuEntry, Offered, OptionField, TABLES};

pub const MENU_ENTRY: MenuEntry = MenuEntry {
    pitch: "Answer as many as you can, as fast as you can.",
    how: &["Type the answer, and press Enter.", "Right answers in a row build a fire."],
    art: "7×8=56",
    takes: |_| true,
    options: &[
        OptionField {
            setting: "seconds",
            name: "Seconds",
            advice: "The length of the round: 1 to 3600.",
            steps: "15 30 60 120 180 300 600",
            offered: Offered::UnlessOff,
        },
        OptionField {
            setting: "questions",
            name: "Questions",
            advice: "How many to ask: 1 to 10000.",
            steps: "5 10 20 30 50 100",
            offered: Offered::UnlessOff,
        },
        TABLES,
        OptionField {
            setting: "operators",
            name: "Operators",
            advice: "How many in each question: 0 to 20.",
            steps: "1 2 3 4 5 6",
            offered: Offered::WithNoPreset,
        },
        OptionField {
            setting: "hints",
            name: "Hints",
            advice: "A second miss shows how to start.",
            steps: "off on",
            offered: Offered::Always,
        },
    ],
};
