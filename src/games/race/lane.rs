//! What everyone sees of each seat, and the order that the seats are in.

use std::cmp::Reverse;
use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::handicap::RacePace;
use crate::engine::{Millis, Score};
use crate::games::common::player::Player;

/// A player's number in a room. It stays theirs from race to race, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeatId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lane {
    pub seat: SeatId,
    pub player: Player,
    pub status: Status,
    /// The number to show.
    pub figure: Score,
    /// The number to rank by.
    pub ranking_score: Score,
    /// How long a finished round took, or else when the ranking score last changed.
    pub time: Millis,
    /// Under a handicap, what the player is out to make.
    pub target: Option<RacePace>,
    /// How much of the target has been made. Lanes that have it rank by it.
    pub percent: Option<Score>,
    /// From 1, once among [`Standings`]. Lanes that tie share a place.
    #[serde(skip)]
    pub place: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Racing,
    Finished,
    /// Ended early by the player.
    Stopped,
    /// Cut off from the host, and perhaps still playing. The rest of the round may yet arrive.
    Dropped,
    Disqualified(Foul),
}

/// A move that honest play never makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Foul {
    #[error("its times ran backwards")]
    Backwards,
    #[error("the clock was paused")]
    Paused,
    #[error("it passed the limit on keys or on time")]
    TooLong,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Racing => "racing",
            Self::Finished => "finished",
            Self::Stopped => "stopped",
            Self::Dropped => "dropped",
            Self::Disqualified(_) => "disqualified",
        })
    }
}

impl Lane {
    /// Whether the result can win and is worth keeping.
    pub fn counts(&self) -> bool {
        !matches!(self.status, Status::Disqualified(_))
    }

    pub fn is_unfinished(&self) -> bool {
        matches!(self.status, Status::Racing | Status::Dropped)
    }

    /// The score, with any share of a target, and whatever cut the round short.
    pub fn result(&self) -> String {
        let percent = self.percent.map(|percent| format!("{:.0}%", f64::from(percent)));
        let is_usual = matches!(self.status, Status::Racing | Status::Finished);
        let remarks =
            percent.into_iter().chain((!is_usual).then(|| self.status.to_string())).join(", ");
        if remarks.is_empty() {
            self.figure.to_string()
        } else {
            format!("{} ({remarks})", self.figure)
        }
    }

    /// As it stands on a podium, where a round that is still going is worth a remark too.
    pub fn podium_result(&self) -> String {
        match self.status {
            Status::Racing => format!("{}, still racing", self.result()),
            _ => self.result(),
        }
    }

    /// Greater is better. Stopping early never wins a tie.
    fn rank(&self) -> impl Ord + use<> {
        let made = self.percent.unwrap_or(self.ranking_score);
        (self.counts(), made, self.status == Status::Finished, Reverse(self.time))
    }
}

const MOST_LEADERS: usize = 5;

/// Lanes, leader first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standings(Vec<Lane>);

impl FromIterator<Lane> for Standings {
    fn from_iter<I: IntoIterator<Item = Lane>>(lanes: I) -> Self {
        let mut placed: Vec<Lane> = Vec::new();
        for lane in lanes.into_iter().sorted_by_key(|lane| (Reverse(lane.rank()), lane.seat)) {
            let tied = placed.last().filter(|ahead| ahead.rank() == lane.rank());
            let place = tied.map_or(placed.len() + 1, |ahead| ahead.place);
            placed.push(Lane { place, ..lane });
        }
        Self(placed)
    }
}

impl Standings {
    pub fn lanes(&self) -> &[Lane] {
        &self.0
    }

    pub fn of_seat(&self, seat: SeatId) -> Option<&Lane> {
        self.0.iter().find(|lane| lane.seat == seat)
    }

    /// The players whose results are still to come.
    pub fn awaited(&self) -> Vec<&Lane> {
        self.0.iter().filter(|lane| lane.is_unfinished()).sorted_by_key(|lane| lane.seat).collect()
    }

    /// `Waiting for Ada (cut off), Bea, Cy and 2 more.`
    pub fn waiting_for(&self) -> Option<String> {
        const MOST_NAMED: usize = 3;
        let name = |lane: &&Lane| match lane.status {
            Status::Dropped => format!("{} (cut off)", lane.player),
            _ => lane.player.to_string(),
        };
        let awaited = self.awaited();
        let mut names = awaited.iter().take(MOST_NAMED).map(name).collect_vec();
        if awaited.len() > MOST_NAMED {
            names.push(format!("{} more", awaited.len() - MOST_NAMED));
        }
        Some(match names.split_last()? {
            (only, []) => format!("Waiting for {only}."),
            (last, others) => format!("Waiting for {} and {last}.", others.join(", ")),
        })
    }

    /// The leading lanes, and the one in `seat`. They are at most half of all, so that nobody can
    /// work out who is last from who is left.
    pub fn leaders(&self, seat: Option<SeatId>) -> Self {
        let count = (self.0.len() / 2).clamp(1, MOST_LEADERS);
        let shown = |(index, lane): &(usize, &Lane)| *index < count || Some(lane.seat) == seat;
        Self(self.0.iter().enumerate().filter(shown).map(|(_, lane)| lane.clone()).collect())
    }

    /// The lanes that matter most to whoever is in `seat`, in order. As `rows` allows: their own,
    /// the leader, the one ahead, the one behind, second, third, and then further neighbours.
    pub fn shown(&self, rows: usize, seat: Option<SeatId>) -> Vec<&Lane> {
        let own = self.0.iter().position(|lane| Some(lane.seat) == seat).unwrap_or(0);
        let neighbours = |distance| [own.saturating_sub(distance), own + distance];
        let first = [[own, 0], neighbours(1), [1, 2]].into_iter();
        let wanted = first.chain((2..self.0.len()).map(neighbours)).flatten();
        let fitting = wanted.filter(|&index| index < self.0.len()).unique().take(rows);
        fitting.sorted().filter_map(|index| self.0.get(index)).collect()
    }
}
