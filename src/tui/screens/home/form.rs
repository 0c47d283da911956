//! What can be changed on the home screen, and the request that it comes to.

use super::field::{Field, OFF, ON, Role};
use crate::config::{Config, typed};
use crate::engine::Seed;
use crate::games::{AnyRules, GameKind};
use crate::session::{Request, fresh_seed};
use crate::store::Choice;
/// The sprint of the config file's `[math]`. No preset can have this name, since theirs are lower case.
const CLASSIC: &str = "Classic";
pub const RANDOM: &str = "random";
pub const DAILY: &str = "daily";

/// The fields of one game.
pub struct Form {
    pub game: GameKind,
    fields: Vec<Field>,
}

impl Form {
    /// `seed` is a number, or [`DAILY`].
    pub fn new(game: GameKind, config: &Config, choice: &Choice, seed: Option<String>) -> Self {
        let preset = choice.preset.as_ref().and_then(|name| {
            Some((
                name,
                GameKind::OF_PRESETS.defaults().with(&config.preset(name).ok()?.changes).ok()?,
            ))
        });
        let mut fields = match game {
            GameKind::Sprint => sprint_fields(config, choice, preset.clone()),
            GameKind::Storm => vec![Field::setting(
                &config.rules(game),
                "wave",
                "Wave",
                "The first wave.",
                "1 5 10",
            )],
            GameKind::Number => vec![Field::setting(
                &config.rules(game),
                "max_guesses",
                "Guess limit",
                "Par for 1 to 100 is 7.",
                "5 6 7 8 10 off",
            )],
            GameKind::Word => vec![
                Field::setting(
                    &config.rules(game),
                    "length",
                    "Letters",
                    "The length of the word.",
                    "4 5 6 7",
                ),
                Field::setting(
                    &config.rules(game),
                    "hard",
                    "Hard mode",
                    "Guesses must use every clue so far.",
                    "off on",
                ),
            ],
        };
        let configured = config.seed(game, preset.map(|(name, _)| name.as_str()));
        let usual = configured.map_or(RANDOM.into(), |seed| seed.to_string());
        let mut seed_field = Field::new(
            Role::Seed,
            "Seed",
            "Type a seed to share or repeat a round.",
            usual,
            &[RANDOM, DAILY],
        );
        seed.into_iter().for_each(|seed| seed_field.set(seed));
        fields.push(seed_field);
        Self { game, fields }
    }

    fn field(&self, role: Role) -> Option<&Field> {
        self.fields.iter().find(|field| field.role == role)
    }

    /// The seed, if the player has changed it.
    pub fn seed(&self) -> Option<String> {
        self.field(Role::Seed).and_then(Field::change).map(String::from)
    }

    pub fn is_daily(&self) -> bool {
        self.seed().as_deref() == Some(DAILY)
    }

    /// A daily's rules are fixed, so it hides the fields that would change them.
    fn applies(role: Role, daily: bool) -> bool {
        !daily || matches!(role, Role::Preset | Role::Seed)
    }

    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(|field| Self::applies(field.role, self.is_daily()))
    }

    pub fn field_mut(&mut self, role: Role) -> Option<&mut Field> {
        self.fields.iter_mut().find(|field| field.role == role)
    }

    pub fn choice(&self) -> Choice {
        let change = |role| self.field(role).and_then(Field::change).map(String::from);
        let tables = change(Role::Setting("tables")).unwrap_or_default();
        Choice { preset: change(Role::Preset), tables, drill: change(Role::Drill).is_some() }
    }

    pub fn request(&self, daily: bool) -> Result<Request, String> {
        let mut request = Request { game: self.game, daily, ..Request::default() };
        for field in self.fields.iter().filter(|field| Self::applies(field.role, daily)) {
            match (field.role, field.change()) {
                (Role::Seed, _) if daily => {}
                (Role::Seed, _) if field.value == RANDOM => {
                    request.seed = field.change().map(|_| fresh_seed())
                }
                (Role::Seed, _) => request.seed = Some(field.value.parse::<Seed>()?),
                (_, None) => {}
                (Role::Preset, Some(name)) => request.preset = Some(name.into()),
                (Role::Drill, Some(_)) => request.drill = true,
                (Role::Setting(key), Some(value)) => {
                    drop(request.changes.insert(key.into(), typed(value)))
                }
            }
        }
        Ok(request)
    }
}

fn sprint_fields(
    config: &Config,
    choice: &Choice,
    preset: Option<(&String, AnyRules)>,
) -> Vec<Field> {
    let (name, rules) = preset
        .map_or((CLASSIC, config.rules(GameKind::OF_PRESETS)), |(name, rules)| {
            (name.as_str(), rules)
        });
    let advice = match name {
        CLASSIC => "← → for tables, tests and more.",
        "zetamac" => "Four operations; no Enter needed.",
        "80in8" => "A traders' test: one try, +1 or -1.",
        "tables" => "Times tables, with no clock.",
        "starter" => "Adding and subtracting within 20.",
        _ => "A preset from your config file.",
    };
    let names = [vec![CLASSIC], config.preset_names()].concat();
    let mut format = Field::new(Role::Preset, "Format", advice, CLASSIC.into(), &names);
    format.set(name.into());

    let mut fields = vec![format];
    fields.push(match rules.values().contains(&("seconds", OFF.into())) {
        false => Field::setting(
            &rules,
            "seconds",
            "Seconds",
            "The length of the round: 1 to 3600.",
            "15 30 60 120 180 300 600",
        ),
        true => Field::setting(
            &rules,
            "questions",
            "Questions",
            "How many to ask: 1 to 10000.",
            "5 10 20 30 50 100",
        ),
    });
    if rules.questions().is_some_and(|ask| ask.tables.is_some()) {
        let mut tables = Field::setting(
            &rules,
            "tables",
            "Tables",
            "Pick one, or type several: 7,8",
            "all 2 3 4 5 6 7 8 9 10 11 12",
        );
        Some(choice.tables.clone())
            .filter(|tables| !tables.is_empty())
            .into_iter()
            .for_each(|typed| tables.set(typed));
        fields.push(tables);
    } else if name == CLASSIC {
        fields.push(Field::setting(
            &rules,
            "operators",
            "Operators",
            "How many in each question: 0 to 20.",
            "1 2 3 4 5 6",
        ));
    }
    let mut drill = Field::new(
        Role::Drill,
        "Drill",
        "Lean the questions on your weak spots.",
        OFF.into(),
        &[OFF, ON],
    );
    drill.set(if choice.drill { ON } else { OFF }.into());
    fields.push(drill);
    fields
}
