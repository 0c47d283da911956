//! Rooms on real loopback sockets.

mod decoder;
mod party;
mod races;
#[path = "../../../tests/support/relay.rs"]
mod relay;
mod strangers;
