//! Fraction bars, one above another, so that their lengths can be compared.

use super::drawing::{Drawing, counter_style, label_style, outline_style, texture};
use crate::coach::pictures::{FractionBar, Shade};
use crate::ui::theme::Theme;

/// The columns of one whole, the rows of a bar, and the rows between bars. The widths divide by
/// the usual denominators, so that parts come out equal.
const SIZES: [(usize, usize, usize); 8] = [
    (72, 3, 1),
    (72, 2, 1),
    (60, 2, 1),
    (48, 2, 1),
    (72, 1, 1),
    (48, 1, 1),
    (48, 1, 0),
    (24, 1, 0),
];
/// Room for `11/12` and a space.
const LABEL: usize = 6;

pub fn drawing(bars: &[FractionBar], size: usize, theme: Theme) -> Option<Drawing> {
    let &(width, rows, gap) = SIZES.get(size)?;
    // A part needs a column of its own, besides the line that ends it.
    let width = bars.iter().map(|bar| 2 * bar.bottom).fold(width, usize::max);
    Some(draw(bars, width, rows, gap, theme))
}

fn draw(bars: &[FractionBar], width: usize, rows: usize, gap: usize, theme: Theme) -> Drawing {
    let mut drawing = Drawing::default();
    let mut y = 0;
    for FractionBar { label, bottom, parts } in bars {
        drawing.put(0, y + (rows - 1) / 2, &format!("{label:>5}"), label_style(label, theme));
        for whole in parts.chunks(*bottom) {
            let edge = |part: usize| LABEL + part * width / bottom;
            for (index, &part) in whole.iter().enumerate() {
                let size = [edge(index + 1) - edge(index), rows];
                let (c, style) = match part.shade {
                    Shade::Empty => ('░', outline_style(theme)),
                    shade => (texture(shade), counter_style(part, theme)),
                };
                drawing.fill(edge(index), y, size, c, style);
            }
            for part in 0..=*bottom {
                drawing.fill(edge(part), y, [1, rows], '│', outline_style(theme));
            }
            y += rows + gap;
        }
    }
    drawing
}
