//! An easier round for a player who keeps failing a stage: one family of questions, the smallest
//! numbers first, and a picture for each. It earns no stars and locks nothing.

use itertools::Itertools;

use super::stage::Stage;
use crate::coach::Turn;
use crate::engine::Seed;
use crate::games::common::origin::{Mode, Origin};
use crate::games::common::teaching::Teaching;
use crate::games::rounds::round::Round;
use crate::games::sprint::{self, Sprint};
use crate::questions::{Number, Operator, Question, QuestionRules, Questions, Source, Topic};

/// Enough of a stage's questions to meet the smallest of each family.
const SAMPLE: usize = 120;
const LENGTH: usize = 8;
/// The most of those that are questions which the player has just missed.
const MOST_MISSED: usize = 3;

/// What the questions of a smaller step have in common.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum QuestionFamily {
    Table(u8),
    Other(Topic, Vec<Operator>),
}

impl QuestionFamily {
    fn of(question: &Question, rules: &QuestionRules) -> Self {
        let equation = question.equation();
        let factor = match (equation.operands(), equation.operators()) {
            (&[factor, _], [Operator::Multiply]) | (&[_, factor], [Operator::Divide]) => {
                Some(factor)
            }
            _ => None,
        };
        let mut tables = rules.tables.iter().flatten();
        match tables.find(|&&table| factor == Some(i64::from(table).into())) {
            Some(&table) => Self::Table(table),
            None => Self::Other(question.prompt().topic(), equation.operators().into()),
        }
    }

    fn name(&self) -> String {
        match self {
            Self::Table(table) => format!("The {table} times table"),
            Self::Other(..) => "Small numbers".into(),
        }
    }
}

/// How large a question's numbers are, counting a fraction's bottom too: 2 × 5 is 2 + 5 + 10, and
/// 1 more for each of their three bottoms.
fn size(question: &Question) -> i128 {
    let equation = question.equation();
    let size = |number: Number| number.abs().ceil().saturating_add(number.denominator());
    let numbers = equation.operands().iter().copied().chain([equation.value()]);
    numbers.map(size).fold(0, i128::saturating_add)
}

/// The step for `stage`, about the family of questions that was most missed among `turns`. Where that
/// leaves a choice, each of the player's `tries` at the stage brings the next family.
pub fn smaller_step(stage: &Stage, turns: &[Turn], tries: usize, seed: Seed) -> Option<Round> {
    let ask = QuestionRules { choices: false, ..stage.rules.questions()?.clone() };
    let sample = Questions::new(&ask, seed, Source::Seeded).ok()?.take(SAMPLE).collect_vec();
    let missed = turns.iter().filter(|turn| turn.was_missed());
    let missed = missed.map(|turn| Question::new(turn.question.prompt().clone())).collect_vec();
    let misses = |family: &QuestionFamily| {
        missed.iter().filter(|it| QuestionFamily::of(it, &ask) == *family).count()
    };
    let families = sample
        .iter()
        .map(|it| QuestionFamily::of(it, &ask))
        .sorted()
        .dedup()
        .max_set_by_key(misses);
    let family = families.get(tries.checked_rem(families.len())?)?;

    let smallest = |questions: Vec<Question>| {
        questions
            .into_iter()
            .filter(|it| QuestionFamily::of(it, &ask) == *family)
            .sorted_by_key(size)
    };
    let chosen = smallest(missed.clone()).take(MOST_MISSED).chain(smallest(sample));
    let chosen = chosen.unique_by(|question| question.prompt().unblanked()).take(LENGTH);
    let questions = chosen.sorted_by_key(size).collect_vec();
    let rules = sprint::Rules {
        seconds: None,
        questions: Some(questions.len().try_into().ok()?),
        skip: true,
        hints: true,
        ask: ask.clone(),
        ..sprint::Rules::default()
    };
    let mut teaching = Teaching::new(&stage.lesson.taught);
    teaching.pictures = true;
    let sprint = Sprint::new(rules, seed, Source::Listed(questions)).ok()?.taught_by(teaching);
    let origin =
        Origin { seed, mode: Mode::Practice, preset: Some(family.name()), ..Origin::default() };
    Some(Round::new(origin, sprint))
}
