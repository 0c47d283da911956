//! Numbers and a few words, in big block characters.

use itertools::{Itertools, iproduct};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::area::{middle, plot};
use super::font;
use crate::ui::theme::{Theme, Tone};

/// From this width, the thin font looks better than a squeezed bold one.
const WIDE_COLUMNS: u16 = 60;

/// The largest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Face {
    Huge,
    Bold,
    /// The bold font at three quarters of the width. It and the next are for narrow windows.
    Medium,
    /// The bold font at half the width.
    Slim,
    Thin,
    /// The thin font at half the width.
    Narrow,
}

impl Face {
    /// The faces that fit in `rows`.
    pub fn within(rows: u16, theme: Theme) -> impl Iterator<Item = Self> + Clone {
        let is_legible = move |face: Self| !face.is_squeezed() || !theme.ascii;
        [Self::Huge, Self::Bold, Self::Medium, Self::Slim, Self::Thin, Self::Narrow]
            .into_iter()
            .filter(move |&face| face.rows() <= rows && is_legible(face))
    }

    /// The faces that suit `room`.
    pub fn suiting(room: Rect, theme: Theme) -> impl Iterator<Item = Self> + Clone {
        let is_narrow = room.width < WIDE_COLUMNS;
        let suits = move |face: &Self| is_narrow || !matches!(face, Self::Medium | Self::Slim);
        Self::within(room.height, theme).filter(suits)
    }

    /// Whether it is drawn in quarters of a cell, and so has two pixels to a column.
    pub fn is_squeezed(self) -> bool {
        matches!(self, Self::Medium | Self::Slim | Self::Narrow)
    }

    /// The largest face in which `text` fits.
    pub fn fitting(text: &str, room: Rect, theme: Theme) -> Option<Self> {
        Self::suiting(room, theme).find(|face| face.width(text) <= room.width)
    }

    pub fn rows(self) -> u16 {
        match self {
            Self::Huge => 10,
            Self::Bold | Self::Medium | Self::Slim => 5,
            Self::Thin | Self::Narrow => 4,
        }
    }

    /// Whether its font has every character of `text`.
    pub fn can_draw(self, text: &str) -> bool {
        text.chars().all(|c| c == ' ' || !self.glyph(c).is_empty())
    }

    pub fn width(self, text: &str) -> u16 {
        text.chars().fold(0, |width: u16, c| width.saturating_add(self.advance(c)))
    }

    /// The columns of a character: those of its glyph, and a gap.
    fn advance(self, c: char) -> u16 {
        let width = self.glyph_width(c);
        let pixels = self.left_edge(width, width) + self.scale();
        if self.is_squeezed() { pixels.div_ceil(2) } else { pixels }
    }

    fn glyph_width(self, c: char) -> u16 {
        self.glyph(c).find(' ').unwrap_or(0) as u16
    }

    /// Where column `x` of a glyph that is `width` wide starts, once the glyph is stretched.
    fn left_edge(self, x: u16, width: u16) -> u16 {
        let stretched = |pixels: u16| pixels * 3 / 2;
        match self {
            // Each half is measured from its own side, which keeps a symmetrical glyph so.
            Self::Medium if 2 * x <= width => stretched(x),
            Self::Medium => stretched(width) - stretched(width - x),
            _ => x * self.scale(),
        }
    }

    fn glyph(self, c: char) -> &'static str {
        if self <= Self::Slim { font::bold(c) } else { font::thin(c) }
    }

    fn scale(self) -> u16 {
        if self == Self::Huge { 2 } else { 1 }
    }

    /// The pixels that are set, from the top left of the glyph's first cell.
    fn pixels(self, c: char) -> impl Iterator<Item = (u16, u16)> {
        // The thin font's spare pixel goes on top.
        let (scale, top) = (self.scale(), u16::from(self > Self::Slim));
        let rows = (top..).zip(self.glyph(c).split(' '));
        let set = rows.flat_map(|(y, row)| {
            row.bytes().positions(|pixel| pixel == b'#').map(move |x| (x as u16, y))
        });
        let width = self.glyph_width(c);
        set.flat_map(move |(x, y)| {
            iproduct!(
                self.left_edge(x, width)..self.left_edge(x + 1, width),
                y * scale..(y + 1) * scale
            )
        })
    }
}

