//! The themes, which are data: a colour for each role, by its name or as `#rrggbb`.

use std::sync::OnceLock;

use itertools::Itertools;

use super::document::TomlTable;
use crate::settings::{Changes, Kind, Value};

macro_rules! themes {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("../../assets/themes/", $name, ".toml"))),)*] };
}

/// The default comes first.
const THEMES: &[(&str, &str)] =
    themes!("arcade" "sunset" "ocean" "phosphor" "paper" "contrast" "terminal");

/// One of the themes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThemeName(usize);

impl ThemeName {
    /// The one made of the terminal's own 16 colours.
    pub const TERMINAL: Self = Self(THEMES.len() - 1);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..THEMES.len()).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|theme| theme.name().eq_ignore_ascii_case(name.trim()))
    }

    pub fn name(self) -> &'static str {
        THEMES[self.0].0
    }

    /// What its file says.
    pub fn data(self) -> &'static Changes {
        static READ: [OnceLock<Changes>; THEMES.len()] = [const { OnceLock::new() }; THEMES.len()];
        READ[self.0].get_or_init(|| {
            let sections = super::document::sections(THEMES[self.0].1);
            sections.iter().flatten().flat_map(TomlTable::changes).collect()
        })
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
