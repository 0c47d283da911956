//! The terminal: what it can show, taking it over, and painting on it.

mod abilities;
mod ascii;
mod modes;
mod painter;

pub use abilities::{Abilities, Charset, Colors};
pub use modes::{Terminal, size};
pub use painter::Picture;
