//! The one list of the games, and the types that stand for any of them.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::engine::text::{excerpt, stored_as_text};
use crate::engine::{Action, Ending, Game, Millis, Summary};
use crate::games::common::origin::Origin;
use crate::games::common::playable::Playable;
use crate::games::common::rules::{About, Asked, AskedError, Deal, GameRules, Overrides, Preset};
use crate::games::{number, sprint, storm, word};
use crate::questions::QuestionList;
use crate::questions::{Notation, QuestionRules};
use crate::settings::{Changes, Description, SettingError, Settings, Value, Values, differing};

/// Makes, from each game's folder, the enums that hand every call on to it.
macro_rules! games {
    ($($kind:ident: $folder:ident,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(try_from = "String", into = "String")]
        pub enum GameKind {
            #[default]
            $($kind,)*
        }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            pub fn about(self) -> &'static About {
                match self { $(Self::$kind => &$folder::Rules::ABOUT,)* }
            }

            pub fn describe_settings(self) -> Vec<Description> {
                match self { $(Self::$kind => $folder::Rules::describe(),)* }
            }

            pub fn defaults(self) -> AnyRules {
                match self { $(Self::$kind => AnyRules::$kind(Default::default()),)* }
            }
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum AnyRules { $($kind(Box<$folder::Rules>),)* }

        impl AnyRules {
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$kind(_) => GameKind::$kind,)* }
            }

            pub fn values(&self) -> Values {
                match self { $(Self::$kind(rules) => rules.values(),)* }
            }

            pub fn with(self, changes: &Changes) -> Result<Self, SettingError> {
                Ok(match self { $(Self::$kind(rules) => Self::$kind(rules.with(changes)?.into()),)* })
            }

            pub fn overlaid(self, changes: &Changes) -> Result<Self, SettingError> {
                Ok(match self { $(Self::$kind(rules) => Self::$kind(rules.overlaid(changes)?.into()),)* })
            }

            pub fn under_preset(self, preset: &Preset) -> Result<Self, SettingError> {
                Ok(match self { $(Self::$kind(rules) => Self::$kind(rules.under_preset(preset)?.into()),)* })
            }

            pub fn with_overrides(self, overrides: &Overrides, notes: &mut Vec<String>) -> Result<Self, SettingError> {
                Ok(match self {
                    $(Self::$kind(rules) => Self::$kind(rules.with_overrides(overrides, notes)?.into()),)*
                })
            }

            pub fn deal(&self, deal: Deal) -> Result<AnyGame, SettingError> {
                match self { $(Self::$kind(rules) => rules.deal(deal).map(AnyGame::from),)* }
            }

            pub fn recorded(self, asked: &Asked) -> Result<AnyGame, AskedError> {
                match self { $(Self::$kind(rules) => rules.recorded(asked).map(AnyGame::from),)* }
            }

            pub fn label(&self, origin: &Origin, preset: Option<&Preset>) -> String {
                match self { $(Self::$kind(rules) => rules.label(origin, preset),)* }
            }

            pub fn questions(&self) -> Option<&QuestionRules> {
                match self { $(Self::$kind(rules) => rules.questions(),)* }
            }

            pub fn has_own_words(&self) -> bool {
                match self { $(Self::$kind(rules) => rules.has_own_words(),)* }
            }
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Event { $($kind($folder::Event),)* }

        impl Event {
            /// What the game says to it, if anything, in the same words in both front ends.
            pub fn reply(&self, notation: Notation) -> Option<String> {
                match self { $(Self::$kind(event) => event.reply(notation),)* }
            }
        }

        #[derive(Clone, Debug)]
        pub enum AnyGame { $($kind(Box<<$folder::Rules as GameRules>::Game>),)* }

        $(impl From<<$folder::Rules as GameRules>::Game> for AnyGame {
            fn from(game: <$folder::Rules as GameRules>::Game) -> Self {
                Self::$kind(Box::new(game))
            }
        })*

        impl AnyGame {
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$kind(_) => GameKind::$kind,)* }
            }

            pub fn rules(&self) -> AnyRules {
                match self { $(Self::$kind(game) => AnyRules::$kind(game.rules().clone().into()),)* }
            }

            pub fn playable(&self) -> &dyn Playable {
                match self { $(Self::$kind(game) => game.as_ref(),)* }
            }
        }

        impl Game for AnyGame {
            type Event = Event;

            fn key(&self, entry: &str, c: char) -> Option<char> {
                match self { $(Self::$kind(game) => game.key(entry, c),)* }
            }

            fn takes_at_once(&self, entry: &str) -> bool {
                match self { $(Self::$kind(game) => game.takes_at_once(entry),)* }
            }

            fn offers(&self, action: Action) -> bool {
                match self { $(Self::$kind(game) => game.offers(action),)* }
            }

            fn apply(&mut self, now: Millis, action: Action, entry: &mut String) -> Vec<Event> {
                match self {
                    $(Self::$kind(game) => wrapped(game.apply(now, action, entry), Event::$kind),)*
                }
            }

            fn deadline(&self) -> Option<Millis> {
                match self { $(Self::$kind(game) => game.deadline(),)* }
            }

            fn expire(&mut self, now: Millis, entry: &mut String) -> Vec<Event> {
                match self { $(Self::$kind(game) => wrapped(game.expire(now, entry), Event::$kind),)* }
            }

            fn elapsed(&self, now: Millis) -> Millis {
                match self { $(Self::$kind(game) => game.elapsed(now),)* }
            }

            fn ending(&self) -> Option<Ending> {
                match self { $(Self::$kind(game) => game.ending(),)* }
            }

            fn ending_if_stopped(&self, now: Millis) -> Ending {
                match self { $(Self::$kind(game) => game.ending_if_stopped(now),)* }
            }

            fn summary(&self) -> Summary {
                match self { $(Self::$kind(game) => game.summary(),)* }
            }
        }
    };
}

