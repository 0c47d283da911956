//! Reading a number as people type one.

use super::keyboard::{narrowed, to_ascii};
use super::number::Number;
use crate::engine::PlayVersion;

/// Right-to-left text carries these invisible marks beside a number's sign.
const DIRECTION_MARKS: [char; 3] = ['\u{200e}', '\u{200f}', '\u{61c}'];

const GROUP_DIGITS: usize = 3;

/// A number of this many digits can always be held exactly.
pub const EXACT_DIGITS: usize = 37;

/// A number too long to hold exactly keeps this many digits on each side of its point.
const KEPT_WHOLE_DIGITS: usize = 31;
const KEPT_PLACES: usize = 5;

/// What some typed text may mean. A lone comma or point before three digits is ambiguous: `1,250`
/// and `1.250` are each 1250 or 1.25.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The meaning in which a point marks decimals, if there is one.
    pub value: Number,
    other: Option<Number>,
}

impl Reading {
    /// Reads an integer or a decimal, and if `fractions`, also `2/4` and `1 1/2`.
    pub fn of(typed: &str, fractions: bool) -> Option<Self> {
        let text: String =
            typed.chars().filter(|c| !DIRECTION_MARKS.contains(c)).map(to_ascii).collect();
        let bracketed = text.trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        Self::of_bare(bracketed.unwrap_or(&text), fractions)
    }

    /// Reads `typed` as the rules of play of `version` do.
    pub fn under(version: PlayVersion, typed: &str, fractions: bool) -> Option<Self> {
        if version > PlayVersion::V1 {
            return Self::of(typed, fractions);
        }
        let reading = Self::of_bare(typed, fractions)?;
        let has_comma = typed.chars().any(|c| narrowed(c) == ',');
        Some(if has_comma { reading } else { Self { other: None, ..reading } })
    }

    /// Reads a number with Western digits and no brackets.
    fn of_bare(typed: &str, fractions: bool) -> Option<Self> {
        let text: String = typed.chars().map(normalised).collect();
        let text = text.trim();
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text).trim_start();
        let meanings = match unsigned.split_once('/') {
            Some((top, bottom)) if fractions => [fraction(top, bottom), None],
            Some(_) => return None,
            None => [decimal(unsigned, '.', ','), decimal(unsigned, ',', '.')],
        };
        let signed = |size: Number| if text.starts_with('-') { size.negated() } else { size };
        let mut meanings = meanings.into_iter().flatten().map(signed);
        let value = meanings.next()?;
        Some(Self { value, other: meanings.find(|&other| other != value) })
    }

    /// Of two meanings, only the one in which `point` marks decimals.
    pub(super) fn with_decimal_point(self, point: char) -> Self {
        let value = if point == ',' { self.other.unwrap_or(self.value) } else { self.value };
        Self { value, other: None }
    }

    pub fn meanings(self) -> impl Iterator<Item = Number> {
        std::iter::once(self.value).chain(self.other)
    }

    /// Whether `c` can be part of a number.
    pub fn allows(c: char) -> bool {
        Self::key(PlayVersion::default(), c).is_some()
    }

    /// The character that the key `c` adds to a number being typed, if any.
    pub fn key(version: PlayVersion, c: char) -> Option<char> {
        let is_bare = |c| matches!(normalised(c), '0'..='9' | '-' | '+' | '.' | ',' | '/' | ' ');
        match version {
            PlayVersion::V1 => Some(c).filter(|&c| is_bare(c)),
            _ => Some(to_ascii(c)).filter(|&c| is_bare(c) || matches!(c, '(' | ')')),
        }
    }
}

