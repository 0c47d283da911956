//! Making expressions of tokens, with the usual precedence.

use std::collections::VecDeque;

use super::doubt::Doubt;
use super::error::{MAX_NESTING, Read, Unreadable};
use super::tokens::{Token, parts};
use crate::questions::equation::MAX_OPERATORS;
use crate::questions::expression::Expression;
use crate::questions::numeral::Numeral;
use crate::questions::operator::{Notation, Operator};

/// A sum, or the two sides of an `=`.
#[derive(Debug)]
pub struct Statement {
    pub left: Expression,
    pub right: Option<Expression>,
    /// The number in a blank that is written with its answer, as stored rounds do: `7 * [8]`.
    pub hidden: Option<Numeral>,
}

impl Statement {
    pub fn parse(tokens: Vec<Token>, doubt: &mut Doubt) -> Read<Self> {
        let mut parser =
            Parser { tokens: tokens.into(), doubt, hidden: None, depth: 0, operators: 0 };
        let left = parser.sum()?.unbracketed();
        let has_right = parser.take(Token::Equals) && !parser.tokens.is_empty();
        let right = has_right.then(|| parser.sum().map(Expression::unbracketed)).transpose()?;
        match parser.tokens.front() {
            None => Ok(Self { left, right, hidden: parser.hidden }),
            // The question mark of `7 x 8?`.
            Some(Token::Blank) if parser.tokens.len() == 1 => {
                Ok(Self { left, right, hidden: parser.hidden })
            }
            Some(Token::Equals) => Err(Unreadable::SeveralEquals),
            Some(Token::Close(_)) => Err(Unreadable::Brackets),
            Some(_) => Err(Unreadable::MissingOperator),
        }
    }

    pub fn written(&self) -> String {
        let sides = std::iter::once(&self.left).chain(&self.right);
        sides.map(|side| side.written(Notation::Ascii)).collect::<Vec<_>>().join(" = ")
    }
}

struct Parser<'a> {
    tokens: VecDeque<Token>,
    doubt: &'a mut Doubt,
    hidden: Option<Numeral>,
    depth: usize,
    operators: u8,
}

