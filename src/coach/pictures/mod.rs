//! Pictures of a question, as values. Each is drawn from the question's numbers and from the steps
//! shown so far, so it follows whichever method those steps came from. `Display` is the text form.

mod counter;
mod fraction_bars;
mod groups;
mod number_line;
mod picture;
mod subject;
mod ten_frames;
mod tens_and_ones;
#[cfg(test)]
mod tests;

pub use counter::{Counter, Shade};
pub use fraction_bars::FractionBar;
pub use groups::EqualGroups;
pub use number_line::NumberLine;
pub use picture::Picture;
pub use subject::{StepNumbers, Subject};
pub use ten_frames::TenFrames;
pub use tens_and_ones::{Pile, TensAndOnes};
