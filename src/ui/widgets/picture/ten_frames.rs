//! Ten-frames, side by side.

use super::drawing::{Drawing, counter_style, outline_style, texture, tone};
use crate::coach::pictures::{Shade, TenFrames};
use crate::ui::theme::Theme;

/// The columns and rows inside a cell, and the blank columns on each side of its counter.
const CELLS: [([usize; 2], usize); 4] = [([8, 3], 1), ([6, 2], 1), ([4, 1], 1), ([2, 1], 0)];

pub fn drawing(frames: &TenFrames, size: usize, theme: Theme) -> Option<Drawing> {
    CELLS.get(size).map(|&(cell, margin)| draw(frames, cell, margin, theme))
}

fn draw(frames: &TenFrames, [width, height]: [usize; 2], margin: usize, theme: Theme) -> Drawing {
    let mut drawing = Drawing::default();
    let frame_pitch = TenFrames::ROW * (width + 1) + 3;
    let rule = |[left, middle, right]: [&str; 3], fill: &str| {
        format!("{left}{}{right}", vec![fill.repeat(width); TenFrames::ROW].join(middle))
    };
    for frame in 0..frames.cells.len() / TenFrames::CELLS {
        for y in 0..2 * height + 3 {
            let text = match y {
                0 => rule(["┌", "┬", "┐"], "─"),
                _ if y == height + 1 => rule(["├", "┼", "┤"], "─"),
                _ if y == 2 * height + 2 => rule(["└", "┴", "┘"], "─"),
                _ => rule(["│"; 3], " "),
            };
            drawing.put(frame * frame_pitch, y, &text, outline_style(theme));
        }
    }
    for (index, &counter) in frames.cells.iter().enumerate() {
        let (frame, place) = (index / TenFrames::CELLS, index % TenFrames::CELLS);
        let x = frame * frame_pitch + place % TenFrames::ROW * (width + 1) + 1 + margin;
        let y = place / TenFrames::ROW * (height + 1) + 1;
        let (size, style) = ([width - 2 * margin, height], counter_style(counter, theme));
        if frames.reached == Some(index + 1) {
            let style = theme.fill(tone(counter.shade));
            drawing.fill(x, y, size, ' ', style);
            drawing.put_centred(x, size[0], y + height / 2, &(index + 1).to_string(), style);
        } else if counter.shade == Shade::Missing {
            drawing.put_centred(x, size[0], y + height / 2, "?", style.bold());
        } else {
            drawing.fill(x, y, size, texture(counter.shade), style);
        }
    }
    drawing
}
