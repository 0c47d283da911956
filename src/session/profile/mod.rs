//! One player's own record. Nothing here names a file, removes anything, or opens another
//! player's game.

mod coaching;
mod format_stars;
mod ladder;
mod overview;
mod preferences;
mod progress;
mod record;
mod rounds;
mod saving;
mod scores;
mod stars;
mod statistics;

pub use overview::Overview;
pub use progress::PlayerProgress;
pub use record::Profile;
pub use saving::{Autosave, HowPlayed, SAVE_PATIENCE};
pub use statistics::Statistics;
