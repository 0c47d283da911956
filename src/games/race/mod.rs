//! Race: a row of seats, each an engine and a feed of inputs from the keyboard, a recording or a
//! socket. Any game of questions can be raced.

mod activity;
mod board;
mod feed;
mod format;
mod ghosts;
mod handicap;
mod lane;
mod members;
mod most_missed;
mod referee;
mod resume;
mod seat;
#[cfg(test)]
mod tests;

pub use activity::{ActivityState, SoloActivity};
pub use board::Board;
pub use feed::{Feed, Move};
pub use format::RaceFormat;
pub use ghosts::GhostRace;
pub use handicap::RacePace;
pub use lane::{Lane, SeatId, Standings, Status, nearest_lanes};
pub use members::{MAX_PLAYERS, Members, Presence, RoomMember};
pub use most_missed::{MissedQuestion, most_missed};
pub use referee::{MAX_KEYS, Race};
pub use resume::Resume;
