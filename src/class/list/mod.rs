//! Reading a class list, as a school's system exports it or a teacher types it.

mod not_pupils;
mod read;
#[cfg(test)]
mod tests;

pub use read::{ClassList, ListedPupil};
