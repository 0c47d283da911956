//! Cutting a sum into numbers and signs.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::digits::{self, DecimalMark, split_number};
use super::doubt::Doubt;
use super::error::{Read, Unreadable};
use crate::engine::text::excerpt;
use crate::questions::evaluate::NoValue;
use crate::questions::expression::RootKind;
use crate::questions::keyboard::to_ascii;
use crate::questions::number::{Form, Number};
use crate::questions::numeral::Numeral;
use crate::questions::operator::Operator;

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const FRACTION_SIGNS: &str = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒";

/// Each character that [`simplified`] writes, with those that it stands in for.
const LOOK_ALIKES: [(char, &str); 8] = [
    ('-', "−–—‐‑‒﹣➖"),
    ('+', "➕﹢"),
    ('*', "×·⋅∙•✕✖⨯∗"),
    ('÷', ":∶➗"),
    ('/', "⁄∕"),
    ('?', "□☐▢◻⬜▯■◯○"),
    ('(', "{"),
    (')', "}"),
];
/// A byte-order mark, marks of direction, and the selector that follows an emoji.
const INVISIBLE: [char; 6] =
    ['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{61c}', '\u{fe0f}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(Numeral),
    /// A fraction that is written with a slash, so that a `^` or `√` could take half of it.
    Slashed(Numeral),
    Operator(Operator),
    Of,
    Power,
    Percent,
    Root(RootKind),
    /// `(` or `[`, and then `)` or `]`.
    Open(char),
    Close(char),
    Blank,
    Equals,
}

/// `text` in lower case, with one spelling for each sign: `3² × □` becomes `3^(2) * ?`.
pub fn simplified(text: &str) -> String {
    let mut simple = String::with_capacity(text.len());
    let visible = text.chars().filter(|c| !INVISIBLE.contains(c));
    for (is_raised, run) in &visible.chunk_by(|&c| !c.is_ascii() && SUPERSCRIPTS.contains(c)) {
        match is_raised {
            true => simple.extend("^(".chars().chain(run.nfkc().map(plain)).chain([')'])),
            false => simple.extend(run.map(plain)),
        }
    }
    simple
}

fn plain(c: char) -> char {
    let c = if c.is_whitespace() { ' ' } else { to_ascii(c).to_ascii_lowercase() };
    let look_alike = || LOOK_ALIKES.iter().find(|(_, others)| others.contains(c));
    if c.is_ascii_digit() || c == ' ' { c } else { look_alike().map_or(c, |&(sign, _)| sign) }
}

/// The tokens of text that has been [`simplified`].
pub fn tokens(text: &str, mark: DecimalMark, doubt: &mut Doubt) -> Read<Vec<Token>> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(c) = rest.chars().next() {
        let is_spaced = text[..text.len() - rest.len()].ends_with(' ');
        rest = if c.is_ascii_digit() || matches!(c, '.' | ',') {
            numbers(rest, mark, doubt, &mut tokens)?
        } else {
            let (token, after) = sign(c, rest, is_spaced)?;
            tokens.push(token);
            after
        };
        rest = rest.trim_start();
    }
    Ok(with_divisions(tokens))
}

/// The token at the start of `text`, which starts with `c` and is no number, and the rest.
fn sign(c: char, text: &str, is_spaced: bool) -> Read<(Token, &str)> {
    let rest = &text[c.len_utf8()..];
    let token = match c {
        '*' if let Some(rest) = rest.strip_prefix('*') => return Ok((Token::Power, rest)),
        '_' | '?' => return Ok((Token::Blank, rest.trim_start_matches(c))),
        _ if c.is_alphabetic() => return word(text, is_spaced),
        '^' => Token::Power,
        '%' => Token::Percent,
        '√' => Token::Root(RootKind::Square),
        '∛' => Token::Root(RootKind::Cube),
        '(' | '[' => Token::Open(c),
        ')' | ']' => Token::Close(c),
        '=' => Token::Equals,
        _ if let Some((top, bottom)) = fraction_sign(c) => Token::Number(fraction(top, bottom)?),
        _ => Token::Operator(Operator::from_symbol(c).ok_or_else(|| not_a_number(text))?),
    };
    Ok((token, rest))
}

fn word(text: &str, is_spaced: bool) -> Read<(Token, &str)> {
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
    // In `2x - 3` and `2x+3` the x is algebra's, and no times sign.
    let is_unknown = (!is_spaced && rest.starts_with(" -"))
        || rest.trim_start().chars().next().is_none_or(|next| "+=*/÷^)".contains(next));
    let token = match word {
        "x" if !is_unknown => Token::Operator(Operator::Multiply),
        "of" => Token::Of,
        "sqrt" => Token::Root(RootKind::Square),
        "cbrt" => Token::Root(RootKind::Cube),
        _ => return Err(not_a_number(text)),
    };
    Ok((token, rest))
}

fn not_a_number(text: &str) -> Unreadable {
    Unreadable::NotANumber(excerpt(text.split(' ').next().unwrap_or(text)))
}

