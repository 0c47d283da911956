//! Rooms on real loopback sockets.

mod decoder;
mod herald;
mod party;
mod races;
#[path = "../../../tests/support/relay.rs"]
mod relay;
mod strangers;
