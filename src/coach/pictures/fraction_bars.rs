//! Fractions as bars of one length, cut into equal parts.

use std::fmt;

use itertools::Itertools;

use super::counter::{Counter, Shade, counters, letters};
use super::subject::Subject;
use crate::questions::{Form, Number, Operator};

/// Any more parts would be too thin to see.
const MOST_PARTS: usize = 36;
const MOST_WHOLES: usize = 2;

/// Displays as `3/6 [###...]`.
#[derive(Clone, Debug, PartialEq)]
pub struct FractionBar {
    pub label: String,
    /// How many parts make one whole.
    pub bottom: usize,
    /// The parts of one whole, or of two.
    pub parts: Vec<Counter>,
}

impl FractionBar {
    /// A bar for each operand, cut as the steps have last written it. The last step adds a bar for
    /// the answer.
    pub(super) fn all(subject: Subject) -> Option<Vec<Self>> {
        let fact = subject.fact;
        let written = subject.steps.iter().take(subject.shown).flat_map(|step| &step.fractions);
        let cut = |number: Number| {
            let is_equal = |&&(top, bottom): &&(i64, i64)| {
                Number::ratio(top.into(), bottom.into()) == Some(number)
                    && bottom <= MOST_PARTS as i64
            };
            let bottom = written.clone().filter(is_equal).map(|&(_, bottom)| bottom.into()).max();
            usize::try_from(bottom.unwrap_or(number.denominator())).ok()
        };
        let operand = |number: Number, shade| {
            let bottom = cut(number)?;
            let top = parts_of(number, bottom)?;
            let label = if bottom == 1 { top.to_string() } else { format!("{top}/{bottom}") };
            Self::new(label, bottom, counters(&[(shade, top)]))
        };
        let mut bars = match subject.asked {
            0 => vec![operand(fact.right, Shade::Start)?, operand(fact.value, Shade::Added)?],
            1 => vec![operand(fact.left, Shade::Start)?, operand(fact.value, Shade::Added)?],
            _ => vec![operand(fact.left, Shade::Start)?, operand(fact.right, Shade::Added)?],
        };
        if subject.is_at_last_step() && !subject.has_blank() {
            bars.extend(Self::of_answer(subject));
        }
        Some(bars)
    }

    fn of_answer(subject: Subject) -> Option<Self> {
        let fact = subject.fact;
        let bottom_of = |number: Number| usize::try_from(number.denominator()).ok();
        let (left_bottom, right_bottom) = (bottom_of(fact.left)?, bottom_of(fact.right)?);
        let label = subject.answer_label(fact.value.written(Form::Fraction));
        if fact.operator == Operator::Multiply {
            // For 2/3 × 3/4, each of the three quarters is cut in 3, and 2 of those are kept.
            let kept = parts_of(fact.left, left_bottom)?;
            let part = counters(&[
                (Shade::Start, kept),
                (Shade::TakenAway, left_bottom.checked_sub(kept)?),
            ]);
            let parts = part.repeat(parts_of(fact.right, right_bottom)?);
            return Self::new(label, left_bottom * right_bottom, parts);
        }
        let common = (1..=MOST_PARTS).find(|n| n % left_bottom == 0 && n % right_bottom == 0)?;
        let (left, right) = (parts_of(fact.left, common)?, parts_of(fact.right, common)?);
        let runs = match fact.operator {
            Operator::Add => [(Shade::Start, left), (Shade::Added, right)],
            Operator::Subtract => {
                [(Shade::Start, left.checked_sub(right)?), (Shade::TakenAway, right)]
            }
            _ => return None,
        };
        Self::new(label, common, counters(&runs))
    }

    /// With empty parts after `parts`, up to the next whole.
    fn new(label: String, bottom: usize, mut parts: Vec<Counter>) -> Option<Self> {
        let wholes = parts.len().div_ceil(bottom).max(1);
        if bottom > MOST_PARTS || wholes > MOST_WHOLES {
            return None;
        }
        parts.extend(counters(&[(Shade::Empty, wholes * bottom - parts.len())]));
        Some(Self { label, bottom, parts })
    }
}

/// The top of `number` when it is written over `bottom`, if that is few enough to draw.
fn parts_of(number: Number, bottom: usize) -> Option<usize> {
    let top = number.times(Number::whole(bottom.try_into().ok()?)?)?.as_whole()?;
    usize::try_from(top).ok().filter(|&top| top <= MOST_PARTS * MOST_WHOLES)
}

impl fmt::Display for FractionBar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wholes = self.parts.chunks(self.bottom).map(letters).join("][");
        write!(f, "{} [{wholes}]", self.label)
    }
}
