//! The word game's tiles and keyboard. Brackets tell the marks apart as well as colours do.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::games::word::{Letter, Mark, Row, WordGame};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::area::middle;
use crate::tui::widgets::text::stacked;

const KEYBOARD: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
pub const KEYBOARD_SIZE: Size = Size::new(30, KEYBOARD.len() as u16);

/// One tile and the gap after it.
const SMALL: Size = Size::new(4, 1);
const LARGE: Size = Size::new(6, 3);

#[derive(Clone, Copy)]
enum Tile {
    Empty,
    /// Where the next letter goes.
    Next,
    Typed(char),
    Marked(char, Mark),
}

pub fn tone(mark: Mark) -> Tone {
    match mark {
        Mark::Right => Tone::Good,
        Mark::Elsewhere => Tone::Near,
        Mark::Absent => Tone::Muted,
    }
}

impl Tile {
    /// Three columns, or four for a wide letter.
    fn face(self, theme: Theme) -> Span<'static> {
        // ß would become two letters.
        let capital = |letter: char| {
            if letter.to_uppercase().len() == 1 {
                letter.to_uppercase().to_string()
            } else {
                letter.into()
            }
        };
        let (text, style) = match self {
            Self::Empty => (" · ".into(), theme.ink(Tone::Muted)),
            Self::Next => (" _ ".into(), theme.strong(Tone::Accent)),
            Self::Typed(letter) => (format!(" {} ", capital(letter)), theme.strong(Tone::Plain)),
            Self::Marked(letter, Mark::Right) => {
                (format!("[{}]", capital(letter)), theme.fill(Tone::Good))
            }
            Self::Marked(letter, Mark::Elsewhere) => {
                (format!("({})", capital(letter)), self.style(theme))
            }
            Self::Marked(letter, Mark::Absent) => (format!(" {letter} "), self.style(theme)),
        };
        Span::styled(text, style)
    }

    /// The colour of a solid tile. With no colours, only a right letter is solid.
    fn solid(self, theme: Theme) -> Option<Tone> {
        match self {
            Self::Marked(_, mark) if theme != Theme::Mono || mark == Mark::Right => {
                Some(tone(mark))
            }
            _ => None,
        }
    }

    fn style(self, theme: Theme) -> Style {
        self.solid(theme).map_or(Style::new(), |tone| theme.fill(tone))
    }

    fn large(self, theme: Theme) -> [Line<'static>; LARGE.height as usize] {
        let face = if let Self::Empty = self { Span::raw("   ") } else { self.face(theme) };
        let (frame, side, [top, left, right, bottom]) = match (self.solid(theme), self) {
            (Some(tone), _) => (theme.edge(tone), theme.fill(tone), ["▄▄▄▄▄", " ", " ", "▀▀▀▀▀"]),
            (None, tile) => {
                let style = theme.ink(if let Self::Next | Self::Typed(_) = tile {
                    Tone::Accent
                } else {
                    Tone::Muted
                });
                (style, style, ["╭───╮", "│", "│", "╰───╯"])
            }
        };
        let right = if face.content.width() > 3 { "" } else { right };
        let across = vec![Span::styled(left, side), face, Span::styled(right, side)];
        [Span::styled(top, frame).into(), across.into(), Span::styled(bottom, frame).into()]
    }
}

/// The rows played, and while `entry` is given, the row being typed and those still to come.
pub struct Grid<'a> {
    pub round: &'a WordGame,
    pub entry: Option<&'a str>,
}

impl Grid<'_> {
    fn rows(&self) -> usize {
        self.round.rows().len() + self.entry.map_or(0, |_| self.round.guesses_left())
    }

    fn tile_size(&self, room: Size) -> Size {
        /// A longer game keeps large tiles, and scrolls.
        const USUAL_ROWS: usize = 6;
        let fits = u16::from(self.round.rules().length) * LARGE.width <= room.width + 1
            && self.rows().min(USUAL_ROWS) as u16 * LARGE.height <= room.height;
        if fits { LARGE } else { SMALL }
    }

    /// How much of `room` the grid takes.
    pub fn size(&self, room: Size) -> Size {
        let tile = self.tile_size(room);
        let rows = (self.rows() as u16).min(room.height / tile.height);
        Size::new(u16::from(self.round.rules().length) * tile.width - 1, rows * tile.height)
    }

    fn tile(&self, row: usize, place: usize) -> Tile {
        let played = self.round.rows();
        let entry = self.entry.filter(|_| row == played.len());
        match (played.get(row).and_then(|row| row.tiles().nth(place)), entry) {
            (Some((letter, mark)), _) => Tile::Marked(first(&letter), mark),
            (None, Some(entry)) if entry.chars().count() == place => Tile::Next,
            (None, entry) => {
                entry.and_then(|entry| entry.chars().nth(place)).map_or(Tile::Empty, Tile::Typed)
            }
        }
    }

    pub fn draw(&self, room: Rect, buffer: &mut Buffer, theme: Theme) {
        let (tile, size) = (self.tile_size(room.as_size()), self.size(room.as_size()));
        let area = middle(room, size.width, size.height);
        let last = (self.round.rows().len() + 1).min(self.rows());
        let first = last.saturating_sub((size.height / tile.height).into());
        for (row, y) in (first..).zip((area.top()..area.bottom()).step_by(tile.height.into())) {
            for (place, x) in (area.left()..area.right()).step_by(tile.width.into()).enumerate() {
                let spot = Rect::new(x, y, tile.width, tile.height).intersection(room);
                match self.tile(row, place) {
                    drawn if tile == LARGE => stacked(drawn.large(theme), spot, buffer),
                    drawn => stacked([drawn.face(theme).into()], spot, buffer),
                }
            }
        }
    }
}

/// A guess as small tiles, each after a gap.
pub fn row(row: &Row, theme: Theme) -> impl Iterator<Item = Span<'static>> {
    row.tiles().flat_map(move |(letter, mark)| {
        [" ".into(), Tile::Marked(first(&letter), mark).face(theme)]
    })
}

/// Each letter with its best mark. One that is not in the word is struck off.
pub fn keyboard(round: &WordGame, theme: Theme) -> Vec<Line<'static>> {
    let key = |letter: char| match round
        .letters(&String::from(letter))
        .first()
        .and_then(|letter| round.known(letter))
    {
        None => Tile::Typed(letter),
        Some(Mark::Absent) => Tile::Empty,
        Some(mark) => Tile::Marked(letter, mark),
    };
    KEYBOARD.map(|row| row.chars().map(|letter| key(letter).face(theme)).collect()).to_vec()
}

pub fn legend(theme: Theme) -> Vec<Line<'static>> {
    let meanings = [
        (Mark::Right, " right place    "),
        (Mark::Elsewhere, " wrong place    "),
        (Mark::Absent, " not in the word"),
    ];
    let line = |(mark, meaning)| {
        Line::from(vec![
            Tile::Marked('a', mark).face(theme),
            Span::styled(meaning, theme.ink(Tone::Muted)),
        ])
    };
    meanings.map(line).to_vec()
}

fn first(letter: &Letter) -> char {
    letter.to_string().chars().next().unwrap_or(' ')
}
