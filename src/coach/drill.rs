//! Leaning a round toward what a player gets wrong or is slow at.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use jiff::civil::Date;

use super::knowledge::{ENOUGH_QUESTIONS, Knowledge, Mastery};
use super::skill::Skill;
use crate::engine::Seed;
use crate::questions::{Lean, Question, QuestionRules, Questions, Source};

/// The weight of a question with nothing to drill, and those that stand in for it.
const PLAIN: u32 = 10;
const CHOSEN_SKILL: u32 = 80;
const WEAK_SKILL: u32 = 60;
const DOUBTFUL_SKILL: u32 = 25;
const MISSED_FACT: u32 = 45;
const DUE_FACT: u32 = 30;

/// A fact gains weight as the share of its answers that gave trouble goes from one to the other.
const LITTLE_TROUBLE: f64 = 0.15;
const MUCH_TROUBLE: f64 = 0.5;

/// How many questions are looked at to learn which skills some rules ask for.
const SURVEYED: usize = 600;
const NAMED_SKILLS: usize = 3;

/// The weight of each skill and fact that is leant on. The default drill leans nowhere.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drill(BTreeMap<Skill, u32>);

/// The facts that `rules` ask, and the skills that they ask in enough ways to be drilled.
pub fn drillable(rules: &QuestionRules) -> BTreeSet<Skill> {
    let typed = QuestionRules { choices: false, ..rules.clone() };
    let questions = Questions::new(&typed, Seed::default(), Source::Seeded).into_iter().flatten();
    let different = questions.take(SURVEYED).unique_by(|question| question.prompt().clone());
    let counts = different.flat_map(|question| Skill::of(&question)).sorted().dedup_with_count();
    let enough = counts.filter(|&(count, skill)| skill.is_fact() || count >= ENOUGH_QUESTIONS);
    enough.map(|(_, skill)| skill).collect()
}

impl Drill {
    /// What `rules` can ask of the player's weak spots, of the facts that are due `today`, and
    /// above all of any skill that they have `chosen`.
    pub fn new(
        known: &Knowledge,
        rules: &QuestionRules,
        today: Date,
        chosen: Option<Skill>,
    ) -> Self {
        let skills = known.tallies.broad().map(|(skill, _)| skill);
        let shaky = skills.filter(|&skill| known.mastery(skill) == Mastery::Shaky);
        let troubled = known.troubles().map(|(fact, trouble)| {
            let share = (trouble - LITTLE_TROUBLE) / (MUCH_TROUBLE - LITTLE_TROUBLE);
            (fact, PLAIN + (share.clamp(0.0, 1.0) * f64::from(MISSED_FACT - PLAIN)) as u32)
        });
        let weights = troubled
            .chain(known.due(today).map(|fact| (fact, DUE_FACT)))
            .chain(shaky.chain(known.suspected()).map(|skill| (skill, DOUBTFUL_SKILL)))
            .chain(known.weak().map(|skill| (skill, WEAK_SKILL)))
            .chain(chosen.map(|skill| (skill, CHOSEN_SKILL)));
        let asked = drillable(rules);
        let wanted = weights.filter(|(skill, weight)| *weight > PLAIN && asked.contains(skill));
        // Of two weights for one skill, the map keeps the later and heavier.
        Self(wanted.sorted().collect())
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
        let heaviest = self.0.iter().sorted_by_key(|&(_, weight)| Reverse(weight));
        let (facts, broad): (Vec<_>, Vec<_>) =
            heaviest.map(|(&skill, _)| skill).partition(|skill| skill.is_fact());
        let broad = broad.into_iter().take(NAMED_SKILLS - 1);
        broad.chain(facts).take(NAMED_SKILLS).collect()
    }
}

