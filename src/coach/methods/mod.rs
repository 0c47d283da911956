//! How a quick person does a question in their head.
//!
//! A method is a function that gives an [`Explanation`] if it suits the numbers. `choose` tries all
//! that might, and keeps the one of least `effort`.

mod adding;
mod chains;
mod choose;
mod decimals;
mod digits;
mod dividing;
mod effort;
mod explanation;
mod fractions;
mod hint;
mod multiplying;
mod percentages;
mod phrase;
mod sequences;
mod signs;
mod squares;
mod subtracting;
mod sum;
#[cfg(test)]
mod tests;
mod trivial;

pub use choose::explain;
pub use explanation::Explanation;
pub use hint::hint;
