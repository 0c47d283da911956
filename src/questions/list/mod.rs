//! A teacher's own questions.

mod answers;
mod cells;
mod columns;
mod decimals;
mod fault;
mod file;
mod labels;
mod prompts;
mod remarks;
mod rows;
mod setting;
#[cfg(test)]
mod tests;

pub use file::ListFile;
pub use setting::{ListOfQuestions, QuestionList};
