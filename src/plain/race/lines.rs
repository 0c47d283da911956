//! A room's doings, in words.

use itertools::Itertools;

use crate::class::Roster;
use crate::coach::explain;
use crate::games::race::{MissedQuestion, Presence, RoomMember, Standings};
use crate::questions::Notation;
use crate::room::{HostStatus, Lobby, RoomStatus};

pub fn invitation(HostStatus { code, .. }: &HostStatus) -> [String; 2] {
    [format!("Listening on {}.", code.address), format!("Join with: reckon join {code}")]
}

/// A change in who is in the room.
pub enum MemberChange<'a> {
    Joined(&'a RoomMember),
    Left(&'a RoomMember),
    /// Anything else, in words.
    Other(String),
}

pub fn member_changes<'a>(before: &'a Lobby, after: &'a Lobby) -> Vec<MemberChange<'a>> {
    use Presence::*;
    let mut changes = Vec::new();
    let gone = before.members.iter().filter(|it| it.is_in() && after.member(it.seat).is_none());
    changes.extend(gone.map(MemberChange::Left));
    for member in &after.members {
        let (old, name) = (before.member(member.seat), &member.player);
        if let Some(old) = old.filter(|old| old.player.to_string() != name.to_string()) {
            changes.push(MemberChange::Other(format!("{} is now {name}.", old.player)));
        }
        changes.push(match (old.map_or(Gone, |old| old.presence), member.presence) {
            (Gone | Waiting, Here | Reconnecting) => MemberChange::Joined(member),
            (Here | Reconnecting, Gone) => MemberChange::Left(member),
            (Gone, Waiting) => {
                MemberChange::Other(format!("{name} is waiting: `admit` lets them in."))
            }
            (Here, Reconnecting) => MemberChange::Other(format!("{name} is cut off.")),
            (Reconnecting, Here) => MemberChange::Other(format!("{name} is back.")),
            _ => continue,
        });
    }
    changes
}

/// Whom a guest's rounds will be saved under.
pub fn matching(member: &RoomMember, roster: &Roster) -> String {
    let name = &member.player;
    match (roster.find(name), roster.suggest(name).first()) {
        (Some(known), _) => format!("{name} is the player {known} here."),
        (None, Some(likely)) => {
            format!("{name} is new here, unless you `rename {name} = {likely}`.")
        }
        (None, None) => format!("{name} is new here."),
    }
}

pub fn standings(standings: &Standings, status: &RoomStatus) -> Vec<String> {
    let (lobby, leaders) = (&status.lobby, standings.leaders(status.seat));
    let shown = if lobby.options.leaders_only { &leaders } else { standings };
    let lanes = shown.lanes().iter();
    let mut lines = lanes
        .map(|it| format!("{}. {}: {}", it.place, it.player, it.podium_result()))
        .collect_vec();
    if lobby.members.iter().any(|member| member.races > 1) {
        let members = lobby.members.iter().filter(|it| it.wins > 0 || !lobby.options.leaders_only);
        let mut wins = members.map(|member| format!("{} {}", member.player, member.wins));
        lines.push(format!("Wins: {}", wins.join(", ")));
    }
    lines
}

pub fn most_missed(MissedQuestion { question, missed_by, tried_by }: &MissedQuestion) -> String {
    let (solved, how) = (question.solved(Notation::Ascii), explain(question));
    let steps = how.steps(Notation::Ascii).join("; ");
    format!("Most missed, by {missed_by} of {tried_by}: {solved}. {}: {steps}.", how.name)
}
