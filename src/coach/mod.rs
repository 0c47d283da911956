//! Skills, what the player knows, slips, methods and drills. It reads [`Turn`]s, whichever game
//! they came from.

mod class;
mod columns;
mod drill;
mod knowledge;
#[allow(dead_code)] // WIRE
mod methods;
mod review;
mod skill;
mod slip;
mod tally;
mod turn;

pub use class::{Class, Missed, Pupil, Work};
pub use drill::{Drill, Drilling, drillable};
pub use knowledge::{Heat, Knowledge, Lesson, Mastery, WEIGHED_ANSWERS};
#[allow(unused_imports)] // WIRE
pub use methods::{Calculation, Method, Taught, WorkedStep, explain_as_taught};
pub use methods::{Explanation, explain, hint, rule_out_choices};
pub use review::{Reviewed, review, to_practise};
pub use skill::{LARGEST_TABLE, Skill};
pub use slip::Slip;
pub use tally::{Tallies, Tally};
pub use turn::{Close, Miss, Turn};