/// Makes every minus a hyphen, every mark between thousands a space, and full-width text ASCII.
fn normalised(c: char) -> char {
    match c {
        '−' | '–' => '-',
        '_' | '\'' | '’' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => narrowed(c),
    }
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads `text` taking `point` as the decimal point, and `grouping` or a space as marking thousands.
pub(super) fn decimal(text: &str, point: char, grouping: char) -> Option<Number> {
    let (whole, places) = text.split_once(point).unwrap_or((text, ""));
    let whole = ungrouped(whole, grouping)?;
    if !all_digits(places) || (whole.is_empty() && places.is_empty()) {
        return None;
    }
    let (whole, places) = (whole.trim_start_matches('0'), places.trim_end_matches('0'));
    exact(whole, places).or_else(|| {
        // Too long to be any answer, so its stand-in need only be wrong by about as much.
        let whole = &whole[..whole.len().min(KEPT_WHOLE_DIGITS)];
        exact(whole, &format!("{places:0<KEPT_PLACES$.KEPT_PLACES$}1"))
    })
}

fn exact(whole: &str, places: &str) -> Option<Number> {
    Number::decimal(format!("0{whole}{places}").parse().ok()?, places.len().try_into().ok()?)
}

fn ungrouped(whole: &str, grouping: char) -> Option<String> {
    let groups: Vec<&str> = whole.split([grouping, ' ']).collect();
    let well_grouped = match groups.as_slice() {
        [first, rest @ ..] if !rest.is_empty() => {
            (1..=GROUP_DIGITS).contains(&first.len())
                && !first.starts_with('0')
                && rest.iter().all(|group| group.len() == GROUP_DIGITS)
        }
        _ => true,
    };
    Some(groups.concat()).filter(|digits| well_grouped && all_digits(digits))
}

fn fraction(top: &str, bottom: &str) -> Option<Number> {
    let integer = |text: &str| Some(text.trim()).filter(|text| all_digits(text))?.parse().ok();
    let (whole, top) = top.trim().split_once(' ').unwrap_or(("0", top));
    Number::whole(integer(whole)?)?.plus(Number::ratio(integer(top)?, integer(bottom)?)?)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::questions::number::Form;
    use crate::testing::seeded;

    fn meanings(typed: &str, fractions: bool) -> Vec<String> {
        let meanings = Reading::of(typed, fractions).into_iter().flat_map(Reading::meanings);
        meanings.map(|number| number.written(Form::Decimal)).collect()
    }

    #[test]
    fn numbers_are_read_as_people_type_them() {
        let cases: [(&str, &[&str]); 7] = [
            ("21", &[" 21 ", "+21", "021", "21.0", "21,0", "２１", "21\r\n", "21.", "٢١", "২১"]),
            ("-53", &["−53", "- 53", "－５３", "–53", "(-53)", "（ —53 ）", "\u{200e}-۵۳"]),
            ("1200", &["1 200", "1_200", "1\u{202f}200", "1'200", "١٬٢٠٠"]),
            ("1234567.5", &["1,234,567.5", "1.234.567,5", "1 234 567,5"]),
            ("0.125", &["0,125", ".125"]),
            ("0.5", &[".5", "0,5", ",5"]),
            ("1.25", &["1.25", "1,25", "١٫٢٥"]),
        ];
        for (meant, ways) in cases {
            for typed in ways {
                assert_eq!(meanings(typed, false), [meant], "{typed:?}");
            }
        }
    }

    #[test]
    fn a_lone_comma_or_point_before_three_digits_means_either() {
        assert_eq!(meanings("1.250", false), ["1.25", "1250"]);
        assert_eq!(meanings("1,250", false), ["1250", "1.25"]);
        assert_eq!(meanings("1250,250", false), ["1250.25"]);
    }

    #[test]
    fn fractions_count_only_where_they_are_asked() {
        assert_eq!(meanings("2/4", true), ["0.5"]);
        assert_eq!(meanings("-1  1 / 2", true), ["-1.5"]);
        assert!(meanings("84/7", false).is_empty());
    }

    #[test]
    fn other_text_is_no_number() {
        let texts =
            ["", "abc", "2+", "--3", "1/0", "1/-2", "3 + 8 * 2", "\u{fffd}", ".", "-", "2 1"];
        for typed in
            texts.into_iter().chain(["1.2.3", "1e3", "1/2/3", "1.5/2", "1.x", ",200.5", "(4", "()"])
        {
            assert_eq!(Reading::of(typed, true), None, "{typed:?}");
        }
    }

    #[test]
    fn very_long_numbers_keep_their_rough_size_and_stay_inexact() {
        assert_eq!(meanings(&"9".repeat(60), false), ["9".repeat(31) + ".000001"]);
        assert_eq!(meanings(&format!("21.{}1", "0".repeat(60)), false), ["21.000001"]);
        assert_eq!(meanings(&format!("{0}21.{0}", "0".repeat(60)), false), ["21"]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn what_is_written_is_read_back(top: i64, bottom in 1..2000_i128, decimal: bool) {
            let number = Number::ratio(top.into(), bottom).unwrap();
            let text = number.written(if decimal { Form::Decimal } else { Form::Fraction });
            prop_assert_eq!(Reading::of(&text, true).map(|reading| reading.value), Some(number));
        }

        #[test]
        fn a_number_is_made_of_allowed_characters(text in "[0-9０-９ ,./_+−x-]{0,5}|[0-9,./]{90}|\\PC{0,9}") {
            let is_allowed = |c| Reading::allows(c) || DIRECTION_MARKS.contains(&c);
            prop_assert!(Reading::of(&text, true).is_none() || text.chars().all(is_allowed));
        }
    }
}
