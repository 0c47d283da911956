//! Reading a ladder: the built-in one, or a teacher's file.

mod file;
mod keys;
#[cfg(test)]
mod tests;

pub use file::read;
