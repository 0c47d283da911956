//! The one reader of arithmetic: what people type, what lists and ladders hold, and what Reckon
//! itself prints and stores.
//!
//! `line` takes off what surrounds a question, `tokens` and `parser` make expressions of the rest,
//! and `classify` picks the simplest kind of prompt that shows them as they were written.

mod classify;
mod digits;
mod doubt;
mod error;
mod line;
mod parser;
mod sequences;
mod stored;
#[cfg(test)]
mod tests;
mod tokens;

pub use digits::DecimalMark;
pub use error::Unreadable;
pub use line::{read_answer, read_line, read_value};
