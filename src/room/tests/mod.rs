//! Rooms on real loopback sockets.

mod client;
mod decoder;
mod news;
mod races;
#[path = "../../../tests/support/relay.rs"]
mod relay;
mod strangers;
