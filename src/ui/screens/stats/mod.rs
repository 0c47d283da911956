//! Statistics: a person's progress, their times tables, and their scores under one set of rules.

mod progress;
mod scores;
mod screen;
mod tables;

pub use screen::Stats;
