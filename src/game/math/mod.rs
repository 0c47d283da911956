//! The arithmetic sprint.

mod choices;
mod columns;
mod deck;
mod drill;
mod equation;
mod generate;
mod ghost;
mod grade;
mod kinds;
mod limits;
mod operator;
mod question;
mod questions;
mod review;
mod round;
mod rules;
mod sketch;
mod skill;
mod slip;
mod steps;
mod tally;
mod turn;

pub use drill::Drill;
pub use equation::Equation;
pub use ghost::{Ghost, Race};
pub use grade::{Verdict, best_time};
pub use operator::{Notation, Operator};
pub use question::{CHOICE_LETTERS, Question};
pub use questions::{Questions, Source};
pub use review::Reviewed;
pub use round::Round;
pub use rules::Rules;
pub use skill::{LARGEST_TABLE, Skill};
pub use tally::{Tallies, Tally};
pub use turn::{Close, Turn};
