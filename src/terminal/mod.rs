//! The terminal as a driver of the screens: its modes, its keys, its painter and the event loop.

mod abilities;
mod charset;
mod events;
mod modes;
mod painter;
mod run;
mod speaker;

pub use run::run;
