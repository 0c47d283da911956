//! Deciding who on a class list is here already, and what to call those who are new.

use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::RangeFrom;

use itertools::Itertools;

use super::list::ListedPupil;
use super::roster::{ClassName, Member, Roster};
use crate::games::Player;

/// What becomes of one pupil on a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Enrolment {
    pub pupil: ListedPupil,
    /// The player that they are here.
    pub player: Player,
    pub status: EnrolmentStatus,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EnrolmentStatus {
    Added,
    HereAlready,
    Moved {
        from: ClassName,
    },
    /// Someone of the same full name is in another class. It may be them or not, so nothing is done.
    InAnotherClass(ClassName),
}

impl Enrolment {
    pub fn was_left_out(&self) -> bool {
        matches!(self.status, EnrolmentStatus::InAnotherClass(_))
    }

    /// Whether they were added under more than their first name, because someone else has it.
    pub fn was_told_apart(&self) -> bool {
        self.status == EnrolmentStatus::Added && self.player != self.pupil.first_name
    }
}

/// An enrolment for each of `pupils`, in order. With `may_move`, a pupil who is here in another
/// class is taken to have moved.
pub fn enrol(roster: &Roster, pupils: &[ListedPupil], may_move: bool) -> Vec<Enrolment> {
    let matches = find_members(roster, pupils, may_move);
    let mut namer = Namer::new(roster, pupils);
    let enrolment = |(pupil, member): (&ListedPupil, Option<&Member>)| {
        let status = match member.map(|member| other_class(member, pupil).cloned()) {
            None => EnrolmentStatus::Added,
            Some(None) => EnrolmentStatus::HereAlready,
            Some(Some(from)) if may_move => EnrolmentStatus::Moved { from },
            Some(Some(class)) => EnrolmentStatus::InAnotherClass(class),
        };
        let player = member.map_or_else(|| namer.name(pupil), |member| member.name.clone());
        Enrolment { pupil: pupil.clone(), player, status }
    };
    pupils.iter().zip(matches).map(enrolment).collect()
}

/// The class of `member`, if the list puts `pupil` in a different one.
fn other_class<'a>(member: &'a Member, pupil: &ListedPupil) -> Option<&'a ClassName> {
    member.class.as_ref().filter(|class| pupil.class.as_ref().is_some_and(|it| it != *class))
}

/// The members whom no pupil has been matched with yet, found by name and class in constant time.
struct Unmatched<'a> {
    /// Each member is under each of their names twice: with their class, and with any class.
    queues: HashMap<(String, InClass), VecDeque<&'a Member>>,
    matched: HashSet<String>,
}

#[derive(PartialEq, Eq, Hash)]
enum InClass {
    Any,
    Only(Option<String>),
}

impl InClass {
    fn only(class: Option<&ClassName>) -> Self {
        Self::Only(class.map(ClassName::key))
    }
}

impl<'a> Unmatched<'a> {
    fn new(roster: &'a Roster) -> Self {
        let mut queues: HashMap<_, VecDeque<_>> = HashMap::new();
        for member in &roster.members {
            let names = member.former_names.iter().chain([&member.name]).map(Player::key);
            for name in names.chain(member.full_name.as_deref().map(Player::key_of)).unique() {
                for class in [InClass::Any, InClass::only(member.class.as_ref())] {
                    queues.entry((name.clone(), class)).or_default().push_back(member);
                }
            }
        }
        Self { queues, matched: HashSet::new() }
    }

    /// Takes the first who has `name`, is in `class` and `fits`.
    fn take(
        &mut self,
        name: &str,
        class: InClass,
        fits: impl Fn(&Member) -> bool,
    ) -> Option<&'a Member> {
        let queue = self.queues.get_mut(&(Player::key_of(name), class))?;
        while queue.front().is_some_and(|member| self.matched.contains(&member.name.key())) {
            queue.pop_front();
        }
        queue.iter().copied().find(|member| fits(member) && self.matched.insert(member.name.key()))
    }
}

/// For each of `pupils`, the member who is or may be them. No member is given to two.
fn find_members<'a>(
    roster: &'a Roster,
    pupils: &[ListedPupil],
    may_move: bool,
) -> Vec<Option<&'a Member>> {
    let mut unmatched = Unmatched::new(roster);
    let first_names = pupils.iter().counts_by(|pupil| pupil.first_name.key());
    let mut found = vec![None; pupils.len()];
    let mut match_by = |find: &mut dyn FnMut(&ListedPupil) -> Option<&'a Member>| {
        for (pupil, found) in pupils.iter().zip(&mut found).filter(|(_, found)| found.is_none()) {
            *found = find(pupil);
        }
    };
    // The surest matches are made first: the full name in the same class, and then in no other.
    match_by(&mut |pupil| {
        unmatched.take(&pupil.full_name(), InClass::only(pupil.class.as_ref()), |_| true)
    });
    match_by(&mut |pupil| {
        let class = if pupil.class.is_some() { InClass::only(None) } else { InClass::Any };
        unmatched.take(&pupil.full_name(), class, |_| true)
    });
    // Someone who has played here as `Mia` is the list's Mia Rossi, if it has no other Mia.
    match_by(&mut |pupil| {
        if first_names.get(&pupil.first_name.key()) != Some(&1) {
            return None;
        }
        unmatched.take(&pupil.first_name.to_string(), InClass::Any, |member| {
            let has_no_last_name = member.full_name.as_ref().is_none_or(|name| !name.contains(' '));
            has_no_last_name && other_class(member, pupil).is_none()
        })
    });
    // Two classes often have a Sam each, but seldom a Sam Lee each.
    match_by(&mut |pupil| {
        let name = pupil.full_name();
        if may_move || name.contains(' ') {
            unmatched.take(&name, InClass::Any, |_| true)
        } else {
            None
        }
    });
    found
}

