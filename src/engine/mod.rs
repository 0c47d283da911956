//! Time, the entry, the log and random streams. A game is a function of its rules, its seed and its
//! timed inputs, and [`Engine`] is that function for any [`Game`].

mod game;
mod input;
mod millis;
mod rng;
mod run;
mod score;
mod summary;
pub mod text;
mod version;

pub use game::{Action, Game, TooLong};
pub use input::{Input, MAX_ENTRY_CHARS, Timed};
pub use millis::Millis;
pub use rng::{Rng, Seed, Stream};
pub use run::Engine;
pub use score::Score;
pub use summary::{Contest, Ending, Rank, Summary, share};
pub use version::PlayVersion;
