//! The built-in presets, and what a preset may be called.

use super::{PRESETS, document};
use crate::game::math::Rules;
use crate::game::setting::Fault;
use crate::game::text::excerpt;

const FILE: &str = include_str!("../../assets/presets.toml");

/// Listed here as well as in the file, so that starting up need not parse it.
pub const BUILT_IN: [&str; 4] = ["zetamac", "80in8", TABLES, "starter"];
pub const TABLES: &str = "tables";

const MAX_NAME_CHARS: usize = 32;

pub fn built_in(name: &str) -> Option<Rules> {
    if !BUILT_IN.contains(&name) {
        return None;
    }
    let sections = document::sections(FILE).ok()?;
    sections.iter().find(|section| section.path == [PRESETS, name])?.over(Rules::default()).ok()
}

pub(super) fn check_name(name: &str) -> Result<(), Fault> {
    let plain = name.chars().all(|c| c.is_alphanumeric() || "-_ ".contains(c));
    if plain && (1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        return Ok(());
    }
    let allowed = format!("1 to {MAX_NAME_CHARS} letters, digits, spaces, - or _");
    Err(Fault::new(&[], format!("a preset's name must be {allowed}, not `{}`", excerpt(name))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing;

    #[test]
    fn the_names_are_those_in_the_file_and_each_can_be_played() {
        let sections = document::sections(FILE).unwrap();
        let in_file: Vec<_> = sections.iter().filter_map(|section| section.path.get(1)).collect();
        assert_eq!(in_file, BUILT_IN);
        for name in BUILT_IN {
            assert_eq!(built_in(name), Some(testing::preset(name)));
        }
    }
}
