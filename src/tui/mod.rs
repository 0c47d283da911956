//! The full-screen front end.

mod app;
mod context;
mod errands;
mod events;
mod frame;
mod games;
mod keys;
mod look;
mod poster;
mod route;
mod run;
mod scene;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod widgets;

pub use route::Route;
pub use run::run;
