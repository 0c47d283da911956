//! Statistics: progress under one set of rules, skills, and the times-table map.

mod progress;
mod screen;
mod skills;

pub use screen::Stats;
