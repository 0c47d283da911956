//! One line of the home screen's form: a value that can be stepped through or typed.

use itertools::Itertools;

use crate::games::AnyRules;
use crate::settings::Value;
use crate::tui::widgets::area::cycled;

pub const ON: &str = "on";
pub const OFF: &str = "off";
const ALL: &str = "all";

const EVERY_TABLE: &str = "1,2,3,4,5,6,7,8,9,10,11,12";

const MAX_TYPED_CHARS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Preset,
    Drill,
    Seed,
    /// Changes the setting of this name.
    Setting(&'static str),
}

pub struct Field {
    pub role: Role,
    pub name: &'static str,
    pub advice: &'static str,
    pub value: String,
    /// The value that changes nothing.
    usual: String,
    options: Vec<String>,
    /// Whether the value is being typed, so that the next digit adds to it.
    pub typing: bool,
}

impl Field {
    pub fn new(
        role: Role,
        name: &'static str,
        advice: &'static str,
        usual: String,
        options: &[&str],
    ) -> Self {
        let mut options = options.iter().map(ToString::to_string).collect_vec();
        if !options.contains(&usual) {
            let after = |option: &String| option.parse::<u32>().ok() > usual.parse().ok();
            options.insert(options.iter().position(after).unwrap_or(options.len()), usual.clone());
        }
        Self { role, name, advice, value: usual.clone(), usual, options, typing: false }
    }

    /// A field for the setting `key` of `rules`.
    pub fn setting(
        rules: &AnyRules,
        key: &'static str,
        name: &'static str,
        advice: &'static str,
        options: &str,
    ) -> Self {
        let usual = match rules
            .values()
            .into_iter()
            .find(|(other, _)| *other == key)
            .map(|(_, value)| value)
        {
            Some(Value::Flag(on)) => if on { ON } else { OFF }.into(),
            Some(Value::List(tables)) => Some(tables.iter().join(","))
                .filter(|list| list != EVERY_TABLE)
                .unwrap_or(ALL.into()),
            other => other.map(|value| value.to_string().replace('"', "")).unwrap_or_default(),
        };
        Self::new(Role::Setting(key), name, advice, usual, &options.split(' ').collect_vec())
    }

    pub fn step(&mut self, by: isize) {
        let index = |value: &String| self.options.iter().position(|option| option == value);
        let from = index(&self.value).or(index(&self.usual)).unwrap_or(0);
        self.set(self.options[cycled(from, by, self.options.len())].clone());
    }

    pub fn set(&mut self, value: String) {
        (self.value, self.typing) = (value, false);
    }

    pub fn type_char(&mut self, c: char) {
        let takes_digits = self.role == Role::Seed
            || self.options.iter().any(|option| option.parse::<u32>().is_ok());
        let is_list = self.role == Role::Setting("tables");
        if takes_digits
            && self.role != Role::Preset
            && (c.is_ascii_digit() || (is_list && c == ','))
        {
            if !std::mem::replace(&mut self.typing, true) {
                self.value.clear();
            }
            self.value.extend(Some(c).filter(|_| self.value.len() < MAX_TYPED_CHARS));
        }
    }

    pub fn erase(&mut self) {
        self.typing =
            self.value.starts_with(|c: char| c.is_ascii_digit()) && self.role != Role::Preset;
        if !self.typing || self.value.pop().is_none() || self.value.is_empty() {
            self.set(self.usual.clone());
        }
    }

    pub fn change(&self) -> Option<&str> {
        let meant =
            if self.value == ALL && self.role != Role::Preset { EVERY_TABLE } else { &self.value };
        (self.value != self.usual).then_some(meant)
    }
}
