//! Racing, in a room or against ghosts.

mod ghosts;
mod lanes;
mod leaving;
mod lobby;
mod menu;
mod most_missed;
mod podium;
mod room;
mod room_keys;
mod short_names;
mod teach;
mod test_board;
mod view;

pub use ghosts::GhostRaceScreen;
pub use menu::RaceMenu;
pub use room::RoomScreen;
pub use teach::TeachMenu;
