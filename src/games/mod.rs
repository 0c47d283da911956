//! The games, each in its own folder, and what they share: rounds, recordings and records.

mod common;
pub mod ladder;
pub mod number;
pub mod race;
mod rounds;
pub mod sprint;
pub mod storm;
pub mod word;

pub use common::origin::{Mode, Origin};
#[cfg(test)]
pub use common::playable::Playable;
pub use common::player::Player;
#[cfg(test)]
pub use common::rules::GameRules;
pub use common::rules::{Deal, Overrides, OwnList, Preset};
pub use common::stage_id::StageId;
pub use common::teaching::Teaching;
pub use common::{daily, review};
pub use rounds::ghost::{Ghost, Lead};
pub use rounds::list::{AnyGame, AnyRules, Event, GameKind};
pub use rounds::progress::{Finish, Progress, day_streak};
pub use rounds::record::{Familiarity, NoRecord, RecordEligibility, Records, Standing};
pub use rounds::recording::{Outline, Recording};
pub use rounds::replay::Replay;
pub use rounds::round::Round;
pub use rounds::star_marks::{FormatStars, StarMarks, from_any_wave};
pub use rounds::targets::{Feat, Targets};
