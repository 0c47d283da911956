//! Turning a picture into the text and escape codes that put it on the screen.
//!
//! ratatui finds the cells that changed. They are written here, because its own backend restates
//! both colours at every change of either, which doubles what an effect sends over ssh, and knows
//! nothing of a terminal with fewer colours or characters.

use std::fmt::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use crate::ui::{Abilities, Canvas, Charset, Colors};

const RESET_AND_CLEAR: &str = "\x1b[m\x1b[2J";

/// A frame of more bytes than this might be seen half drawn, so the terminal is asked to show
/// nothing of it until it has all come.
const LARGE_FRAME_BYTES: usize = 1000;
/// Enough for all of an 80×24 screen.
const USUAL_FRAME_BYTES: usize = 8192;
const BEGIN_UPDATE: &str = "\x1b[?2026h";
const END_UPDATE: &str = "\x1b[?2026l";

/// The style that the terminal gives to the next character written.
#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    text: Color,
    background: Color,
    modifier: Modifier,
}

pub struct Painter {
    abilities: Abilities,
    /// What is on the screen, if that is known.
    shown: Option<Buffer>,
    /// What that was drawn with.
    charset: Charset,
    pen: Pen,
    /// The picture before that, which is no longer needed.
    pub spare: Buffer,
}

impl Painter {
    /// A painter whose first picture starts by clearing the screen.
    pub fn new(abilities: Abilities) -> Self {
        let (charset, spare) = (abilities.charset, Buffer::default());
        Self { abilities, shown: None, charset, pen: Pen::default(), spare }
    }

    /// What to write to the terminal so that it shows `picture`.
    pub fn paint(&mut self, picture: Canvas) -> Result<String, fmt::Error> {
        let charset = self.abilities.charset.as_wanted(picture.wants_ascii);
        if charset != self.charset {
            (self.charset, self.shown) = (charset, None);
        }
        let next = picture.into_colored_cells();
        let mut out = String::with_capacity(USUAL_FRAME_BYTES);
        let shown = match self.shown.take() {
            Some(shown) if shown.area == next.area => shown,
            _ => {
                out += RESET_AND_CLEAR;
                self.pen = Pen::default();
                Buffer::empty(next.area)
            }
        };
        let mut cursor = None;
        for (x, y, cell) in shown.diff_iter(&next) {
            match cursor {
                Some(place) if place == (x, y) => {}
                Some((column, row)) if row == y && column < x => {
                    write!(out, "\x1b[{}C", x - column)?
                }
                _ => write!(out, "\x1b[{};{}H", y + 1, x + 1)?,
            }
            self.change_pen(self.pen_for(cell), &mut out)?;
            let symbol = cell.symbol();
            match charset.stand_in_for(symbol) {
                Some(stand_in) => write!(out, "{stand_in:<0$}", symbol.width())?,
                None => out += symbol,
            }
            // Terminals disagree on how far anything but one narrow character moves the cursor.
            let is_simple = symbol.chars().count() == 1 && symbol.width() == 1;
            cursor = is_simple.then_some((x + 1, y));
        }
        (self.shown, self.spare) = (Some(next), shown);
        let is_large = out.len() > LARGE_FRAME_BYTES;
        Ok(if is_large { format!("{BEGIN_UPDATE}{out}{END_UPDATE}") } else { out })
    }

    fn pen_for(&self, cell: &Cell) -> Pen {
        let is_reversed = (cell.modifier | self.pen.modifier).contains(Modifier::REVERSED);
        if cell.symbol() == " " && !is_reversed {
            // Only the background of a space shows, so the rest of the pen needn't change.
            Pen { background: cell.bg, ..self.pen }
        } else {
            Pen { text: cell.fg, background: cell.bg, modifier: cell.modifier }
        }
    }

