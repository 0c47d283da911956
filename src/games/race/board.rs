//! What one screen may show of a race. A test keeps marks private, and `leaders_only` keeps back
//! who is last or still playing.

use std::borrow::Cow;

use itertools::Itertools;

use super::lane::{Lane, SeatId, Standings, Status};
use crate::engine::text::counted;

const MOST_LEADERS: usize = 5;
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Board {
    /// Every lane, including those that must not be shown.
    pub standings: Standings,
    /// Whose screen it is. A host who only watches has no seat.
    pub seat: Option<SeatId>,
    /// Whether the race has stopped waiting for those who are still playing.
    pub has_podium: bool,
    pub is_test: bool,
    pub leaders_only: bool,
}

impl Board {
    pub fn own(&self) -> Option<&Lane> {
        self.standings.of_seat(self.seat?)
    }

    /// Whether the host has the player's whole round.
    pub fn has_own_result(&self) -> bool {
        self.own().is_some_and(|lane| !lane.is_unfinished())
    }

    /// At most half of all the lanes lead, so that nobody can work out who is last.
    fn leaders(&self) -> &[Lane] {
        let lanes = self.standings.lanes();
        &lanes[..(lanes.len() / 2).clamp(1, MOST_LEADERS).min(lanes.len())]
    }

    /// The lanes to show. The player's own has no place if they are not among the leaders.
    pub fn lanes(&self) -> Cow<'_, [Lane]> {
        if self.is_test {
            return Cow::default();
        }
        if !self.leaders_only {
            return self.standings.lanes().into();
        }
        let mut lanes = self.leaders().to_vec();
        for lane in &mut lanes {
            if lane.is_unfinished() && Some(lane.seat) != self.seat {
                lane.status = Status::Finished;
            }
        }
        if let Some(own) = self.own()
            && !self.leaders().contains(own)
        {
            lanes.push(Lane { place: None, ..own.clone() });
        }
        lanes.into()
    }

    /// `Place 2 of 5`.
    pub fn placing(&self) -> Option<String> {
        let own = self.own()?;
        if self.is_test || (self.leaders_only && !self.leaders().contains(own)) {
            return None;
        }
        Some(format!("Place {} of {}", own.place?, self.standings.lanes().len()))
    }

    /// Who has won. Nobody is called the winner while a result is still to come.
    pub fn headline(&self) -> String {
        let winners = self.standings.winners();
        let is_settled = self.standings.awaited().is_empty();
        match winners[..] {
            [] if is_settled => "Nobody scored, so nobody wins.".into(),
            [] => "Nobody has scored so far.".into(),
            [first, ..] if !is_settled => format!("{} leads so far.", first.player),
            [only] if Some(only.seat) == self.seat => "★ You win! ★".into(),
            [only] => format!("{} wins!", only.player),
            _ => "A tie for first!".into(),
        }
    }

    /// `Waiting for Ada (cut off), Bea, Cy and 2 more.`, or with no names, `Waiting for 5 players.`
    pub fn waiting_for(&self) -> Option<String> {
        let awaited = self.standings.awaited();
        if !awaited.is_empty() && (self.is_test || self.leaders_only) {
            return Some(format!("Waiting for {}.", counted(awaited.len(), "player")));
        }
        let name = |lane: &&Lane| match lane.status {
            Status::Dropped => format!("{} (cut off)", lane.player),
            _ => lane.player.to_string(),
        };
        let mut names = awaited.iter().take(MOST_NAMED).map(name).collect_vec();
        if awaited.len() > MOST_NAMED {
            names.push(format!("{} more", awaited.len() - MOST_NAMED));
        }
        Some(match names.split_last()? {
            (only, []) => format!("Waiting for {only}."),
            (last, others) => format!("Waiting for {} and {last}.", others.join(", ")),
        })
    }

    /// `Finished: 2 of 28`, and then their names in the order of the alphabet. With `leaders_only`
    /// there are no names, since they would show who is left.
    pub fn finished(&self) -> (String, Vec<String>) {
        let all = self.standings.lanes();
        let finished = all.iter().filter(|lane| !lane.is_unfinished()).collect_vec();
        let count = format!("Finished: {} of {}", finished.len(), all.len());
        if self.leaders_only {
            return (count, Vec::new());
        }
        let by_name = finished.into_iter().sorted_by_key(|lane| lane.player.key());
        let name = |lane: &Lane| match lane.status {
            Status::Finished => lane.player.to_string(),
            status => format!("{} ({status})", lane.player),
        };
        (count, by_name.map(name).collect())
    }
}