games! {
    Sprint: sprint,
    Storm: storm,
    Number: number,
    Word: word,
}

fn wrapped<E>(events: Vec<E>, wrap: fn(E) -> Event) -> Vec<Event> {
    events.into_iter().map(wrap).collect()
}

impl GameKind {
    /// The game whose settings a preset holds.
    pub const OF_PRESETS: Self = Self::Sprint;

    pub fn name(self) -> &'static str {
        self.about().name
    }

    pub fn result(self, summary: &Summary) -> String {
        (self.about().result)(summary)
    }

    /// The games of questions, as against those that are won by finding a secret.
    pub fn with_questions() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|game| game.asks_questions())
    }

    pub fn asks_questions(self) -> bool {
        self.about().asks_questions
    }

    pub fn has_setting(self, name: &str) -> bool {
        self.defaults().values().iter().any(|(known, _)| *known == name)
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for GameKind {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = Self::ALL.iter().copied().find(|game| game.name() == name);
        known.ok_or_else(|| format!("there is no game `{}`", excerpt(name)))
    }
}

stored_as_text!(GameKind);

impl AnyRules {
    /// The settings that differ from `base`, which is of the same game.
    pub fn changes_from(&self, base: &Self) -> Values {
        differing(self.values(), base.values())
    }

    /// The settings that are not at their defaults.
    pub fn changes(&self) -> Values {
        self.changes_from(&self.kind().defaults())
    }

    /// Names these rules, such as `math max=12 seconds=30`. Settings at their defaults are left out,
    /// so that adding a setting orphans no record.
    pub fn key(&self) -> String {
        let own_words = self.has_own_words().then_some(("own_words", Value::Flag(true)));
        let changes = self.changes().into_iter().chain(own_words).sorted_by_key(|(name, _)| *name);
        let changes =
            changes.map(|(name, value)| match self.questions().and_then(|ask| ask.list.as_ref()) {
                Some(list) if name == QuestionList::SETTING => {
                    format!("{name}={}", list.fingerprint())
                }
                _ => format!("{name}={}", value.compact()),
            });
        std::iter::once(self.kind().to_string()).chain(changes).join(" ")
    }

    /// The value that a [key](Self::key) has for the setting `name`, unless that is at its default.
    pub fn setting_in_key<'a>(key: &'a str, name: &str) -> Option<&'a str> {
        key.split(' ').find_map(|setting| setting.strip_prefix(name)?.strip_prefix('='))
    }

    /// Whether a race under the rules with this [key](Self::key) is a test.
    pub fn is_key_of_a_test(key: &str) -> bool {
        Self::setting_in_key(key, "feedback") == Some("false")
    }
}
