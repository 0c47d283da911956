//! One storm: its state, and what time and the player do to it.

mod play;
mod shots;
mod state;
mod waves;

pub use state::Storm;
