//! A teacher's own questions.

mod columns;
mod file;
mod rows;
mod setting;
#[cfg(test)]
mod tests;

pub use file::ListFile;
pub use setting::{ListOfQuestions, QuestionList};
