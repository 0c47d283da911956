//! How a round went, and what to do next.

mod page;
mod screen;

pub use screen::Results;
