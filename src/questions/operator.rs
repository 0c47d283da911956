//! The four operations.

use super::number::Number;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// How multiplying and dividing are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `*` and `/`, for plain text and stored games.
    Ascii,
    /// `×` and `÷`.
    Typeset,
}

impl Operator {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '+' => Some(Self::Add),
            '-' | '−' | '–' => Some(Self::Subtract),
            '*' | 'x' | 'X' | '×' => Some(Self::Multiply),
            '/' | '÷' => Some(Self::Divide),
            _ => None,
        }
    }

    pub fn symbol(self, notation: Notation) -> char {
        match (self, notation) {
            (Self::Add, _) => '+',
            (Self::Subtract, _) => '-',
            (Self::Multiply, Notation::Ascii) => '*',
            (Self::Multiply, Notation::Typeset) => '×',
            (Self::Divide, Notation::Ascii) => '/',
            (Self::Divide, Notation::Typeset) => '÷',
        }
    }

    pub fn apply(self, left: Number, right: Number) -> Option<Number> {
        match self {
            Self::Add => left.plus(right),
            Self::Subtract => left.minus(right),
            Self::Multiply => left.times(right),
            Self::Divide => left.over(right),
        }
    }

    /// Whether this is worked out before adding and subtracting.
    pub fn binds_tightly(self) -> bool {
        matches!(self, Self::Multiply | Self::Divide)
    }

    /// The operation that undoes this one.
    pub fn inverse(self) -> Self {
        match self {
            Self::Add => Self::Subtract,
            Self::Subtract => Self::Add,
            Self::Multiply => Self::Divide,
            Self::Divide => Self::Multiply,
        }
    }

    /// Whether this is the reverse of adding or multiplying.
    pub fn is_reverse(self) -> bool {
        matches!(self, Self::Subtract | Self::Divide)
    }
}