impl Parser<'_> {
    /// Takes the next token if it is `token`.
    fn take(&mut self, token: Token) -> bool {
        self.tokens.pop_front_if(|next| *next == token).is_some()
    }

    fn count_operator(&mut self) -> Read<()> {
        self.operators += 1;
        if self.operators > MAX_OPERATORS { Err(Unreadable::TooManyOperators) } else { Ok(()) }
    }

    fn nested(&mut self, read: fn(&mut Self) -> Read<Expression>) -> Read<Expression> {
        self.depth += 1;
        let inner = if self.depth > MAX_NESTING { Err(Unreadable::TooDeep) } else { read(self) };
        self.depth -= 1;
        inner
    }

    /// Products with `+` and `-` between them.
    fn sum(&mut self) -> Read<Expression> {
        let is_percent = |part: &Expression| matches!(part, Expression::Percent(_));
        let mut sum = self.product()?;
        while let Some(&Token::Operator(operator)) = self.tokens.front() {
            self.tokens.pop_front();
            self.count_operator()?;
            let mut term = self.product()?;
            // A calculator takes `50 + 10%` for 55, and a textbook for 50.1.
            if is_percent(&term) && !sum.parts().any(is_percent) && self.doubt.takes_second() {
                term = Expression::Of(Box::new(term), Box::new(sum.clone().bracketed()));
            } else if is_percent(&term) && !sum.parts().any(is_percent) {
                term = term.as_number().map_or(term, Expression::from);
            }
            sum = Expression::operation(sum, operator, term);
        }
        Ok(sum)
    }

    /// Factors with `×`, `÷` or `of` between them, or nothing before a bracket: `2(3 + 4)`.
    fn product(&mut self) -> Read<Expression> {
        let mut product = self.signed()?;
        loop {
            let next = self.tokens.front().copied();
            let join: fn(_, _) -> _ = match next {
                Some(Token::Operator(Operator::Divide)) => {
                    |a, b| Expression::operation(a, Operator::Divide, b)
                }
                Some(Token::Of) => |a, b| Expression::Of(Box::new(a), Box::new(b)),
                Some(Token::Operator(Operator::Multiply) | Token::Open(_) | Token::Root(_)) => {
                    |a, b| Expression::operation(a, Operator::Multiply, b)
                }
                _ => return Ok(product),
            };
            let has_sign = matches!(next, Some(Token::Operator(_)));
            self.tokens.pop_front_if(|next| matches!(next, Token::Operator(_) | Token::Of));
            self.count_operator()?;
            let factor = self.signed()?;
            product = match product {
                // Some are taught to work `2(1 + 2)` and `1/2 of 4` before a division to their left.
                Expression::Operation(dividend, Operator::Divide, divisor) if !has_sign => {
                    match self.doubt.takes_second() {
                        true => Expression::operation(
                            *dividend,
                            Operator::Divide,
                            join(*divisor, factor).bracketed(),
                        ),
                        false => join(
                            Expression::Operation(dividend, Operator::Divide, divisor).bracketed(),
                            factor,
                        ),
                    }
                }
                product => join(product, factor),
            };
        }
    }

    /// A power, after any `+` or `-` signs of its own.
    fn signed(&mut self) -> Read<Expression> {
        if self.take(Token::Operator(Operator::Add)) {
            return self.nested(Self::signed);
        }
        if !self.take(Token::Operator(Operator::Subtract)) {
            return self.power();
        }
        Ok(match self.nested(Self::signed)? {
            // `-3^2` is -9 in a textbook, and 9 in a spreadsheet.
            Expression::Power(base, exponent) if self.doubt.takes_second() => {
                Expression::Power(Box::new(negated(*base).bracketed()), exponent)
            }
            power @ Expression::Power(..) => negated(power.bracketed()),
            other => negated(other),
        })
    }

    /// An operand, with any exponent or `%` after it.
    fn power(&mut self) -> Read<Expression> {
        if self.tokens.get(1) == Some(&Token::Power) {
            self.split_fraction();
        }
        let mut base = self.operand()?;
        if self.take(Token::Percent) {
            base = Expression::Percent(Box::new(base));
        }
        while self.take(Token::Power) {
            self.count_operator()?;
            let exponent = Box::new(self.exponent()?);
            base = match base {
                // `2^3^2` is 2^9 in a textbook, and 8^2 in a spreadsheet.
                Expression::Power(base, first) if self.doubt.takes_second() => Expression::Power(
                    base,
                    Box::new(Expression::Power(first, exponent).bracketed()),
                ),
                base => Expression::Power(Box::new(base.bracketed()), exponent),
            };
        }
        Ok(base)
    }

    fn exponent(&mut self) -> Read<Expression> {
        let is_negative = self.take(Token::Operator(Operator::Subtract));
        self.split_fraction();
        let exponent = self.operand()?;
        Ok(if is_negative { negated(exponent) } else { exponent }.bracketed())
    }

    /// Where a `^` or `√` is beside a fraction, it may take the whole of it or only the nearer
    /// number. The second reading makes the next token a division: `2/3^2` becomes `2 / 3^2`.
    fn split_fraction(&mut self) {
        if let Some(&Token::Slashed(fraction)) = self.tokens.front()
            && let Some([top, bottom]) = parts(fraction)
            && self.doubt.takes_second()
        {
            self.tokens[0] = Token::Number(bottom);
            self.tokens.push_front(Token::Operator(Operator::Divide));
            self.tokens.push_front(Token::Number(top));
        }
    }

    /// A number, a blank, a root, or a sum in brackets.
    fn operand(&mut self) -> Read<Expression> {
        match self.tokens.pop_front() {
            Some(Token::Number(numeral) | Token::Slashed(numeral)) => {
                Ok(Expression::Number(numeral))
            }
            Some(Token::Blank) => Ok(Expression::Blank),
            Some(Token::Root(kind)) => {
                self.count_operator()?;
                Ok(Expression::Root(kind, Box::new(self.nested(Self::exponent)?)))
            }
            Some(Token::Open(open)) => self.brackets(open),
            _ => Err(Unreadable::MissingNumber),
        }
    }

    fn brackets(&mut self, open: char) -> Read<Expression> {
        let close = Token::Close(if open == '(' { ')' } else { ']' });
        if self.take(close) {
            return Ok(Expression::Blank);
        }
        let inner = self.nested(Self::sum)?;
        match (self.tokens.pop_front(), inner) {
            (Some(next), Expression::Number(hidden)) if next == close && open == '[' => {
                self.hidden = Some(hidden);
                Ok(Expression::Blank)
            }
            (Some(next), inner) if next == close => Ok(inner.bracketed()),
            (Some(Token::Number(_) | Token::Slashed(_)), _) => Err(Unreadable::MissingOperator),
            _ => Err(Unreadable::Brackets),
        }
    }
}

fn negated(expression: Expression) -> Expression {
    match expression {
        Expression::Number(it) if !it.value().is_negative() => Expression::Number(it.negated()),
        other => Expression::Negative(Box::new(other)),
    }
}
