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
    /// The best that the host's history has under their name.
    on_record: Option<RacePace>,
    /// By the race's number, so that a late result can replace an earlier one.
    results: BTreeMap<usize, RaceResult>,
}

impl MemberRecord {
    fn add_results(&mut self, results: impl IntoIterator<Item = (usize, RaceResult)>) {
        self.results.extend(results);
        self.member.races = self.results.len();
        self.member.wins = self.results.values().filter(|result| result.won).count();
    }
}

/// In the order of arrival.
#[derive(Debug, Default)]
pub struct Members {
    records: BTreeMap<SeatId, MemberRecord>,
    arrivals: u32,
    /// The results of those who left, by the key of their name, for whoever next has that name.
    results_of_the_gone: BTreeMap<String, BTreeMap<usize, RaceResult>>,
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
        let earlier = self.results_of_the_gone.get(&player.key()).cloned().unwrap_or_default();
        let member = RoomMember { seat, player, presence, races: 0, wins: 0 };
        let results = BTreeMap::new();
        let mut record = MemberRecord { member, own_name, brought: None, on_record: None, results };
        record.add_results(earlier);
        self.records.insert(seat, record);
        Some(seat)
    }

    /// One who had already left keeps their wins for when they come back.
    pub fn remove(&mut self, seat: SeatId) {
        if let Some(MemberRecord { member, results, .. }) = self.records.remove(&seat)
            && member.presence == Presence::Gone
            && !results.is_empty()
        {
            self.results_of_the_gone.insert(member.player.key(), results);
        }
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

    /// Whether the name was free, and so is now theirs. They keep their results, and gain any that
    /// were left under that name.
    pub fn rename(&mut self, seat: SeatId, name: Player) -> bool {
        let is_free = self.named(&name).is_none_or(|holder| holder.seat == seat);
        if is_free && let Some(record) = self.records.get_mut(&seat) {
            self.results_of_the_gone.remove(&record.member.player.key());
            record.add_results(self.results_of_the_gone.remove(&name.key()).unwrap_or_default());
            (record.member.player, record.on_record) = (name, None);
        }
        is_free
    }

    pub fn bring(&mut self, seat: SeatId, pace: Option<RacePace>) {
        self.change(seat, |record| record.brought = pace);
    }

    pub fn set_pace_on_record(&mut self, seat: SeatId, pace: Option<RacePace>) {
        self.change(seat, |record| record.on_record = pace);
    }

    /// A pace says nothing of how a player will do under other rules.
    pub fn forget_paces(&mut self) {
        let mut results: Vec<_> = self.results_of_the_gone.values_mut().collect();
        for record in self.records.values_mut() {
            (record.brought, record.on_record) = (None, None);
            results.push(&mut record.results);
        }
        for result in results.into_iter().flat_map(BTreeMap::values_mut) {
            result.pace = None;
        }
    }

    /// Every pace that a member is known to have made, here or before. What they brought was made
    /// under their own name, so under another it gives way to that name's record.
    pub fn paces(&self, seat: SeatId) -> Vec<RacePace> {
        let Some(record) = self.records.get(&seat) else { return Vec::new() };
        let mut paces = Vec::from_iter(record.on_record);
        if paces.is_empty() || record.member.player == record.own_name {
            paces.extend(record.brought);
        }
        paces.extend(record.results.values().filter_map(|result| result.pace));
        paces
    }

    /// Whether a handicap would give everyone the same target, or none.
    pub fn are_level(&self) -> bool {
        let racers = self.iter().filter(|member| member.is_in());
        racers.filter(|member| !self.paces(member.seat).is_empty()).count() < 2
    }

    /// Counts a result, in place of any earlier one from the same `race`.
    pub fn record(&mut self, race: usize, seat: SeatId, result: RaceResult) {
        self.change(seat, |record| record.add_results([(race, result)]));
    }

    fn change(&mut self, seat: SeatId, change: impl FnOnce(&mut MemberRecord)) {
        if let Some(record) = self.records.get_mut(&seat) {
            change(record);
        }
    }
}
