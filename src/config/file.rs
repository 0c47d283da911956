//! The settings that a config file gives.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::document::Located;
use super::network::Network;
use super::presets::PRESETS;
use super::train::Train;
use super::ui::Ui;
use super::{document, presets};
use crate::engine::Seed;
use crate::engine::text::excerpt;
use crate::files;
use crate::files::Limit;
use crate::games::{AnyRules, GameKind, Preset};
use crate::settings::{Changes, SettingError, Settings, Value, to_changes};

pub const TEMPLATE: &str = include_str!("../../config.toml");
pub(super) const FILE_NAME: &str = "config.toml";
pub(super) const LIMIT: Limit = Limit { mib: 1 };
const MAX_PRESETS: usize = 200;
const SEED: &str = "seed";
pub const TRAIN: &str = "train";
pub const UI: &str = "ui";
pub const RACE: &str = "race";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    /// The file that these settings came from.
    pub path: Option<PathBuf>,
    /// Tells the file from others of the same name: its full path. It is empty for the user's own
    /// file, and so is the same before and after that is made.
    pub file_id: String,
    /// Whether the file's rules were left out, as by [`Self::appearance_only`].
    pub is_partial: bool,
    pub train: Train,
    pub ui: Ui,
    pub network: Network,
    /// `reckon score` takes no penalty unless it is given one, so it must know if the file does.
    pub gives_penalty_rate: bool,
    /// The rules of each game that are not its defaults.
    rules: BTreeMap<GameKind, AnyRules>,
    seeds: BTreeMap<GameKind, Seed>,
    /// The player's own presets, and the built-in ones that they have changed.
    presets: Vec<Preset>,
}

/// A config file that can't be used.
#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("can't read {}: {cause}", .path.display())]
    Unreadable { path: PathBuf, cause: std::io::Error },
    #[error("{}, line {}: {}", .path.display(), .cause.line, .cause.message)]
    Invalid { path: PathBuf, cause: Located },
}

/// `[math], [guess], [word]`.
pub fn game_headers() -> String {
    GameKind::ALL.iter().map(|game| format!("[{game}]")).join(", ")
}

/// A game's table may go by the game's title, so `[sprint]` is `[math]`. `name` is in lower case.
pub fn table_name(name: &str) -> &str {
    let titled = GameKind::ALL.iter().find(|game| game.about().title.eq_ignore_ascii_case(name));
    titled.map_or(name, |game| game.name())
}

pub fn user_file() -> Option<PathBuf> {
    files::config_folder().map(|folder| folder.join(FILE_NAME))
}

pub(super) fn read_text(path: &Path) -> Result<String, ConfigError> {
    files::read_text(path, LIMIT)
        .map_err(|cause| ConfigError::Unreadable { path: path.into(), cause })
}

impl Config {
    pub fn read(path: &Path) -> Result<Self, ConfigError> {
        Self::from_text(path, &read_text(path)?)
    }

    pub(super) fn from_text(path: &Path, text: &str) -> Result<Self, ConfigError> {
        let config =
            Self::parse(text).map_err(|cause| ConfigError::Invalid { path: path.into(), cause })?;
        let full = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
        let is_the_users = user_file().is_some_and(|own| full(&own) == full(path));
        let file_id = if is_the_users { String::new() } else { full(path).display().to_string() };
        Ok(Self { path: Some(path.into()), file_id, ..config })
    }

    pub(super) fn parse(text: &str) -> Result<Self, Located> {
        let (mut config, mut games_given) = (Self::default(), Vec::new());
        for section in document::sections(text)? {
            let changes = section.changes();
            let taken = match section.path.iter().map(String::as_str).collect_vec()[..] {
                [] => refuse_misplaced(&changes, &format!("{} or [{UI}]", game_headers())),
                [UI] => config.ui.clone().with(&changes).map(|ui| config.ui = ui),
                [TRAIN] => config.train.with(&changes).map(|train| config.train = train),
                [RACE] => config.network.with(&changes).map(|network| config.network = network),
                [PRESETS] => refuse_misplaced(&changes, "a header such as [presets.mine]"),
                [PRESETS, name] => config.add_preset(name, &changes),
                _ => game_of_table(&section.path.join("."), &mut games_given)
                    .and_then(|game| config.set_game(game, changes)),
            };
            taken.map_err(|error| section.locate(error))?;
        }
        Ok(config)
    }

