//! Leaning a round toward what a player gets wrong or is slow at.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use super::skill::Skill;
use super::tally::{Tallies, Tally};
use crate::engine::Seed;
use crate::questions::{Lean, Question, QuestionRules, Questions, Source};

/// What a round says about a skill counts this much for each later round that asked it again…
const FADE_WHEN_ASKED: f64 = 0.75;
/// …and this much for each later question of any kind. So a miss that is never put right lasts.
const FADE_PER_QUESTION: f64 = 0.998;
/// A slow answer counts as this much of a miss.
const SLOW_AS_MISS: f64 = 0.5;
/// Clean answers assumed for every skill, so that one miss long ago doesn't make a weak spot.
const BENEFIT_OF_DOUBT: f64 = 1.5;
/// A skill is weak when it gives this much more trouble than the player's questions as a whole…
const WEAK_MARGIN: f64 = 0.05;
/// …and always above this, however much trouble the rest give.
const ALWAYS_WEAK: f64 = 0.3;

/// The weight of a question with no weak skill, and the most that one weak skill can add.
const PLAIN_WEIGHT: u32 = 100;
const WEAK_WEIGHT: f64 = 3000.0;

/// How many questions are looked at to learn which skills some rules ask for.
const SURVEYED: usize = 600;
const NAMED_SKILLS: usize = 3;

/// The extra weight of each weak skill. The default drill leans nowhere.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drill(BTreeMap<Skill, u32>);

/// Trouble and questions, both faded with age.
#[derive(Clone, Copy, Default)]
struct Evidence {
    trouble: f64,
    asked: f64,
    rounds: u32,
}

impl Evidence {
    fn add(&mut self, tally: Tally, freshness: f64) {
        let weight = freshness * libm::pow(FADE_WHEN_ASKED, self.rounds.into());
        self.trouble += weight * (f64::from(tally.missed) + SLOW_AS_MISS * f64::from(tally.slow));
        self.asked += weight * f64::from(tally.asked);
        self.rounds += 1;
    }

    fn rate(self) -> f64 {
        self.trouble / (self.asked + BENEFIT_OF_DOUBT)
    }
}

impl Drill {
    /// The weak spots in `rounds`, newest first, that `rules` can ask about.
    pub fn new(rounds: &[Tallies], rules: &QuestionRules) -> Self {
        let mut overall = Evidence::default();
        let mut skills = BTreeMap::<Skill, Evidence>::new();
        let mut freshness = 1.0;
        for round in rounds {
            overall.add(round.overall, freshness);
            for (&skill, &tally) in &round.skills {
                skills.entry(skill).or_default().add(tally, freshness);
            }
            freshness *= libm::pow(FADE_PER_QUESTION, round.overall.asked.into());
        }
        let weak_from = (overall.rate() + WEAK_MARGIN).min(ALWAYS_WEAK);
        let asked = Self::survey(rules);
        // Squared, so that the real weak spot outweighs the skills that merely come along with it.
        let extra = |evidence: Evidence| {
            let weakness = (evidence.rate() - weak_from).max(0.0);
            (weakness * weakness * WEAK_WEIGHT) as u32
        };
        let extras = skills.into_iter().map(|(skill, evidence)| (skill, extra(evidence)));
        Self(extras.filter(|(skill, extra)| *extra > 0 && asked.contains(skill)).collect())
    }

