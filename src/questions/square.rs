//! A whole number and its square, either of which may be asked for.

use super::equation::Equation;
use super::number::{Form, Number};
use super::operator::{Notation, Operator};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Square(Equation);

impl Square {
    /// `None` if `root` is negative, or too large to square.
    pub fn of(root: i128) -> Option<Self> {
        let root = Number::whole(root).filter(|root| !root.is_negative())?;
        Equation::single(root, Operator::Multiply, root, Form::Integer).map(Self)
    }

    pub fn root(&self) -> Number {
        self.0.operands()[0]
    }

    pub fn value(&self) -> Number {
        self.0.value()
    }

    /// `13 * 13`.
    pub fn equation(&self) -> &Equation {
        &self.0
    }

    /// `13²` or `13^2`.
    pub fn as_power(&self, notation: Notation) -> String {
        let root = self.root().written(Form::Integer);
        match notation {
            Notation::Ascii => format!("{root}^2"),
            Notation::Typeset => format!("{root}²"),
        }
    }

    /// `√169` or `sqrt(169)`.
    pub fn as_root(&self, notation: Notation) -> String {
        let value = self.value().written(Form::Integer);
        match notation {
            Notation::Ascii => format!("sqrt({value})"),
            Notation::Typeset => format!("√{value}"),
        }
    }
}
