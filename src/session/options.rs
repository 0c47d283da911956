//! A player's options, laid over the config file. Of an option and the file's value for its key,
//! the one that was changed last is in force.

use itertools::Itertools;

use super::archive::Archive;
use super::error::{SessionError, refuse};
use super::notes::Notes;
use super::plan::Plan;
use super::request::Request;
use super::time::today;
use crate::config::presets::PRESETS;
use crate::config::{Config, Draft, DraftError, LiveConfig, TRAIN, Train, UI, Ui};
use crate::games::GameKind;
use crate::settings::{Changes, Description, SettingError, Settings, Value, Values, differing};
use crate::store::{OptionsOf, OwnOption, Preferences};

/// One setting as a player has it.
#[derive(Clone)]
pub struct OptionRow {
    pub of: OptionsOf,
    pub setting: Description,
    pub value: Value,
    pub in_file: Value,
}

#[derive(Clone, Copy)]
pub struct PlayerOptions<'a> {
    pub file: &'a Config,
    pub preferences: &'a Preferences,
}

impl<'a> PlayerOptions<'a> {
    /// The preset that they play. One that has gone from the config file is passed over.
    pub fn preset(self, of: OptionsOf) -> Option<&'a str> {
        let OptionsOf::Game(game) = of else { return None };
        let name = self.preferences.presets.get(&game)?.as_str();
        self.file.preset_names().contains(&name).then_some(name)
    }

    /// Their options that have not given way to the file.
    pub(super) fn holding(self) -> impl Iterator<Item = &'a OwnOption> {
        self.preferences.own_options.iter().filter(|option| option.holds_over(&self.file.file_id))
    }

    /// Those that apply under the preset that they play.
    fn in_force(self, of: OptionsOf) -> impl Iterator<Item = &'a OwnOption> {
        let preset = self.preset(of);
        self.holding().filter(move |option| {
            let wanted = if of.takes_from_a_preset(&option.name) { preset } else { None };
            option.of == of && option.preset.as_deref() == wanted
        })
    }

    /// Those of them that are not as the file has it.
    pub fn differing(self, of: OptionsOf) -> impl Iterator<Item = &'a OwnOption> {
        self.in_force(of).filter(|option| option.instead_of.as_ref() != Some(&option.value))
    }

    /// `game` as they play it from the title screen.
    pub fn request(self, game: GameKind) -> Request {
        let of = OptionsOf::Game(game);
        let (preset, mut changes) = (self.preset(of), changes(self.in_force(of)));
        // As a flag, `questions` turns the clock off. As an option it means what it does in the file.
        if changes.contains_key("questions")
            && let Ok(seconds) = value(self.file, of, preset, &changes, "seconds")
        {
            changes.insert("seconds".into(), seconds);
        }
        let preset = preset.map(String::from);
        Request { game, preset, changes, is_from_options: true, ..Request::default() }
    }

    /// The file's settings, with their own look and their own length of Train.
    pub fn config(self) -> Config {
        let mut config = self.file.clone();
        if let Ok(ui) = config.ui.clone().with(&changes(self.in_force(OptionsOf::Ui))) {
            config.ui = ui;
        }
        if let Ok(train) = config.train.with(&changes(self.in_force(OptionsOf::Train))) {
            config.train = train;
        }
        config
    }

    /// Every setting of `of`, in the order of its list.
    pub fn rows(self, of: OptionsOf) -> Vec<OptionRow> {
        let settings = match of {
            OptionsOf::Game(game) => game.describe_settings(),
            OptionsOf::Train => Train::describe(),
            OptionsOf::Ui => Ui::describe(),
        };
        let under = |changes| values(self.file, of, self.preset(of), &changes).unwrap_or_default();
        let values = under(changes(self.in_force(of))).into_iter().zip(under(Changes::new()));
        let row = |(setting, ((_, value), (_, in_file)))| OptionRow { of, setting, value, in_file };
        settings.into_iter().zip(values).map(row).collect()
    }

    /// The change to their preferences that gives the setting `name` this value. A value that the
    /// setting can't take is refused. One that only clashes with another is not, as that other may
    /// be changed next.
    pub fn setting(
        self,
        of: OptionsOf,
        name: &str,
        wanted: Value,
    ) -> Result<impl Fn(&mut Preferences) + Send + use<>, SettingError> {
        let preset = self.preset(of);
        let under = |changes: &Changes| value(self.file, of, preset, changes, name);
        let mut changes = changes(self.in_force(of));
        changes.remove(name);
        let without = under(&changes)?;
        changes.insert(name.into(), wanted);
        let in_file = under(&Changes::new())?;
        let option = OwnOption {
            in_files: [(self.file.file_id.clone(), in_file.clone())].into(),
            instead_of: Some(in_file),
            ..OwnOption::new(of, preset, name, under(&changes)?)
        };
        let is_needed = option.value != without;
        Ok(move |preferences: &mut Preferences| {
            preferences.own_options.retain(|other| !other.is_for_the_same_key(&option));
            if is_needed {
                preferences.own_options.push(option.clone());
            }
        })
    }
}

