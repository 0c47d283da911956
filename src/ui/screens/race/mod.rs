//! Racing, in a room or against ghosts.

mod heat;
mod lanes;
mod lobby;
mod podium;
mod screen;
mod ways;

pub use screen::Race;
pub use ways::Ways;
