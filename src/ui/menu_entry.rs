//! What the title screen needs from a game, before there is a round of it.

pub struct MenuEntry {
    pub pitch: &'static str,
    /// For a first-time player: a step a line.
    pub how: &'static [&'static str],
    /// In big characters.
    pub art: &'static str,
    /// Whether a preset is one of its formats.
    pub takes: fn(&str) -> bool,
    /// In a game with no presets, the setting that the arrow keys change instead.
    pub dial: Option<&'static str>,
}
