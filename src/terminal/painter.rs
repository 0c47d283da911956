//! Turning a picture into as few bytes as will put it on the screen.
//!
//! ratatui's own backend restates both colours at every change of either, and resets them after
//! every draw, which together would double what an effect writes.

use std::collections::HashMap;
use std::fmt::{self, Write};

use ratatui::buffer::{Cell, CellWidth};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use crate::ui::{Abilities, Canvas, Colors};

/// A frame of more bytes than this might be seen half drawn, so the terminal is asked to hold it.
const TEARS_FROM: usize = 1000;

#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    text: Color,
    background: Color,
    modifier: Modifier,
}

pub struct Painter {
    abilities: Abilities,
    shown: Option<Canvas>,
    pen: Pen,
    /// The nearest of 256 colours, which takes a search to find.
    nearest: HashMap<Color, Color>,
}

impl Painter {
    /// A painter that knows nothing of what is on the screen.
    pub fn new(abilities: Abilities) -> Self {
        Self { abilities, shown: None, pen: Pen::default(), nearest: HashMap::new() }
    }

    pub fn paint(&mut self, next: Canvas) -> Result<String, fmt::Error> {
        let mut out = String::new();
        let is_alike = |shown: &Canvas| {
            (shown.cells.area, shown.background) == (next.cells.area, next.background)
        };
        let shown = self.shown.take().filter(is_alike).map(|shown| shown.cells);
        if shown.is_none() {
            self.clear(next.background, &mut out)?;
        }
        let width = usize::from(next.cells.area.width).max(1);
        // Not every terminal clears to the pen's colour, so a background of ours is written too.
        let is_cleared = shown.is_none() && next.background == Color::Reset;
        let cleared = is_cleared.then(|| vec![Cell::EMPTY; width]);
        let mut old_rows = shown.iter().flat_map(|shown| shown.content.chunks(width));
        for (y, row) in (0..).zip(next.cells.content.chunks(width)) {
            let old = old_rows.next().or(cleared.as_deref());
            if old != Some(row) {
                self.write(y, changes(old.unwrap_or_default(), row), &next, &mut out)?;
            }
        }
        self.shown = Some(next);
        Ok(if out.len() > TEARS_FROM { format!("\x1b[?2026h{out}\x1b[?2026l") } else { out })
    }

    fn clear(&mut self, background: Color, out: &mut String) -> fmt::Result {
        *out += "\x1b[m";
        self.pen = Pen::default();
        self.take_up(Pen { background, ..self.pen }, out)?;
        out.write_str("\x1b[2J")
    }

    fn write<'a>(
        &mut self,
        y: u16,
        cells: impl Iterator<Item = (usize, &'a Cell)>,
        picture: &Canvas,
        out: &mut String,
    ) -> fmt::Result {
        let mut cursor = None;
        for (x, cell) in cells {
            match cursor {
                Some(from) if from == x => {}
                Some(from) => write!(out, "\x1b[{}C", x - from)?,
                None => write!(out, "\x1b[{};{}H", y + 1, x + 1)?,
            }
            let (pen, symbol) = (self.pen_for(cell, picture), cell.symbol());
            if pen != self.pen {
                self.take_up(pen, out)?;
            }
            cursor = Some(x + 1);
            if let &[ascii] = symbol.as_bytes() {
                out.push(ascii.into());
                continue;
            }
            match self.abilities.charset.stand_in_for(symbol) {
                Some(ascii) => write!(out, "{ascii:<0$}", symbol.width())?,
                None => *out += symbol,
            }
            // Terminals disagree on how far anything but one narrow character moves the cursor.
            cursor.take_if(|_| symbol.chars().count() > 1 || symbol.width() != 1);
        }
        Ok(())
    }

    fn pen_for(&self, cell: &Cell, picture: &Canvas) -> Pen {
        let or = |color, usual| if color == Color::Reset { usual } else { color };
        let background = or(cell.bg, picture.background);
        match cell.symbol() == " "
            && !(cell.modifier | self.pen.modifier).contains(Modifier::REVERSED)
        {
            true => Pen { background, ..self.pen },
            false => Pen { text: or(cell.fg, picture.text), background, modifier: cell.modifier },
        }
    }

    /// `color` as the terminal can show it.
    fn shown_as(&mut self, color: Color) -> Color {
        match color {
            Color::Rgb(r, g, b) if self.abilities.colors != Colors::True => {
                let search = || Color::Indexed(anstyle_lossy::rgb_to_xterm((r, g, b).into()).0);
                *self.nearest.entry(color).or_insert_with(search)
            }
            _ => color,
        }
    }

