//! What the title screen and the options need from a game, before there is a round of it.

pub struct MenuEntry {
    pub pitch: &'static str,
    /// For a first-time player: a step a line.
    pub how: &'static [&'static str],
    /// In big characters.
    pub art: &'static str,
    /// Whether a preset is one of its formats. A game with none steps through its first option instead.
    pub takes: fn(&str) -> bool,
    pub options: &'static [OptionField],
}

/// A setting that the options screen offers.
pub struct OptionField {
    pub setting: &'static str,
    pub name: &'static str,
    pub advice: &'static str,
    /// The values that the arrow keys go through, with spaces between.
    pub steps: &'static str,
    pub offered: Offered,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Offered {
    Always,
    UnlessOff,
    WithNoPreset,
}

pub const TABLES: OptionField = OptionField {
    setting: "tables",
    name: "Tables",
    advice: "Pick one, or type several: 7,8 or 2-5",
    steps: "1-12 2 3 4 5 6 7 8 9 10 11 12",
    offered: Offered::UnlessOff,
};
