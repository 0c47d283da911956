//! Who is in a room, and how they have done from one race to the next.

use serde::{Deserialize, Serialize};

use super::handicap::Pace;
use super::lane::{Lane, Standings};
use crate::engine::Summary;
use crate::games::common::player::Player;

pub const MAX_PLAYERS: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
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
    pub tally: Tally,
}

#[derive(Debug)]
struct Place {
    member: Member,
    /// The name that they came with, before any number.
    asked: Player,
    brought: Option<Pace>,
    results: Vec<Summary>,
}

/// In the order of first arrival.
#[derive(Debug, Default)]
pub struct Roster(Vec<Place>);

impl Roster {
    /// The name that a player goes by here, unless there is no room. One who comes back has the
    /// name and tally that they left with.
    pub fn admit(&mut self, asked: Player) -> Option<Player> {
        let was_here = self.absent(|place| place.member.player == asked);
        let was_here = was_here.or_else(|| self.absent(|place| place.asked == asked));
        if let Some(place) = was_here.and_then(|index| self.0.get_mut(index)) {
            place.member.present = true;
            return Some(place.member.player.clone());
        }
        if self.0.len() >= MAX_PLAYERS {
            self.0.remove(self.absent(|_| true)?);
        }
        let mut names = std::iter::once(asked.clone()).chain((2..).map(|n| asked.numbered(n)));
        let player = names.find(|name| self.members().all(|member| member.player != *name))?;
        let member = Member { player: player.clone(), present: true, tally: Tally::default() };
        self.0.push(Place { member, asked, brought: None, results: Vec::new() });
        Some(player)
    }

    pub fn lose(&mut self, player: &Player) {
        if let Some(place) = self.place(player) {
            place.member.present = false;
        }
    }

    pub fn remove(&mut self, player: &Player) {
        self.0.retain(|place| place.member.player != *player);
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.0.iter().map(|place| &place.member)
    }

    pub fn bring(&mut self, player: &Player, pace: Option<Pace>) {
        if let Some(place) = self.place(player) {
            place.brought = pace;
        }
    }

    /// What the host has seen for itself comes before what a player says.
    pub fn pace(&self, player: &Player) -> Option<Pace> {
        let place = self.0.iter().find(|place| place.member.player == *player)?;
        Pace::of(&place.results).or(place.brought)
    }

    /// Adds a race to the tallies and paces. `summary` gives the round in a seat.
    pub fn record(&mut self, standings: &Standings, summary: impl Fn(usize) -> Option<Summary>) {
        for lane in standings.lanes() {
            let Some(place) = self.place(&lane.player) else { continue };
            let tally = &mut place.member.tally;
            tally.races += 1;
            if let Some(summary) = summary(lane.seat).filter(|it| lane.counts() && it.answers > 0) {
                let is_beaten = |other: &&Lane| other.place > lane.place;
                tally.points += standings.lanes().iter().filter(is_beaten).count();
                tally.wins += usize::from(lane.place == 1);
                place.results.push(summary);
            }
        }
    }

    fn place(&mut self, player: &Player) -> Option<&mut Place> {
        self.0.iter_mut().find(|place| place.member.player == *player)
    }

    fn absent(&self, matches: impl Fn(&Place) -> bool) -> Option<usize> {
        self.0.iter().position(|place| !place.member.present && matches(place))
    }
}
