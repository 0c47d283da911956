//! What the commands print: tables, JSON, CSV, workbooks and worksheets.

pub mod class;
pub mod class_data;
mod columns;
pub mod csv;
pub mod games;
pub mod history;
mod html;
pub mod ladder;
pub mod marks;
pub mod players;
pub mod progress;
pub mod report;
pub mod review;
pub mod rows;
pub mod sheet;
pub mod stats;
pub mod top;
pub mod workbook;
