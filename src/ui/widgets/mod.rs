//! Pieces that screens are drawn from. Each fits into any area, however small.

pub mod area;
pub mod banner;
pub mod bar;
pub mod big;
pub mod chart;
pub mod effects;
mod font;
pub mod listed;
pub mod menu;
pub mod name;
pub mod panel;
pub mod picture;
pub mod portrait;
pub mod qr;
pub mod question_text;
pub mod scenery;
pub mod scores;
pub mod split;
pub mod sum;
pub mod tabs;
pub mod text;
