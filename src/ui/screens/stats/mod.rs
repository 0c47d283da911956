//! Statistics: a person's progress, their times tables, and their scores under one set of rules.

mod progress;
mod score_chart;
mod scores;
mod screen;
mod sizes;
mod skill_panel;
mod tables;
mod target;
mod times;

pub use screen::Stats;
pub use times::TimesTable;
