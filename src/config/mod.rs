//! Finding, layering and checking settings. Nothing else knows TOML.

mod document;
mod draft;
mod file;
mod find;
pub mod ladder;
mod live;
mod network;
pub mod presets;
#[cfg(test)]
mod tests;
mod themes;
mod train;
mod ui;

pub use document::typed;
pub use draft::{Draft, DraftError};
pub use file::{Config, TEMPLATE, TRAIN, UI, user_file};
pub use find::find;
pub use live::{Latest, LiveConfig};
pub use themes::{Palette, ThemeName};
pub use train::Train;
pub use ui::Ui;
