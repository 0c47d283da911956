//! A live race, as its host sees it: every move is checked and played again.
//!
//! The host's copy of a round is moved on only by its player's own moves, however late they come,
//! so the two always end the same.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::feed::Move;
use super::handicap::{RacePace, targets};
use super::lane::{Foul, Lane, SeatId, Standings};
use super::members::RaceResult;
use super::seat::Seat;
use crate::engine::text::printable;
use crate::engine::{Input, Millis, Timed};
use crate::games::common::player::Player;
use crate::games::rounds::round::Round;

/// The most that a player may type in one race. A whole line counts as its bytes and Enter.
pub const MAX_KEYS: usize = 200_000;
const LONGEST_RACE: Millis = Millis::from_seconds(7 * 24 * 60 * 60);

/// A seat, and what its moves have come to.
#[derive(Debug)]
struct Entrant {
    seat: Seat,
    keys: usize,
    /// When the player's clock is thought to have started. Until `has_begun`, it is the plan.
    go: Millis,
    has_begun: bool,
    last_heard: Millis,
}

impl Entrant {
    fn check(&mut self, played: &Move) -> Result<(), Foul> {
        if let Move::Input(Timed { at, input }) = played {
            self.keys += match input {
                Input::Pause | Input::Resume => return Err(Foul::Paused),
                _ if *at < self.seat.round().engine.now() => return Err(Foul::Backwards),
                Input::Line(text) | Input::Hint(Some(text)) => text.len() + 1,
                _ => 1,
            };
        }
        if self.keys > MAX_KEYS || played.at() > LONGEST_RACE {
            return Err(Foul::TooLong);
        }
        Ok(())
    }
}

/// Every `now` is on the host's clock.
#[derive(Debug, Default)]
pub struct Race {
    entrants: BTreeMap<SeatId, Entrant>,
}

impl Race {
    /// Seats a player whose clock should start at `go`.
    pub fn add(&mut self, id: SeatId, player: Player, round: Round, go: Millis) {
        let seat = Seat::new(id, player, round);
        self.entrants.insert(id, Entrant { seat, keys: 0, go, has_begun: false, last_heard: go });
    }

    pub fn remove(&mut self, id: SeatId) {
        self.entrants.remove(&id);
    }

    pub fn seat(&mut self, id: SeatId) -> Option<&mut Seat> {
        self.entrants.get_mut(&id).map(|entrant| &mut entrant.seat)
    }

    pub fn round(&self, id: SeatId) -> Option<&Round> {
        self.entrants.get(&id).map(|entrant| entrant.seat.round())
    }

    pub fn seat_called(&self, name: &Player) -> Option<SeatId> {
        self.entrants.iter().find(|(_, it)| it.seat.player() == name).map(|(&id, _)| id)
    }

    pub fn seat_ids(&self) -> Vec<SeatId> {
        self.entrants.keys().copied().collect()
    }

    /// Gives a target to each player who has not begun, from the best of their `paces`. A race that
    /// began level stays level.
    pub fn handicap(&mut self, paces: impl Fn(SeatId) -> Vec<RacePace>) {
        let began_level = |entrant: &Entrant| entrant.has_begun && entrant.seat.target().is_none();
        if self.entrants.values().any(began_level) {
            return;
        }
        let best = self.entrants.iter().map(|(&id, entrant)| entrant.seat.hardest(paces(id)));
        let targets = targets(&best.collect_vec());
        for (entrant, target) in self.entrants.values_mut().zip(targets) {
            if !entrant.has_begun {
                entrant.seat.aim(target);
            }
        }
    }

    pub fn play(&mut self, id: SeatId, played: Move, now: Millis) {
        let Some(entrant) = self.entrants.get_mut(&id) else { return };
        if entrant.seat.is_over() {
            return;
        }
        if let Err(foul) = entrant.check(&played) {
            return entrant.seat.disqualify(foul);
        }
        // The move that took the least time to arrive says best when the player's clock started.
        let go = now - played.at();
        entrant.go = if entrant.has_begun { entrant.go.min(go) } else { go };
        (entrant.has_begun, entrant.last_heard) = (true, now);
        if is_printable(&played) {
            entrant.seat.play(played);
        }
    }

    /// What the player's own clock reads by now, if their round has begun.
    pub fn clock(&self, id: SeatId, now: Millis) -> Option<Millis> {
        let entrant = self.entrants.get(&id).filter(|entrant| entrant.has_begun)?;
        Some(entrant.seat.round().engine.now().max(now - entrant.go))
    }

    /// When nobody will be worth waiting for, or `None` if every round is over. A player is, until
    /// `patience` has passed since they were last heard, and since their round's time ran out.
    pub fn waits_until(&self, patience: Millis) -> Option<Millis> {
        let unfinished = self.entrants.values().filter(|entrant| !entrant.seat.is_over());
        let until = |entrant: &Entrant| {
            let round = entrant.seat.round();
            let due = round.engine.deadline().max(round.game().playable().countdown());
            entrant.last_heard.max(entrant.go + due.unwrap_or_default()) + patience
        };
        unfinished.map(until).max()
    }

    pub fn has_changes(&self) -> bool {
        self.entrants.values().any(|entrant| entrant.seat.is_stale())
    }

    /// The lanes that may have changed since they were last asked for.
    pub fn changes(&mut self) -> Vec<Lane> {
        let stale = self.entrants.values_mut().filter(|entrant| entrant.seat.is_stale());
        stale.map(|entrant| entrant.seat.lane().clone()).collect()
    }

    pub fn standings(&mut self) -> Standings {
        self.entrants.values_mut().map(|entrant| entrant.seat.lane().clone()).collect()
    }

    /// How each player has done, as things stand.
    pub fn results(&mut self) -> Vec<(SeatId, RaceResult)> {
        let standings = self.standings();
        let winners = standings.winners();
        let result = |lane: &Lane| {
            let seat = self.seat(lane.seat)?;
            let won = winners.contains(&lane);
            Some((lane.seat, RaceResult { won, pace: seat.pace() }))
        };
        standings.lanes().iter().filter_map(result).collect()
    }
}

fn is_printable(played: &Move) -> bool {
    let Move::Input(timed) = played else { return true };
    let text = timed.to_string();
    printable(&text) == text
}
