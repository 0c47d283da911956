//! The games, each in its own folder, and what they share: rounds, recordings and records.

pub mod daily;
mod ghost;
pub mod ladder;
mod list;
pub mod number;
mod origin;
mod playable;
mod player;
mod progress;
pub mod race;
mod record;
mod recording;
mod replay;
pub mod review;
mod round;
mod rules;
pub mod sprint;
mod stage_id;
pub mod storm;
mod targets;
#[cfg(test)]
mod tests;
pub mod word;

pub use ghost::{Ghost, Lead};
pub use list::{AnyGame, AnyRules, Event, GameKind};
pub use origin::{Mode, Origin};
#[cfg(test)]
pub use playable::Playable;
pub use player::Player;
pub use progress::{Finish, Progress, day_streak};
pub use record::{Circumstances, Familiarity, NoRecord, Records, Standing};
pub use recording::{Outline, Recording};
pub use replay::Replay;
pub use round::Round;
#[cfg(test)]
pub use rules::GameRules;
pub use rules::{Deal, OwnList, Preset, Wishes};
pub use stage_id::StageId;
pub use targets::{Feat, Targets};
