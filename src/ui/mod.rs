//! The screens. They are handed the time, keys and a size, and give back cells.

mod abilities;
mod app;
mod canvas;
mod context;
mod frame;
mod games;
mod jobs;
mod keys;
mod look;
mod menu_entry;
mod route;
mod scene;
mod screen;
mod screens;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod widgets;

pub use abilities::{Abilities, Charset, Colors};
pub use app::App;
pub use canvas::Canvas;
pub use context::Context;
pub use jobs::Jobs;
pub use keys::Key;
pub use route::Route;
