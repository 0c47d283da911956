//! A room's doings, in words.

use itertools::Itertools;

use crate::class::Roster;
use crate::coach::explain;
use crate::games::race::{ActivityState, Board, MissedQuestion, Presence, RoomMember};
use crate::questions::Notation;
use crate::room::{Client, HostStatus, Lobby, RoomOptions, RoomStatus};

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

/// Each of the host's options that has changed, as it now stands.
pub fn option_changes(before: RoomOptions, after: RoomOptions) -> Vec<&'static str> {
    let states = |it: RoomOptions| {
        [
            if it.locked { "The room is locked." } else { "The room is open." },
            if it.handicap { "The handicap is on." } else { "The handicap is off." },
            if it.leaders_only { "Only the leaders show." } else { "Everyone shows." },
            if it.overtime { "Races have overtime." } else { "Races end at the buzzer." },
            if it.work_only { "Other games are hidden." } else { "Free play is allowed." },
            if it.silent { "The room is silent." } else { "Sound is allowed." },
        ]
    };
    let pairs = states(before).into_iter().zip(states(after));
    pairs.filter(|(old, new)| old != new).map(|(_, new)| new).collect()
}

/// Who has just finished working alone, or become stuck.
pub fn activity_changes(before: &RoomStatus, client: &Client) -> Vec<String> {
    let mut changes = Vec::new();
    for member in client.listed() {
        let old = before.host.as_ref().and_then(|host| host.activities.get(&member.seat));
        if let Some(activity) = client.activity_of(member)
            && matches!(activity.state, ActivityState::Finished | ActivityState::Stuck)
            && old.map(|old| old.state) != Some(activity.state)
        {
            changes.push(format!("{}: {activity}", member.player));
        }
    }
    changes
}

/// Who is here, and what each is doing.
pub fn lobby(client: &Client) -> Vec<String> {
    let mut lines = vec![format!("Players: {}", client.listed().len())];
    lines.extend(client.progress());
    for member in client.listed() {
        lines.push(match (member.presence, client.activity_of(member)) {
            (Presence::Waiting, _) => format!("{}: waiting", member.player),
            (Presence::Reconnecting, _) => format!("{}: cut off", member.player),
            (_, Some(activity)) => format!("{}: {activity}", member.player),
            (_, None) => member.player.to_string(),
        });
    }
    lines
}

pub fn standings(board: &Board, lobby: &Lobby) -> Vec<String> {
    if board.is_test {
        let mark = board.own().map(|own| format!("Your mark: {}", own.result()));
        let (count, names) = board.finished();
        let names =
            if names.is_empty() { String::new() } else { format!(": {}", names.join(", ")) };
        return mark.into_iter().chain([count + &names]).collect();
    }
    let mut lines = Vec::new();
    for lane in board.lanes().iter() {
        let place = lane.place.map(|place| format!("{place}. ")).unwrap_or_default();
        lines.push(format!("{place}{}: {}", lane.player, lane.podium_result()));
    }
    if lobby.members.iter().any(|member| member.races > 1) {
        let members = lobby.members.iter().filter(|it| it.wins > 0 || !board.leaders_only);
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
