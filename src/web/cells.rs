//! The cells that have changed, as bytes for `assets/web/screen.js`.
//!
//! A message starts with the columns, the rows, and the background's red, green and blue. Each cell
//! is then a byte of flags, followed by whatever they say differs from the cell before: its place in
//! two bytes, its ink and its paper in three each, and its symbol as a length and UTF-8. So a run of
//! one block in one colour costs a byte a cell.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use crate::ui::Canvas;

const NEW_PLACE: u8 = 1;
const NEW_INK: u8 = 2;
const NEW_PAPER: u8 = 4;
const NEW_SYMBOL: u8 = 8;
const BOLD: u8 = 16;
const WIDE: u8 = 32;

pub type Rgb = [u8; 3];

/// For the theme that uses a terminal's own colours.
const USUAL_INK: Rgb = [229, 229, 229];
const USUAL_PAPER: Rgb = [16, 16, 16];

fn rgb(color: Color, usual: Rgb) -> Rgb {
    match color {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Red => [241, 76, 76],
        Color::Green => [35, 209, 139],
        Color::Yellow => [229, 229, 16],
        Color::Blue => [59, 142, 234],
        Color::Magenta => [214, 112, 214],
        Color::Cyan => [41, 184, 219],
        Color::DarkGray => [102, 102, 102],
        _ => usual,
    }
}

pub fn ink(color: Color) -> Rgb {
    rgb(color, USUAL_INK)
}

fn ink_and_paper(cell: &Cell) -> [Rgb; 2] {
    let [ink, paper] = [ink(cell.fg), rgb(cell.bg, USUAL_PAPER)];
    if cell.modifier.contains(Modifier::REVERSED) { [paper, ink] } else { [ink, paper] }
}

/// Remembers what one page shows.
#[derive(Default)]
pub struct CellWriter {
    shown: Option<Buffer>,
}

impl CellWriter {
    /// What makes the page show `canvas`, unless it does already.
    pub fn changes(&mut self, canvas: Canvas) -> Option<Vec<u8>> {
        let background = rgb(canvas.background, USUAL_PAPER);
        let next = canvas.into_colored_cells();
        // No cell is drawn in this style, so against it every one is new.
        let unknown =
            || Buffer::filled(next.area, Cell::default().set_style(Modifier::HIDDEN).clone());
        let shown = self.shown.take().filter(|it| it.area == next.area).unwrap_or_else(unknown);
        let changed = shown.diff(&next);
        let mut bytes =
            [&[next.area.width as u8, next.area.height as u8][..], &background].concat();
        let (mut next_place, mut ink, mut paper, mut symbol) = (0, None, None, " ");
        for &(x, y, cell) in &changed {
            let (place, [own_ink, own_paper]) = (y * next.area.width + x, ink_and_paper(cell));
            let own_symbol = Some(cell.symbol()).filter(|it| it.len() <= 255).unwrap_or("?");
            let flags = [
                (NEW_PLACE, place != next_place),
                // Nobody sees the ink of a space.
                (NEW_INK, own_symbol != " " && ink.replace(own_ink) != Some(own_ink)),
                (NEW_PAPER, paper.replace(own_paper) != Some(own_paper)),
                (NEW_SYMBOL, std::mem::replace(&mut symbol, own_symbol) != own_symbol),
                (BOLD, cell.modifier.contains(Modifier::BOLD)),
                (WIDE, own_symbol.width() > 1),
            ];
            let flags: u8 = flags.iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag).sum();
            let parts: [(u8, &[u8]); 5] = [
                (NEW_PLACE, &place.to_be_bytes()),
                (NEW_INK, &own_ink),
                (NEW_PAPER, &own_paper),
                (NEW_SYMBOL, &[own_symbol.len() as u8]),
                (NEW_SYMBOL, own_symbol.as_bytes()),
            ];
            bytes.push(flags);
            bytes
                .extend(parts.iter().filter(|(flag, _)| flags & flag != 0).flat_map(|(_, it)| *it));
            next_place = place + 1;
        }
        let has_changed = !changed.is_empty();
        self.shown = Some(next);
        has_changed.then_some(bytes)
    }
}
