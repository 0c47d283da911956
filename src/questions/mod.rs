//! Numbers, questions, where they come from, and reading and grading an answer.

mod equation;
mod feature;
mod keyboard;
mod kinds;
mod limits;
mod number;
mod operator;
mod pattern;
mod percentage;
mod prompt;
mod question;
mod reading;
mod rules;
mod sequence;
mod source;
mod span;
mod square;
mod topic;
mod typed;
mod verdict;

pub use equation::{Equation, Step};
pub use keyboard::{NeedsShift, to_ascii};
pub use number::{Form, Number};
pub use operator::{Notation, Operator};
pub use pattern::Pattern;
pub use prompt::Prompt;
pub use question::{CHOICE_LETTERS, Question};
pub use reading::Reading;
pub use rules::QuestionRules;
pub use source::{Lean, Questions, Source};
pub use topic::Topic;
pub use typed::Unreadable;
pub use verdict::Verdict;
