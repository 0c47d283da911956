//! How a question is done in the head, by a quick person or as a lesson teaches it.
//!
//! A method is a function that gives an [`Explanation`] if it suits the numbers. `choose` tries all
//! that might, and keeps the one of least `effort`.

mod adding;
mod beginners;
mod calculation;
mod chains;
mod choices;
mod choose;
mod conversions;
mod decimals;
mod digits;
mod dividing;
mod effort;
mod explanation;
mod fractions;
mod hard_sequences;
mod multiplying;
mod percentages;
mod phrase;
#[cfg(test)]
mod sense_tests;
mod sequences;
mod signs;
mod squares;
mod step;
mod subtracting;
mod taught;
#[cfg(test)]
mod tests;
mod trivial;
mod written_sums;

pub use calculation::Calculation;
pub use choices::rule_out_choices;
pub use choose::{explain, explain_as_taught};
pub use explanation::Explanation;
pub use step::WorkedStep;
pub use taught::{Method, Taught};
