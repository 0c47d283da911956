//! Sprint: as many questions as the countdown allows.

mod choice;
mod event;
mod flow;
mod game;
mod helping;
mod hint;
#[cfg(test)]
mod hint_tests;
#[cfg(test)]
mod key_tests;
mod moves;
#[cfg(test)]
mod pace_tests;
mod rules;
mod settings;
#[cfg(test)]
mod tests;
mod training;

pub use event::{Event, Refusal};
pub use flow::{Phase, Position};
pub use game::Sprint;
pub use settings::Rules;
