//! The full-screen front end's settings.

use super::themes::{ThemeKind, ThemeName};
use crate::settings::{Flag, Setting, Settings, Whole, settings};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ui {
    /// Seconds counted down before a sprint.
    pub count_in: u32,
    /// The seconds left at which the countdown warns.
    pub low_time: u32,
    pub color_blind: bool,
    pub theme: ThemeName,
    pub motion: bool,
    pub bell: bool,
    pub ascii: bool,
}

impl Default for Ui {
    fn default() -> Self {
        Self {
            count_in: 3,
            low_time: 10,
            color_blind: false,
            theme: ThemeName::default(),
            motion: true,
            bell: false,
            ascii: false,
        }
    }
}

impl Settings for Ui {
    fn all() -> Vec<Setting<Self>> {
        settings! {
            "count_in" => count_in: Whole(0, 10),
            "low_time" => low_time: Whole(0, 3600),
            "color_blind" => color_blind: Flag,
            "theme" => theme: ThemeKind,
            "motion" => motion: Flag,
            "bell" => bell: Flag,
            "ascii" => ascii: Flag,
        }
    }
}
