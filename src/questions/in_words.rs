//! Figures and signs as they are said aloud: `7 × 8` is "seven times eight".
//!
//! It works on a line of text, since a hint, a card and a teacher's question in words all have sums
//! in the middle of their sentences.

use itertools::Itertools;

const SMALL: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 10] =
    ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const POWERS: [(u64, &str); 4] =
    [(1_000_000_000, "billion"), (1_000_000, "million"), (1000, "thousand"), (100, "hundred")];
/// The names of the parts of a whole, from halves up.
const PARTS: [&str; 11] = [
    "half", "third", "quarter", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth",
];
/// Signs that mean something only when they stand alone.
const LONE_SIGNS: [(&str, &str); 6] = [
    ("-", "minus"),
    ("/", "divided by"),
    ("*", "times"),
    ("x", "times"),
    ("<", "is less than"),
    (">", "is more than"),
];
const SIGNS: [(&str, &str); 14] = [
    ("+", "plus"),
    ("×", "times"),
    ("÷", "divided by"),
    ("=", "equals"),
    ("≈", "is about"),
    ("%", "percent"),
    ("²", "squared"),
    ("³", "cubed"),
    ("^", "to the power of"),
    ("√", "the square root of"),
    ("cbrt", "the cube root of"),
    ("(", ", open bracket,"),
    (")", ", close bracket,"),
    ("→", ", then"),
];

/// `line` for a voice to read. Whatever is only a picture is left out.
pub fn in_words(line: &str) -> String {
    let line = as_asked(line.trim_end());
    let words = line.split_whitespace().collect_vec();
    let mut said = String::new();
    for (place, &word) in words.iter().enumerate() {
        let follows_number = place > 0 && words[place - 1].ends_with(|c: char| c.is_ascii_digit());
        if follows_number && fraction(word).is_some() {
            said += "and ";
        }
        match LONE_SIGNS.iter().find(|(sign, _)| *sign == word) {
            Some((_, name)) => said += name,
            None if follows_number && word.trim_end_matches(['.', ',']) == "s" => {
                said += &word.replace('s', "seconds")
            }
            None => say_word(word, &mut said),
        }
        said.push(' ');
    }
    let said = said.split_whitespace().join(" ").replace(" ,", ",").replace(" .", ".");
    said.replace(",,", ",").trim_matches([',', ' ']).into()
}

/// A question without the signs that only lead to where its answer is typed.
fn as_asked(line: &str) -> String {
    match line.strip_suffix(", ? =") {
        Some(equation) if equation.contains('?') => format!("{equation}?"),
        Some(sequence) => format!("{sequence}. What comes next?"),
        None => line.strip_suffix(" =").unwrap_or(line).into(),
    }
}

fn say_word(word: &str, said: &mut String) {
    let mut rest = word;
    while let Some(first) = rest.chars().next() {
        // After a letter or a digit, `?` ends a sentence and `-` is a hyphen.
        let is_joined = word[..word.len() - rest.len()].ends_with(char::is_alphanumeric);
        let (words, after) = if let Some((number, after)) = bracketed_number(rest) {
            (number, after)
        } else if let Some((number, after)) = number(rest)
            && !(is_joined && first == '-')
        {
            (number, after)
        } else if let Some((sign, name)) = SIGNS.iter().find(|(sign, _)| rest.starts_with(sign)) {
            (name.to_string(), &rest[sign.len()..])
        } else if first == '?' && !is_joined {
            ("what".into(), &rest[1..])
        } else {
            let is_said = first.is_alphanumeric() || ".,:;!?'’-".contains(first);
            if ".,:;!?".contains(first) {
                said.truncate(said.trim_end().len());
            }
            said.push(if is_said { first } else { ' ' });
            rest = &rest[first.len_utf8()..];
            continue;
        };
        *said += &format!(" {words} ");
        rest = after;
    }
}

/// The brackets of `(-5)` are there for the eye alone.
fn bracketed_number(text: &str) -> Option<(String, &str)> {
    let (words, rest) = number(text.strip_prefix('(')?)?;
    Some((words, rest.strip_prefix(')')?))
}