/// 3 and 4, for `¾`.
fn fraction_sign(c: char) -> Option<(i128, i128)> {
    let spelt: String = FRACTION_SIGNS.contains(c).then(|| std::iter::once(c).nfkc().collect())?;
    let (top, bottom) = spelt.split_once('⁄')?;
    Some((top.parse().ok()?, bottom.parse().ok()?))
}

fn fraction(top: i128, bottom: i128) -> Result<Numeral, NoValue> {
    let why = if bottom == 0 { NoValue::DivisionByZero } else { NoValue::TooLarge };
    Numeral::fraction(top, bottom).ok_or(why)
}

/// Adds the tokens of the number that `text` starts with, and of any that are joined to it by a slash
/// with no spaces. Gives the rest of the text.
fn numbers<'a>(
    text: &'a str,
    mark: DecimalMark,
    doubt: &mut Doubt,
    tokens: &mut Vec<Token>,
) -> Read<&'a str> {
    const DIVIDE: Token = Token::Operator(Operator::Divide);
    // `1 200/300` could also be 1200 over 300.
    if let Some((mixed, rest)) = mixed_number(text)
        && (split_number(text).1.starts_with(|c| c != '/') || !doubt.takes_second())
    {
        tokens.push(Token::Number(mixed));
        return Ok(rest);
    }
    let (mut values, mut rest) = (Vec::new(), text);
    loop {
        let (digits, after) = split_number(rest);
        values.push(digits::value(digits, mark, doubt)?);
        match after.strip_prefix('/').filter(|next| next.starts_with(|c: char| c.is_ascii_digit()))
        {
            Some(next) => rest = next,
            None => {
                rest = after;
                break;
            }
        }
    }
    // Two whole numbers make a fraction, and three divide from the left. Four may do either.
    let wholes: Option<Vec<i128>> = values.iter().map(|value| value.as_whole()).collect();
    let joined: Vec<_> = match wholes.as_deref() {
        Some(&[top, bottom]) => vec![Token::Slashed(fraction(top, bottom)?)],
        Some(all) if all.len() % 2 == 0 && !doubt.takes_second() => {
            let fractions = all.iter().tuples().map(|(&top, &bottom)| fraction(top, bottom));
            fractions.map_ok(Token::Number).try_collect()?
        }
        _ => values
            .into_iter()
            .map(|value| Token::Number(Numeral::new(value, Form::Decimal)))
            .collect(),
    };
    tokens.extend(Itertools::intersperse(joined.into_iter(), DIVIDE));
    Ok(rest)
}

/// `1 3/4`, `1 ¾` or `1¾` at the start of `text`, and the rest.
fn mixed_number(text: &str) -> Option<(Numeral, &str)> {
    fn whole(text: &str) -> Option<(i128, &str)> {
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        Some((digits.parse().ok()?, rest))
    }
    let (units, rest) = whole(text)?;
    let mut chars = rest.trim_start().chars();
    let ((top, bottom), rest) = match chars.next().and_then(fraction_sign) {
        Some(parts) => (parts, chars.as_str()),
        None => {
            let (top, rest) = whole(rest.trim_start())?;
            let (bottom, rest) = whole(rest.strip_prefix('/')?)?;
            ((top, bottom), rest)
        }
    };
    let is_proper = (1..bottom).contains(&top) && !rest.starts_with(['.', ',', '/']);
    if is_proper { Some((Numeral::mixed(units, top, bottom)?, rest)) } else { None }
}

/// `12/4 + 1` divides, since a fraction that is whole is seldom meant as one. It stays a fraction
/// among true ones (`4/4 - 1/4`), and wherever dividing would change the value (`12 ÷ 6/2`).
fn with_divisions(tokens: Vec<Token>) -> Vec<Token> {
    let is_true_fraction = |token: &Token| matches!(token, Token::Number(it) | Token::Slashed(it) if it.is_fraction() && it.value().as_whole().is_none());
    if !tokens.iter().any(|token| matches!(token, Token::Slashed(_)))
        || tokens.iter().any(is_true_fraction)
    {
        return tokens;
    }
    let follows_division = |index: usize| {
        let is_sign = |token: &&Token| matches!(token, Token::Operator(it) if !it.binds_tightly());
        let before = tokens[..index].iter().rev().find(|token| !is_sign(token));
        matches!(before, Some(Token::Operator(Operator::Divide) | Token::Power | Token::Root(_)))
    };
    let is_taken_whole = |index: usize| {
        matches!(tokens.get(index + 1), Some(Token::Of | Token::Power | Token::Percent))
    };
    let spelt_out = tokens.iter().enumerate().flat_map(|(index, &token)| match token {
        Token::Slashed(numeral)
            if tokens.len() > 1
                && !follows_division(index)
                && !is_taken_whole(index)
                && let Some([top, bottom]) = parts(numeral) =>
        {
            vec![Token::Number(top), Token::Operator(Operator::Divide), Token::Number(bottom)]
        }
        _ => vec![token],
    });
    spelt_out.collect()
}

/// The top and the bottom of a fraction, each as a number.
pub fn parts(fraction: Numeral) -> Option<[Numeral; 2]> {
    let (top, bottom) = fraction.top_and_bottom()?;
    let numeral = |whole| Some(Numeral::new(Number::whole(whole)?, Form::Integer));
    Some([numeral(top)?, numeral(bottom)?])
}
