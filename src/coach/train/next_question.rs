//! Choosing Train's next question.
//!
//! Every other question serves the part of the round that it is in: something due, weak or new.
//! Those between are at the player's level, and are made easier or harder to keep the round as a
//! whole at about four right in five.

use itertools::Itertools;
use libm::{exp, log};

use super::goal::{best_pace, seconds_lost};
use super::pool::Candidate;
use crate::coach::model::{FLUENT_SLOWNESS, PlayerModel, Prediction, log_odds};
use crate::coach::skill::Skill;

/// A player with fewer answers than this is still being placed.
pub const PLACING_ANSWERS: u32 = 20;
/// The player may be six, so the first question is this hard at most, and each next this much more.
const CLIMB: f64 = 0.8;

/// The chances that questions are chosen to have.
const AFTER_TWO_MISSES: f64 = 0.98;
const EASY: f64 = 0.9;
const AT_LEVEL: f64 = 0.78;
/// The least that a weak or new question may have, and from where one counts as known.
const WITHIN_REACH: f64 = 0.5;
const KNOWN: f64 = 0.9;

/// Each miss beyond one in five makes the next questions this much easier, in log-odds.
const EASING_PER_MISS: f64 = 0.35;
/// With this many such misses, nothing hard is asked for its own sake.
const STRUGGLING: f64 = 1.5;
/// A question this far from the wanted chance, in log-odds, is e times less likely to be chosen.
const TOLERANCE: f64 = 0.45;

/// The parts of a round, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    FindingLevel,
    WarmUp,
    Due,
    Weak,
    New,
    Finish,
}

impl Part {
    pub const USUAL: [Self; 5] = [Self::WarmUp, Self::Due, Self::Weak, Self::New, Self::Finish];

    /// The part for a round of which the share `done` has gone.
    pub(super) fn at(done: f64, model: &PlayerModel) -> Self {
        match done {
            _ if model.answers() < PLACING_ANSWERS => Self::FindingLevel,
            ..0.08 => Self::WarmUp,
            ..0.3 => Self::Due,
            ..0.6 => Self::Weak,
            ..0.9 => Self::New,
            _ => Self::Finish,
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::FindingLevel => "finding your level",
            Self::WarmUp => "warm-up",
            Self::Due => "refresh",
            Self::Weak => "weak spots",
            Self::New => "new",
            Self::Finish => "finish",
        }
    }
}

/// What a round is aimed at, as far as choosing cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    None,
    /// A test's questions, by the seconds that are lost on them.
    Test,
    /// Questions that the player chose, however hard.
    Chosen,
}

/// All that the choice of the next question depends on.
pub struct Situation<'a> {
    pub model: &'a PlayerModel,
    pub part: Part,
    pub emphasis: Emphasis,
    /// The latest questions, newest first, which must not come again yet.
    pub latest: &'a [Candidate],
    pub misses_running: usize,
    /// The recent misses beyond one in five. It is below zero when the round has been too easy.
    pub excess_misses: f64,
    /// Whether this question may serve the part, since the last one didn't.
    pub may_focus: bool,
    /// Whether there is room for a fact that the player has not met.
    pub may_add_fact: bool,
    /// The skill that this round introduces.
    pub new_skill: Option<Skill>,
}

/// The odds of each candidate being asked next, and whether they serve the part of the round.
pub struct Odds {
    pub weights: Vec<u32>,
    pub is_focused: bool,
}

pub fn is_slow(candidate: &Candidate, prediction: Prediction) -> bool {
    prediction.chance >= KNOWN
        && prediction.seconds > FLUENT_SLOWNESS * candidate.difficulty.seconds
}

/// Whether `candidate` asks a fact that the player has not met, and may well not know.
pub fn is_new_fact(model: &PlayerModel, candidate: &Candidate, prediction: Prediction) -> bool {
    prediction.chance < KNOWN
        && candidate.difficulty.fact().is_some_and(|fact| !model.has_met(fact))
}

/// The earliest skill of the syllabus that the player has not started, doesn't seem to know, and
/// could make a start on.
pub fn next_skill(model: &PlayerModel, candidates: &[Candidate]) -> Option<Skill> {
    let is_within_reach = |skill| {
        let mut own = candidates.iter().filter(|it| it.difficulty.practises == Some(skill));
        own.any(|it| model.predict(&it.difficulty).chance >= WITHIN_REACH)
    };
    (Skill::SYLLABUS.into_iter()).find(|&skill| {
        !model.has_started(skill) && !model.seems_known(skill) && is_within_reach(skill)
    })
}

