//! Everything a player can do to a game.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::millis::Millis;
use super::text::{excerpt, printable, stored_as_text};

/// The longest answer or guess.
pub const MAX_ENTRY_CHARS: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Type(char),
    Erase,
    Clear,
    /// Hands in what has been typed.
    Submit,
    /// Hands in a whole line at once. Made by [`Input::line`].
    Line(Box<str>),
    Skip,
    /// The advice given, if there was any. It is kept so that a replay need not work it out again.
    Hint(Option<Box<str>>),
    Pause,
    Resume,
    End,
}

impl Input {
    /// A line made safe to show and store. One that is too long is cut to a character over the
    /// limit, so that it takes little room and is still refused when it is replayed.
    pub fn line(text: &str) -> Self {
        let kept: String = text.trim().chars().take(MAX_ENTRY_CHARS + 1).collect();
        let too_long = kept.chars().count() > MAX_ENTRY_CHARS;
        // Cutting can leave a space at the end, which a second trimming would take off.
        let kept = if too_long { kept.replace(char::is_whitespace, "_") } else { kept };
        Self::Line(printable(&kept).into())
    }

    /// Whether this is a move in the game, and doesn't stop or start it.
    pub(super) fn is_move(&self) -> bool {
        !matches!(self, Self::Pause | Self::Resume | Self::End)
    }
}

/// An input and when it came, stored as `1840 type 7`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Timed {
    pub at: Millis,
    pub input: Input,
}

impl fmt::Display for Timed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.at.0)?;
        match &self.input {
            Input::Type(c) => write!(f, "type {c}"),
            Input::Erase => write!(f, "erase"),
            Input::Clear => write!(f, "clear"),
            Input::Submit => write!(f, "submit"),
            Input::Line(text) => write!(f, "line {text}"),
            Input::Skip => write!(f, "skip"),
            Input::Hint(Some(word)) => write!(f, "hint {word}"),
            Input::Hint(None) => write!(f, "hint"),
            Input::Pause => write!(f, "pause"),
            Input::Resume => write!(f, "resume"),
            Input::End => write!(f, "end"),
        }
    }
}

impl FromStr for Timed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parsed = || {
            let mut parts = text.splitn(3, ' ');
            let at = Millis(parts.next()?.parse().ok()?);
            let input = match (parts.next()?, parts.next()) {
                ("type", Some(c)) => Input::Type(c.parse().ok()?),
                ("erase", None) => Input::Erase,
                ("clear", None) => Input::Clear,
                ("submit", None) => Input::Submit,
                ("line", Some(line)) => Input::line(line),
                ("skip", None) => Input::Skip,
                ("hint", Some(word)) => Input::Hint(Some(word.into())),
                ("hint", None) => Input::Hint(None),
                ("pause", None) => Input::Pause,
                ("resume", None) => Input::Resume,
                ("end", None) => Input::End,
                _ => return None,
            };
            Some(Self { at, input })
        };
        parsed().ok_or_else(|| format!("`{}` is not a timed input", excerpt(text)))
    }
}

stored_as_text!(Timed);

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_input, seeded};

    #[test]
    fn nonsense_is_no_input() {
        for text in ["", "5", "-1 end", "5 jump", "5 type", "5 type ab", "5 end now"] {
            assert!(text.parse::<Timed>().is_err(), "{text:?}");
        }
    }

    #[test]
    fn lines_are_trimmed_cut_and_made_safe() {
        assert_eq!(Input::line(" 2\x1b1\r\n"), Input::Line("2\u{fffd}1".into()));
        assert_eq!(Input::line(&"1 ".repeat(500)), Input::Line(("1_".repeat(128) + "1").into()));
        let longest = "1 ".repeat(127) + "11";
        assert_eq!(Input::line(&longest), Input::Line(longest.into()));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn inputs_are_read_back_as_written(at: u64, input in any_input()) {
            let timed = Timed { at: Millis(at), input };
            prop_assert_eq!(timed.to_string().parse(), Ok(timed));
        }

        #[test]
        fn lines_are_read_back_as_written(text in "(?s).{0,9}|[a \\t]{250,270}") {
            let timed = Timed { at: Millis::ZERO, input: Input::line(&text) };
            prop_assert_eq!(timed.to_string().parse(), Ok(timed));
        }
    }
}
