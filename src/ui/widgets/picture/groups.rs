//! Equal groups in boxes, or as the rows of an array.

use itertools::{Itertools, chain, iproduct};

use super::drawing::{Drawing, counter_style, dimmed, dot, has_tiles, label_style, texture, tile};
use crate::coach::pictures::{Counter, EqualGroups, Shade};
use crate::ui::theme::{Theme, Tone};

/// How one counter is drawn.
#[derive(Clone, Copy)]
struct DotSize {
    /// Columns and rows.
    size: [usize; 2],
    /// From one counter to the next, across and down.
    pitch: [usize; 2],
}

/// A longer row can't be counted at a glance.
const MOST_ACROSS: usize = 6;

/// Where there is no room for counters, this many groups go in a row.
const NUMERALS_ACROSS: usize = 6;

const BLOCK: DotSize = DotSize { size: [4, 2], pitch: [6, 3] };
const TILE: DotSize = DotSize { size: [2, 1], pitch: [3, 1] };
const DOT: DotSize = DotSize { size: [1, 1], pitch: [2, 1] };
const TIGHT_DOT: DotSize = DotSize { size: [1, 1], pitch: [1, 1] };

#[derive(Clone, Copy)]
enum Arrangement {
    Array(DotSize),
    /// With this many counters to a row.
    Boxes(DotSize, usize),
    Numerals,
}

pub fn drawing(groups: &EqualGroups, size: usize, theme: Theme) -> Option<Drawing> {
    let dots = [Some(BLOCK), has_tiles(theme).then_some(TILE), Some(DOT)].into_iter().flatten();
    // The best shape of box is near a square, with no gap in its last row.
    let shapes = (1..=groups.size.min(MOST_ACROSS)).sorted_by_key(|&across| {
        let down = groups.size.div_ceil(across);
        across * down - groups.size + across.abs_diff(down) / 2
    });
    let arrays = dots.clone().map(Arrangement::Array);
    let boxes_of = |(dots, across)| Arrangement::Boxes(dots, across);
    let in_boxes = iproduct!(dots.chain([TIGHT_DOT]), shapes).map(boxes_of);
    let mut best_first: Vec<_> = if groups.is_array {
        chain(arrays, in_boxes).collect()
    } else {
        chain(in_boxes, arrays).collect()
    };
    best_first.push(Arrangement::Numerals);
    Some(match best_first.into_iter().nth(size)? {
        Arrangement::Array(dots) => array(groups, dots, theme),
        Arrangement::Boxes(dots, across) => boxes(groups, dots, across, theme),
        Arrangement::Numerals => numerals(groups, theme),
    })
}

/// Each group as the number in it, with its label beneath.
fn numerals(groups: &EqualGroups, theme: Theme) -> Drawing {
    const PITCH: usize = 6;
    let mut drawing = Drawing::default();
    for (index, (&group, label)) in groups.groups.iter().zip(&groups.labels).enumerate() {
        let (x, y) = (index % NUMERALS_ACROSS * PITCH, index / NUMERALS_ACROSS * 2);
        let sign = match group.shade {
            Shade::TakenAway => "-",
            _ if index > 0 => "+",
            _ => " ",
        };
        drawing.put(
            x,
            y,
            &format!("{sign} {:>2}", groups.size),
            counter_style(group, theme).bold(),
        );
        drawing.put(x, y + 1, &format!("{label:>4}"), label_style(label, theme));
    }
    drawing
}

fn put_dot(drawing: &mut Drawing, [x, y]: [usize; 2], dots: DotSize, group: Counter, theme: Theme) {
    let c = match (dots.size, group.shade) {
        ([1, 1], shade) => dot(shade),
        ([_, 1], shade) => tile(shade),
        (_, shade) => texture(shade),
    };
    drawing.fill(x, y, dots.size, c, counter_style(group, theme));
}

fn array(groups: &EqualGroups, dots: DotSize, theme: Theme) -> Drawing {
    let mut drawing = Drawing::default();
    for (row, (&group, label)) in groups.groups.iter().zip(&groups.labels).enumerate() {
        let y = row * dots.pitch[1];
        for column in 0..groups.size {
            put_dot(&mut drawing, [column * dots.pitch[0], y], dots, group, theme);
        }
        let x = groups.size * dots.pitch[0];
        drawing.put(x, y + dots.size[1] - 1, &format!("{label:>3}"), label_style(label, theme));
    }
    drawing
}

/// Each group in a box, `across` counters to a row, with its label beneath.
fn boxes(groups: &EqualGroups, dots: DotSize, across: usize, theme: Theme) -> Drawing {
    let mut drawing = Drawing::default();
    let margin = usize::from(dots.size[0] > 1);
    let width = (across - 1) * dots.pitch[0] + dots.size[0] + 2 * margin;
    let height = (groups.size.div_ceil(across) - 1) * dots.pitch[1] + dots.size[1];
    // Labels of three digits need a fourth column to stand apart.
    let pitch =
        (width + 2 + margin).max(if groups.size * groups.groups.len() > 99 { 4 } else { 3 });
    for (index, (&group, label)) in groups.groups.iter().zip(&groups.labels).enumerate() {
        let (x, border) = (index * pitch, dimmed(Tone::Muted, group.is_dim, theme));
        drawing.put(x, 0, &format!("╭{}╮", "─".repeat(width)), border);
        for y in 1..=height {
            drawing.put(x, y, &format!("│{:width$}│", ""), border);
        }
        drawing.put(x, height + 1, &format!("╰{}╯", "─".repeat(width)), border);
        for place in 0..groups.size {
            let left = x + 1 + margin + place % across * dots.pitch[0];
            put_dot(&mut drawing, [left, 1 + place / across * dots.pitch[1]], dots, group, theme);
        }
        drawing.put_centred(x, width + 2, height + 2, label, label_style(label, theme));
    }
    drawing
}
