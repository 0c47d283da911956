//! Skills, what the player knows, slips, methods and drills. It reads [`Turn`]s, whichever game
//! they came from.

mod class;
mod columns;
mod drill;
mod knowledge;
mod methods;
pub mod pictures;
mod review;
mod skill;
mod slip;
mod tally;
mod turn;
mod walkthrough;

pub use class::{Class, Missed, Pupil, Work};
pub use drill::{Drill, Drilling, drillable};
pub use knowledge::{Heat, Knowledge, Lesson, Mastery, WEIGHED_ANSWERS};
pub use methods::{Explanation, Method, Taught, explain, rule_out_choices};
pub use review::{Reviewed, review, to_practise};
pub use skill::{LARGEST_TABLE, Skill};
pub use slip::Slip;
pub use tally::{Tallies, Tally};
pub use turn::{Close, Miss, Turn};
pub use walkthrough::{Slide, Walkthrough};
