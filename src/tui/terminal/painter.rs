//! Turning a picture into as few bytes as will put it on the screen.
//!
//! ratatui's own backend restates both colours at every change of either, and resets them after
//! every draw, which together would double what an effect writes.

use std::fmt::{self, Write};

use itertools::Itertools;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::abilities::{Abilities, Colors};

/// A frame of more bytes than this might be seen half drawn, so the terminal is asked to hold it.
const TEARS_FROM: usize = 1000;

/// A whole screen. Where a cell has no colour of its own, it has one of these.
pub struct Picture {
    pub cells: Buffer,
    pub text: Color,
    pub background: Color,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    text: Color,
    background: Color,
    modifier: Modifier,
}

pub struct Painter {
    abilities: Abilities,
    shown: Option<Picture>,
    pen: Pen,
}

impl Painter {
    /// A painter that knows nothing of what is on the screen.
    pub fn new(abilities: Abilities) -> Self {
        Self { abilities, shown: None, pen: Pen::default() }
    }

    pub fn paint(&mut self, next: Picture) -> Result<String, fmt::Error> {
        let mut out = String::new();
        let is_alike = |shown: &Picture| {
            (shown.cells.area, shown.background) == (next.cells.area, next.background)
        };
        let shown = match self.shown.take().filter(is_alike) {
            Some(shown) => shown.cells,
            None => self.clear(&next, &mut out)?,
        };
        let mut cursor = None;
        for (x, y, cell) in shown.diff_iter(&next.cells) {
            match cursor {
                Some((from, row)) if (from, row) == (x, y) => {}
                Some((from, row)) if row == y && from < x => write!(out, "\x1b[{}C", x - from)?,
                _ => write!(out, "\x1b[{};{}H", y + 1, x + 1)?,
            }
            self.take_up(self.pen_for(cell, &next), &mut out)?;
            let symbol = cell.symbol();
            match self.abilities.charset.stand_in_for(symbol) {
                Some(ascii) => write!(out, "{ascii:<0$}", symbol.width())?,
                None => out += symbol,
            }
            // Terminals disagree on how far anything but one narrow character moves the cursor.
            cursor = (symbol.chars().count() == 1 && symbol.width() == 1).then_some((x + 1, y));
        }
        self.shown = Some(next);
        Ok(if out.len() > TEARS_FROM { format!("\x1b[?2026h{out}\x1b[?2026l") } else { out })
    }

    /// Clears the screen, and gives what is then known to be on it.
    fn clear(&mut self, next: &Picture, out: &mut String) -> Result<Buffer, fmt::Error> {
        *out += "\x1b[m";
        self.pen = Pen::default();
        self.take_up(Pen { background: next.background, ..self.pen }, out)?;
        *out += "\x1b[2J";
        // Not every terminal clears to the pen's colour, so a background of ours is written out too.
        let cleared =
            if next.background == Color::Reset { Cell::EMPTY } else { Cell::new("\u{fffd}") };
        Ok(Buffer::filled(next.cells.area, cleared))
    }

    fn pen_for(&self, cell: &Cell, picture: &Picture) -> Pen {
        let or = |color, usual| if color == Color::Reset { usual } else { color };
        let background = or(cell.bg, picture.background);
        match cell.symbol() == " "
            && !(cell.modifier | self.pen.modifier).contains(Modifier::REVERSED)
        {
            true => Pen { background, ..self.pen },
            false => Pen { text: or(cell.fg, picture.text), background, modifier: cell.modifier },
        }
    }

    fn take_up(&mut self, pen: Pen, out: &mut String) -> fmt::Result {
        if pen == self.pen {
            return Ok(());
        }
        let old = std::mem::replace(&mut self.pen, pen);
        let switches = [(Modifier::BOLD, ["22", "1"]), (Modifier::REVERSED, ["27", "7"])];
        let switched = switches
            .into_iter()
            .filter(|&(modifier, _)| (old.modifier ^ pen.modifier).contains(modifier));
        let mut codes = switched
            .map(|(modifier, codes)| codes[usize::from(pen.modifier.contains(modifier))].into())
            .collect_vec();
        codes.extend((pen.text != old.text).then(|| self.code(pen.text, 30)));
        codes.extend((pen.background != old.background).then(|| self.code(pen.background, 40)));
        if codes.is_empty() { Ok(()) } else { write!(out, "\x1b[{}m", codes.join(";")) }
    }

    /// `first` is the code for black: 30 for text, and 40 for the background.
    fn code(&self, color: Color, first: u8) -> String {
        const BASIC: [Color; 8] = [
            Color::Black,
            Color::Red,
            Color::Green,
            Color::Yellow,
            Color::Blue,
            Color::Magenta,
            Color::Cyan,
            Color::Gray,
        ];
        const EXTENDED: u8 = 8;
        const USUAL: u8 = 9;
        const BRIGHT_BLACK: u8 = 60;
        match color {
            Color::Rgb(r, g, b) if self.abilities.colors == Colors::True => {
                format!("{};2;{r};{g};{b}", first + EXTENDED)
            }
            Color::Rgb(r, g, b) => format!(
                "{};5;{}",
                first + EXTENDED,
                anstyle_lossy::rgb_to_xterm((r, g, b).into()).0
            ),
            Color::DarkGray => (first + BRIGHT_BLACK).to_string(),
            _ => (first
                + BASIC
                    .iter()
                    .position(|&basic| basic == color)
                    .map_or(USUAL, |index| index as u8))
            .to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::text::Line;

    use super::*;
    use crate::tui::terminal::Charset;

    fn picture(text: &str, background: Color) -> Picture {
        let line = Line::styled(text.to_string(), Color::Rgb(255, 0, 0));
        Picture { cells: Buffer::with_lines([line]), text: Color::Reset, background }
    }

    #[test]
    fn only_what_changed_is_written_in_the_colours_and_characters_that_the_terminal_has() {
        let mut painter =
            Painter::new(Abilities { colors: Colors::Indexed, charset: Charset::Ascii });
        let mut paint = |text| painter.paint(picture(text, Color::Reset)).unwrap();
        assert_eq!(paint("7×8é"), "\x1b[m\x1b[2J\x1b[1;1H\x1b[38;5;196m7x8e");
        assert_eq!([paint("7×8é"), paint("6×9é")], ["", "\x1b[1;1H6\x1b[1C9"]);
    }
}
