//! One player's own record. Nothing here names a file, removes anything, or opens another
//! player's game.

mod choices;
mod coaching;
mod ladder;
mod overview;
mod record;
mod rounds;
mod scores;
mod statistics;

pub use coaching::SKILL_ROUNDS;
pub use overview::Overview;
pub use record::Profile;
pub use rounds::SAVE_PATIENCE;
pub use statistics::Statistics;
