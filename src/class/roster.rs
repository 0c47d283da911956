//! Everyone who has a record here, and which of them a name means.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use crate::games::Player;

/// How alike two names must be, from 0 to 1, for one to be suggested for the other. `Mai` and
/// `Mia` score 0.67.
const LEAST_LIKENESS: f64 = 0.6;

/// The name of a class, such as `3B`. As with a player's, letter case makes no difference.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassName(Player);

impl ClassName {
    pub fn key(&self) -> String {
        self.0.key()
    }
}

impl FromStr for ClassName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let limit = Player::MAX_CHARS;
        let refusal = |_| format!("a class's name is 1 to {limit} printable characters");
        text.parse().map(Self).map_err(refusal)
    }
}

impl fmt::Display for ClassName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One player, as the list of players shows them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Member {
    pub name: Player,
    pub class: Option<ClassName>,
    /// As a class list gave it, such as `Mia Rossi` for the player `Mia`.
    pub full_name: Option<String>,
    /// The names that they were renamed or merged from.
    pub former_names: Vec<Player>,
    /// How many games they have saved.
    pub games: usize,
}

impl Member {
    pub fn named(name: Player) -> Self {
        Self { name, ..Self::default() }
    }

    /// Whether `name` is their name or their full name.
    pub fn has_name(&self, name: &Player) -> bool {
        self.name == *name || self.full_name.as_deref().map(Player::key_of) == Some(name.key())
    }

    /// `Mia R (Mia Rossi, 3B)`.
    pub fn described(&self) -> String {
        let full_name = self.full_name.clone().filter(|it| *it != self.name.to_string());
        let class = self.class.as_ref().map(ClassName::to_string);
        match full_name.into_iter().chain(class).join(", ") {
            details if details.is_empty() => self.name.to_string(),
            details => format!("{} ({details})", self.name),
        }
    }

    /// The keys of the names that they might type at home. For the pupil Mia Rossi those are `Mia`,
    /// `Mia R` and `Mia Rossi`. Anyone who is on no class list has only their own name.
    fn possible_names(&self) -> Vec<String> {
        let mut names = vec![self.name.key()];
        if self.class.is_none() && self.full_name.is_none() {
            return names;
        }
        names.extend(self.full_name.as_deref().map(Player::key_of));
        for name in names.clone() {
            names.extend(name.match_indices(' ').map(|(end, _)| name[..end].to_owned()));
            if let [first, .., last] = name.split(' ').collect_vec()[..] {
                names.extend(last.chars().next().map(|initial| format!("{first} {initial}")));
            }
        }
        names
    }

    /// Their full name if a class list gave one, or else their name.
    pub fn fullest_name(&self) -> Player {
        let full_name = self.full_name.as_ref().and_then(|name| name.parse().ok());
        full_name.unwrap_or_else(|| self.name.clone())
    }

    /// Their full name and their former names.
    pub(super) fn other_names(&self) -> impl Iterator<Item = Player> {
        let full_name = self.full_name.as_ref().and_then(|name| name.parse().ok());
        self.former_names.iter().cloned().chain(full_name)
    }
}

/// The players, in order of name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    pub members: Vec<Member>,
}

impl Roster {
    pub fn names(&self) -> impl Iterator<Item = &Player> {
        self.members.iter().map(|member| &member.name)
    }

    /// The player who is called exactly `name`, in any letter case.
    pub fn member(&self, name: &Player) -> Option<&Member> {
        self.members.iter().find(|member| member.name == *name)
    }

    /// The player whom `name` means: the one who is called that, or else the only one whose full or
    /// former name it is. `None` if the name is new here.
    pub fn find(&self, name: &Player) -> Option<&Player> {
        let by_other_name = || {
            let has_it = |member: &&Member| member.other_names().contains(name);
            self.members.iter().filter(has_it).exactly_one().ok()
        };
        self.member(name).or_else(by_other_name).map(|member| &member.name)
    }

    /// Everyone whom `name` fits: those whose first name it is, or else whoever [`Self::find`] gives.
    pub fn fitting(&self, name: &Player) -> Vec<&Player> {
        let typed = name.key();
        let is_first_name_of = |other: &Player| other.key().split(' ').next() == Some(&typed);
        let has_it =
            |it: &&Member| is_first_name_of(&it.name) || is_first_name_of(&it.fullest_name());
        let sharers = self.members.iter().filter(has_it).map(|member| &member.name).collect_vec();
        if sharers.is_empty() { Vec::from_iter(self.find(name)) } else { sharers }
    }