/// The number that `text` starts with, and the rest. A voice reads `2nd` and `10s` well as they are.
fn number(text: &str) -> Option<(String, &str)> {
    if let Some(unsigned) = text.strip_prefix('-').filter(|rest| !rest.starts_with('-')) {
        return number(unsigned).map(|(words, rest)| (format!("negative {words}"), rest));
    }
    let (count, rest) = digits(text)?;
    if rest.starts_with(char::is_alphabetic) {
        let end = text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len());
        return Some((text[..end].into(), &text[end..]));
    }
    if let Some((places, rest)) = rest.strip_prefix('.').and_then(digits) {
        return Some((format!("{} point {}", whole(count), one_by_one(places)), rest));
    }
    fraction(text).or_else(|| Some((whole(count), rest)))
}

fn fraction(text: &str) -> Option<(String, &str)> {
    let (top, rest) = digits(text)?;
    let (bottom, rest) = digits(rest.strip_prefix('/')?)?;
    let part = match bottom.parse::<usize>() {
        Ok(100) => Some(&"hundredth"),
        parts => parts.ok().and_then(|parts| PARTS.get(parts.checked_sub(2)?)),
    };
    let part = match part {
        None => format!("over {}", whole(bottom)),
        Some(part) if top == "1" => part.to_string(),
        Some(&"half") => "halves".into(),
        Some(part) => format!("{part}s"),
    };
    Some((format!("{} {part}", whole(top)), rest))
}

/// The digits that `text` starts with, and the rest.
fn digits(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    (end > 0).then(|| text.split_at(end))
}

fn one_by_one(digits: &str) -> String {
    digits.bytes().map(|digit| SMALL[usize::from(digit - b'0')]).join(" ")
}

fn whole(digits: &str) -> String {
    digits.parse().map_or_else(|_| one_by_one(digits), count)
}

fn count(number: u64) -> String {
    let Some(&(power, name)) = POWERS.iter().find(|&&(power, _)| number >= power) else {
        let (tens, units) = (TENS[number as usize / 10], number as usize % 10);
        return match SMALL.get(number as usize) {
            Some(small) => small.to_string(),
            None if units == 0 => tens.into(),
            None => format!("{tens}-{}", SMALL[units]),
        };
    };
    let start = format!("{} {name}", count(number / power));
    match number % power {
        0 => start,
        rest @ ..100 => format!("{start} and {}", count(rest)),
        rest => format!("{start} {}", count(rest)),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::questions::Notation;
    use crate::testing::{question, seeded};

    #[test]
    fn a_question_is_asked_as_a_teacher_would_say_it() {
        for (written, said) in [
            ("7 * 8", "seven times eight"),
            ("581 / 7", "five hundred and eighty-one divided by seven"),
            ("12 - (-5)", "twelve minus negative five"),
            ("7 * [8]", "seven times what equals fifty-six?"),
            ("1.05 + 1020", "one point zero five plus one thousand and twenty"),
            ("3/4 + 1/2", "three quarters plus one half"),
            ("2 1/3 - 5/17", "two and one third minus five over seventeen"),
            ("15% of 80", "fifteen percent of eighty"),
            ("13^2", "thirteen squared"),
            ("sqrt(169)", "the square root of one hundred and sixty-nine"),
            ("(3 + 4) * 2", "open bracket, three plus four, close bracket, times two"),
            ("3, 7, 11, 15, [19]", "three, seven, eleven, fifteen. What comes next?"),
            ("3/2 as a decimal", "three halves as a decimal"),
        ] {
            assert_eq!(in_words(&question(written).lead_in(Notation::Typeset)), said);
        }
    }

    #[test]
    fn a_sentence_keeps_its_words_and_loses_its_pictures() {
        for (written, said) in [
            ("Hint: 8 + 2 = 10.  ●●●○○", "Hint: eight plus two equals ten."),
            ("How many legs have 3 cats?", "How many legs have three cats?"),
            (
                "★ 2nd place, in 2.5 s. Well-done!",
                "2nd place, in two point five seconds. Well-done!",
            ),
        ] {
            assert_eq!(in_words(written), said);
        }
    }

    proptest! {
        #![proptest_config(seeded())]
        #[test]
        fn any_text_can_be_read_and_no_sign_is_left(line in "[-0-9 ()/.?%²√×=é太]{0,60}") {
            prop_assert!(!in_words(&line).contains(['(', ')', '/', '%', '√', '×', '=']));
        }
    }
}