impl Archive {
    /// Writes a player's options to the config file in force, or to a new one, and names the file.
    pub fn write_options(&self, preferences: &Preferences) -> Result<String, SessionError> {
        let Some(path) = self.profile.live_config.as_ref().and_then(LiveConfig::path_to_write)
        else {
            return refuse("there is no home folder to keep settings in");
        };
        let mut draft = Draft::open(&path)?;
        let file = draft.config().clone();
        let options = PlayerOptions { file: &file, preferences }.holding().collect_vec();
        if options.is_empty() {
            return refuse("you have no changes to write");
        }
        for [one, other] in options.iter().array_combinations() {
            if let Some(preset) = &one.preset
                && (&one.preset, &one.name) == (&other.preset, &other.name)
                && one.value != other.value
            {
                return refuse(format!(
                    "Sprint's and Storm's options differ on `{}`, and would share \
                     [{PRESETS}.{preset}]; reset one, or make them the same",
                    one.name
                ));
            }
        }
        for (of, preset, changes) in by_table(&options) {
            // An option of a preset that has gone from the file would make a new preset.
            let Ok(wanted) = values(draft.config(), of, preset, &changes) else { continue };
            if let OptionsOf::Game(game) = of {
                let preset = preset.map(String::from);
                let request = Request { game, preset, changes, ..Request::default() };
                if let Err(why) = Plan::new(&request, draft.config(), &Notes::default(), today) {
                    return refuse(format!("in {}'s options, {why}", game.about().title));
                }
            }
            // A new `min` or `max` in a preset moves its ranges, so a second pass puts those right.
            for _ in 0..2 {
                let so_far = values(draft.config(), of, preset, &Changes::new())?;
                draft.set(&header(of, preset), &differing(wanted.clone(), so_far))?;
            }
        }
        draft.save()?;
        Ok(path.display().to_string())
    }
}

impl From<DraftError> for SessionError {
    fn from(error: DraftError) -> Self {
        Self::Refused(error.to_string())
    }
}

/// Drops each option whose key has been changed in `file` since the option first met that file.
pub fn follow_file(preferences: &mut Preferences, file: &Config) {
    preferences.own_options.retain_mut(|option| {
        let preset = option.preset.as_deref();
        // A file that lacks the preset says nothing of its keys.
        if preset.is_some_and(|name| !file.preset_names().contains(&name)) {
            return true;
        }
        let under = |changes| value(file, option.of, preset, &changes, &option.name);
        let (Ok(in_file), Ok(own)) = (under(Changes::new()), under(changes([&*option]))) else {
            return false;
        };
        option.value = own;
        option.instead_of.get_or_insert(in_file.clone());
        *option.in_files.entry(file.file_id.clone()).or_insert(in_file.clone()) == in_file
    });
}

/// The header of the table in the config file that gives these settings.
pub fn header(of: OptionsOf, preset: Option<&str>) -> Vec<&str> {
    match (of, preset) {
        (_, Some(preset)) => vec![PRESETS, preset],
        (OptionsOf::Game(game), None) => vec![game.name()],
        (OptionsOf::Train, None) => vec![TRAIN],
        (OptionsOf::Ui, None) => vec![UI],
    }
}

fn by_table<'a>(options: &[&'a OwnOption]) -> Vec<(OptionsOf, Option<&'a str>, Changes)> {
    let tables = options.iter().map(|option| (option.of, option.preset.as_deref()));
    let mut all = Vec::new();
    for (of, preset) in tables.sorted().dedup() {
        let is_here = |option: &&OwnOption| (option.of, option.preset.as_deref()) == (of, preset);
        all.push((of, preset, changes(options.iter().copied().filter(is_here))));
    }
    all
}

fn changes<'a>(options: impl IntoIterator<Item = &'a OwnOption>) -> Changes {
    options.into_iter().map(|option| (option.name.clone(), option.value.clone())).collect()
}

/// Every setting of `of` in `file`, with `changes` laid over them. They may clash.
fn values(
    file: &Config,
    of: OptionsOf,
    preset: Option<&str>,
    changes: &Changes,
) -> Result<Values, SettingError> {
    Ok(match of {
        OptionsOf::Game(game) => {
            let mut rules = file.rules(game);
            if let Some(name) = preset {
                rules = rules.under_preset(&file.preset(name)?)?;
            }
            rules.overlaid(changes)?.values()
        }
        OptionsOf::Train => file.train.overlaid(changes)?.values(),
        OptionsOf::Ui => file.ui.clone().overlaid(changes)?.values(),
    })
}

fn value(
    file: &Config,
    of: OptionsOf,
    preset: Option<&str>,
    changes: &Changes,
    name: &str,
) -> Result<Value, SettingError> {
    let found = values(file, of, preset, changes)?.into_iter().find(|(known, _)| *known == name);
    found.map(|(_, value)| value).ok_or_else(|| SettingError::unknown("setting", name, &[]))
}