    /// Everyone who might have played at home under a name, by its key. A former name counts only
    /// while nobody else has taken it.
    pub fn by_possible_name(&self) -> HashMap<String, Vec<&Member>> {
        let taken: HashSet<String> = self.names().map(Player::key).collect();
        let mut found = HashMap::<_, Vec<_>>::new();
        for member in &self.members {
            let former =
                member.former_names.iter().map(Player::key).filter(|it| !taken.contains(it));
            for name in member.possible_names().into_iter().chain(former).unique() {
                found.entry(name).or_default().push(member);
            }
        }
        found
    }

    /// The players whom someone who typed `name` may be, the likeliest first.
    pub fn suggest(&self, name: &Player) -> Vec<&Player> {
        let typed = name.key();
        let likeness = |player: &Player| {
            let known = player.key();
            let has_same_first_name = known.split(' ').next() == typed.split(' ').next();
            strsim::normalized_damerau_levenshtein(&typed, &known) + f64::from(has_same_first_name)
        };
        let others = self.names().filter(|player| *player != name && !player.is_guest());
        let scored = others.map(|player| (likeness(player), player));
        let alike = scored.filter(|&(likeness, _)| likeness >= LEAST_LIKENESS);
        alike.sorted_by(|(a, _), (b, _)| b.total_cmp(a)).map(|(_, player)| player).collect()
    }

    /// Each class once, in order of name.
    pub fn classes(&self) -> Vec<ClassName> {
        let classes = self.members.iter().filter_map(|member| member.class.clone());
        classes.sorted_by_key(ClassName::key).dedup().collect()
    }

    /// Only those in `class`, or everyone if it is `None`. A class with nobody in it is refused.
    pub fn narrowed(mut self, class: Option<&ClassName>) -> Result<Self, String> {
        let Some(class) = class else { return Ok(self) };
        let classes = self.classes();
        if !classes.contains(class) {
            let remedy = match classes.is_empty() {
                true => "`reckon players import FILE` takes a class list".into(),
                false => format!("the classes are {}", classes.iter().join(", ")),
            };
            return Err(format!("nobody is in the class {class}; {remedy}"));
        }
        self.members.retain(|member| member.class.as_ref() == Some(class));
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn player(name: &str) -> Player {
        name.parse().unwrap()
    }

    fn roster() -> Roster {
        let member = |name, class: &str, full_name: &str, former: &str| Member {
            class: class.parse().ok(),
            full_name: Some(full_name.into()),
            former_names: former.parse().into_iter().collect(),
            ..Member::named(player(name))
        };
        let members = vec![
            member("Mia", "3B", "Mia Rossi", "Sam"),
            member("Sam", "3b", "Sam Lee", "Sammy"),
            member("Sam L", "4A", "Sam Lee", ""),
        ];
        Roster { members }
    }

    #[test]
    fn a_name_means_whoever_has_it_or_else_the_only_one_who_also_goes_by_it() {
        let found = |name| roster().find(&player(name)).map(Player::to_string);
        for (typed, meant) in [("SAM", "Sam"), ("sammy", "Sam"), ("mia rossi", "Mia")] {
            assert_eq!(found(typed).as_deref(), Some(meant));
        }
        assert_eq!([found("Sam Lee"), found("Zoë")], [None, None]);
    }

    #[test]
    fn a_first_name_fits_everyone_who_has_it() {
        let fitting = |name| roster().fitting(&player(name)).iter().join(", ");
        assert_eq!(
            ["sam", "Sam L", "Mia Rossi", "Zoë"].map(fitting),
            ["Sam, Sam L", "Sam L", "Mia", ""]
        );
    }

    #[test]
    fn a_mistyped_name_or_a_shared_first_name_is_suggested() {
        let suggested = |name| roster().suggest(&player(name)).iter().join(", ");
        assert_eq!(["Mai", "Sam Lee", "Zoë"].map(suggested), ["Mia", "Sam L, Sam", ""]);
    }

    #[test]
    fn a_class_is_found_in_any_letter_case_and_a_wrong_one_names_the_rest() {
        let narrowed = |class: &str| roster().narrowed(class.parse().ok().as_ref());
        assert_eq!(narrowed("3b").unwrap().names().join(" "), "Mia Sam");
        assert_eq!(narrowed("5").unwrap_err(), "nobody is in the class 5; the classes are 3B, 4A");
    }
}
