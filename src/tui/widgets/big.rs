//! Numbers and words in big block characters.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use tui_big_text::{BigText, PixelSize};

use super::area::middle;

/// The rows that big text takes. Numbers are drawn twice as large where there is room.
pub const ROWS: u16 = 4;

/// Draws `text` in the middle of `area`, narrower if need be, or not at all if it can't fit.
pub fn word(text: &str, style: Style, area: Rect, buffer: &mut Buffer) {
    let count = text.chars().count() as u16;
    let mut sizes = [(PixelSize::HalfHeight, 8), (PixelSize::Quadrant, 4)].into_iter();
    if let Some((size, columns)) = sizes.find(|(_, columns)| count * columns <= area.width) {
        let lines = vec![Line::from(text.to_string())];
        let big = BigText::builder().pixel_size(size).style(style).lines(lines).build();
        big.render(middle(area, count * columns, ROWS), buffer);
    }
}

/// Sums have a font of their own, because tui-big-text's digits run together at a width that fits
/// a whole question. Each glyph is seven rows of square pixels, two to a row of the screen.
fn glyph(c: char) -> &'static str {
    match c {
        '0' => ".##. #..# #..# #..# #..# #..# .##.",
        '1' => ".#. ##. .#. .#. .#. .#. ###",
        '2' => ".##. #..# ...# ..#. .#.. #... ####",
        '3' => "###. ...# ...# .##. ...# ...# ###.",
        '4' => "#..# #..# #..# #### ...# ...# ...#",
        '5' => "#### #... ###. ...# ...# #..# .##.",
        '6' => ".##. #... #... ###. #..# #..# .##.",
        '7' => "#### ...# ...# ..#. .#.. .#.. .#..",
        '8' => ".##. #..# #..# .##. #..# #..# .##.",
        '9' => ".##. #..# #..# .### ...# ...# .##.",
        '+' => "..... ..#.. ..#.. ##### ..#.. ..#.. .....",
        '-' => ".... .... .... #### .... .... ....",
        '×' => "..... #...# .#.#. ..#.. .#.#. #...# .....",
        '÷' => "..... ..#.. ..... ##### ..... ..#.. .....",
        '=' => ".... .... #### .... #### .... ....",
        '≤' => "...# ..#. .#.. ..#. ...# .... ####",
        '/' => "..# ..# .#. .#. .#. #.. #..",
        '?' => ".##. #..# ...# ..#. .#.. .... .#..",
        '(' => ".# #. #. #. #. #. .#",
        ')' => "#. .# .# .# .# .# #.",
        '.' | ',' => ". . . . . . #",
        _ => "",
    }
}

/// The columns of a character: those of its glyph, and a gap.
fn advance(c: char) -> usize {
    glyph(c).find(' ').unwrap_or(0) + 1
}

fn width(text: &str) -> usize {
    text.chars().map(advance).sum::<usize>().saturating_sub(1)
}

/// A number or a sum, with its digits in one style and its signs in another.
pub struct Digits<'a> {
    pub text: &'a str,
    /// A text as wide as any that should share this one's size.
    pub widest: &'a str,
    pub style: Style,
    pub sign_style: Style,
}

impl<'a> Digits<'a> {
    pub fn new(text: &'a str, style: Style) -> Self {
        Self { text, widest: text, style, sign_style: style }
    }

    /// Draws in the middle of `area`: without spaces if need be, or not at all if it can't fit.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let fits = |text: &str, scale: u16| {
            width(text) * usize::from(scale) <= area.width.into() && ROWS * scale <= area.height
        };
        let tight = self.text.replace(' ', "");
        let scales = [2, 1].into_iter().filter(|&scale| scale == 1 || fits(self.widest, scale));
        let mut ways = itertools::iproduct!(scales, [self.text, tight.as_str()]);
        let Some((scale, text)) = ways.find(|&(scale, text)| fits(text, scale)) else { return };

        let mut x = middle(area, width(text) as u16 * scale, 0).x;
        let y = middle(area, 0, ROWS * scale).y;
        for c in text.chars() {
            let style = if "+-×÷=≤?".contains(c) { self.sign_style } else { self.style };
            let size = Size::new((advance(c) as u16 - 1) * scale, ROWS * scale);
            draw_glyph(glyph(c), scale, style, Rect::from(((x, y).into(), size)), buffer);
            x += size.width + scale;
        }
    }
}

fn draw_glyph(glyph: &str, scale: u16, style: Style, area: Rect, buffer: &mut Buffer) {
    let rows: Vec<&[u8]> = glyph.split(' ').map(str::as_bytes).collect();
    // The spare pixel goes on top, to keep clear of whatever is above.
    let is_set = |x: u16, y: u16| {
        let row = (y / scale).checked_sub(1).and_then(|row| rows.get(usize::from(row)));
        row.and_then(|row| row.get(usize::from(x / scale))) == Some(&b'#')
    };
    for spot in area.positions() {
        let (x, y) = (spot.x - area.x, 2 * (spot.y - area.y));
        let block = match (is_set(x, y), is_set(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => continue,
        };
        buffer[spot].set_char(block).set_style(style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(text: &str, width: u16, height: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        Digits::new(text, Style::new()).draw(buffer.area, &mut buffer);
        buffer
    }

    #[test]
    fn spaces_go_first_and_then_the_whole_sum() {
        let tight = [" ▄        ▄▄▄▄", "▀█    █      █", " █  ▀▀█▀▀  ▄▀ ", "▄█▄   ▀    █  "];
        assert_eq!(drawn("1 + 7", 14, 4), Buffer::with_lines(tight));
        for (width, height) in [(13, 4), (99, 3), (0, 0)] {
            assert_eq!(
                drawn("1 + 7", width, height),
                Buffer::empty(Rect::new(0, 0, width, height))
            );
        }
    }
}