impl Lean for Drill {
    /// A skill's weight and a fact's multiply, so that a missed fact stands out in a weak table.
    fn weight(&self, question: &Question) -> u32 {
        let skills = Skill::of(question);
        let heaviest = |of_facts: bool| {
            let skills = skills.iter().filter(|skill| skill.is_fact() == of_facts);
            skills.filter_map(|skill| self.0.get(skill).copied()).max().unwrap_or(PLAIN)
        };
        heaviest(true) * heaviest(false)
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
    pub fn of(drill: &Drill, known: &Knowledge) -> Self {
        match (drill.is_empty(), known.tallies.overall.asked) {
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
    use crate::coach::Lesson;
    use crate::coach::knowledge::tests::players::{DAY, Flaw, Player, lesson};
    use crate::settings::Settings;
    use crate::testing::{changes, preset};

    const SEVEN_EIGHTS: Skill = Skill::Fact(7, 8);

    fn tables(changed: &str) -> QuestionRules {
        preset("tables").ask.with(&changes(changed)).unwrap()
    }

    fn drill(history: &[Lesson], ask: &QuestionRules) -> Drill {
        Drill::new(&Knowledge::of(history), ask, DAY, None)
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
            let mut player = Player::new(seed, &[(SEVEN_EIGHTS, Flaw::Wrong(1.0))]);
            let history = [1, 2, 3]
                .map(|round| player.play(dealt(&Drill::default(), &ask, seed + round).take(20)));
            let places = places(dealt(&drill(&history, &ask), &ask, seed), 24, SEVEN_EIGHTS);
            assert!(places.iter().tuple_windows().all(|(a, b)| b - a > 2), "{places:?}");
            missed += places.len();
        }
        let times = missed as f64 / ((40 * 24 - missed) as f64 / 11.0);
        assert!(times >= 2.5, "{times} times as often");
    }

    #[test]
    fn a_fact_never_comes_twice_running_in_any_form() {
        let history = [lesson(DAY, &[("7 * 8", 2000, true)])];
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
        let drill = drill(&[lesson(DAY, &[("7 * 8", 2000, true)])], &ask);
        assert_eq!(places(dealt(&drill, &ask, 1), 24, SEVEN_EIGHTS).len(), 2);
    }

    #[test]
    fn a_drill_finds_a_weak_table_and_lets_it_go_once_learnt() {
        let (ask, table) = (tables(""), Skill::Table(7));
        let mut sevens = [0; 2];
        for seed in 0..3 {
            let mut player = Player::new(seed, &[(table, Flaw::Wrong(0.8))]);
            let mut history = Vec::new();
            for count in &mut sevens {
                for round in 0..5 {
                    let questions = dealt(&drill(&history, &ask), &ask, seed * 10 + round);
                    history.insert(0, player.play(questions.take(40)));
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
        let mut player = Player::new(1, &[(Skill::Negatives, Flaw::Wrong(0.8))]);
        let drill = drill(&player.history(&ask, 20, None), &ask);
        assert_eq!(drill.focus()[0], Skill::Negatives);
        let count = |drill| places(dealt(drill, &ask, 9), 300, Skill::Negatives).len();
        assert!(count(&drill) > 2 * count(&Drill::default()));
    }

    #[test]
    fn a_missed_fact_is_drilled_until_it_is_learnt_and_again_when_it_is_due() {
        let mut history = vec![lesson(DAY, &[("2 * 3", 900, false)]); 20];
        history.push(lesson(DAY, &[("7 * 8", 900, true)]));
        assert_eq!(drill(&history, &tables("")).focus(), [SEVEN_EIGHTS]);
        assert!(drill(&history, &tables("tables = 3")).is_empty());

        history.insert(0, lesson(DAY, &[("7 * 8", 900, false); 3]));
        let on = |day| Drill::new(&Knowledge::of(&history), &tables(""), day, None).focus();
        assert_eq!([on(DAY), on(DAY + 1.day())], [vec![], vec![SEVEN_EIGHTS]]);
    }

    #[test]
    fn the_focus_told_leaves_room_for_a_fact() {
        let skills = [Skill::Carrying, Skill::Borrowing, Skill::Negatives, SEVEN_EIGHTS];
        let drill = Drill(skills.into_iter().zip([80, 60, 25, 45]).collect());
        let told = Drilling::of(&drill, &Knowledge::default()).to_string();
        assert_eq!(told, "Drilling: carrying, borrowing, 7 × 8.");
    }
}
