//! Naming the mistake behind a wrong answer. A slip is named only when making it once, and
//! nothing else wrong, gives exactly what was typed.

mod decimals;
mod digits;
mod find;
mod fractions;
mod kind;
#[cfg(test)]
mod tests;
mod words;
mod working;

pub use kind::Slip;
