//! Favouring some questions over others.

use std::fmt;

use crate::questions::question::Question;

/// Says how much each question is wanted, as a drill does.
pub trait Weighting: fmt::Debug + Send + Sync {
    fn weight(&self, question: &Question) -> u32;
}
