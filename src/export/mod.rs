//! What the commands print: tables, JSON, CSV and worksheets.

pub mod cells;
pub mod class;
pub mod games;
pub mod ladder;
pub mod review;
pub mod sheet;
pub mod stats;

pub mod top;
