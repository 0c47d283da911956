//! The built-in presets, and what a preset may be called.

use crate::engine::text::excerpt;
use crate::games::{AnyRules, GameKind, Preset};
use crate::settings::SettingError;

const FILE: &str = include_str!("../../assets/presets.toml");

/// Listed here as well as in the file, so that starting up need not parse it.
pub const BUILT_IN: &[&str] = &[
    "zetamac",
    "80in8",
    Preset::TABLES,
    "starter",
    "squares",
    "percent",
    "sequences",
    "tables-check",
];
/// A config file's preset with one of these names changes the built-in one. With the name of any
/// other it takes its place, since the file may be older than that built-in preset.
pub const ADJUSTABLE: &[&str] = BUILT_IN.split_at(4).0;
pub(super) const PRESETS: &str = "presets";
const MAX_NAME_CHARS: usize = 32;

pub fn built_in(name: &str) -> Option<Preset> {
    let sections = BUILT_IN.contains(&name).then(|| super::document::sections(FILE))?.ok()?;
    let section = sections.iter().find(|section| section.path == [PRESETS, name])?;
    Some(Preset { name: name.into(), changes: section.changes() })
}

/// What a config file's preset of this name makes its changes to.
pub(super) fn base(name: &str) -> AnyRules {
    let defaults = || GameKind::OF_PRESETS.defaults();
    built_in(name)
        .filter(|_| ADJUSTABLE.contains(&name))
        .and_then(|preset| defaults().with(&preset.changes).ok())
        .unwrap_or_else(defaults)
}

pub(super) fn check_name(name: &str) -> Result<(), SettingError> {
    let plain = name.chars().all(|c| c.is_alphanumeric() || "-_ ".contains(c));
    if plain && (1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        return Ok(());
    }
    let allowed = format!("1 to {MAX_NAME_CHARS} letters, digits, spaces, - or _");
    Err(SettingError::new(
        &[],
        format!("a preset's name must be {allowed}, not `{}`", excerpt(name)),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_are_those_in_the_file_and_each_can_be_played() {
        let sections = crate::config::document::sections(FILE).unwrap();
        let in_file: Vec<_> = sections.iter().filter_map(|section| section.path.get(1)).collect();
        assert_eq!(in_file, BUILT_IN);
        for name in BUILT_IN {
            GameKind::OF_PRESETS.defaults().with(&built_in(name).unwrap().changes).unwrap();
        }
    }
}
