//! What everyone sees of each seat, and the order that the seats are in.

use std::cmp::Reverse;
use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::handicap::RacePace;
use crate::engine::{Millis, Score};
use crate::games::common::player::Player;

/// A player's number in a room. It stays theirs from race to race, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
    /// What breaks a tie: how long it took to get through all the questions, in a round that ended
    /// that way, or else when the ranking score last changed.
    pub time: Millis,
    /// Under a handicap, what the player is out to make.
    pub target: Option<RacePace>,
    /// How much of the target has been made. Lanes that have it rank by it.
    pub percent: Option<Score>,
    /// From 1, once among [`Standings`]. Lanes that tie share a place.
    #[serde(skip)]
    pub place: Option<usize>,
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
    /// As it stands at the start.
    pub fn new(seat: SeatId, player: Player) -> Self {
        Self {
            seat,
            player,
            status: Status::Racing,
            figure: Score::default(),
            ranking_score: Score::default(),
            time: Millis::ZERO,
            target: None,
            percent: None,
            place: None,
        }
    }

    /// Whether the result can win and is worth keeping.
    pub fn counts(&self) -> bool {
        !matches!(self.status, Status::Disqualified(_))
    }

    pub fn has_scored(&self) -> bool {
        self.counts() && self.ranking_score > Score::default()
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

    /// What the player in `seat` may know of this lane in a test.
    pub fn in_a_test_for(&self, seat: Option<SeatId>) -> Self {
        let (figure, time) = (Score::default(), Millis::ZERO);
        let unmarked = Self { figure, ranking_score: figure, time, ..self.clone() };
        if Some(self.seat) == seat { self.clone() } else { unmarked }
    }

    /// Greater is better. Stopping early never wins a tie.
    fn rank(&self) -> impl Ord + use<> {
        let made = self.percent.unwrap_or(self.ranking_score);
        (self.counts(), made, self.status == Status::Finished, Reverse(self.time))
    }
}

/// Lanes, leader first. Copies share them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standings(Arc<[Lane]>);

impl FromIterator<Lane> for Standings {
    fn from_iter<I: IntoIterator<Item = Lane>>(lanes: I) -> Self {
        let mut placed: Vec<Lane> = Vec::new();
        for lane in lanes.into_iter().sorted_by_key(|lane| (Reverse(lane.rank()), lane.seat)) {
            let tied = placed.last().filter(|ahead| ahead.rank() == lane.rank());
            let place = tied.map_or(Some(placed.len() + 1), |ahead| ahead.place);
            placed.push(Lane { place, ..lane });
        }
        Self(placed.into())
    }
}

impl Standings {
    pub fn lanes(&self) -> &[Lane] {
        &self.0
    }

    pub fn of_seat(&self, seat: SeatId) -> Option<&Lane> {
        self.0.iter().find(|lane| lane.seat == seat)
    }

    pub fn of_player(&self, name: &Player) -> Option<&Lane> {
        self.0.iter().find(|lane| lane.player == *name)
    }

    /// The players whose results are still to come.
    pub fn awaited(&self) -> Vec<&Lane> {
        self.0.iter().filter(|lane| lane.is_unfinished()).sorted_by_key(|lane| lane.seat).collect()
    }

    /// Those in first place. Nobody wins with nothing.
    pub fn winners(&self) -> Vec<&Lane> {
        let has_won = |lane: &&Lane| lane.place == Some(1) && lane.has_scored();
        self.0.iter().filter(has_won).collect()
    }
}

/// Those of `lanes` that matter most to whoever is in `seat`, in order. As `rows` allows: their
/// own, the leader, the one ahead, the one behind, second, third, and then further neighbours.
pub fn nearest_lanes(lanes: &[Lane], rows: usize, seat: Option<SeatId>) -> Vec<&Lane> {
    let own = lanes.iter().position(|lane| Some(lane.seat) == seat).unwrap_or(0);
    let neighbours = |distance| [own.saturating_sub(distance), own + distance];
    let first = [[own, 0], neighbours(1), [1, 2]].into_iter();
    let wanted = first.chain((2..lanes.len()).map(neighbours)).flatten();
    let fitting = wanted.filter(|&index| index < lanes.len()).unique().take(rows);
    fitting.sorted().filter_map(|index| lanes.get(index)).collect()
}
