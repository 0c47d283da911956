//! How long a round of Train is.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrainLength {
    Minutes(u32),
    Questions(u16),
}
