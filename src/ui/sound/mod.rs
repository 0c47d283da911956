//! Sounds as values. Screens name them, and the terminal or a browser plays their notes.

mod queue;
mod tunes;

pub use queue::{Audio, SoundQueue};
pub use tunes::{Note, Sound, Waveform};
