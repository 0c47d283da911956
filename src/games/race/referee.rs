//! A live race, as its host sees it: every move is checked and played again.

use super::feed::Move;
use super::handicap::{RacePace, targets};
use super::lane::{Foul, Lane, Standings, Status};
use super::seat::Seat;
use crate::engine::text::printable;
use crate::engine::{Input, Millis, Timed};
use crate::games::common::player::Player;
use crate::games::rounds::round::Round;

/// The most that a player may type in one race. A whole line counts as its bytes and Enter.
pub const MAX_KEYS: usize = 200_000;

#[derive(Clone, Copy, Debug)]
pub struct Allowances {
    /// How far a player's clock may run ahead of the host's, since no two tick quite alike.
    pub ahead: Millis,
    /// How long after its own time an input may arrive.
    pub late: Millis,
    /// How long the question that is open when a countdown ends may take.
    pub overtime: Millis,
    /// How long a player may give no input while no clock runs, as at a held answer.
    pub idle: Millis,
}

impl Default for Allowances {
    fn default() -> Self {
        let [ahead, late, overtime, idle] = [1, 10, 15, 120].map(Millis::from_seconds);
        Self { ahead, late, overtime, idle }
    }
}

/// A seat, and what its moves have come to.
#[derive(Debug)]
struct Entrant {
    seat: Seat,
    latest: Millis,
    keys: usize,
}

impl Entrant {
    fn check(&mut self, played: &Move, limit: Millis) -> Result<(), Foul> {
        let previous = std::mem::replace(&mut self.latest, played.at());
        self.keys += match played {
            Move::Input(Timed { input: Input::Pause | Input::Resume, .. }) => Err(Foul::Paused)?,
            Move::Input(Timed { input: Input::Line(text) | Input::Hint(Some(text)), .. }) => {
                text.len() + 1
            }
            Move::Input(_) => 1,
            Move::Clock(_) => 0,
        };
        match played.at() {
            at if at < previous => Err(Foul::Backwards),
            at if at > limit => Err(Foul::Ahead),
            _ if self.keys > MAX_KEYS => Err(Foul::TooManyKeys),
            _ => Ok(()),
        }
    }

    /// Runs the round on to `at`, and ends it there if it has kept everyone waiting.
    fn reach(&mut self, at: Millis, allowed: Allowances) {
        self.seat.play(Move::Clock(at));
        let engine = &self.seat.round().engine;
        let last_input = engine.log().last().map(|timed| timed.at).unwrap_or_default();
        let is_overdue = match engine.game().playable().countdown() {
            Some(_) if !self.seat.has_time_left(at) => {
                !self.seat.has_time_left(at - allowed.overtime)
            }
            _ => engine.deadline().is_none() && at - last_input > allowed.idle,
        };
        if is_overdue {
            self.stop(at);
        }
    }

    fn stop(&mut self, at: Millis) {
        self.seat.play(Move::Input(Timed { at, input: Input::End }));
    }
}

/// Seats are numbered from 0, and `now` is the host's time since the start.
#[derive(Debug)]
pub struct Race {
    entrants: Vec<Entrant>,
    allowed: Allowances,
}

impl Race {
    pub fn new(round: &Round, players: Vec<Player>, allowed: Allowances) -> Self {
        let seats = (0..).zip(players).map(|(seat, player)| Seat::new(seat, player, round.clone()));
        let entrants = seats.map(|seat| Entrant { seat, latest: Millis::ZERO, keys: 0 }).collect();
        Self { entrants, allowed }
    }

    /// Gives each seat a target from its player's pace.
    pub fn handicap(&mut self, pace: impl Fn(&Player) -> Option<RacePace>) {
        let paces: Vec<_> = self.seats().map(|seat| pace(seat.player())).collect();
        for (entrant, target) in self.entrants.iter_mut().zip(targets(&paces)) {
            entrant.seat.aim(target);
        }
    }

    pub fn play(&mut self, seat: usize, played: Move, now: Millis) {
        let allowed = self.allowed;
        let Some(entrant) = self.racing(seat) else { return };
        if let Err(foul) = entrant.check(&played, now + allowed.ahead) {
            return entrant.seat.mark(Status::Disqualified(foul));
        }
        match &played {
            Move::Clock(at) => entrant.reach(*at, allowed),
            Move::Input(timed) if timed.at < now - allowed.late => {
                entrant.seat.mark(Status::Dropped);
            }
            Move::Input(timed) if !is_printable(timed) => {}
            Move::Input(timed) => {
                entrant.reach(timed.at, allowed);
                entrant.seat.play(played);
            }
        }
    }

    /// Runs every round on, as far as no input that is still to come could change it.
    pub fn settle(&mut self, now: Millis) {
        for entrant in &mut self.entrants {
            entrant.reach(now - self.allowed.late, self.allowed);
        }
    }

    /// Marks a player whose connection has gone, unless their round is over.
    pub fn lose(&mut self, seat: usize) {
        if let Some(entrant) = self.racing(seat) {
            entrant.seat.mark(Status::Dropped);
        }
    }

    pub fn remove(&mut self, player: &Player) {
        let seats = self.entrants.iter_mut().map(|entrant| &mut entrant.seat);
        seats.filter(|seat| seat.player() == player).for_each(|seat| seat.mark(Status::Removed));
    }

    /// Stops every round that is still going.
    pub fn end(&mut self, now: Millis) {
        self.entrants.iter_mut().for_each(|entrant| entrant.stop(now));
    }

    pub fn is_over(&self) -> bool {
        self.seats().all(Seat::is_over)
    }

    pub fn has_changes(&self) -> bool {
        self.seats().any(Seat::is_stale)
    }

    /// The lanes that may have changed since they were last asked for.
    pub fn changes(&mut self) -> Vec<Lane> {
        let stale = self.entrants.iter_mut().filter(|entrant| entrant.seat.is_stale());
        stale.map(|entrant| entrant.seat.lane().clone()).collect()
    }

    pub fn standings(&mut self) -> Standings {
        self.entrants.iter_mut().map(|entrant| entrant.seat.lane().clone()).collect()
    }

    pub fn round(&self, seat: usize) -> Option<&Round> {
        self.entrants.get(seat).map(|entrant| entrant.seat.round())
    }

    fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.entrants.iter().map(|entrant| &entrant.seat)
    }

    fn racing(&mut self, seat: usize) -> Option<&mut Entrant> {
        self.entrants.get_mut(seat).filter(|entrant| !entrant.seat.is_over())
    }
}

fn is_printable(timed: &Timed) -> bool {
    let text = timed.to_string();
    printable(&text) == text
}
