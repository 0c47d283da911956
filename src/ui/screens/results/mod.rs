//! How a round went, and what to do next.

mod ladder_outcome;
mod page;
mod screen;
mod stage_page;
mod test_page;
mod train_page;

pub use screen::Results;
