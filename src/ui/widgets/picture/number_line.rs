//! A number line, with an arch over it for each jump.

use itertools::Itertools;

use super::drawing::{Drawing, dimmed, label_style, outline_style};
use crate::coach::pictures::NumberLine;
use crate::questions::Number;
use crate::ui::theme::{Theme, Tone};

/// The columns from the lowest stop to the highest, and the rows under the top of an arch.
const SIZES: [(usize, usize); 6] = [(84, 4), (64, 3), (48, 3), (48, 2), (40, 1), (30, 1)];
/// The line runs on past its first and last stops by this much.
const OVERHANG: usize = 3;
/// Two stops are at least this far apart, so that a jump's label fits between them.
const LEAST_GAP: usize = 6;

pub fn drawing(line: &NumberLine, size: usize, theme: Theme) -> Option<Drawing> {
    SIZES.get(size).map(|&(length, rise)| draw(line, length, rise, theme))
}

/// Each stop's column. Every gap gets [`LEAST_GAP`], and shares what is left of `length` with the
/// others by its size: stops at 25, 30 and 50 in 37 columns are 6 + 5 and 6 + 20 apart.
fn columns(line: &NumberLine, length: usize) -> Vec<usize> {
    let sorted = line.stops.iter().map(|stop| stop.at).sorted().collect_vec();
    let spare = length.saturating_sub(LEAST_GAP * (sorted.len() - 1));
    let share = |at: Number| {
        let (low, high) = (*sorted.first()?, *sorted.last()?);
        let columns = at.minus(low)?.over(high.minus(low)?)?.times((spare as i64).into())?;
        usize::try_from(columns.ceil()).ok()
    };
    let column = |at| {
        OVERHANG + LEAST_GAP * sorted.partition_point(|&other| other < at) + share(at).unwrap_or(0)
    };
    line.stops.iter().map(|stop| column(stop.at)).collect()
}

fn draw(line: &NumberLine, length: usize, rise: usize, theme: Theme) -> Drawing {
    let mut drawing = Drawing::default();
    let columns = columns(line, length);
    // A jump back the other way goes under the arch before it, which must leave it a row.
    let turns_back = !(columns.is_sorted() || columns.iter().rev().is_sorted());
    let base = rise.max(1 + usize::from(turns_back)) + 1;
    let end = columns.iter().max().map_or(0, |last| last + OVERHANG + 1);
    drawing.fill(0, base, [end, 1], '─', outline_style(theme));
    for (stop, &x) in line.stops.iter().zip(&columns) {
        if let Some(label) = &stop.label {
            drawing.put(x, base, "●", theme.ink(Tone::Accent));
            drawing.put_centred(x, 1, base + 1, label, label_style(label, theme));
        }
    }
    let goes_right = |from: usize, to: usize| columns[from] < columns[to];
    let first_goes_right = line.jumps.first().is_some_and(|jump| goes_right(jump.from, jump.to));
    for jump in &line.jumps {
        let is_right = goes_right(jump.from, jump.to);
        let top = if is_right == first_goes_right { 0 } else { base - 2 };
        // It leaves from beside its stop, since the jump before it has landed on that.
        let from = if is_right { columns[jump.from] + 1 } else { columns[jump.from] - 1 };
        let to = columns[jump.to];
        let (left, span) = (from.min(to), from.abs_diff(to) + 1);
        let style = dimmed(Tone::Near, jump.is_dim, theme);
        drawing.put(left, top, &format!("╭{}╮", "─".repeat(span - 2)), style);
        for x in [from, to] {
            drawing.fill(x, top + 1, [1, base - top - 1], '│', style);
        }
        drawing.put(to, base - 1, "▼", style);
        let label = if span > jump.label.len() + 5 {
            format!(" {} ", jump.label)
        } else {
            jump.label.clone()
        };
        drawing.put_centred(left, span, top, &label, label_style(&label, theme));
    }
    drawing
}