/// Text from the top left of an area, in the colour that `ink` gives each character and pixel.
pub struct BigText<'a> {
    pub text: &'a str,
    pub face: Face,
    /// The colour of a cell, from its character and how far across and down the text it is.
    pub ink: &'a dyn Fn(char, f32, f32) -> Color,
}

impl Widget for BigText<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (face, mut left) = (self.face, area.x);
        let (width, rows) = (f32::from(face.width(self.text)), f32::from(face.rows() - 1));
        for c in self.text.chars() {
            for (x, y) in face.pixels(c) {
                let spot = Position::new(
                    left + if face.is_squeezed() { x / 2 } else { x },
                    area.y + y / 2,
                );
                let color =
                    (self.ink)(c, f32::from(spot.x - area.x) / width, f32::from(y / 2) / rows);
                match face {
                    _ if !area.contains(spot) => {}
                    _ if face.is_squeezed() => {
                        add_quadrant(&mut buffer[spot], x % 2 + 2 * (y % 2), color)
                    }
                    _ => plot(buffer, spot.x, 2 * area.y + y, color),
                }
            }
            left = (left + face.advance(c)).min(area.right());
        }
    }
}

fn add_quadrant(cell: &mut Cell, quadrant: u16, color: Color) {
    use ratatui::symbols::pixel::QUADRANTS;
    let set = QUADRANTS.iter().position(|&drawn| cell.symbol().starts_with(drawn)).unwrap_or(0);
    cell.set_char(QUADRANTS[set | 1 << quadrant]).set_fg(color);
}

/// Text as large as fits in the middle of an area, shaded from top to bottom.
pub struct Headline<'a> {
    pub text: &'a str,
    /// The font is picked to fit this, so that a changing figure keeps one size.
    pub widest: &'a str,
    pub tones: [Tone; 2],
    /// How far across a glint has swept.
    pub glint: Option<f32>,
    pub theme: Theme,
}

impl<'a> Headline<'a> {
    pub fn new(text: &'a str, tones: [Tone; 2], theme: Theme) -> Self {
        Self { text, widest: text, tones, glint: None, theme }
    }
}

impl Widget for Headline<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        /// Half the width of the glint, as a share of the text's.
        const GLINT: f32 = 0.06;
        let Self { text, widest, tones: [top, bottom], glint, theme } = self;
        let Some(face) = Face::fitting(widest, area, theme) else { return };
        let area = middle(area, face.width(text), face.rows());
        let ink = |c, across: f32, down: f32| match glint {
            _ if c == '☆' => theme.color(Tone::Muted),
            _ if c == '?' => theme.color(Tone::Cheer),
            Some(glint)
                if (across + down * GLINT * 2.0 - glint * (1.0 + 4.0 * GLINT)).abs() < GLINT =>
            {
                theme.color(Tone::Plain)
            }
            _ => theme.between(top, bottom, down.min(0.99)),
        };
        BigText { text, face, ink: &ink }.render(area, buffer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Seed;
    use crate::questions::{Notation, Questions, Source};

    #[test]
    fn both_fonts_have_every_sign_that_a_preset_asks() {
        for name in crate::config::presets::BUILT_IN {
            let questions =
                Questions::new(&crate::testing::preset(name).ask, Seed(1), Source::Seeded).unwrap();
            let text: String = questions
                .take(99)
                .filter(|question| !question.prompt().is_in_words())
                .flat_map(|question| question.prompt().around(Notation::Typeset))
                .collect();
            for (c, face) in iproduct!(text.chars().filter(|&c| c != ' '), [Face::Bold, Face::Thin])
            {
                assert!(face.pixels(c).next().is_some(), "{c} in {name}");
            }
        }
    }
}
