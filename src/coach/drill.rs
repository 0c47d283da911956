//! A drill: a round under any rules, in which the player's weak spots come more often.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use itertools::{Itertools, chain};

use super::model::PlayerModel;
use super::skill::Skill;
use crate::engine::Seed;
use crate::questions::{Question, QuestionRules, Questions, Source, Weighting};

/// The weight of a question with nothing to drill, and of one with the worst trouble.
const PLAIN: u32 = 10;
const HEAVIEST: u32 = 60;

/// How many questions are looked at to learn which skills some rules ask for.
const SURVEYED: usize = 600;
const NAMED_SKILLS: usize = 3;

/// The weight of each skill and fact that is to come more often.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drill(BTreeMap<Skill, u32>);

impl Drill {
    /// The player's weak skills and troublesome facts, as far as `rules` ask them.
    pub fn new(model: &PlayerModel, rules: &QuestionRules) -> Self {
        let typed = QuestionRules { choices: false, ..rules.clone() };
        let questions =
            Questions::new(&typed, Seed::default(), Source::Seeded).into_iter().flatten();
        let asked: BTreeSet<_> = questions.take(SURVEYED).flat_map(|it| Skill::of(&it)).collect();
        let facts = asked
            .iter()
            .filter(|skill| skill.is_fact())
            .map(|&fact| (fact, ((f64::from(PLAIN) * model.trouble(fact)) as u32).min(HEAVIEST)));
        let weak = model.weak().into_iter().filter(|skill| asked.contains(skill));
        // The lesser weak spots are often the worst one seen from another side, so they weigh far less.
        let weights = chain(facts, weak.zip((1..).map(|rank| PLAIN + (HEAVIEST - PLAIN) / rank)));
        Self(weights.filter(|&(_, weight)| weight > PLAIN).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A drill with no weak spots asks just what its seed does.
    pub fn into_source(self) -> Source {
        if self.is_empty() { Source::Seeded } else { Source::Weighted(Arc::new(self)) }
    }

    /// The few skills that weigh most, broad ones before single facts.
    pub fn focus(&self) -> Vec<Skill> {
        let heaviest = self.0.iter().sorted_by_key(|&(_, weight)| Reverse(weight));
        let (facts, broad): (Vec<_>, Vec<_>) =
            heaviest.map(|(&skill, _)| skill).partition(|skill| skill.is_fact());
        let broad = broad.into_iter().take(NAMED_SKILLS - 1);
        broad.chain(facts).take(NAMED_SKILLS).collect()
    }
}

impl Weighting for Drill {
    /// A skill's weight and a fact's multiply, so that a missed fact stands out in a weak table.
    fn weight(&self, question: &Question) -> u32 {
        let skills = Skill::of(question);
        let heaviest = |of_facts: bool| {
            let skills = skills.iter().filter(|skill| skill.is_fact() == of_facts);
            skills.filter_map(|skill| self.0.get(skill).copied()).max().unwrap_or(PLAIN)
        };
        // A miss in a long question may have been at any step, so its fact counts for less.
        let is_long = question.equation().operators().len() > 1;
        let fact = if is_long { (heaviest(true) * PLAIN).isqrt() } else { heaviest(true) };
        fact * heaviest(false)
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
    pub fn of(drill: &Drill, model: &PlayerModel) -> Self {
        match (drill.is_empty(), model.answers()) {
            (true, 0) => Self::NoHistory,
            (true, _) => Self::NothingWeak,
            (false, _) => Self::Focus(drill.focus()),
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
    use jiff::ToSpan;

    use super::*;
    use crate::coach::Turn;
    use crate::coach::model::tests::players::{DAY, Flaw, FlawedPlayer, model_of, round};
    use crate::settings::Settings;
    use crate::testing::{changes, preset};

    const SEVEN_EIGHTS: Skill = Skill::Fact(7, 8);

    fn tables(changed: &str) -> QuestionRules {
        preset("tables").ask.with(&changes(changed)).unwrap()
    }

    fn drill(history: &[Vec<Turn>], ask: &QuestionRules) -> Drill {
        Drill::new(&model_of(history), ask)
    }

    fn dealt(drill: &Drill, ask: &QuestionRules, seed: u64) -> Questions {
        Questions::new(ask, Seed(seed), drill.clone().into_source()).unwrap()
    }

    /// Where `skill` comes among the first `count` questions.
    fn places(questions: Questions, count: usize, skill: Skill) -> Vec<usize> {
        questions.take(count).positions(|question| Skill::of(&question).contains(&skill)).collect()
    }

    #[test]
    fn a_missed_fact_comes_more_often_within_its_table_and_is_spaced() {
        let (ask, mut missed) = (tables("tables = 7"), 0);
        for seed in 0..40 {
            let mut player = FlawedPlayer::new(seed, &[(SEVEN_EIGHTS, Flaw::Wrong(1.0))]);
            let history = [1, 2, 3]
                .map(|number| player.play(dealt(&Drill::default(), &ask, seed + number).take(20)));
            let places = places(dealt(&drill(&history, &ask), &ask, seed), 24, SEVEN_EIGHTS);
            assert!(places.iter().tuple_windows().all(|(a, b)| b - a > 2), "{places:?}");
            missed += places.len();
        }
        let times = missed as f64 / ((40 * 24 - missed) as f64 / 11.0);
        assert!(times >= 2.5, "{times} times as often");
    }

    #[test]
    fn a_fact_never_comes_twice_running_in_any_form() {
        let history = [round(&[("7 * 8", 2000, true)])];
        let drawn = "tables = 'off'\nmin = 6\nmax = 9";
        for changed in ["tables = [7, 8]\noperations = '*/'", "tables = 7\nmin = 7\nmax = 8", drawn]
        {
            let ask = tables(changed);
            let places = places(dealt(&drill(&history, &ask), &ask, 1), 200, SEVEN_EIGHTS);
            assert!(places.len() > 40, "{changed}");
            assert!(places.iter().tuple_windows().all(|(a, b)| b - a > 1), "{changed}");
        }
    }

    #[test]
    fn a_drill_keeps_to_no_repeats() {
        let ask = tables("tables = 7\nno_repeats = true");
        let drill = drill(&[round(&[("7 * 8", 2000, true)])], &ask);
        assert_eq!(places(dealt(&drill, &ask, 1), 24, SEVEN_EIGHTS).len(), 2);
    }

    #[test]
    fn a_drill_finds_a_weak_table_and_lets_it_go_once_learnt() {
        let (ask, table) = (tables(""), Skill::Table(7));
        let mut sevens = [0; 2];
        for seed in 0..3 {
            let mut player = FlawedPlayer::new(seed, &[(table, Flaw::Wrong(0.8))]);
            let mut history = Vec::new();
            for count in &mut sevens {
                for number in 0..5 {
                    let questions = dealt(&drill(&history, &ask), &ask, seed * 10 + number);
                    history.push(player.play(questions.take(40)));
                }
                *count += places(dealt(&drill(&history, &ask), &ask, seed), 144, table).len();
                player.flaws.clear();
            }
        }
        let [weak, learnt] = sevens.map(|count| count as f64 / (3.0 * 23.0));
        assert!(weak >= 2.5 && learnt < 1.5, "{weak} then {learnt} times as often");
    }

    #[test]
    fn a_drill_leans_drawn_questions_too_and_names_its_focus() {
        let ask = QuestionRules::default();
        let mut player = FlawedPlayer::new(1, &[(Skill::Negatives, Flaw::Wrong(0.8))]);
        let drill = drill(&player.history(&ask, 20, None), &ask);
        assert_eq!(drill.focus()[0], Skill::Negatives);
        let count = |drill| places(dealt(drill, &ask, 9), 300, Skill::Negatives).len();
        let (drilled, plain) = (count(&drill), count(&Drill::default()));
        assert!(drilled > 2 * plain, "{drilled} against {plain}");
    }

    #[test]
    fn a_missed_fact_is_drilled_until_it_is_learnt_and_again_when_it_is_due() {
        let mut history = vec![round(&[("2 * 3", 900, false)]); 20];
        history.push(round(&[("7 * 8", 900, true)]));
        assert_eq!(drill(&history, &tables("")).focus(), [SEVEN_EIGHTS]);
        assert!(drill(&history, &tables("tables = 3")).is_empty());

        history.push(round(&[("7 * 8", 900, false); 8]));
        let on = |day| Drill::new(&model_of(&history).on(day), &tables("")).focus();
        assert_eq!([on(DAY), on(DAY + 1.day())], [vec![], vec![SEVEN_EIGHTS]]);
    }

    #[test]
    fn the_focus_told_leaves_room_for_a_fact() {
        let skills = [Skill::Carrying, Skill::Borrowing, Skill::Negatives, SEVEN_EIGHTS];
        let drill = Drill(skills.into_iter().zip([80, 60, 25, 45]).collect());
        let told = Drilling::of(&drill, &PlayerModel::default()).to_string();
        assert_eq!(told, "Drilling: carrying, borrowing, 7 × 8.");
    }
}
