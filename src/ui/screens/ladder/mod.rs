//! The ladder: its map, and the card before each stage.

mod card;
mod map;
mod worlds;

pub use card::StageCard;
pub use map::Map;
