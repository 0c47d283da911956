//! What a player has chosen on the title screen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::GameKind;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Preferences {
    pub formats: BTreeMap<GameKind, Format>,
    pub theme: Option<ChosenTheme>,
    /// The preset that they train for.
    pub goal: Option<String>,
}

/// How a player likes one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Format {
    pub preset: Option<String>,
    /// Settings by name, each as it was typed.
    pub options: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChosenTheme {
    pub name: String,
    /// The config file's theme at the time. If that has changed since, it is the later change.
    pub instead_of: String,
}

/// Version 1 of the history kept only a sprint's preset and tables.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Stored {
    formats: BTreeMap<GameKind, Format>,
    theme: Option<ChosenTheme>,
    preset: Option<String>,
    tables: String,
    goal: Option<String>,
}

impl From<Stored> for Preferences {
    fn from(Stored { mut formats, theme, preset, tables, goal }: Stored) -> Self {
        let options = (!tables.is_empty()).then(|| ("tables".into(), tables)).into_iter().collect();
        let old = Format { preset, options };
        formats.extend((old != Format::default()).then_some((GameKind::OF_PRESETS, old)));
        Self { formats, theme, goal }
    }
}

impl Preferences {
    pub fn format(&self, game: GameKind) -> Format {
        self.formats.get(&game).cloned().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_preferences_are_the_sprints_format() {
        let preferences: Preferences =
            serde_json::from_str(r#"{"preset":"tables","tables":"7,8","drill":true}"#).unwrap();
        let options = [("tables".into(), "7,8".into())].into();
        assert_eq!(
            preferences.format(GameKind::Sprint),
            Format { preset: Some("tables".into()), options }
        );
        assert_eq!(
            serde_json::from_str::<Preferences>(&serde_json::to_string(&preferences).unwrap())
                .unwrap(),
            preferences
        );
    }
}
