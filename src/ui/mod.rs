//! The screens. They are handed the time, keys and a size, and give back cells.

mod abilities;
mod access;
mod app;
mod button;
mod canvas;
mod context;
mod frame;
mod games;
mod keypad;
mod keys;
mod look;
mod menu_entry;
mod messages;
mod preferences;
mod route;
mod scene;
mod screen;
mod screens;
mod sound;
mod taps;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod widgets;

pub use abilities::{Abilities, Charset, Colors};
pub use access::{Access, Computer};
pub use app::App;
pub use button::{Button, ButtonLook};
pub use canvas::Canvas;
pub use context::Context;
pub use keypad::Keypad;
pub use keys::{Key, MAX_PASTE_BYTES};
pub use route::Route;
pub use sound::{Audio, Note, Waveform};