    fn take_up(&mut self, pen: Pen, out: &mut String) -> fmt::Result {
        let old = std::mem::replace(&mut self.pen, pen);
        let mut lead = "\x1b[";
        let mut next = || std::mem::replace(&mut lead, ";");
        for (modifier, off, on) in [(Modifier::BOLD, 22, 1), (Modifier::REVERSED, 27, 7)] {
            if (old.modifier ^ pen.modifier).contains(modifier) {
                write!(
                    out,
                    "{}{}",
                    next(),
                    if pen.modifier.contains(modifier) { on } else { off }
                )?;
            }
        }
        for (old, new, first) in [(old.text, pen.text, 30), (old.background, pen.background, 40)] {
            if old != new && self.shown_as(old) != self.shown_as(new) {
                *out += next();
                write_code(self.shown_as(new), first, out)?;
            }
        }
        out.extend((lead == ";").then_some('m'));
        Ok(())
    }
}

/// The cells of `row` that must be written where `old` is, with their columns. A wide character
/// hides the cell after it, so writing over one spoils that cell too.
fn changes<'a>(old: &'a [Cell], row: &'a [Cell]) -> impl Iterator<Item = (usize, &'a Cell)> {
    let (mut hidden_to, mut spoilt_to) = (0, 0);
    row.iter().enumerate().filter(move |&(x, cell)| {
        let (is_hidden, was) = (x < hidden_to, old.get(x));
        let is_changed = is_hidden || x < spoilt_to || was != Some(cell);
        if is_changed {
            spoilt_to = spoilt_to.max(x + was.map_or(0, |was| was.cell_width().into()));
        }
        if !is_hidden {
            hidden_to = x + usize::from(cell.cell_width());
        }
        is_changed && !is_hidden
    })
}

/// `first` is the code for black: 30 for text, and 40 for the background.
fn write_code(color: Color, first: u8, out: &mut String) -> fmt::Result {
    use Color::{Black, Blue, Cyan, Gray, Green, Magenta, Red, Yellow};

    const BASIC: [Color; 8] = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    const EXTENDED: u8 = 8;
    const USUAL: u8 = 9;
    const BRIGHT_BLACK: u8 = 60;
    match color {
        Color::Rgb(r, g, b) => write!(out, "{};2;{r};{g};{b}", first + EXTENDED),
        Color::Indexed(index) => write!(out, "{};5;{index}", first + EXTENDED),
        Color::DarkGray => write!(out, "{}", first + BRIGHT_BLACK),
        _ => {
            let basic = BASIC.iter().position(|&basic| basic == color);
            write!(out, "{}", first + basic.map_or(USUAL, |index| index as u8))
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::text::Line;

    use ratatui::buffer::Buffer;

    use super::*;
    use crate::testing::seeded;
    use crate::ui::Charset;

    fn picture(text: &str, background: Color) -> Canvas {
        let line = Line::styled(text.to_string(), Color::Rgb(255, 0, 0));
        Canvas { cells: Buffer::with_lines([line]), text: Color::Reset, background }
    }

    #[test]
    fn only_what_changed_is_written_in_the_colours_and_characters_that_the_terminal_has() {
        let mut painter =
            Painter::new(Abilities { colors: Colors::Indexed, charset: Charset::Ascii });
        let mut paint = |text| painter.paint(picture(text, Color::Reset)).unwrap();
        assert_eq!(paint("7×8é"), "\x1b[m\x1b[2J\x1b[1;1H\x1b[38;5;196m7x8e");
        assert_eq!([paint("7×8é"), paint("6×9é")], ["", "\x1b[1;1H6\x1b[1C9"]);
    }

    #[test]
    fn a_wide_character_is_not_written_over() {
        let mut painter = Painter::new(Abilities::FULL);
        let first = painter.paint(picture("太 a", Color::Black)).unwrap();
        assert_eq!(first, "\x1b[m\x1b[40m\x1b[2J\x1b[1;1H\x1b[38;2;255;0;0m太\x1b[1;3H a");
        painter.paint(picture("太 b", Color::Black)).unwrap();
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_terminal_shows_each_picture_whatever_came_before(
            lines in prop::collection::vec("[ a█太郎]{0,6}", 1..8),
            background in prop::sample::select(vec![Color::Reset, Color::Black]),
        ) {
            let (mut painter, mut terminal) = (Painter::new(Abilities::FULL), vt100::Parser::default());
            for line in lines {
                let padded = line.clone() + &" ".repeat(12 - line.width());
                terminal.process(painter.paint(picture(&padded, background)).unwrap().as_bytes());
                let shown = terminal.screen().contents();
                prop_assert_eq!(shown.trim_end(), line.trim_end());
            }
        }
    }
}
