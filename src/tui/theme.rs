//! Every colour. Text keeps the terminal's own, and the rest are mid-tones that read on a dark
//! background and on a light one.

use ratatui::style::{Color, Style};

const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);
const BLIND_BLUE: Color = Color::Rgb(0x85, 0xc0, 0xf9);
const BLIND_ORANGE: Color = Color::Rgb(0xf5, 0x79, 0x3a);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Muted,
    Accent,
    Good,
    Near,
    Bad,
    /// A new best.
    Cheer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Standard,
    ColorBlind,
    /// For `NO_COLOR`, under which crossterm's colour commands would reset bold and reverse too.
    Mono,
}

impl Theme {
    pub fn from_env(color_blind: bool) -> Self {
        match std::env::var_os("NO_COLOR") {
            Some(value) if !value.is_empty() => Self::Mono,
            _ if color_blind => Self::ColorBlind,
            _ => Self::Standard,
        }
    }

    /// For text and lines on the terminal's background.
    pub fn ink(self, tone: Tone) -> Style {
        let color = match (self, tone) {
            (Self::Mono, _) | (_, Tone::Plain) => return Style::new(),
            (Self::ColorBlind, Tone::Good) | (_, Tone::Accent) => Color::Indexed(32),
            (Self::ColorBlind, Tone::Near | Tone::Bad) => BLIND_ORANGE,
            (_, Tone::Muted) => Color::Indexed(244),
            (_, Tone::Good) => Color::Indexed(29),
            (_, Tone::Near) => Color::Indexed(166),
            (_, Tone::Bad) => Color::Indexed(167),
            (_, Tone::Cheer) => Color::Indexed(134),
        };
        Style::new().fg(color)
    }

    pub fn strong(self, tone: Tone) -> Style {
        self.ink(tone).bold()
    }

    /// For text on a block of colour.
    pub fn fill(self, tone: Tone) -> Style {
        let background = match (self, tone) {
            (Self::Mono, _) | (_, Tone::Plain) => return Style::new().reversed().bold(),
            (_, Tone::Muted) => return Style::new().fg(WHITE).bg(Color::Indexed(241)),
            (Self::ColorBlind, Tone::Good) => BLIND_BLUE,
            (Self::ColorBlind, Tone::Near | Tone::Bad) => BLIND_ORANGE,
            (_, Tone::Accent) => Color::Indexed(39),
            (_, Tone::Good) => Color::Indexed(41),
            (_, Tone::Near) => Color::Indexed(220),
            (_, Tone::Bad) => Color::Indexed(210),
            (_, Tone::Cheer) => Color::Indexed(177),
        };
        Style::new().fg(BLACK).bg(background).bold()
    }

    /// For block characters that extend a [`Self::fill`].
    pub fn edge(self, tone: Tone) -> Style {
        Style { fg: self.fill(tone).bg, ..Style::new() }
    }
}
