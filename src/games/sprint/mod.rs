//! Sprint: as many questions as the countdown allows.

mod event;
mod game;
mod rules;
mod settings;
#[cfg(test)]
mod tests;

pub use event::Event;
pub use game::Sprint;
pub use settings::Rules;
