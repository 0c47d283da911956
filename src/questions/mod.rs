//! Numbers, questions, where they come from, and reading and grading an answer.

mod change;
mod conversion;
mod equation;
mod evaluate;
mod expression;
mod feature;
mod fraction_of;
mod hard_pattern;
mod keyboard;
mod kinds;
mod limits;
#[allow(dead_code)] // WIRE
mod list;
mod number;
mod numeral;
mod operator;
mod pattern;
mod percentage;
mod prompt;
mod question;
mod reader;
mod reading;
mod rules;
mod sequence;
mod source;
mod span;
mod square;
mod text_question;
mod topic;
mod verdict;
mod written_sum;

pub use conversion::{Conversion, Representation};
pub use equation::{Equation, Step};
pub use evaluate::ExpressionStep;
pub use expression::Expression;
pub use hard_pattern::HardPattern;
pub use keyboard::{NeedsShift, to_ascii};
#[allow(unused_imports)] // WIRE
pub use list::{ListFile, QuestionList};
pub use number::{Form, Number};
pub use operator::{Notation, Operator};
pub use pattern::Pattern;
pub use prompt::Prompt;
pub use question::{CHOICE_LETTERS, Question};
pub use reader::{Unreadable, read_value};
pub use reading::Reading;
pub use rules::QuestionRules;
pub use sequence::Sequence;
pub use source::{Lean, Questions, Source};
pub use topic::Topic;
pub use verdict::Verdict;
pub use written_sum::WrittenSum;
