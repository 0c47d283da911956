//! The ladder: its map, and the card before each stage.

mod card;
mod map;
mod worlds;

pub use card::LessonCard;
pub use map::Map;
pub use worlds::Worlds;
