//! Figures in words, and outside text made safe to show.

/// `text` with every character that could drive or reorder a terminal replaced.
pub fn printable(text: &str) -> String {
    text.chars().map(printable_char).collect()
}

/// The start of `text`, safe and short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const QUOTED_CHARS: usize = 40;
    let mut chars = text.chars().map(printable_char);
    let mut quoted: String = chars.by_ref().take(QUOTED_CHARS).collect();
    quoted.extend(chars.next().map(|_| '…'));
    quoted
}

/// `1 guess`, `3 guesses`.
pub fn counted(count: usize, noun: &str) -> String {
    match count {
        1 => format!("1 {noun}"),
        _ if noun.ends_with('s') => format!("{count} {noun}es"),
        _ => format!("{count} {noun}s"),
    }
}

/// `1st`, `12th`, `23rd`.
pub fn ordinal(place: usize) -> String {
    let ending = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

/// A figure, or a dash where there is none yet.
pub fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "-".into())
}

/// `83%`.
pub fn percent(share: Option<f64>) -> String {
    or_dash(share.map(|share| format!("{:.0}%", share * 100.0)))
}

/// `1.25 s`.
pub fn seconds(time: Option<Millis>) -> String {
    or_dash(time.map(|time| time.shown(2)))
}

fn printable_char(c: char) -> char {
    match c {
        '\t' => ' ',
        // Line separators and the marks that change the direction of writing.
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

/// Lets serde store a type as the text that its `Display` writes and its `FromStr` reads. The type
/// also needs `#[serde(try_from = "String", into = "String")]`.
macro_rules! stored_as_text {
    ($type:ty) => {
        impl TryFrom<String> for $type {
            type Error = <$type as std::str::FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }
    };
}
pub(crate) use stored_as_text;

use super::millis::Millis;

/// Whether `c` is from a script such as Hebrew or Arabic.
pub fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_replaced() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}\té"), "a\u{fffd}[2J\u{fffd}\u{fffd} é");
    }

    #[test]
    fn long_text_is_cut() {
        assert_eq!(excerpt(&"é".repeat(40)), "é".repeat(40));
        assert_eq!(excerpt(&"é".repeat(41)), "é".repeat(40) + "…");
    }

    #[test]
    fn nouns_agree_with_their_count() {
        assert_eq!(counted(1, "guess"), "1 guess");
        assert_eq!(counted(0, "guess"), "0 guesses");
        assert_eq!(counted(2, "word"), "2 words");
    }
}
