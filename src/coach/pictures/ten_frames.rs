//! Adding and taking away within 20, as counters in frames of ten.

use std::fmt;
use std::ops::Range;

use itertools::Itertools;

use super::counter::{Counter, Shade, counters, letters, spotlight};
use super::subject::{Counts, Subject};
use crate::questions::Operator;

/// Displays as `[##### ###oo] [ooo.. .....]`.
#[derive(Clone, Debug, PartialEq)]
pub struct TenFrames {
    /// Ten or twenty.
    pub cells: Vec<Counter>,
    /// The number that the step on show has reached, which is written on that counter.
    pub reached: Option<usize>,
}

impl TenFrames {
    pub const CELLS: usize = 10;
    pub const ROW: usize = 5;

    pub(super) fn of(subject: Subject) -> Option<Self> {
        let fact = Counts::of(subject.fact)?;
        let first_step = subject.counted_steps(1).pop();
        let (start, shade, rest) = match (fact.operator, subject.asked) {
            (Operator::Subtract, _) => (fact.value, Shade::TakenAway, fact.right),
            (Operator::Add, 0) => (fact.right, Shade::Missing, fact.left),
            (Operator::Add, 1) => (fact.left, Shade::Missing, fact.right),
            // The working may start from either number, but a full frame always comes first.
            (Operator::Add, _) => {
                let larger = fact.left.max(fact.right);
                let start = first_step.map(|step| step.left).filter(|&left| fact.uses(left));
                let start = if larger < Self::CELLS { start.unwrap_or(larger) } else { larger };
                (start, Shade::Added, fact.value - start)
            }
            _ => return None,
        };
        let total = start + rest;
        if !(1..=2 * Self::CELLS).contains(&total) {
            return None;
        }
        let from = if shade == Shade::TakenAway { total } else { start };
        let jump = last_jump(&subject.counted_steps(subject.shown), from);
        let shade = if shade == Shade::Missing && subject.is_solved { Shade::Added } else { shade };

        // 8 + 5 starts as a frame of 8 and a frame of 5, and a step to 10 moves 2 of them across.
        let is_apart = shade == Shade::Added && !subject.has_blank() && rest <= Self::CELLS;
        let moved = jump.map_or(0, |(_, to)| to.saturating_sub(start).min(rest));
        let gap = match is_apart && total > Self::CELLS && !subject.is_solved {
            true => Self::CELLS.saturating_sub(start + moved),
            false => 0,
        };
        let spare = (total + gap).next_multiple_of(Self::CELLS) - total - gap;
        let mut cells = counters(&[
            (Shade::Start, start),
            (shade, moved),
            (Shade::Empty, gap),
            (shade, rest - moved),
            (Shade::Empty, spare),
        ]);
        if !subject.is_solved
            && let Some(lit) = lit(subject, jump, start, total)
        {
            spotlight(&mut cells, &lit);
        }
        let reached = match subject.is_solved {
            true => (!subject.has_blank()).then_some(fact.value),
            false if subject.is_at_last_step() => None,
            false => jump.map(|(_, to)| to),
        };
        Some(Self { cells, reached: reached.filter(|reached| (1..=total).contains(reached)) })
    }
}

/// Where the last of `steps` goes from and to, if each goes on from the one before it.
fn last_jump(steps: &[Counts], start: usize) -> Option<(usize, usize)> {
    let goes_on = |(_, at): (usize, usize), step: &Counts| {
        (step.uses(at) && !step.operator.binds_tightly()).then_some((at, step.value))
    };
    steps.iter().try_fold((start, start), goes_on).filter(|(from, to)| from != to)
}

/// The cells that the step on show is about, if it is not about them all.
fn lit(
    subject: Subject,
    jump: Option<(usize, usize)>,
    start: usize,
    total: usize,
) -> Option<Range<usize>> {
    let step = subject.counted_steps(subject.shown).pop()?;
    let is_adding = subject.fact.operator == Operator::Add;
    match jump {
        _ if subject.is_at_last_step() && subject.has_blank() && is_adding => Some(start..total),
        _ if subject.is_at_last_step() => None,
        Some((from, to)) => Some(0..from.max(to)),
        // 13 + 4 and 17 - 4 start with the ones, and leave the full frame alone.
        None if start >= TenFrames::CELLS && step.left < TenFrames::CELLS => {
            Some(TenFrames::CELLS..total)
        }
        None => None,
    }
}

impl fmt::Display for TenFrames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let frame =
            |cells: &[Counter]| format!("[{}]", cells.chunks(Self::ROW).map(letters).join(" "));
        f.write_str(&self.cells.chunks(Self::CELLS).map(frame).join(" "))
    }
}
