//! The course: the skills in the order that they are learnt.
//!
//! `table` reads assets/course.txt, and `shape` says which of its rows a question needs. The course
//! says what may be asked, and Train chooses within that.

mod shape;
mod skill;
mod table;
#[cfg(test)]
mod tests;

pub use shape::{figures, parts};
pub use skill::{LARGEST_TABLE, Needed, Skill};
