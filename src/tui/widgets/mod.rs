//! Pieces that screens are drawn from. Each fits into any area, however small.

pub mod area;
pub mod banner;
pub mod bar;
pub mod big;
pub mod chart;
pub mod page;
pub mod question;
pub mod text;
