//! Rods of ten, and single blocks in columns of five.

use super::drawing::{Drawing, counter_style, dot, has_tiles, label_style, texture, tile};
use crate::coach::pictures::{Pile, TensAndOnes};
use crate::ui::theme::{Theme, Tone};

/// The columns across a block, and the rows down a rod. The first is drawn in tiles.
const SIZES: [(usize, usize); 4] = [(2, 10), (2, 5), (1, 5), (1, 3)];

pub fn drawing(blocks: &TensAndOnes, size: usize, theme: Theme) -> Option<Drawing> {
    let sizes = if has_tiles(theme) { &SIZES[..] } else { &SIZES[1..] };
    sizes.get(size).map(|&(width, rows)| draw(blocks, width, rows, theme))
}

fn draw(blocks: &TensAndOnes, width: usize, rows: usize, theme: Theme) -> Drawing {
    let mut drawing = Drawing::default();
    let pitch = width + 1;
    let mut x = 0;
    for (index, [tens, ones]) in blocks.numbers.iter().enumerate() {
        if index > 0 {
            drawing.put(x, rows / 2, "+", theme.strong(Tone::Plain));
            x += 1 + pitch;
        }
        let per_column = rows.min(5);
        for (pile, is_tens) in [(tens, true), (ones, false)] {
            let Pile { blocks, label } = pile;
            let columns = if is_tens { blocks.len() } else { blocks.len().div_ceil(per_column) };
            let used = (columns * pitch).saturating_sub(1);
            let room = used.max(label.len());
            let left = x + (room - used) / 2;
            for (place, &block) in blocks.iter().enumerate() {
                let style = counter_style(block, theme);
                // At full size, a rod shows each of its ten blocks, and a one is just such a block.
                let is_full_size = rows == 10;
                if is_tens {
                    let c = if is_full_size { tile(block.shade) } else { texture(block.shade) };
                    drawing.fill(left + place * pitch, 0, [width, rows], c, style);
                } else {
                    let (column, y) = (place / per_column, rows - 1 - place % per_column);
                    let (c, columns) = match is_full_size {
                        true => (tile(block.shade), width),
                        false => (dot(block.shade), 1),
                    };
                    drawing.fill(left + column * pitch, y, [columns, 1], c, style);
                }
            }
            drawing.put_centred(x, room, rows, label, label_style(label, theme));
            x += if room == 0 { 0 } else { room + pitch };
        }
    }
    drawing
}