    fn survey(rules: &QuestionRules) -> BTreeSet<Skill> {
        let questions =
            Questions::new(rules, Seed::default(), Source::Seeded).into_iter().flatten();
        questions.take(SURVEYED).flat_map(|question| Skill::of(&question)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A drill that leans nowhere asks just what its seed does.
    pub fn into_source(self) -> Source {
        if self.is_empty() { Source::Seeded } else { Source::Weighted(Arc::new(self)) }
    }

    /// The few skills that the drill leans on most, broad ones before single facts.
    pub fn focus(&self) -> Vec<Skill> {
        let heaviest = self.0.iter().sorted_by_key(|&(_, extra)| std::cmp::Reverse(extra));
        let (facts, broad): (Vec<_>, Vec<_>) =
            heaviest.map(|(&skill, _)| skill).partition(|skill| skill.is_fact());
        let broad = broad.into_iter().take(NAMED_SKILLS - 1);
        broad.chain(facts).take(NAMED_SKILLS).collect()
    }
}

impl Lean for Drill {
    fn weight(&self, question: &Question) -> u32 {
        PLAIN_WEIGHT + Skill::of(question).iter().filter_map(|skill| self.0.get(skill)).sum::<u32>()
    }
}

/// What came of asking for a drill. Displays as the player is told.
#[derive(Clone, Debug, PartialEq)]
pub enum Drilling {
    NoHistory,
    NothingWeak,
    Focus(Vec<Skill>),
}

impl Drilling {
    pub fn of(drill: &Drill, rounds: &[Tallies]) -> Self {
        match (rounds.is_empty(), drill.is_empty()) {
            (true, _) => Self::NoHistory,
            (false, true) => Self::NothingWeak,
            (false, false) => Self::Focus(drill.focus()),
        }
    }
}

impl fmt::Display for Drilling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoHistory => f.write_str("No history to drill: a normal round."),
            Self::NothingWeak => f.write_str("No weak spots found: a normal round."),
            Self::Focus(skills) => {
                write!(f, "Drilling: {}.", skills.iter().map(|skill| skill.title()).join(", "))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Millis;
    use crate::games::Playable;
    use crate::games::sprint::{Rules, Sprint};
    use crate::questions::{Number, Operator};
    use crate::testing::{Moves, played_sprint, preset, question};

    fn has_seven(question: &Question) -> bool {
        question.equation().operands().contains(&Number::from(7))
    }

    fn drilled(history: &[Tallies], rules: &Rules, seed: u64) -> Sprint {
        let source = Drill::new(history, &rules.ask).into_source();
        Sprint::new(rules.clone(), Seed(seed), source).unwrap()
    }

    /// Plays a drill of 20 questions, missing once each question that `misses` picks.
    fn play(history: &mut Vec<Tallies>, rules: &Rules, seed: u64, misses: fn(&Question) -> bool) {
        let mut round = drilled(history, rules, seed);
        for _ in 0..20 {
            let question = round.question().unwrap().clone();
            if misses(&question) {
                round.submit(Millis::ZERO, "9999");
            }
            round.submit(Millis::ZERO, &question.answer_text());
        }
        history.insert(0, Tallies::of(round.turns(Millis::ZERO)));
    }

    #[test]
    fn a_drill_finds_a_weak_table_and_lets_it_go_once_learnt() {
        const PLAYERS: u64 = 12;
        const PLAIN_SHARE: f64 = 23.0 / 144.0;
        let rules = preset("tables");
        let mut sevens = [0; 2];
        for player in 0..PLAYERS {
            let mut history = Vec::new();
            let mut seeds = player * 100..;
            for (count, misses) in sevens.iter_mut().zip([has_seven, |_: &Question| false]) {
                seeds.by_ref().take(10).for_each(|seed| play(&mut history, &rules, seed, misses));
                for seed in seeds.by_ref().take(3) {
                    *count += drilled(&history, &rules, seed)
                        .upcoming()
                        .take(20)
                        .filter(has_seven)
                        .count();
                }
            }
        }
        let [weak, learnt] = sevens.map(|count| count as f64 / (PLAYERS * 60) as f64 / PLAIN_SHARE);
        assert!(weak >= 2.5 && learnt < 1.5, "{weak} then {learnt} times as often");
    }

    #[test]
    fn a_drill_leans_drawn_questions_too_and_names_its_focus() {
        let negative = |question: &Question| question.answer().is_negative();
        let (rules, mut history) = (Rules::default(), Vec::new());
        (0..5).for_each(|seed| play(&mut history, &rules, seed, negative));
        let focus = Drill::new(&history, &rules.ask).focus();
        assert_eq!((focus[0], focus[2].is_fact(), focus.len()), (Skill::Negatives, true, 3));
        let count =
            |history| drilled(history, &rules, 9).upcoming().take(300).filter(negative).count();
        assert!(count(&history) > 2 * count(&[]));
    }

    #[test]
    fn a_missed_fact_stays_weak_until_it_is_asked_again() {
        let round =
            |text, answer| Tallies::of(played_sprint("", &[text], &[(1, answer)]).turns(Millis(1)));
        let mut history = vec![round("2 * 3", "6"); 20];
        history.push(round("7 * 8", "54"));
        assert!(Drill::new(&history, &preset("tables").ask).focus().contains(&Skill::fact(7, 8)));
    }

    #[test]
    fn weights_follow_recent_trouble_beyond_the_players_usual() {
        let tally = |asked, missed, slow| Tally { asked, missed, slow, time: Millis::ZERO };
        let [adding, dividing] = [Operator::Add, Operator::Divide].map(Skill::Operation);
        let round = |trouble: Tally| Tallies {
            overall: Tally { asked: 50, ..trouble },
            skills: [(adding, trouble), (dividing, trouble), (Skill::Negatives, tally(9, 0, 0))]
                .into(),
        };
        let drill = Drill::new(
            &[round(tally(10, 2, 4)), round(tally(10, 5, 0))],
            &QuestionRules::default(),
        );
        // The older round counts 0.75 × 0.998^50 = 0.679, so trouble is 2 + 4/2 + 3.39: in 18.29
        // questions for adding, and in 85.43 overall.
        assert_eq!(drill, Drill([(adding, 215)].into()));
        assert_eq!(
            [drill.weight(&question("1 + 1")), drill.weight(&question("1 - 1"))],
            [315, 100]
        );
        assert!(Drill::new(&[], &QuestionRules::default()).is_empty());
    }
}
