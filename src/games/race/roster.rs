//! Who is in a room, and how they have done from one race to the next.

use serde::{Deserialize, Serialize};

use super::handicap::RacePace;
use super::lane::{Lane, Standings};
use crate::engine::Summary;
use crate::games::common::player::Player;

pub const MAX_PLAYERS: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceTally {
    pub races: usize,
    pub wins: usize,
    /// One for each player beaten.
    pub points: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub player: Player,
    /// False for one who has dropped or left.
    pub present: bool,
    pub tally: RaceTally,
}

#[derive(Debug)]
struct RosterEntry {
    member: Member,
    /// The name that they came with, before any number.
    asked: Player,
    brought: Option<RacePace>,
    results: Vec<Summary>,
}

/// In the order of first arrival.
#[derive(Debug, Default)]
pub struct Roster(Vec<RosterEntry>);

impl Roster {
    /// The name that a player goes by here, unless there is no room. One who comes back has the
    /// name and tally that they left with.
    pub fn admit(&mut self, asked: Player) -> Option<Player> {
        let was_here = self.absent(|entry| entry.member.player == asked);
        let was_here = was_here.or_else(|| self.absent(|entry| entry.asked == asked));
        if let Some(entry) = was_here.and_then(|index| self.0.get_mut(index)) {
            entry.member.present = true;
            return Some(entry.member.player.clone());
        }
        if self.0.len() >= MAX_PLAYERS {
            self.0.remove(self.absent(|_| true)?);
        }
        let mut names = std::iter::once(asked.clone()).chain((2..).map(|n| asked.numbered(n)));
        let player = names.find(|name| self.members().all(|member| member.player != *name))?;
        let member = Member { player: player.clone(), present: true, tally: RaceTally::default() };
        self.0.push(RosterEntry { member, asked, brought: None, results: Vec::new() });
        Some(player)
    }

    pub fn lose(&mut self, player: &Player) {
        if let Some(entry) = self.entry(player) {
            entry.member.present = false;
        }
    }

    pub fn remove(&mut self, player: &Player) {
        self.0.retain(|entry| entry.member.player != *player);
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.0.iter().map(|entry| &entry.member)
    }

    pub fn bring(&mut self, player: &Player, pace: Option<RacePace>) {
        if let Some(entry) = self.entry(player) {
            entry.brought = pace;
        }
    }

    /// What the host has seen for itself comes before what a player says.
    pub fn pace(&self, player: &Player) -> Option<RacePace> {
        let entry = self.0.iter().find(|entry| entry.member.player == *player)?;
        RacePace::of(&entry.results).or(entry.brought)
    }

    /// Adds a race to the tallies and paces. `summary` gives the round in a seat.
    pub fn record(&mut self, standings: &Standings, summary: impl Fn(usize) -> Option<Summary>) {
        for lane in standings.lanes() {
            let Some(entry) = self.entry(&lane.player) else { continue };
            let tally = &mut entry.member.tally;
            tally.races += 1;
            if let Some(summary) = summary(lane.seat).filter(|it| lane.counts() && it.answers > 0) {
                let is_beaten = |other: &&Lane| other.place > lane.place;
                tally.points += standings.lanes().iter().filter(is_beaten).count();
                tally.wins += usize::from(lane.place == 1);
                entry.results.push(summary);
            }
        }
    }

    fn entry(&mut self, player: &Player) -> Option<&mut RosterEntry> {
        self.0.iter_mut().find(|entry| entry.member.player == *player)
    }

    fn absent(&self, matches: impl Fn(&RosterEntry) -> bool) -> Option<usize> {
        self.0.iter().position(|entry| !entry.member.present && matches(entry))
    }
}
