//! The full-screen front end's settings.

use super::themes::{ThemeKind, ThemeName};
use crate::settings::{Flag, Setting, Settings, Whole, settings};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ui {
    pub count_in: u32,
    pub low_time: u32,
    pub color_blind: bool,
    pub theme: ThemeName,
    pub motion: bool,
    pub sound: bool,
    pub read_aloud: bool,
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
            sound: false,
            read_aloud: false,
            bell: false,
            ascii: false,
        }
    }
}

impl Settings for Ui {
    fn all() -> Vec<Setting<Self>> {
        settings! {
            /// The colours of every screen.
            "theme" => theme: ThemeKind,
            /// Short tunes for hits, misses, bosses and stars.
            "sound" => sound: Flag,
            /// In a browser, a voice on the device reads questions, hints and cards. A tap repeats it.
            "read_aloud" => read_aloud: Flag,
            /// The seconds counted down before a round.
            "count_in" as "Count-in" => count_in: Whole(0, 10),
            /// The seconds left at which the countdown warns.
            "low_time" => low_time: Whole(0, 3600),
            /// Blue and orange in place of green and red.
            "color_blind" as "Colour-blind" => color_blind: Flag,
            /// When off, there are no moving effects.
            "motion" => motion: Flag,
            /// Rings for a miss, and in the last seconds.
            "bell" => bell: Flag,
            /// Draws with plain characters, for a terminal that lacks the others.
            "ascii" as "ASCII only" => ascii: Flag,
        }
    }
}