impl Situation<'_> {
    pub fn odds(&self, candidates: &[Candidate]) -> Odds {
        let predicted =
            candidates.iter().map(|it| (it, self.model.predict(&it.difficulty))).collect_vec();
        let is_rescue = self.misses_running >= 2;
        let focused = (self.may_focus && !is_rescue).then(|| {
            let test_pace = self.test_pace(&predicted);
            weights(predicted.iter().map(|&(candidate, prediction)| {
                let need = self.need(candidate, prediction, test_pace);
                (need > 0.0 && !self.is_too_soon(candidate))
                    .then(|| log(need) - f64::from(candidate.asked))
            }))
        });
        match focused.flatten() {
            Some(weights) => Odds { weights, is_focused: true },
            None => {
                let wanted = self.wanted_log_odds();
                let fits = predicted.iter().map(|&(candidate, prediction)| {
                    (!self.is_too_soon(candidate)).then(|| self.fit(candidate, prediction, wanted))
                });
                Odds { weights: weights(fits).unwrap_or_default(), is_focused: false }
            }
        }
    }

    /// Whether a question that was missed, or a fact just met, may come back now.
    pub fn may_bring_back(&self) -> bool {
        let has_room =
            self.may_focus && self.excess_misses <= STRUGGLING && self.part != Part::Finish;
        self.misses_running < 2 && (has_room || self.emphasis == Emphasis::Chosen)
    }

    pub fn is_too_soon(&self, candidate: &Candidate) -> bool {
        let equation = candidate.question.equation();
        self.latest.iter().any(|last| last.question.equation().is_same_fact(equation))
    }

    fn test_pace(&self, predicted: &[(&Candidate, Prediction)]) -> f64 {
        let of_test = predicted.iter().filter(|(candidate, _)| candidate.is_aimed_at);
        best_pace(of_test.map(|(candidate, prediction)| (&candidate.difficulty, *prediction)))
    }

    /// How much `candidate` serves this part of the round; 0 if it doesn't.
    fn need(&self, candidate: &Candidate, prediction: Prediction, test_pace: f64) -> f64 {
        let (model, difficulty, chance) = (self.model, &candidate.difficulty, prediction.chance);
        let aimed = f64::from(candidate.is_aimed_at);
        let least = if self.excess_misses > STRUGGLING { AT_LEVEL } else { WITHIN_REACH };
        let is_new_skill = difficulty.practises.is_some() && difficulty.practises == self.new_skill;
        let is_met = difficulty.fact().or(difficulty.practises).is_some_and(|it| model.has_met(it));
        let slowness = || {
            f64::from(is_met && is_slow(candidate, prediction)) * prediction.seconds
                / difficulty.seconds
        };
        match (self.emphasis, self.part) {
            (Emphasis::Chosen, _) => aimed * (1.0 - chance).min(chance),
            (_, Part::FindingLevel | Part::WarmUp) => 0.0,
            _ if chance < least => 0.0,
            (Emphasis::Test, _) => aimed * seconds_lost(difficulty, prediction, test_pace).powi(2),
            (_, Part::Due) => {
                let is_due =
                    difficulty.fact().or(difficulty.practises).is_some_and(|it| model.is_due(it));
                // What they would get right anyway can wait, unless it has given trouble before.
                let has_slipped = difficulty.fact().is_some_and(|fact| model.was_ever_missed(fact));
                f64::from(is_due) * if has_slipped { 1.0 } else { (0.95 - chance).max(0.0) }
            }
            (_, Part::Weak) => {
                let trouble =
                    difficulty.skills.iter().map(|&it| model.trouble(it) - 1.0).fold(0.0, f64::max);
                f64::from(is_met && chance < 0.97) * trouble.powi(2) + slowness()
            }
            (_, Part::New) if is_new_fact(model, candidate, prediction) && !self.may_add_fact => {
                0.0
            }
            // The easiest come first.
            (_, Part::New) => f64::from(is_new_skill) * chance.min(KNOWN).powi(8),
            (_, Part::Finish) => slowness(),
        }
    }

    fn wanted_log_odds(&self) -> f64 {
        let easing = (EASING_PER_MISS * self.excess_misses).clamp(-1.0, 1.5);
        match self.part {
            _ if self.misses_running >= 2 => log_odds(AFTER_TWO_MISSES),
            Part::FindingLevel => log_odds(AT_LEVEL) + easing.min(0.0),
            Part::WarmUp | Part::Finish => log_odds(EASY) + easing.max(0.0),
            Part::Due | Part::Weak | Part::New => log_odds(AT_LEVEL) + easing,
        }
    }

    /// The log of how well `candidate` suits as a question at the player's level.
    fn fit(&self, candidate: &Candidate, prediction: Prediction, wanted: f64) -> f64 {
        let (model, skill) = (self.model, candidate.difficulty.practises);
        let too_easy = (log_odds(prediction.chance) - wanted) / TOLERANCE;
        let has_aim = self.emphasis != Emphasis::None && self.misses_running < 2;
        // What the round is aimed at is never too easy to ask.
        let distance = if has_aim && candidate.is_aimed_at { too_easy.min(1.5) } else { too_easy };
        let is_unfamiliar = (is_new_fact(model, candidate, prediction) && !self.may_add_fact)
            || (prediction.chance < KNOWN && skill.is_some_and(|skill| !model.has_met(skill)));
        let ceiling = CLIMB * (f64::from(model.answers()) + 1.0);
        let penalties = [
            (candidate.difficulty.hardness > ceiling && self.emphasis != Emphasis::Chosen, 30.0),
            (has_aim && !candidate.is_aimed_at, 12.0),
            (is_unfamiliar && self.part != Part::FindingLevel && !candidate.is_aimed_at, 12.0),
            (self.latest.iter().take(2).any(|last| last.difficulty.practises == skill), 1.5),
        ];
        let penalty: f64 = penalties.iter().filter(|(applies, _)| *applies).map(|(_, it)| it).sum();
        -distance * distance - penalty - 0.7 * f64::from(candidate.asked)
    }
}

/// Whole weights in proportion to e to the power of each of `logs`. `None` if there are none.
fn weights(logs: impl Iterator<Item = Option<f64>>) -> Option<Vec<u32>> {
    const HEAVIEST: f64 = 100_000.0;
    let logs = logs.collect_vec();
    let best = logs.iter().flatten().copied().reduce(f64::max)?;
    Some(logs.iter().map(|log| log.map_or(0, |log| (HEAVIEST * exp(log - best)) as u32)).collect())
}
