//! The themes' names and colours.

use itertools::Itertools;

use crate::settings::{Kind, Value};

/// A theme's colours.
#[derive(Clone, Copy)]
pub struct Palette<C> {
    pub background: C,
    /// Plain, muted, faint, accent, glow, good, near, bad and cheer.
    pub tones: [C; 9],
    /// In place of good, near and bad.
    pub color_blind: [C; 3],
}

/// Each theme's name, its description, and its colours as `0xrrggbb`. The default comes first.
#[rustfmt::skip]
const THEMES: &[(&str, &str, Option<Palette<u32>>)] = &[
    ("arcade", "Neon on a night sky.", Some(Palette {
        background: 0x0d0e21,
        tones: [0xeeeeff, 0x9496bd, 0x2f3060, 0x2fd7ff, 0xd75fff, 0x3fe58a, 0xffaf2f, 0xff5f72, 0xffe14d],
        color_blind: [0x5fafff, 0xffd75f, 0xff8700],
    })),
    ("sunset", "Warm pinks and gold.", Some(Palette {
        background: 0x200d1c,
        tones: [0xfff0e8, 0xc296a6, 0x522a48, 0xffaf5f, 0xff5fa0, 0x87e087, 0xffd75f, 0xff5555, 0xfff08a],
        color_blind: [0x5fafff, 0xffd75f, 0xff8700],
    })),
    ("ocean", "Cool, calm and deep.", Some(Palette {
        background: 0x04181f,
        tones: [0xe4f8fa, 0x7fafb8, 0x17424f, 0x4fe0d0, 0x4f9fff, 0x8ae87a, 0xffc05f, 0xff7a7a, 0xfff0a0],
        color_blind: [0x5fafff, 0xffd75f, 0xff8700],
    })),
    ("phosphor", "An old green screen.", Some(Palette {
        background: 0x041006,
        tones: [0xc8ffc8, 0x62b06e, 0x16401e, 0x5fff87, 0x1fbf5f, 0xafff5f, 0xffd75f, 0xff875f, 0xf0ffaf],
        color_blind: [0x5fafff, 0xffd75f, 0xff8700],
    })),
    ("paper", "Ink on a light page.", Some(Palette {
        background: 0xfbf7ee,
        tones: [0x24222e, 0x66626f, 0xd9d2c2, 0x1459c7, 0xa3197f, 0x0b7040, 0x9a5400, 0xc4213a, 0x6a2fd0],
        color_blind: [0x005fd7, 0x875f00, 0xaf3f00],
    })),
    ("contrast", "The most contrast there is.", Some(Palette {
        background: 0x000000,
        tones: [0xffffff, 0xdadada, 0x6c6c6c, 0x00ffff, 0x00ffff, 0x00ff00, 0xffd700, 0xff8787, 0xffff00],
        color_blind: [0x5fafff, 0xffd75f, 0xff8700],
    })),
    ("terminal", "Your terminal's own colours.", None),
];

/// One of the themes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThemeName(usize);

impl ThemeName {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..THEMES.len()).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|theme| theme.name().eq_ignore_ascii_case(name.trim()))
    }

    pub fn name(self) -> &'static str {
        THEMES[self.0].0
    }

    pub fn about(self) -> &'static str {
        THEMES[self.0].1
    }

    /// `None` for the theme that is made of the terminal's own 16 colours.
    pub fn palette(self) -> Option<Palette<u32>> {
        THEMES[self.0].2
    }
}

pub struct ThemeKind;

impl Kind for ThemeKind {
    type Item = ThemeName;

    fn allowed(&self) -> String {
        format!("one of {}", ThemeName::all().map(ThemeName::name).join(", "))
    }

    fn read(&self, value: &Value) -> Option<ThemeName> {
        ThemeName::named(value.as_str()?)
    }

    fn write(&self, theme: &ThemeName) -> Value {
        theme.name().into()
    }

    fn steps(&self) -> Vec<Value> {
        ThemeName::all().map(|theme| self.write(&theme)).collect()
    }
}
