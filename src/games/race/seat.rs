//! One player's engine in a race, and the lane that comes of it.

use super::feed::Move;
use super::handicap::RacePace;
use super::lane::{Lane, Status};
use crate::engine::{Game, Input, Millis, Score, Summary};
use crate::games::common::player::Player;
use crate::games::rounds::round::Round;

#[derive(Clone, Debug)]
pub struct Seat {
    round: Round,
    lane: Lane,
    /// Whether the lane is behind the round. Catching up reads the whole round, so it waits.
    stale: bool,
    /// On the round's own clock, as a finisher's time is.
    latest_event: Millis,
}

impl Seat {
    pub fn new(seat: usize, player: Player, round: Round) -> Self {
        let (figure, merit, time, target, percent, place) = Default::default();
        let status = Status::Racing;
        let lane = Lane { seat, player, status, figure, merit, time, target, percent, place };
        Self { round, lane, stale: true, latest_event: Millis::ZERO }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn player(&self) -> &Player {
        &self.lane.player
    }

    pub fn is_over(&self) -> bool {
        self.round.engine.is_over()
    }

    pub fn is_stale(&self) -> bool {
        self.stale
    }

    pub fn play(&mut self, played: Move) {
        let (at, was_over) = (played.at(), self.is_over());
        let input = if let Move::Input(timed) = played { Some(timed.input) } else { None };
        if let Some((when, _)) = self.round.engine.update(at, input).pop() {
            (self.latest_event, self.stale) = (self.round.game().elapsed(when), true);
        }
        self.stale |= self.is_over() != was_over;
    }

    /// Ends the round where it stands, for a reason that the round itself can't tell.
    pub fn mark(&mut self, status: Status) {
        self.round.engine.update(self.round.engine.now(), Some(Input::End));
        (self.lane.status, self.stale) = (status, true);
    }

    pub fn aim(&mut self, target: Option<RacePace>) {
        self.stale |= self.lane.target != target;
        self.lane.target = target;
    }

    /// Whether stopping at `at` would be stopping early.
    pub fn has_time_left(&self, at: Millis) -> bool {
        !self.round.game().ending_if_stopped(at).is_finished()
    }

    pub fn lane(&mut self) -> &Lane {
        if std::mem::take(&mut self.stale) {
            let (summary, lane) = (self.round.summary(), &mut self.lane);
            if lane.status == Status::Racing && self.round.engine.is_over() {
                let finished = summary.ending.is_finished();
                lane.status = if finished { Status::Finished } else { Status::Stopped };
            }
            if lane.status == Status::Finished {
                lane.time = summary.elapsed;
            } else if lane.merit != summary.merit {
                lane.time = self.latest_event;
            }
            (lane.figure, lane.merit) = (summary.figure(), summary.merit);
            self.lane.percent = self.lane.target.map(|target| self.percent_of(target, &summary));
        }
        &self.lane
    }

    /// Where rounds end for want of questions, everyone makes much the same merit, and so the
    /// time counts too. Being quick pays only once the round is finished.
    fn percent_of(&self, target: RacePace, summary: &Summary) -> Score {
        let Lane { merit, time, status, .. } = self.lane;
        let finished = status == Status::Finished;
        let is_short = |time| self.round.game().playable().countdown().is_none_or(|all| time < all);
        // Among waves, a better player lasts longer.
        let time_counts =
            summary.reached.is_none() && (is_short(target.time) || (finished && is_short(time)));
        let speed = if time_counts { target.time.0 as f64 / time.0.max(1) as f64 } else { 1.0 };
        let speed = if finished { speed } else { speed.min(1.0) };
        (100.0 * speed * f64::from(merit) / f64::from(target.merit)).into()
    }
}
