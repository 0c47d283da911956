//! The list of players, and what a class list did to it.

use itertools::Itertools;
use serde_json::{Value, json};

use super::columns::{Align, aligned};
use crate::class::{Enrolment, EnrolmentStatus, Member, Roster};
use crate::engine::text::counted;

fn class(member: &Member) -> Option<String> {
    member.class.as_ref().map(ToString::to_string)
}

/// The full name, where that says more than the name does.
pub fn fuller_name(member: &Member) -> Option<&str> {
    member.full_name.as_deref().filter(|full_name| *full_name != member.name.to_string())
}

pub fn text(roster: &Roster) -> String {
    let row = |member: &Member| {
        let full_name = fuller_name(member).unwrap_or_default().into();
        [
            member.name.to_string(),
            class(member).unwrap_or_default(),
            member.games.to_string(),
            full_name,
        ]
    };
    let columns = [
        ("player", Align::Left),
        ("class", Align::Left),
        ("games", Align::Right),
        ("full name", Align::Left),
    ];
    aligned(columns, roster.members.iter().map(row).collect())
}

pub fn json(roster: &Roster) -> Value {
    let object = |member: &Member| {
        let Member { name, full_name, games, .. } = member;
        json!({"player": name, "class": class(member), "full_name": full_name, "games": games})
    };
    roster.members.iter().map(object).collect()
}

/// What came of one row of a class list.
pub fn enrolment_line(enrolment: &Enrolment) -> String {
    let Enrolment { pupil, player, status } = enrolment;
    let (full_name, class) = (pupil.full_name(), pupil.class.iter().join(""));
    match status {
        EnrolmentStatus::Added if enrolment.was_told_apart() => {
            format!("Added {full_name} as {player}, since there is another {}.", pupil.first_name)
        }
        EnrolmentStatus::Added => format!("Added {player}."),
        EnrolmentStatus::HereAlready if player.to_string() == full_name => {
            format!("{player} is here already.")
        }
        EnrolmentStatus::HereAlready => format!("{full_name} is here already, as {player}."),
        EnrolmentStatus::Moved { from } => format!("Moved {player} from {from} to {class}."),
        EnrolmentStatus::InAnotherClass(other) => {
            format!("Left out {full_name} of {class}, who may be {player} of {other}.")
        }
    }
}

/// `26 players added, 2 here already.`
pub fn enrolment_total(enrolments: &[Enrolment]) -> String {
    let added = enrolments.iter().filter(|it| it.status == EnrolmentStatus::Added).count();
    let here = enrolments.iter().filter(|it| !it.was_left_out()).count() - added;
    format!("{} added, {here} here already.", counted(added, "player"))
}