/// Gives each new pupil the shortest name that can mean nobody else: `Mia`, `Mia R`, `Mia Rossi`,
/// and at last `Mia Rossi 2`.
struct Namer {
    taken: HashSet<String>,
    /// How many pupils on the list each short name could mean.
    short_names: HashMap<String, usize>,
    /// For each full name, the numbers that have not been tried after it.
    numbers: HashMap<String, RangeFrom<usize>>,
}

fn short_names(pupil: &ListedPupil) -> impl Iterator<Item = Player> {
    let initial = pupil.last_name.chars().next().map(char::to_uppercase);
    let with_initial = initial.and_then(|it| format!("{} {it}", pupil.first_name).parse().ok());
    [pupil.first_name.clone()].into_iter().chain(with_initial)
}

impl Namer {
    fn new(roster: &Roster, pupils: &[ListedPupil]) -> Self {
        let former_names = roster.members.iter().flat_map(|member| &member.former_names);
        let guest = Player::default();
        Self {
            taken: roster.names().chain(former_names).chain([&guest]).map(Player::key).collect(),
            short_names: pupils.iter().flat_map(short_names).counts_by(|name| name.key()),
            numbers: HashMap::new(),
        }
    }

    fn name(&mut self, pupil: &ListedPupil) -> Player {
        let full_name = pupil.full_name().parse().unwrap_or_else(|_| pupil.first_name.clone());
        let short = short_names(pupil).filter(|name| self.short_names.get(&name.key()) == Some(&1));
        // A long name is cut to make room for its number, so names that start alike share numbers.
        let numbers = self.numbers.entry(full_name.numbered(2).key()).or_insert(2..);
        let numbered = numbers.map(|number| full_name.numbered(number));
        let mut names = short.chain([full_name.clone()]).chain(numbered);
        names.find(|name| self.taken.insert(name.key())).unwrap_or(full_name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::ClassList;

    /// Enrols the rows of a list, and says what came of each.
    fn enrolled(roster: &mut Roster, rows: &str, may_move: bool) -> String {
        let text = format!("First,Last,Class\n{}", rows.replace(' ', "\n"));
        let enrolments = enrol(roster, &ClassList::read(&text).unwrap().pupils, may_move);
        let mut apply = |Enrolment { pupil, player, status }| match status {
            EnrolmentStatus::Added => {
                let full_name = Some(ListedPupil::full_name(&pupil));
                roster.members.push(Member {
                    full_name,
                    class: pupil.class,
                    ..Member::named(player)
                });
                format!("+{}", roster.members.last().unwrap().name)
            }
            EnrolmentStatus::HereAlready => format!("={player}"),
            EnrolmentStatus::Moved { from } => format!("{player} from {from}"),
            EnrolmentStatus::InAnotherClass(class) => format!("{player} in {class}?"),
        };
        enrolments.into_iter().map(&mut apply).join(", ")
    }

    #[test]
    fn namesakes_are_told_apart_and_a_second_import_finds_each_again() {
        let rows =
            "Ada,King,3B Mia,Rossi,3B Mia,Khan,3B Sam,Lee,3B Sam,Long,3B Sam,Lee,3B Guest,,3B";
        let names = ["Ada", "Mia R", "Mia K", "Sam Lee", "Sam Long", "Sam Lee 2", "Guest 2"];
        let mut roster = Roster::default();
        for sign in ['+', '='] {
            let expected = names.iter().map(|name| format!("{sign}{name}")).join(", ");
            assert_eq!(enrolled(&mut roster, rows, false), expected);
        }
    }

    #[test]
    fn the_longest_list_of_equal_names_is_numbered_and_found_again() {
        let (mut roster, rows) = (Roster::default(), "Sam,Lee,3B ".repeat(5000));
        assert!(enrolled(&mut roster, &rows, false).ends_with("+Sam Lee 4999, +Sam Lee 5000"));
        assert!(enrolled(&mut roster, &rows, false).ends_with("=Sam Lee 4999, =Sam Lee 5000"));
    }

    #[test]
    fn a_namesake_in_another_class_is_never_merged_unasked() {
        let mut roster = Roster::default();
        enrolled(&mut roster, "Mia,Rossi,3B Sam,Lee,3B Bo,,3B", false);
        assert_eq!(
            enrolled(&mut roster, "Mia,Khan,4A Sam,Lee,4A Bo,,4A", false),
            "+Mia K, Sam in 3B?, +Bo 2"
        );
        assert_eq!(enrolled(&mut roster, "Sam,Lee,4A", true), "Sam from 3B");
        assert_eq!(enrolled(&mut roster, "Sam,Lee,4A Sam,Lee,3B", false), "+Sam Lee, =Sam");
    }

    #[test]
    fn someone_who_has_played_here_is_matched_only_if_they_can_be_nobody_else() {
        let members = ["Ada", "Mia", "Sam Lee"].map(|name| Member::named(name.parse().unwrap()));
        let mut roster = Roster { members: members.into() };
        assert_eq!(
            enrolled(&mut roster, "ADA,King, Mia,Rossi, Mia,Khan, Sam,Lee,", false),
            "=Ada, +Mia R, +Mia K, =Sam Lee"
        );
    }
}
