//! A player's name.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use crate::engine::text::{printable, stored_as_text};

/// What comes along unseen with pasted text, and would make two players of one name: a soft hyphen,
/// a zero-width space, two marks of direction, a word joiner and a byte-order mark.
const INVISIBLE_EXTRAS: [char; 6] =
    ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];

/// Two names that differ only in letter case are one player.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Player(String);

impl Player {
    pub const MAX_CHARS: usize = 40;

    /// A name from the history, which an earlier release may have let through on looser rules.
    pub fn stored(name: &str) -> Self {
        Self(printable(name))
    }

    /// What two spellings of one name have in common.
    pub fn key(&self) -> String {
        Self::key_of(&self.0)
    }

    /// The same for any text, such as a full name that is too long to be a player's.
    pub fn key_of(name: &str) -> String {
        // By way of upper case, so that ß meets SS.
        name.to_uppercase().to_lowercase().nfc().collect()
    }

    /// Whether this stands for someone who gave no name.
    pub fn is_guest(&self) -> bool {
        *self == Self::default()
    }

    /// This name with `number` after it.
    pub fn numbered(&self, number: usize) -> Self {
        self.ending_in(&format!(" {number}"))
    }

    /// This name with a short `ending`, cut to leave room for it.
    pub fn ending_in(&self, ending: &str) -> Self {
        let room = Self::MAX_CHARS.saturating_sub(ending.chars().count());
        let kept: String = self.0.chars().take(room).collect();
        Self(kept.trim_end().to_owned() + ending)
    }
}

/// Whoever plays without giving a name.
impl Default for Player {
    fn default() -> Self {
        Self("guest".into())
    }
}

impl PartialEq for Player {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.replace(INVISIBLE_EXTRAS, "");
        let name: String = text.split_whitespace().join(" ").nfc().collect();
        let is_short = name.chars().count() <= Self::MAX_CHARS;
        if is_short && name.chars().any(is_visible) && printable(&name) == name {
            Ok(Self(name))
        } else {
            Err(format!("a player's name is 1 to {} printable characters", Self::MAX_CHARS))
        }
    }
}

fn is_visible(c: char) -> bool {
    /// The blank of Braille and a filler of Hangul take up room, but draw nothing.
    const BLANKS: [char; 2] = ['\u{2800}', '\u{115f}'];
    c.width().is_some_and(|width| width > 0) && !c.is_whitespace() && !BLANKS.contains(&c)
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

stored_as_text!(Player);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spacing_and_composition_do_not_part_two_names() {
        assert_eq!(" ZOE\u{308}  Straße ".parse::<Player>(), "zoë STRASSE".parse());
        assert_ne!("Zoe".parse::<Player>(), "Zoë".parse());
    }

    #[test]
    fn a_name_can_be_seen_and_what_cannot_makes_no_other_player() {
        for name in ["\u{200b}", "\u{200d} \u{200c}", "\u{3164}", "\u{2800}", "\u{fe0f}\u{301}"] {
            assert!(name.parse::<Player>().is_err(), "{name:?}");
        }
        assert_eq!("\u{feff}Ada\u{200b}".parse::<Player>(), "Ada".parse());
        // Persian spells with the non-joiner.
        assert_eq!("نیک\u{200c}نام".parse::<Player>().unwrap().to_string(), "نیک\u{200c}نام");
    }

    #[test]
    fn a_name_is_short_and_printable() {
        for name in ["", "  ", "a\x1b[2J", &"x".repeat(41)] {
            assert!(name.parse::<Player>().is_err(), "{name:?}");
        }
    }
}
