//! Who is in a room, and how they have done from one race to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::handicap::RacePace;
use super::lane::SeatId;
use crate::games::common::player::Player;

pub const MAX_PLAYERS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    /// Connected, but not yet admitted by the host.
    Waiting,
    Here,
    /// Cut off a short while ago, and expected back.
    Reconnecting,
    /// Left, or cut off for long. The seat is kept for them while there is room.
    Gone,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomMember {
    pub seat: SeatId,
    /// The name that they go by here, which no other member has.
    pub player: Player,
    pub presence: Presence,
    pub races: usize,
    pub wins: usize,
    /// What they are playing between races. It is for the host, so it is never sent.
    #[serde(skip)]
    pub activity: Option<String>,
}

impl RoomMember {
    /// Whether they would be in a race that started now.
    pub fn is_in(&self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Reconnecting)
    }
}

/// How one member did in one race.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RaceResult {
    pub won: bool,
    pub pace: Option<RacePace>,
}

#[derive(Debug)]
struct MemberRecord {
    member: RoomMember,
    /// The name that they came with, before any number or renaming.
    own_name: Player,
    /// Their best before they came, by their own account.
    brought: Option<RacePace>,
    /// By the race's number, so that a late result can replace an earlier one.
    results: BTreeMap<usize, RaceResult>,
}

/// In the order of arrival.
#[derive(Debug, Default)]
pub struct Members {
    records: BTreeMap<SeatId, MemberRecord>,
    arrivals: u32,
}

impl Members {
    /// Gives a newcomer a seat, unless the room is full. A name that is taken gets a number.
    pub fn add(&mut self, own_name: Player, presence: Presence) -> Option<SeatId> {
        if self.records.len() >= MAX_PLAYERS {
            let gone = self.iter().find(|member| member.presence == Presence::Gone)?.seat;
            self.remove(gone);
        }
        let numbered = (2..).map(|number| own_name.numbered(number));
        let mut names = std::iter::once(own_name.clone()).chain(numbered);
        let player = names.find(|name| self.named(name).is_none())?;
        let seat = SeatId(self.arrivals);
        self.arrivals = self.arrivals.checked_add(1)?;
        let member = RoomMember { seat, player, presence, races: 0, wins: 0, activity: None };
        let record = MemberRecord { member, own_name, brought: None, results: BTreeMap::new() };
        self.records.insert(seat, record);
        Some(seat)
    }

    pub fn remove(&mut self, seat: SeatId) {
        self.records.remove(&seat);
    }

    pub fn iter(&self) -> impl Iterator<Item = &RoomMember> {
        self.records.values().map(|record| &record.member)
    }

    pub fn get(&self, seat: SeatId) -> Option<&RoomMember> {
        self.records.get(&seat).map(|record| &record.member)
    }

    pub fn named(&self, name: &Player) -> Option<&RoomMember> {
        self.iter().find(|member| member.player == *name)
    }

    pub fn own_name(&self, seat: SeatId) -> Option<&Player> {
        self.records.get(&seat).map(|record| &record.own_name)
    }

    pub fn presence(&self, seat: SeatId) -> Option<Presence> {
        self.get(seat).map(|member| member.presence)
    }

    pub fn set_presence(&mut self, seat: SeatId, presence: Presence) {
        self.change(seat, |record| record.member.presence = presence);
    }

    pub fn set_activity(&mut self, seat: SeatId, activity: Option<String>) {
        self.change(seat, |record| record.member.activity = activity);
    }

    /// Whether the name was free, and so is now theirs.
    pub fn rename(&mut self, seat: SeatId, name: Player) -> bool {
        let is_free = self.named(&name).is_none_or(|holder| holder.seat == seat);
        if is_free {
            self.change(seat, |record| record.member.player = name);
        }
        is_free
    }

    pub fn bring(&mut self, seat: SeatId, pace: Option<RacePace>) {
        self.change(seat, |record| record.brought = pace);
    }

    /// Every pace that a member is known to have made, here or before.
    pub fn paces(&self, seat: SeatId) -> Vec<RacePace> {
        let Some(record) = self.records.get(&seat) else { return Vec::new() };
        record.results.values().filter_map(|result| result.pace).chain(record.brought).collect()
    }

    /// Whether a handicap would give everyone the same target, or none.
    pub fn are_level(&self) -> bool {
        let racers = self.iter().filter(|member| member.is_in());
        racers.filter(|member| !self.paces(member.seat).is_empty()).count() < 2
    }

    /// Counts a result, in place of any earlier one from the same `race`.
    pub fn record(&mut self, race: usize, seat: SeatId, result: RaceResult) {
        self.change(seat, |MemberRecord { member, results, .. }| {
            results.insert(race, result);
            member.races = results.len();
            member.wins = results.values().filter(|result| result.won).count();
        });
    }

    fn change(&mut self, seat: SeatId, change: impl FnOnce(&mut MemberRecord)) {
        if let Some(record) = self.records.get_mut(&seat) {
            change(record);
        }
    }
}
