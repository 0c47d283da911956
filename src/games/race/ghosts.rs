//! A race against recorded rounds.

use super::feed::{Feed, Move};
use super::lane::{SeatId, Standings};
use super::seat::Seat;
use crate::engine::Millis;
use crate::games::common::player::Player;
use crate::games::rounds::replay::Replay;
use crate::games::rounds::round::Round;

/// Each ghost answers the questions that it was recorded with, so their seeds may differ.
#[derive(Clone, Debug)]
pub struct GhostRace {
    own: Seat,
    feed: Feed,
    ghosts: Vec<(Seat, Replay)>,
}

impl GhostRace {
    /// The live player's seat. The ghosts have those after it.
    pub const SEAT: SeatId = SeatId(0);

    /// `round` is the player's, before its first input.
    pub fn new(player: Player, round: &Round, ghosts: Vec<(Player, Replay)>) -> Self {
        let seated = |(seat, (name, replay)): (u32, (Player, Replay))| {
            (Seat::new(SeatId(seat), name, replay.start().clone()), replay)
        };
        Self {
            own: Seat::new(Self::SEAT, player, round.clone()),
            feed: Feed::default(),
            ghosts: (Self::SEAT.0 + 1..).zip(ghosts).map(seated).collect(),
        }
    }

    /// The standings at the moment that the player's `round` has come to. Once it is over, the
    /// ghosts finish too.
    pub fn follow(&mut self, round: &Round) -> Standings {
        for played in self.feed.moves(round) {
            self.own.play(played);
        }
        for (seat, replay) in &mut self.ghosts {
            let until = if round.engine.is_over() { replay.finished() } else { round }.engine.now();
            while let Some(timed) = replay.next_input(until) {
                seat.play(Move::Input(timed));
            }
            seat.play(Move::Clock(until));
        }
        let seats = self.ghosts.iter_mut().map(|(seat, _)| seat).chain([&mut self.own]);
        seats.map(|seat| seat.lane().clone()).collect()
    }

    /// When, on the game's clock, a ghost next does anything.
    pub fn deadline(&self) -> Option<Millis> {
        let next = |(seat, replay): &(Seat, Replay)| {
            let engine = &seat.round().engine;
            let input = replay.finished().engine.log().get(engine.log().len());
            [input.map(|timed| timed.at), engine.deadline()]
        };
        self.ghosts.iter().flat_map(next).flatten().min()
    }
}
