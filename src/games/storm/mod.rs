//! Storm: questions fall on a city, and the player shoots them down.

mod climb;
mod clock;
mod dealer;
mod event;
mod game;
mod gun;
mod log;
mod meteor;
mod points;
mod rules;
mod settings;
mod sky;
#[cfg(test)]
mod tests;
mod wave;

#[cfg(test)]
pub use dealer::MAX_LABEL_CHARS;
pub use event::{Event, Refusal};
pub use game::Storm;
pub use meteor::{LANES, Meteor, MeteorKind};
pub use points::Streak;
pub use settings::Rules;
pub use sky::MAX_METEORS;
pub use wave::{BOSS_EVERY, WaveTally};
