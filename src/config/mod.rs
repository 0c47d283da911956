//! Finding, layering and checking settings. Nothing else knows TOML.

mod document;
mod file;
mod find;
pub mod ladder;
mod network;
pub mod presets;
#[cfg(test)]
mod tests;
mod themes;
mod ui;

pub use document::typed;
pub use file::{Config, TEMPLATE};
pub use find::{find, user_file};
pub use themes::ThemeName;
pub use ui::Ui;
