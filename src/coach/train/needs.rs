//! How much a player needs each question. Train chooses by this within a skill or an aim, and a drill
//! within a round's own rules.

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::{Itertools, chain};

use crate::coach::course::Skill;
use crate::coach::model::PlayerModel;
use crate::engine::Seed;
use crate::questions::{Question, QuestionRules, Questions, Source, Weighting};

/// How many questions are looked at to learn which skills some rules ask for.
const SURVEYED: usize = 600;
const NAMED_IN_A_DRILL: usize = 3;

#[derive(Clone, Debug)]
pub struct Needs {
    /// The player's weak skills, the worst first, and then the facts that give them trouble. Each has
    /// how many times as often it should come.
    troubles: Vec<(Skill, f64)>,
}

impl Needs {
    pub fn of(model: &PlayerModel) -> Self {
        let weighed = |skill| (skill, model.trouble(skill));
        // The lesser weak spots are often the worst one seen from another side, so they count less.
        let weak =
            (1..).zip(model.weak()).map(|(rank, skill)| (skill, 1.0 + 6.0 / f64::from(rank)));
        let facts = chain(Skill::table_facts(), Skill::sum_facts()).map(weighed);
        let facts = facts.filter(|&(_, times)| times > 1.0).sorted_by(|a, b| b.1.total_cmp(&a.1));
        Self { troubles: chain(weak, facts).collect() }
    }

    /// How many times as often a question that needs `skills` should come as one that gives no
    /// trouble. A skill's and a fact's multiply, so that a missed fact stands out in a weak table.
    pub fn times(&self, skills: &[Skill]) -> f64 {
        let worst = |of_facts: bool| {
            let mut troubles = self.troubles.iter();
            let found = troubles.find(|(it, _)| it.is_fact() == of_facts && skills.contains(it));
            found.map_or(1.0, |&(_, times)| times)
        };
        worst(false) * worst(true)
    }

    /// Where a drill under `rules` gets its questions, and what to tell the player. With no weak
    /// spots under those rules, it asks just what its seed does.
    pub fn drill(model: &PlayerModel, rules: &QuestionRules) -> (Source, String) {
        let typed = QuestionRules { choices: false, ..rules.clone() };
        let survey = Questions::new(&typed, Seed::default(), Source::Seeded).into_iter().flatten();
        let asked: BTreeSet<_> = survey.take(SURVEYED).flat_map(|it| Skill::of(&it)).collect();
        let mut needs = Self::of(model);
        needs.troubles.retain(|(skill, _)| asked.contains(skill));
        if model.answers() == 0 {
            return (Source::Seeded, "No history to drill: a normal round.".into());
        } else if needs.troubles.is_empty() {
            return (Source::Seeded, "No weak spots found: a normal round.".into());
        }
        let (facts, skills): (Vec<_>, Vec<_>) =
            needs.troubles.iter().map(|&(skill, _)| skill).partition(|skill| skill.is_fact());
        let named = skills.iter().take(NAMED_IN_A_DRILL - 1).chain(&facts).take(NAMED_IN_A_DRILL);
        (Source::Weighted(Arc::new(needs)), format!("Drilling: {}.", named.format(", ")))
    }
}

impl Weighting for Needs {
    fn weight(&self, question: &Question) -> u32 {
        // A fact can't come again at once, so it takes more weight than that to come so often.
        (10.0 * libm::pow(self.times(&Vec::from_iter(Skill::of(question))), 1.3)) as u32
    }
}
