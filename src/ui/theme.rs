//! Every colour, by the role that it plays.

use ratatui::style::{Color, Style};

use super::abilities::{Abilities, Charset, Colors};
use crate::config::{Palette, Ui};

/// In the order of [`Palette::tones`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Muted,
    /// Tracks, borders and keys.
    Faint,
    Accent,
    /// What the accent shades into.
    Glow,
    Good,
    Near,
    Bad,
    /// A new best.
    Cheer,
}

const TERMINAL_COLORS: Palette<Color> = {
    use Color::{Blue, Cyan, DarkGray, Green, Magenta, Red, Reset, Yellow};
    Palette {
        background: Reset,
        tones: [Reset, Reset, DarkGray, Cyan, Magenta, Green, Yellow, Red, Magenta],
        color_blind: [Blue, Yellow, Magenta],
    }
};

/// The default has no colours at all, as `NO_COLOR` asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Theme {
    pub background: Color,
    colors: [Color; 9],
    /// Whether only ASCII can be shown, so that fine shapes are lost.
    pub ascii: bool,
}

impl Theme {
    pub fn new(ui: &Ui, abilities: Abilities) -> Self {
        let ascii = ui.ascii || abilities.charset != Charset::Unicode;
        let Palette { background, mut tones, color_blind } =
            match (abilities.colors, ui.theme.palette()) {
                (Colors::None, _) => return Self { ascii, ..Self::default() },
                (Colors::Sixteen, _) | (_, None) => TERMINAL_COLORS,
                (Colors::Indexed | Colors::True, Some(palette)) => Palette {
                    background: Color::from_u32(palette.background),
                    tones: palette.tones.map(Color::from_u32),
                    color_blind: palette.color_blind.map(Color::from_u32),
                },
            };
        if ui.color_blind {
            tones[Tone::Good as usize..=Tone::Bad as usize].copy_from_slice(&color_blind);
        }
        Self { background, colors: tones, ascii }
    }

    /// Whether the background is ours, so that colours can be blended into it.
    pub fn is_painted(self) -> bool {
        self.background != Color::Reset
    }

    pub fn is_mono(self) -> bool {
        self.color(Tone::Accent) == Color::Reset
    }

    pub fn color(self, tone: Tone) -> Color {
        self.colors[tone as usize]
    }

    /// The colour `share` of the way from one tone to another.
    pub fn between(self, from: Tone, to: Tone, share: f32) -> Color {
        mix(self.color(from), self.color(to), share)
    }

    /// `tone`, `share` of the way to vanishing.
    pub fn faded(self, tone: Tone, share: f32) -> Color {
        if self.is_painted() {
            mix(self.color(tone), self.background, share)
        } else {
            self.color(tone)
        }
    }

    pub fn ink(self, tone: Tone) -> Style {
        Style::new().fg(self.color(tone))
    }

    pub fn strong(self, tone: Tone) -> Style {
        self.ink(tone).bold()
    }

    /// For text on a block of colour.
    pub fn fill(self, tone: Tone) -> Style {
        match tone {
            Tone::Faint if self.is_painted() => self.ink(Tone::Plain).bg(self.color(tone)),
            Tone::Faint => Style::new(),
            _ => self.filled(self.color(tone)),
        }
    }

    pub fn filled(self, color: Color) -> Style {
        let style = Style::new().bold();
        if self.is_painted() {
            style.fg(self.background).bg(color)
        } else {
            style.fg(color).reversed()
        }
    }
}

/// The terminal's own colours can't be blended, so the first stands for all the way.
fn mix(from: Color, to: Color, share: f32) -> Color {
    let (Color::Rgb(r, g, b), Color::Rgb(red, green, blue)) = (from, to) else {
        return if share < 1.0 { from } else { to };
    };
    let part = |from: u8, to: u8| {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * share.clamp(0.0, 1.0)) as u8
    };
    Color::Rgb(part(r, red), part(g, green), part(b, blue))
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;
    use crate::config::ThemeName;

    /// As the Web Content Accessibility Guidelines define it.
    fn luminance(color: Color) -> f64 {
        let Color::Rgb(r, g, b) = color else { panic!("{color} is not in the theme's palette") };
        let linear = |part| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)
    }

    #[test]
    fn all_text_has_a_contrast_of_at_least_4_5_in_every_theme() {
        let painted = ThemeName::all().filter(|name| name.palette().is_some()).collect::<Vec<_>>();
        for (name, color_blind) in iproduct!(painted, [false, true]) {
            let theme =
                Theme::new(&Ui { theme: name, color_blind, ..Ui::default() }, Abilities::FULL);
            for color in theme.colors.into_iter().filter(|&it| it != theme.color(Tone::Faint)) {
                let [a, b] = [color, theme.background].map(|color| luminance(color) + 0.05);
                assert!(a.max(b) / a.min(b) >= 4.5, "{color} in {}", name.name());
            }
        }
    }
}
