//! What a player has chosen on the title screen and in the options.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::{GameKind, storm};
use crate::settings::Value;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Preferences {
    /// The preset that they play each game with.
    pub presets: BTreeMap<GameKind, String>,
    pub own_options: Vec<OwnOption>,
    /// The preset that they train for.
    pub goal: Option<String>,
    /// The score that they aim for under each set of rules, by its key.
    pub targets: BTreeMap<String, u32>,
}

impl Preferences {
    pub const HIGHEST_TARGET: u32 = 10_000;

    /// A `score` of 0 takes the target away. Any other also makes `preset` the test to train for.
    pub fn set_target(&mut self, rules_key: &str, preset: Option<&str>, score: u32) {
        if score == 0 {
            self.targets.remove(rules_key);
        } else {
            self.targets.insert(rules_key.into(), score);
            self.goal = preset.map(String::from).or(self.goal.take());
        }
    }
}

/// What a setting belongs to. Each has a table in the config file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OptionsOf {
    Train,
    Ui,
    #[serde(untagged)]
    Game(GameKind),
}

/// A setting that one player has changed on screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnOption {
    pub of: OptionsOf,
    /// The preset whose value it changes, if it doesn't change the game's own table.
    pub preset: Option<String>,
    pub name: String,
    pub value: Value,
    /// The config file's value at the time. Earlier releases didn't note it.
    pub instead_of: Option<Value>,
    /// The value that each config file had when the option first met it, by the file's id.
    #[serde(default)]
    pub in_files: BTreeMap<String, Value>,
}

impl OptionsOf {
    /// Whether a preset, where one is played, gives the value of the setting `name`.
    pub fn takes_from_a_preset(self, name: &str) -> bool {
        match self {
            Self::Game(GameKind::Storm) => storm::Rules::is_fixed_by_a_preset(name),
            other => other == Self::Game(GameKind::OF_PRESETS),
        }
    }
}

impl OwnOption {
    /// A change to the setting `name`, made while `preset` is played.
    pub fn new(of: OptionsOf, preset: Option<&str>, name: &str, value: Value) -> Self {
        let preset = if of.takes_from_a_preset(name) { preset.map(String::from) } else { None };
        Self { of, preset, name: name.into(), value, instead_of: None, in_files: BTreeMap::new() }
    }

    /// An option gives way to a file that has another value than the one that it replaced. It is
    /// kept, though, for when its own file is in force again.
    pub fn holds_over(&self, file_id: &str) -> bool {
        self.in_files.get(file_id).is_none_or(|value| self.instead_of.as_ref() == Some(value))
    }

    pub fn is_for_the_same_key(&self, other: &Self) -> bool {
        (self.of, &self.preset, &self.name) == (other.of, &other.preset, &other.name)
    }
}

/// The fields of this release and of every earlier one.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Stored {
    presets: BTreeMap<GameKind, String>,
    own_options: Vec<OwnOption>,
    goal: Option<String>,
    targets: BTreeMap<String, u32>,
    /// Versions 2 and 3 of the history.
    formats: BTreeMap<GameKind, StoredFormat>,
    theme: Option<StoredTheme>,
    /// Version 1 kept only a sprint's preset and tables.
    preset: Option<String>,
    tables: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredFormat {
    preset: Option<String>,
    options: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct StoredTheme {
    name: String,
    instead_of: String,
}

impl From<Stored> for Preferences {
    fn from(stored: Stored) -> Self {
        let Stored {
            mut presets,
            mut own_options,
            goal,
            targets,
            mut formats,
            theme,
            preset,
            tables,
        } = stored;
        let sprint = formats.entry(GameKind::OF_PRESETS).or_default();
        sprint.preset = sprint.preset.take().or(preset);
        if !tables.is_empty() {
            sprint.options.insert("tables".into(), tables);
        }
        for (game, StoredFormat { preset, options }) in formats {
            for (name, text) in options {
                let of = OptionsOf::Game(game);
                own_options.push(OwnOption::new(of, preset.as_deref(), &name, Value::Text(text)));
            }
            presets.extend(preset.map(|preset| (game, preset)));
        }
        if let Some(StoredTheme { name, instead_of }) = theme {
            let option = OwnOption::new(OptionsOf::Ui, None, "theme", Value::Text(name));
            own_options.push(OwnOption { instead_of: Some(Value::Text(instead_of)), ..option });
        }
        Self { presets, own_options, goal, targets }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_preferences_are_the_sprints_preset_and_tables() {
        let preferences: Preferences =
            serde_json::from_str(r#"{"preset":"tables","tables":"7,8","drill":true}"#).unwrap();
        let sprint = OptionsOf::Game(GameKind::Sprint);
        assert_eq!(preferences.presets, [(GameKind::Sprint, "tables".into())].into());
        assert_eq!(
            preferences.own_options,
            [OwnOption::new(sprint, Some("tables"), "tables", "7,8".into())]
        );
        let again = serde_json::to_string(&preferences).unwrap();
        assert_eq!(serde_json::from_str::<Preferences>(&again).unwrap(), preferences);
    }
}
