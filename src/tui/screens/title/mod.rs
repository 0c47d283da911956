//! The title screen: the games down one side, and a card for the chosen one.

mod card;
mod marquee;
mod screen;

pub use screen::Title;
