//! The built-in presets, and what a preset may be called.

use crate::engine::text::excerpt;
use crate::games::{AnyRules, GameKind, Preset};
use crate::settings::{Changes, SettingError, Values, to_changes};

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
    "hard-sequences",
    "fractions",
    "tables-check",
];
pub const PRESETS: &str = "presets";
const MAX_NAME_CHARS: usize = 32;

pub fn built_in(name: &str) -> Option<Preset> {
    let sections = BUILT_IN.contains(&name).then(|| super::document::sections(FILE))?.ok()?;
    let section = sections.iter().find(|section| section.path == [PRESETS, name])?;
    Some(Preset { name: name.into(), changes: section.changes() })
}

/// The rules of a config file's preset: its `changes`, laid over the built-in preset of that name
/// if there is one. A built-in key that can't go with them gives way, as `quotas` does to other
/// `tables`, so a file still opens when a later release takes its preset's name.
pub(super) fn rules(name: &str, changes: &Changes) -> Result<AnyRules, SettingError> {
    let laid_over = |base: &Changes| GameKind::OF_PRESETS.defaults().overlaid(base)?.with(changes);
    let mut inherited = built_in(name).map(|preset| preset.changes).unwrap_or_default();
    let first_clash = match laid_over(&inherited) {
        Ok(rules) => return Ok(rules),
        Err(clash) => clash,
    };
    let mut blamed = first_clash.names.clone();
    while !inherited.is_empty() {
        let can_go = |key: &&String| inherited.contains_key(*key) && !changes.contains_key(*key);
        match blamed.iter().find(can_go) {
            Some(key) => drop(inherited.remove(key)),
            None => inherited.clear(),
        }
        match laid_over(&inherited) {
            Ok(rules) => return Ok(rules),
            Err(clash) => blamed = clash.names,
        }
    }
    Err(first_clash)
}

/// The keys that a config file's preset needs, to come to the same rules as `preset`.
pub(super) fn keys(preset: &Preset) -> Result<Values, SettingError> {
    let wanted = GameKind::OF_PRESETS.defaults().overlaid(&preset.changes)?;
    let base = rules(&preset.name, &Changes::new())?;
    let mut keys = wanted.changes_from(&base);
    // A new `min` or `max` moves other settings, so any that stayed put must be named too.
    keys.extend(wanted.changes_from(&base.overlaid(&to_changes(keys.clone()))?));
    Ok(keys)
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
