//! Rooms on real loopback sockets.

mod client;
mod controls;
mod fuzz;
mod lessons;
mod outages;
mod races;
#[path = "../../../tests/support/relay.rs"]
mod relay;
mod scripted;
mod strangers;
