//! A set of rules as a list of named settings.

use itertools::Itertools;

use super::description::Description;
use super::error::SettingError;
use super::value::{Changes, Value, Values, differing};

type SettingReader<S> = Box<dyn Fn(&mut S, &Value) -> Option<()>>;

/// One named field of `S`. Made by [`settings!`].
pub struct Setting<S> {
    pub name: &'static str,
    pub describe: fn() -> Description,
    pub read: SettingReader<S>,
    pub write: Box<dyn Fn(&S) -> Value>,
}

impl<S: 'static> Setting<S> {
    /// The same setting, of something that has an `S` as a part.
    pub fn inside<T: 'static>(
        self,
        part: fn(&T) -> &S,
        part_mut: fn(&mut T) -> &mut S,
    ) -> Setting<T> {
        let Self { name, describe, read, write } = self;
        Setting {
            name,
            describe,
            read: Box::new(move |whole, value| read(part_mut(whole), value)),
            write: Box::new(move |whole| write(part(whole))),
        }
    }
}

/// Lists settings as `"name" => field: kind`. The options screen is made from this list: it shows the
/// doc comment above a setting as its help, and calls it by its name or by `"name" as "Title"`.
macro_rules! settings {
    ($($(#[doc = $about:literal])* $name:literal $(as $title:literal)? => $field:ident: $kind:expr,)*) => {{
        use $crate::settings::{Description, Kind as _, Setting};
        vec![$(Setting::<Self> {
            name: $name,
            describe: || Description {
                name: $name,
                title: None$(.or(Some($title)))?,
                about: concat!($($about),*).trim_ascii(),
                allowed: $kind.allowed(),
                steps: $kind.steps(),
                members: $kind.members(),
            },
            read: Box::new(|all, value| $kind.read(value).map(|read| all.$field = read)),
            write: Box::new(|all| $kind.write(&all.$field)),
        },)*]
    }};
}
pub(crate) use settings;

/// A group of settings. Its `Default` must never change: stored rules and record keys rest on it.
pub trait Settings: Default + 'static {
    fn all() -> Vec<Setting<Self>>;

    /// Refuses values that are each allowed, but can't be met together.
    fn check(&self) -> Result<(), SettingError> {
        Ok(())
    }

    /// Adjusts other settings that would keep `changes` from taking effect, before they are made.
    /// For example, `feedback = false` turns `retry` off.
    fn make_way(&mut self, _changes: &Changes) {}

    /// These settings with `changes` laid over them, and checked.
    fn with(self, changes: &Changes) -> Result<Self, SettingError> {
        let changed = self.overlaid(changes)?;
        changed.check()?;
        Ok(changed)
    }

    /// The same, without the slow check that they can be met together.
    fn overlaid(mut self, changes: &Changes) -> Result<Self, SettingError> {
        self.make_way(changes);
        let all = Self::all();
        for (name, value) in changes {
            let Some(setting) = all.iter().find(|setting| setting.name == name) else {
                let known = all.iter().map(|setting| setting.name).collect_vec();
                return Err(SettingError::unknown("setting", name, &known));
            };
            (setting.read)(&mut self, value)
                .ok_or_else(|| SettingError::refused(name, &(setting.describe)().allowed, value))?;
        }
        Ok(self)
    }

    fn describe() -> Vec<Description> {
        Self::all().iter().map(|setting| (setting.describe)()).collect()
    }

    /// Every setting, in the order listed.
    fn values(&self) -> Values {
        Self::all().iter().map(|setting| (setting.name, (setting.write)(self))).collect()
    }

    /// The settings that differ from `base`.
    fn changes_from(&self, base: &Self) -> Values {
        differing(self.values(), base.values())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sprint::Rules;
    use crate::testing::{rules, try_rules};

    fn refusal(changes: &str) -> String {
        try_rules::<Rules>(changes).unwrap_err().to_string()
    }

    #[test]
    fn a_misspelt_name_gets_the_likely_one() {
        assert_eq!(
            refusal("secnods = 1"),
            "there is no setting `secnods`; did you mean `seconds`?"
        );
        assert!(refusal("zzz = 1").contains("choose from seconds, operators"));
    }

    #[test]
    fn a_wrong_value_gets_what_is_allowed() {
        assert_eq!(
            refusal("seconds = 'ten'"),
            "`seconds` must be a whole number from 1 to 3600, or \"off\", not \"ten\""
        );
        assert_eq!(refusal("skip = 1"), "`skip` must be true or false, not 1");
    }

    #[test]
    fn only_what_differs_is_a_change() {
        let changed: Rules = rules("seconds = 30\noperations = '*-+'\nmin = 1");
        assert_eq!(changed.changes_from(&Rules::default()), [("seconds", Value::Whole(30))]);
    }
}