    /// Writes one "select graphic rendition" sequence, of just the parts of `pen` that are new.
    fn change_pen(&mut self, pen: Pen, out: &mut String) -> fmt::Result {
        let old = std::mem::replace(&mut self.pen, pen);
        if old == pen {
            return Ok(());
        }
        let mut codes = String::new();
        for (modifier, on, off) in [(Modifier::BOLD, 1, 22), (Modifier::REVERSED, 7, 27)] {
            if (old.modifier ^ pen.modifier).contains(modifier) {
                write!(codes, "{};", if pen.modifier.contains(modifier) { on } else { off })?;
            }
        }
        for (old, new, black) in [(old.text, pen.text, 30), (old.background, pen.background, 40)] {
            if old != new
                && let shown = self.nearest_color(new)
                && shown != self.nearest_color(old)
            {
                write_color(&mut codes, shown, black)?;
            }
        }
        codes.strip_suffix(';').map_or(Ok(()), |codes| write!(out, "\x1b[{codes}m"))
    }

    /// `color` as the terminal can show it.
    fn nearest_color(&self, color: Color) -> Color {
        match color {
            Color::Rgb(r, g, b) if self.abilities.colors != Colors::True => {
                Color::Indexed(nearest_of_256([r, g, b]))
            }
            _ => color,
        }
    }
}

/// The nearest of xterm's colours from 16 up, which are a cube of 6 × 6 × 6 and then 24 greys.
fn nearest_of_256(color: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let distance = |other: [u8; 3]| -> u32 {
        color.iter().zip(other).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    // Each range runs from halfway to the level below to halfway to the one above.
    let [r, g, b] = color.map(|part| match part {
        0..48 => 0,
        48..115 => 1,
        _ => (part - 35) / 40,
    });
    // The greys are 8, 18 and so on to 238.
    let mean = color.map(u16::from).iter().sum::<u16>() / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    if distance([8 + 10 * grey; 3]) < distance([r, g, b].map(|level| LEVELS[usize::from(level)])) {
        232 + grey
    } else {
        16 + 36 * r + 6 * g + b
    }
}

/// Codes count on from `black`, which is 30 for text and 40 for the background. So red text is `31`,
/// and colour 196 of the 256 as a background is `48;5;196`.
fn write_color(out: &mut String, color: Color, black: usize) -> fmt::Result {
    use Color::{Black, Blue, Cyan, Gray, Green, Magenta, Red, Yellow};

    const BASIC: [Color; 8] = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    const EXTENDED: usize = 8;
    const DEFAULT: usize = 9;
    const BRIGHT_BLACK: usize = 60;
    match color {
        Color::Rgb(r, g, b) => write!(out, "{};2;{r};{g};{b};", black + EXTENDED),
        Color::Indexed(index) => write!(out, "{};5;{index};", black + EXTENDED),
        Color::DarkGray => write!(out, "{};", black + BRIGHT_BLACK),
        _ => {
            write!(out, "{};", black + BASIC.iter().position(|&it| it == color).unwrap_or(DEFAULT))
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::text::Line;

    use super::*;
    use crate::testing::seeded;
    use crate::ui::Charset;

    fn picture(text: &str, background: Color) -> Canvas {
        let line = Line::styled(text.to_string(), Color::Rgb(255, 0, 0));
        Canvas {
            cells: Buffer::with_lines([line]),
            text: Color::Reset,
            background,
            wants_ascii: false,
        }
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
        assert_eq!(first, "\x1b[m\x1b[2J\x1b[1;1H\x1b[38;2;255;0;0;40m太\x1b[1;3H a");
        painter.paint(picture("太 b", Color::Black)).unwrap();
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn none_of_the_256_colours_is_nearer_than_the_one_chosen(color: [u8; 3]) {
            let levels = [0, 95, 135, 175, 215, 255];
            let cube = itertools::iproduct!(levels, levels, levels).map(<[i32; 3]>::from);
            let distances: Vec<i32> = cube
                .chain((0..24).map(|grey| [8 + 10 * grey; 3]))
                .map(|other| (0..3).map(|part| (other[part] - i32::from(color[part])).pow(2)).sum())
                .collect();
            let chosen = distances[usize::from(nearest_of_256(color)) - 16];
            prop_assert_eq!(Some(chosen), distances.into_iter().min());
        }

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
