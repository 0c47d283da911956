//! Race: a row of seats, each an engine and a feed of inputs from the keyboard, a recording or a
//! socket. Any game of questions can be raced.

mod feed;
mod format;
mod ghosts;
mod handicap;
mod lane;
mod referee;
mod roster;
mod seat;
#[cfg(test)]
mod tests;

pub use feed::{Feed, Move};
pub use format::RaceFormat;
pub use ghosts::GhostRace;
pub use handicap::RacePace;
pub use lane::{Lane, Standings, Status};
pub use referee::{Allowances, Race};
#[cfg(test)]
pub use roster::RaceTally;
pub use roster::{MAX_PLAYERS, Member, Roster};
