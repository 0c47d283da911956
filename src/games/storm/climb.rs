//! The questions of a storm that climbs. Seeds and records rest on these, so they don't change.

use std::sync::LazyLock;

use crate::questions::Operator::{Add, Divide, Multiply, Subtract};
use crate::questions::{Operator, QuestionRules};

pub struct Level {
    pub first_wave: u32,
    pub ask: QuestionRules,
}

/// Each level brings one new thing, and never in a boss's wave. The last needs every skill that
/// the others do, so it stands for them all when a drill looks for weak spots.
pub static LEVELS: LazyLock<[Level; 9]> = LazyLock::new(|| {
    let ask = |operators, operations: &[Operator], min, max| QuestionRules {
        operators,
        operations: operations.to_vec(),
        min,
        max,
        negative_answers: false,
        ..QuestionRules::default()
    };
    let up_to = |most, ask| QuestionRules { max_answer: Some(most), ..ask };
    let reversed = |ask| QuestionRules { reverse: true, ..ask };
    let signed = |ask| QuestionRules { negative_answers: true, ..ask };
    [
        (1, ask(1, &[Add, Subtract], 1, 9)),
        (2, up_to(30, ask(1, &[Add, Subtract, Multiply], 2, 9))),
        (3, reversed(ask(1, &[Add, Subtract, Multiply], 2, 9))),
        (4, reversed(ask(1, &[Add, Subtract, Multiply, Divide], 2, 10))),
        (6, reversed(ask(1, &[Add, Subtract, Multiply, Divide], 3, 12))),
        (7, up_to(100, ask(1, &[Add, Subtract, Multiply], 3, 40))),
        (9, ask(2, &[Add, Subtract], 1, 10)),
        (11, up_to(100, ask(2, &[Add, Subtract, Multiply], 1, 10))),
        (14, signed(up_to(150, ask(2, &[Add, Subtract, Multiply, Divide], 2, 12)))),
    ]
    .map(|(first_wave, ask)| Level { first_wave, ask })
});
