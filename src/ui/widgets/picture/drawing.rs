//! A grid of characters that grows as it is drawn on, and the look of a counter.

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::coach::pictures::{Counter, Shade};
use crate::ui::theme::{Theme, Tone};

#[derive(Clone, Default)]
pub struct Drawing {
    rows: Vec<Vec<(char, Style)>>,
}

impl Drawing {
    /// Writes `text`, each character of which must be one column wide.
    pub fn put(&mut self, x: usize, y: usize, text: &str, style: Style) {
        if self.rows.len() <= y {
            self.rows.resize(y + 1, Vec::new());
        }
        let row = &mut self.rows[y];
        row.resize(row.len().max(x + text.chars().count()), (' ', Style::new()));
        for (cell, c) in row[x..].iter_mut().zip(text.chars()) {
            *cell = (c, style);
        }
    }

    /// Writes `text` in the middle of the `width` columns from `x`.
    pub fn put_centred(&mut self, x: usize, width: usize, y: usize, text: &str, style: Style) {
        self.put((2 * x + width).saturating_sub(text.chars().count()) / 2, y, text, style);
    }

    /// Fills a rectangle with `c`.
    pub fn fill(&mut self, x: usize, y: usize, [width, height]: [usize; 2], c: char, style: Style) {
        let row = c.to_string().repeat(width);
        for y in y..y + height {
            self.put(x, y, &row, style);
        }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Every line is as wide as the drawing.
    pub fn lines(&self) -> Vec<Line<'static>> {
        let line = |row: &Vec<(char, Style)>| {
            let runs = row.chunk_by(|a, b| a.1 == b.1);
            let spans =
                runs.map(|run| Span::styled(run.iter().map(|cell| cell.0).join(""), run[0].1));
            spans.chain([Span::raw(" ".repeat(self.width() - row.len()))]).collect()
        };
        self.rows.iter().map(line).collect()
    }
}

/// The character that a block of this shade is filled with.
pub fn texture(shade: Shade) -> char {
    match shade {
        Shade::Empty => ' ',
        Shade::Start => '█',
        Shade::Added => '▒',
        Shade::TakenAway => '╱',
        Shade::Missing => '?',
    }
}

/// A counter of this shade in a single column.
pub fn dot(shade: Shade) -> char {
    match shade {
        Shade::Start => '●',
        Shade::Added => '■',
        other => texture(other),
    }
}

/// A counter in a block one row high. It stops short of the top of its row, so that it stands apart
/// from the counter above.
pub fn tile(shade: Shade) -> char {
    if matches!(shade, Shade::Start | Shade::Added) { '▆' } else { texture(shade) }
}

/// Tiles are told apart by colour alone, and their stand-ins would run together.
pub fn has_tiles(theme: Theme) -> bool {
    !theme.is_mono() && !theme.ascii
}

pub fn tone(shade: Shade) -> Tone {
    match shade {
        Shade::Empty | Shade::TakenAway => Tone::Muted,
        Shade::Start => Tone::Accent,
        Shade::Added | Shade::Missing => Tone::Near,
    }
}

pub fn counter_style(counter: Counter, theme: Theme) -> Style {
    dimmed(tone(counter.shade), counter.is_dim, theme)
}

pub fn dimmed(tone: Tone, is_dim: bool, theme: Theme) -> Style {
    match is_dim {
        true if theme.is_painted() => theme.faded(tone, 0.5).into(),
        true => theme.ink(tone).dim(),
        false => theme.ink(tone),
    }
}

/// For frames and lines, which should be seen and not looked at.
pub fn outline_style(theme: Theme) -> Style {
    theme.between(Tone::Faint, Tone::Muted, 0.6).into()
}

/// A number stands out, and a question mark more so.
pub fn label_style(label: &str, theme: Theme) -> Style {
    theme.strong(if label.contains('?') { Tone::Cheer } else { Tone::Plain })
}
