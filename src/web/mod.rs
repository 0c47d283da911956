//! Lending the game's screens to the browsers in the room.
//!
//! A connection passes from `http`, which serves the page, to `socket` and `entrance`, which asks for
//! the PIN and a name. From then on `browser` runs an `App` for the player, and `view` sends the page
//! what has changed in it.

mod browser;
mod cells;
mod device;
mod entrance;
mod files;
mod http;
mod limits;
mod message;
mod seats;
mod server;
mod socket;
#[cfg(test)]
mod tests;
mod view;

pub use server::WebServer;
