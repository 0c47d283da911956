//! Finding, reading and checking the config file.

mod document;
mod find;
pub mod presets;
mod ui;

use std::path::{Path, PathBuf};

use document::{Located, Section};
pub use find::{find, user_file};
use itertools::Itertools;
use toml::Value;
pub use ui::Ui;

use crate::files::{self, Limit};
use crate::game::setting::{Fault, Settings};
use crate::game::{Game, Seed, guess, math, word};

pub const TEMPLATE: &str = include_str!("../../assets/config.toml");

const LIMIT: Limit = Limit { mib: 1 };
const MAX_PRESETS: usize = 200;
const SEED: &str = "seed";
const UI: &str = "ui";
const PRESETS: &str = "presets";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    /// The file that these settings came from.
    pub path: Option<PathBuf>,
    pub math: math::Rules,
    pub guess: guess::Rules,
    pub word: word::Rules,
    pub ui: Ui,
    seeds: [Option<Seed>; Game::ALL.len()],
    /// The player's own presets, and their changes to built-in ones.
    presets: Vec<(String, math::Rules)>,
}

/// A config file that can't be used.
#[derive(Debug, thiserror::Error)]
pub enum BadConfig {
    #[error("can't read {}: {cause}", .path.display())]
    Unreadable { path: PathBuf, cause: std::io::Error },
    #[error("{}, line {}: {}", .path.display(), .fault.line, .fault.message)]
    Faulty { path: PathBuf, fault: Located },
}

impl Config {
    pub fn read(path: &Path) -> Result<Self, BadConfig> {
        let text = files::read_text(path, LIMIT)
            .map_err(|cause| BadConfig::Unreadable { path: path.into(), cause })?;
        let config =
            Self::parse(&text).map_err(|fault| BadConfig::Faulty { path: path.into(), fault })?;
        Ok(Self { path: Some(path.into()), ..config })
    }

    fn parse(text: &str) -> Result<Self, Located> {
        let mut config = Self::default();
        // Text pasted from a web page has no-break spaces, which TOML doesn't take for spaces.
        for mut section in document::sections(&text.replace('\u{a0}', " "))? {
            let game = Game::ALL.into_iter().find(|game| section.path == [game.name()]);
            if let Some(game) = game {
                config.seeds[game as usize] = take_seed(&mut section)?;
            }
            match (game, section.path.iter().map(String::as_str).collect_vec().as_slice()) {
                (Some(Game::Math), _) => config.math = section.over(config.math)?,
                (Some(Game::Guess), _) => config.guess = section.over(config.guess)?,
                (Some(Game::Word), _) => config.word = section.over(config.word)?,
                (_, [UI]) => config.ui = section.over(config.ui)?,
                (_, [PRESETS, name]) => config.add_preset(name, &section)?,
                (_, [PRESETS]) => section.refuse_keys("under a header such as [presets.mine]")?,
                (_, []) => section.refuse_keys("under [math], [guess], [word] or [ui]")?,
                (_, path) => {
                    let known = Game::ALL.map(Game::name).into_iter().chain([UI, PRESETS]);
                    let fault = Fault::unknown("table", &path.join("."), &known.collect_vec());
                    return Err(section.locate(fault));
                }
            }
        }
        Ok(config)
    }

    fn add_preset(&mut self, name: &str, section: &Section) -> Result<(), Located> {
        presets::check_name(name).map_err(|fault| section.locate(fault))?;
        if self.presets.len() >= MAX_PRESETS {
            let message = format!("a file may have at most {MAX_PRESETS} presets");
            return Err(section.locate(Fault::new(&[], message)));
        }
        let rules = section.over(presets::built_in(name).unwrap_or_default())?;
        self.presets.push((name.into(), rules));
        Ok(())
    }

    /// These settings with every game's rules back at their defaults.
    pub fn looks_only(self) -> Self {
        Self { ui: self.ui, ..Self::default() }
    }

    /// The seed for a game's first round. A preset is independent of `[math]`, and so has none.
    pub fn seed(&self, game: Game, preset: Option<&str>) -> Option<Seed> {
        self.seeds[game as usize].filter(|_| game != Game::Math || preset.is_none())
    }

    /// Every preset's name, the built-in ones first.
    pub fn preset_names(&self) -> Vec<&str> {
        let own = self.presets.iter().map(|(name, _)| name.as_str());
        presets::BUILT_IN.into_iter().chain(own).unique().collect()
    }

    pub fn preset(&self, name: &str) -> Result<math::Rules, Fault> {
        let own = self.presets.iter().find(|(own, _)| own == name).map(|(_, rules)| rules.clone());
        own.or_else(|| presets::built_in(name))
            .ok_or_else(|| Fault::unknown("preset", name, &self.preset_names()))
    }

    /// The values in force, as a config file that would give them.
    pub fn to_toml(&self) -> String {
        let game = |game: Game, mut values: Vec<_>| {
            values.extend(self.seed(game, None).map(|seed| (SEED, Value::from(seed.to_string()))));
            (game.to_string(), values)
        };
        let tables = [
            game(Game::Math, self.math.values()),
            game(Game::Guess, self.guess.values()),
            game(Game::Word, self.word.values()),
            (UI.into(), self.ui.values()),
        ];
        let presets = self.presets.iter().map(|(name, rules)| {
            let base = presets::built_in(name).unwrap_or_default();
            (format!("{PRESETS}.{}", toml_key(name)), rules.changes_from(&base))
        });
        let written = tables.into_iter().chain(presets).map(|(name, values)| {
            let lines = values.iter().map(|(key, value)| format!("{key} = {value}\n"));
            format!("[{name}]\n{}", lines.format(""))
        });
        written.format("\n").to_string()
    }
}

fn toml_key(name: &str) -> String {
    let bare = name.is_ascii() && !name.contains(' ');
    if bare { name.into() } else { Value::from(name).to_string() }
}

fn take_seed(section: &mut Section) -> Result<Option<Seed>, Located> {
    let Some(index) = section.entries.iter().position(|entry| entry.name == SEED) else {
        return Ok(None);
    };
    let value = &section.entries[index].value;
    let seed = value.as_str().map_or_else(|| value.to_string(), String::from).parse();
    let seed = seed.map_err(|_| section.locate(Fault::refused(SEED, Seed::ALLOWED, value)))?;
    section.entries.remove(index);
    Ok(Some(seed))
}

#[cfg(test)]
mod tests;
