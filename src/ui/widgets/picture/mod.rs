//! The coach's pictures on screen. Each kind is drawn at several sizes, and the largest that fits
//! is shown.

mod drawing;
mod fraction_bars;
mod groups;
mod number_line;
mod slide;
mod ten_frames;
mod tens_and_ones;

pub use slide::{SlideView, picture_lines};
