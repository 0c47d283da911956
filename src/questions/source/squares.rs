//! Squares and roots, of the numbers from `min` to `max`.

use crate::engine::Rng;
use crate::questions::prompt::Prompt;
use crate::questions::rules::QuestionRules;
use crate::questions::square::Square;

pub fn square(rules: &QuestionRules, rng: &mut Rng) -> Option<Prompt> {
    draw(rules, rules.max_answer.and_then(i64::checked_isqrt), rng).map(Prompt::Square)
}

pub fn root(rules: &QuestionRules, rng: &mut Rng) -> Option<Prompt> {
    draw(rules, rules.max_answer, rng).map(Prompt::Root)
}

fn draw(rules: &QuestionRules, largest_root: Option<i64>, rng: &mut Rng) -> Option<Square> {
    let span = rules.span().at_least(0)?;
    Square::of(rng.within(span.low..=span.nearest(largest_root.unwrap_or(span.high))).into())
}
