//! One player's engine in a race, and the lane that comes of it.

use super::feed::Move;
use super::handicap::RacePace;
use super::lane::{Foul, Lane, SeatId, Status};
use crate::engine::{Game, Input, Millis, Score};
use crate::games::common::player::Player;
use crate::games::rounds::round::Round;

#[derive(Clone, Debug)]
pub struct Seat {
    round: Round,
    lane: Lane,
    /// Whether the lane is behind the round, or has changed since it was last asked for.
    stale: bool,
}

impl Seat {
    pub fn new(seat: SeatId, player: Player, round: Round) -> Self {
        Self { round, lane: Lane::new(seat, player), stale: true }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn player(&self) -> &Player {
        &self.lane.player
    }

    pub fn target(&self) -> Option<RacePace> {
        self.lane.target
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
            let score = self.round.summary().ranking_score;
            if score != self.lane.ranking_score {
                (self.lane.ranking_score, self.lane.time) =
                    (score, self.round.game().elapsed(when));
            }
            self.stale = true;
        }
        self.stale |= self.is_over() != was_over;
    }

    /// Ends the round where it stands.
    pub fn stop(&mut self) {
        self.stale |= !self.is_over();
        self.round.engine.update(self.round.engine.now(), Some(Input::End));
    }

    pub fn disqualify(&mut self, foul: Foul) {
        self.stop();
        self.lane.status = Status::Disqualified(foul);
    }

    pub fn set_connected(&mut self, is_connected: bool) {
        if !self.is_over() {
            self.lane.status = if is_connected { Status::Racing } else { Status::Dropped };
            self.stale = true;
        }
    }

    pub fn rename(&mut self, player: Player) {
        (self.lane.player, self.stale) = (player, true);
    }

    pub fn aim(&mut self, target: Option<RacePace>) {
        self.stale |= self.lane.target != target;
        self.lane.target = target;
    }

    pub fn lane(&mut self) -> &Lane {
        if std::mem::take(&mut self.stale) {
            let (summary, lane) = (self.round.summary(), &mut self.lane);
            if lane.is_unfinished() && self.round.engine.is_over() {
                let finished = summary.ending.is_finished();
                lane.status = if finished { Status::Finished } else { Status::Stopped };
            }
            let countdown = self.round.game().playable().countdown();
            let has_met_buzzer = countdown.is_some_and(|time| summary.elapsed >= time);
            let has_waves = summary.reached.is_some();
            if lane.status == Status::Finished && !has_met_buzzer && !has_waves {
                lane.time = summary.elapsed;
            }
            (lane.figure, lane.ranking_score) = (summary.figure(), summary.ranking_score);
            self.lane.percent = self.lane.target.map(|target| self.percent_of(target));
        }
        &self.lane
    }

    /// The one among `paces` that would be hardest to beat in this round.
    pub fn hardest(&self, paces: Vec<RacePace>) -> Option<RacePace> {
        let rate = |pace: &RacePace| RacePace { time: self.counted(pace.time), ..*pace }.rate();
        paces.into_iter().max_by(|a, b| rate(a).total_cmp(&rate(b)))
    }

    /// What this round shows that the player can do. One that was stopped counts if it beat its
    /// target, or else a player could win every race by stopping just short of the end.
    pub fn pace(&mut self) -> Option<RacePace> {
        let Lane { status, ranking_score, time, target, percent, .. } = *self.lane();
        match (status, target) {
            (Status::Finished, _) if self.round.was_played() => {
                Some(RacePace { ranking_score, time: self.round.summary().elapsed })
            }
            (Status::Stopped, Some(target)) if percent > Some(Score::each(100)) => {
                Some(RacePace { ranking_score, time: time.max(target.time) })
            }
            _ => None,
        }
    }

    /// percent = 100 × (ranking score ÷ target's) × (target's time ÷ time).
    ///
    /// All 20 questions in 80 s, against a target of 20 in 100 s, is 125%. Being quick pays only
    /// once the round is finished.
    fn percent_of(&self, target: RacePace) -> Score {
        let Lane { ranking_score, time, status, .. } = self.lane;
        let time = if status == Status::Finished { self.round.summary().elapsed } else { time };
        let speed = self.counted(target.time).0 as f64 / self.counted(time).0 as f64;
        let speed = if status == Status::Finished { speed } else { speed.min(1.0) };
        (100.0 * speed * f64::from(ranking_score) / f64::from(target.ranking_score)).into()
    }

    /// How much of `time` counts against a player. Overtime doesn't, and neither does any time in
    /// a game of waves, where the better player lasts longer.
    fn counted(&self, time: Millis) -> Millis {
        let has_waves = self.round.summary().reached.is_some();
        let countdown = self.round.game().playable().countdown();
        let most = if has_waves { Millis::ZERO } else { countdown.unwrap_or(time) };
        time.min(most).max(Millis(1))
    }
}
