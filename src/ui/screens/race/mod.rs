//! Racing, in a room or against ghosts.

mod lanes;
mod lobby;
mod menu;
mod podium;
mod screen;
mod view;

pub use menu::RaceMenu;
pub use screen::RaceScreen;
