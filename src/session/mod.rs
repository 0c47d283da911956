//! Between the front ends and everything else: requests in, rounds out, and the history's jobs.
//!
//! A round starts in three steps. A [`Request`] is what the player asked for, a [`Plan`] is that
//! settled against the config file, and [`Profile::start`] deals a round from it.

mod archive;
mod browser_profiles;
mod class_devices;
mod command;
#[cfg(test)]
mod daily_tests;
mod error;
mod jobs;
mod label;
mod next_step;
mod notes;
mod options;
mod parts;
mod plan;
mod players;
mod profile;
pub mod remarks;
mod rematch;
mod request;
mod room_history;
mod sheet;
#[cfg(test)]
pub mod tests;
mod time;
mod train;
mod train_request;
mod work;

pub use archive::{Archive, ImportedFile, ImportedRound};
pub use browser_profiles::BrowserProfiles;
pub use class_devices::ClassDevices;
pub use error::SessionError;
pub use jobs::{Jobs, Later};
pub use label::{label, round_label};
pub use next_step::NextStep;
pub use notes::Notes;
pub use options::{OptionRow, PlayerOptions, follow_file};
pub use parts::Session;
pub use plan::{Plan, random_seed};
pub use players::PlayerList;
pub use profile::{
    Autosave, HowPlayed, Overview, PlayerProgress, Profile, SAVE_PATIENCE, Statistics,
};
pub use rematch::can_race;
pub use request::{GameRef, Request, read_ladder, read_list};
pub use room_history::{GuestAutosave, RoomHistory};
pub use sheet::Sheet;
pub use time::today;
pub use train_request::TrainRequest;
pub use work::Work;
