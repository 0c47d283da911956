//! How a round went, and what to do next.

mod climbed;
mod page;
mod screen;

pub use screen::Results;
