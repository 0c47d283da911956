//! What a storm shows of the player's skills. Several questions are open at once, so each stretch
//! of time and each wrong shot goes to one of them, or to none.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::gun::Shot;
use super::sky::FallingMeteor;
use crate::coach::{Close, Miss, Slip, Turn};
use crate::engine::{Millis, Score, Summary};
use crate::questions::{Question, Verdict};

/// A wrong shot this near an answer looks like a try at it.
const NEAR: u32 = 2;

#[derive(Clone, Debug)]
struct LoggedTurn {
    turn: Turn,
    asked_at: Millis,
    /// From its appearing to its being hit, which reading ahead can't shorten.
    hit_after: Option<Millis>,
}

#[derive(Clone, Debug, Default)]
pub struct TurnLog {
    /// By the order of asking.
    turns: BTreeMap<usize, LoggedTurn>,
    asked: usize,
    /// When the player was last done with something, and could turn to another meteor.
    free_since: Millis,
    misses: usize,
    /// Those of the misses that were put down to no meteor.
    unassigned_misses: usize,
}

impl TurnLog {
    /// Opens a turn, and says where it is.
    pub fn ask(&mut self, question: Question, now: Millis) -> usize {
        self.asked += 1;
        let logged = LoggedTurn { turn: Turn::new(question), asked_at: now, hit_after: None };
        self.turns.insert(self.asked, logged);
        self.asked
    }

    /// Whether the player could see `falling` when they handed `shot` in.
    pub fn was_in_sight(&self, falling: &FallingMeteor, shot: &Shot) -> bool {
        self.turns.get(&falling.turn).is_some_and(|logged| logged.asked_at <= shot.at)
    }

    /// Gives the time up to `until` to `turn`.
    fn charge_time(&mut self, turn: Option<usize>, until: Millis) -> Option<&mut LoggedTurn> {
        let since = self.free_since;
        self.free_since = since.max(until);
        let logged = self.turns.get_mut(&turn?)?;
        logged.turn.time = logged.turn.time + (until - since.max(logged.asked_at));
        Some(logged)
    }

    /// A player who passes over the lowest meteor may have spent any of the time on it, so what
    /// they hit with `shot` is given no more than their usual time.
    pub fn cap_at_usual_time(&mut self, shot: &Shot) {
        let turns = self.turns.values().map(|logged| &logged.turn);
        let times = turns.filter(|turn| turn.is_right()).map(|turn| turn.time);
        if let Some(usual) = times.clone().sum::<Millis>().over(times.count()) {
            self.charge_time(None, shot.at - usual);
        }
    }

    /// Closes a turn as right, and says how long the player spent on it.
    pub fn hit(&mut self, turn: usize, shot: &Shot) -> Millis {
        self.charge_time(Some(turn), shot.at).map_or(Millis::ZERO, |logged| {
            logged.turn.close = Close::Right;
            logged.hit_after = Some(shot.at - logged.asked_at);
            logged.turn.time
        })
    }

    /// Puts a miss down to the only one of `suspects`, or the only one that it looks like a try at.
    pub fn miss(&mut self, shot: &Shot, suspects: &[FallingMeteor]) {
        let seen = suspects.iter().filter(|falling| self.was_in_sight(falling, shot)).collect_vec();
        let likely =
            |falling: &&&FallingMeteor| seen.len() == 1 || is_a_try_at(shot, &falling.question);
        let blamed = seen.iter().filter(likely).exactly_one().ok().map(|falling| falling.turn);
        self.misses += 1;
        self.unassigned_misses += usize::from(blamed.is_none());
        if let Some(logged) = self.charge_time(blamed, shot.at) {
            logged.turn.misses.push(Miss { typed: shot.typed.as_str().into(), silent: false });
        }
    }

    pub fn land(&mut self, turn: usize, now: Millis) {
        if let Some(logged) = self.charge_time(Some(turn), now) {
            logged.turn.close = Close::Landed;
        }
    }

    /// Drops a turn that says nothing about the player.
    pub fn forget(&mut self, turn: usize, now: Millis) {
        self.charge_time(None, now);
        self.turns.remove(&turn);
    }

    /// Every turn. The time since the last shot goes to the `lowest` meteor.
    pub fn turns(mut self, lowest: Option<usize>, end: Millis) -> Vec<Turn> {
        self.charge_time(lowest, end);
        self.turns.into_values().map(|logged| logged.turn).collect()
    }

    /// The `count` fastest hits, fastest first.
    pub fn fastest(&self, count: usize) -> impl Iterator<Item = (Millis, &Question)> {
        let hits = self.turns.iter().filter_map(|(order, logged)| {
            Some(((logged.hit_after?, order), &logged.turn.question))
        });
        let ranked = hits.k_smallest_by_key(count, |&(key, _)| key);
        ranked.map(|((time, _), question)| (time, question))
    }

    /// A stray shot counts as one more question tried, so that every miss lowers the accuracy.
    pub fn summary(&self, score: Score) -> Summary {
        let count = |counts: fn(&Turn) -> bool| {
            self.turns.values().filter(|logged| counts(&logged.turn)).count()
        };
        let correct = count(Turn::is_right);
        Summary {
            score,
            ranking_score: score,
            answers: correct + self.misses,
            attempted: count(|turn| turn.is_right() || turn.was_missed()) + self.unassigned_misses,
            correct,
            first_try: count(Turn::is_first_try),
            fastest: self.fastest(1).next().map(|(time, _)| time),
            ..Summary::default()
        }
    }
}

fn is_a_try_at(shot: &Shot, question: &Question) -> bool {
    Verdict::of(shot.reading, question.answer(), NEAR) == Verdict::Close
        || shot.reading.meanings().any(|typed| Slip::all(question, typed).any(points_at_one_meteor))
}

/// The slips that a shot is matched to a meteor by. The others would fit several meteors at once.
/// A saved storm's accuracy rests on this list, so it doesn't change.
fn points_at_one_meteor(slip: Slip) -> bool {
    matches!(
        slip,
        Slip::LeftToRight
            | Slip::SignFlipped
            | Slip::CarryMissed
            | Slip::BorrowMissed
            | Slip::NextRow
            | Slip::Doubled
            | Slip::Halved
            | Slip::NeighbouringSquare
            | Slip::PercentageTakenOff
            | Slip::GapRepeated
            | Slip::DigitsSwapped
            | Slip::PointMoved
            | Slip::WrongPowerOfTen
    )
}
