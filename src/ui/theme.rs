//! Every colour, by the role that it plays.

use ratatui::style::{Color, Style};

use super::abilities::{Abilities, Charset, Colors};
use crate::config::{ThemeName, Ui};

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

/// What each tone is called in a theme's file, in the order of [`Tone`].
const ROLES: [&str; 9] =
    ["text", "muted", "faint", "accent", "glow", "good", "near", "bad", "cheer"];

/// The default has no colours at all, as `NO_COLOR` asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Theme {
    pub background: Color,
    colors: [Color; ROLES.len()],
    /// Whether only ASCII can be shown, so that fine shapes are lost.
    pub ascii: bool,
}

impl Theme {
    pub fn new(ui: &Ui, abilities: Abilities) -> Self {
        let ascii = ui.ascii || abilities.charset != Charset::Unicode;
        let data = match abilities.colors {
            Colors::None => return Self { ascii, ..Self::default() },
            Colors::Sixteen => ThemeName::TERMINAL.data(),
            Colors::Indexed | Colors::True => ui.theme.data(),
        };
        let color = |role: &str| {
            let blind = if ui.color_blind { data.get(&format!("blind_{role}")) } else { None };
            blind
                .or(data.get(role))
                .and_then(|color| color.as_str()?.parse().ok())
                .unwrap_or_default()
        };
        Self { background: color("background"), colors: ROLES.map(color), ascii }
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

    /// As the Web Content Accessibility Guidelines define it.
    fn luminance(color: Color) -> f64 {
        let Color::Rgb(r, g, b) = color else { panic!("{color} is not in the theme's file") };
        let linear = |part| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)
    }

    #[test]
    fn all_text_has_a_contrast_of_at_least_4_5_in_every_theme() {
        let painted =
            ThemeName::all().filter(|&name| name != ThemeName::TERMINAL).collect::<Vec<_>>();
        for (name, color_blind) in iproduct!(painted, [false, true]) {
            let theme =
                Theme::new(&Ui { theme: name, color_blind, ..Ui::default() }, Abilities::FULL);
            for (role, color) in
                ROLES.iter().zip(theme.colors).filter(|(role, _)| **role != "faint")
            {
                let [a, b] = [color, theme.background].map(|color| luminance(color) + 0.05);
                assert!(a.max(b) / a.min(b) >= 4.5, "{role} in {}", name.name());
            }
        }
    }
}
