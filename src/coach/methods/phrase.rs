//! Numbers, signs and words that can be written in either notation.

use super::digits::top_and_bottom;
use crate::questions::{Expression, Form, Notation, Number, Operator};

/// `phrase![47, Add, 40]`.
macro_rules! phrase {
    ($($piece:expr),+) => {
        super::phrase::Phrase(vec![$($piece.into()),+])
    };
}
pub(super) use phrase;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Phrase(pub Vec<Piece>);

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Number(Number, Form),
    /// A top and a bottom, left uncancelled.
    Fraction(i64, i64),
    Operator(Operator),
    Squared,
    /// A root, a power or a percentage.
    Expression(Expression),
    Words(String),
}

impl Phrase {
    /// `phrases` with `operator` between each two.
    pub fn joined(phrases: impl IntoIterator<Item = Self>, operator: Operator) -> Self {
        let pieces = phrases.into_iter().flat_map(|phrase| [vec![operator.into()], phrase.0]);
        Self(pieces.flatten().skip(1).collect())
    }

    pub fn written(&self, notation: Notation) -> String {
        // `1/2 / 3/4` would be worked left to right.
        let slashes_clash =
            notation == Notation::Ascii && self.0.contains(&Operator::Divide.into());
        let bracketed = |piece: &Piece| {
            let text = piece.written(notation);
            let is_unclear =
                |number: Number| number.is_negative() || (slashes_clash && text.contains('/'));
            if piece.number().is_some_and(is_unclear) { format!("({text})") } else { text }
        };
        self.0.iter().map(bracketed).collect()
    }
}

impl Piece {
    pub fn number(&self) -> Option<Number> {
        match *self {
            Self::Number(number, _) => Some(number),
            Self::Fraction(top, bottom) => Number::ratio(top.into(), bottom.into()),
            _ => None,
        }
    }

    pub fn top_and_bottom(&self) -> Option<(i64, i64)> {
        match *self {
            Self::Fraction(top, bottom) => Some((top, bottom)),
            _ => top_and_bottom(self.number()?),
        }
    }

    pub fn written(&self, notation: Notation) -> String {
        match self {
            Self::Number(number, form) => number.written(*form),
            Self::Fraction(top, 1) => top.to_string(),
            Self::Fraction(top, bottom) => format!("{top}/{bottom}"),
            Self::Operator(operator) => format!(" {} ", operator.symbol(notation)),
            Self::Squared if notation == Notation::Ascii => "^2".into(),
            Self::Squared => "²".into(),
            Self::Expression(expression) => expression.written(notation),
            Self::Words(words) => words.clone(),
        }
    }
}

impl From<Number> for Piece {
    fn from(number: Number) -> Self {
        Self::Number(number, Form::Decimal)
    }
}

impl From<i64> for Piece {
    fn from(whole: i64) -> Self {
        Number::from(whole).into()
    }
}

impl From<Operator> for Piece {
    fn from(operator: Operator) -> Self {
        Self::Operator(operator)
    }
}

impl From<&str> for Piece {
    fn from(words: &str) -> Self {
        Self::Words(words.into())
    }
}