    fn set_game(&mut self, game: GameKind, mut changes: Changes) -> Result<(), SettingError> {
        if let Some(value) = changes.remove(SEED) {
            let refusal = |_| SettingError::refused(SEED, Seed::ALLOWED, &value);
            let text = value.as_str().map_or_else(|| value.to_string(), String::from);
            self.seeds.insert(game, text.parse().map_err(refusal)?);
        }
        let rules = game.defaults().with(&changes)?;
        self.gives_penalty_rate |= changes.contains_key("penalty_rate");
        self.rules.extend((rules != game.defaults()).then_some((game, rules)));
        Ok(())
    }

    fn add_preset(&mut self, name: &str, changes: &Changes) -> Result<(), SettingError> {
        presets::check_name(name)?;
        if self.presets.len() >= MAX_PRESETS {
            return Err(SettingError::new(
                &[],
                format!("a file may have at most {MAX_PRESETS} presets"),
            ));
        }
        let rules = presets::rules(name, changes)?;
        self.presets.push(Preset { name: name.into(), changes: to_changes(rules.changes()) });
        Ok(())
    }

    /// These settings with every game's rules back at their defaults.
    pub fn appearance_only(self) -> Self {
        let Self { path, file_id, train, ui, network, .. } = self;
        Self { path, file_id, train, ui, network, is_partial: true, ..Self::default() }
    }

    pub fn rules(&self, game: GameKind) -> AnyRules {
        self.rules.get(&game).cloned().unwrap_or_else(|| game.defaults())
    }

    /// The seed for a game's first round. A preset is independent of the game's table, and so has none.
    pub fn seed(&self, game: GameKind, preset: Option<&str>) -> Option<Seed> {
        if preset.is_none() { self.seeds.get(&game).copied() } else { None }
    }

    /// Every preset's name, the built-in ones first.
    pub fn preset_names(&self) -> Vec<&str> {
        let own = self.presets.iter().map(|preset| preset.name.as_str());
        presets::BUILT_IN.iter().copied().chain(own).unique().collect()
    }

    pub fn preset(&self, name: &str) -> Result<Preset, SettingError> {
        let own = self.presets.iter().find(|preset| preset.name == name).cloned();
        own.or_else(|| presets::built_in(name))
            .ok_or_else(|| SettingError::unknown("preset", name, &self.preset_names()))
    }

    /// The values in force, as a config file that would give them.
    pub fn to_toml(&self) -> String {
        let games = GameKind::ALL.iter().map(|&game| {
            let mut values = self.rules(game).values();
            values.extend(self.seed(game, None).map(|seed| (SEED, Value::Text(seed.to_string()))));
            (game.to_string(), values)
        });
        let presets = self.presets.iter().filter_map(|preset| {
            Some((format!("{PRESETS}.{}", toml_key(&preset.name)), presets::keys(preset).ok()?))
        });
        let others = [
            (TRAIN.into(), self.train.values()),
            (UI.into(), self.ui.values()),
            (RACE.into(), self.network.values()),
        ];
        let tables = games.chain(others).chain(presets).map(|(name, values)| {
            let lines = values.iter().map(|(key, value)| format!("{key} = {value}\n"));
            format!("[{name}]\n{}", lines.format(""))
        });
        tables.format("\n").to_string()
    }
}

/// The game whose table is called `name`. It is added to those `given`, which must not have it yet.
fn game_of_table(name: &str, given: &mut Vec<GameKind>) -> Result<GameKind, SettingError> {
    let game: GameKind = table_name(name).parse().map_err(|_| {
        let titles = GameKind::ALL.iter().map(|game| game.about().title.to_lowercase());
        let titles = titles.collect_vec();
        let games = GameKind::ALL.iter().map(|game| game.name());
        let known =
            games.chain(titles.iter().map(String::as_str)).chain([TRAIN, UI, RACE, PRESETS]);
        SettingError::unknown("table", name, &known.unique().collect_vec())
    })?;
    if given.contains(&game) {
        let title = game.about().title.to_lowercase();
        let message =
            format!("[{game}] and [{title}] are one game; put their keys under one of them");
        return Err(SettingError::new(&[], message));
    }
    given.push(game);
    Ok(game)
}

/// Refuses any key among `changes`, saying what it belongs under.
fn refuse_misplaced(changes: &Changes, home: &str) -> Result<(), SettingError> {
    changes.keys().next().map_or(Ok(()), |name| {
        Err(SettingError::new(&[name], format!("`{}` must be under {home}", excerpt(name))))
    })
}

fn toml_key(name: &str) -> String {
    let bare = name.is_ascii() && !name.contains(' ');
    if bare { name.into() } else { Value::from(name).to_string() }
}
