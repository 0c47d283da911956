//! Reading a teacher's own list of words, in whatever shape it was published.

mod columns;
mod headings;
mod items;
mod lines;
mod read;
#[cfg(test)]
mod tests;
mod tokens;

pub use read::WordList;
