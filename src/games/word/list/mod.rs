//! Reading a teacher's own list of words, in whatever shape it was published.

mod entries;
mod lines;
mod names;
mod read;
mod table;
#[cfg(test)]
mod tests;
mod tokens;

pub use read::WordList;
