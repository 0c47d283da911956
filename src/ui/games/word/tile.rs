//! One letter's tile. Brackets tell the marks apart as well as colours do.

use font8x8::legacy::BASIC_LEGACY;
use itertools::iproduct;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Offset, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::games::word::{Letter, Mark};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::{middle, plot};

#[derive(Clone)]
pub enum Tile {
    Empty,
    /// Where the next letter goes.
    Next,
    Typed(Letter),
    /// Seen from the side, halfway through turning over.
    Turning,
    Marked(Letter, Mark),
}

pub fn tone(mark: Mark) -> Tone {
    match mark {
        Mark::Right => Tone::Good,
        Mark::Elsewhere => Tone::Near,
        Mark::Absent => Tone::Faint,
    }
}

impl Tile {
    fn text(&self) -> String {
        match self {
            Self::Empty => " · ".into(),
            Self::Next => " _ ".into(),
            Self::Turning => "━━━".into(),
            Self::Typed(letter) => format!(" {} ", letter.capital()),
            Self::Marked(letter, Mark::Right) => format!("[{}]", letter.capital()),
            Self::Marked(letter, Mark::Elsewhere) => format!("({})", letter.capital()),
            Self::Marked(letter, Mark::Absent) => format!(" {letter} "),
        }
    }

    /// The colour of a solid tile. With no colours, only a right letter is solid.
    fn solid(&self, theme: Theme) -> Option<Tone> {
        match *self {
            Self::Marked(_, Mark::Absent) if !theme.is_painted() => None,
            Self::Marked(_, mark) if !theme.is_mono() || mark == Mark::Right => Some(tone(mark)),
            _ => None,
        }
    }

    /// Three columns, or four for a wide letter.
    pub fn face(&self, theme: Theme) -> Span<'static> {
        let style = match (self.solid(theme), self) {
            (Some(tone), _) => theme.fill(tone),
            (None, Self::Empty | Self::Marked(_, Mark::Absent)) => theme.ink(Tone::Muted),
            (None, Self::Next | Self::Turning) => theme.strong(Tone::Accent),
            (None, _) => theme.strong(Tone::Plain),
        };
        Span::styled(self.text(), style)
    }

    /// The tile as a widget that fills its area, which has an odd width.
    pub fn widget(self, theme: Theme) -> impl Widget {
        TileWidget(self, theme)
    }
}

struct TileWidget(Tile, Theme);

impl Widget for TileWidget {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const BIG_LETTER: Size = Size::new(8, 4);
        let Self(tile, theme) = self;
        let (face, row) = (tile.face(theme), middle(area, area.width, 1));
        if area.height == 1 {
            return face.render(area, buffer);
        }
        match (tile.solid(theme), &tile) {
            (_, Tile::Turning) => {
                return Span::styled("━".repeat(area.width.into()), face.style).render(row, buffer);
            }
            (Some(tone), _) => {
                buffer.set_style(area.inner(Margin::new(0, 1)), face.style);
                for (x, y) in iproduct!(
                    area.left()..area.right(),
                    [2 * area.top() + 1, 2 * area.bottom() - 2]
                ) {
                    plot(buffer, x, y, theme.color(tone));
                }
            }
            (None, _) => {
                let border = match tile {
                    Tile::Next | Tile::Typed(_) => theme.color(Tone::Accent),
                    _ => theme.between(Tone::Faint, Tone::Muted, 0.3),
                };
                Block::bordered()
                    .border_type(BorderType::Rounded)
                    .border_style(border)
                    .render(area, buffer);
            }
        }
        let is_big = area.height >= BIG_LETTER.height + 2 && !theme.ascii;
        match &tile {
            Tile::Empty => {}
            // The big font has only the Latin alphabet.
            Tile::Typed(letter) | Tile::Marked(letter, _)
                if is_big && letter.capital().is_ascii() =>
            {
                let text = tile.text();
                let inner = area.inner(Margin::new(u16::from(matches!(tile, Tile::Typed(_))), 0));
                Span::styled(&text[..1], face.style).render(middle(inner, inner.width, 1), buffer);
                Line::from(Span::styled(&text[text.len() - 1..], face.style))
                    .right_aligned()
                    .render(middle(inner, inner.width, 1), buffer);
                let place = middle(area, BIG_LETTER.width, BIG_LETTER.height)
                    .offset(Offset { x: 1, y: 0 })
                    .intersection(area);
                draw_big_letter(&letter.capital(), face.style, place, buffer);
            }
            _ => Line::from(face).centered().render(row, buffer),
        }
    }
}

/// Draws an ASCII letter in a font of 8×8 pixels, two to a cell.
fn draw_big_letter(letter: &str, style: Style, area: Rect, buffer: &mut Buffer) {
    let Some(glyph) = letter.bytes().next().and_then(|it| BASIC_LEGACY.get(usize::from(it))) else {
        return;
    };
    for (row, &[upper, lower]) in area.rows().zip(glyph.as_chunks().0) {
        for (cell, bit) in row.positions().zip(0..8) {
            let halves = (upper >> bit & 1) + 2 * (lower >> bit & 1);
            buffer[cell].set_char([' ', '▀', '▄', '█'][usize::from(halves)]).set_style(style);
        }
    }
}
