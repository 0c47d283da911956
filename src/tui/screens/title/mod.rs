//! The title screen: the games down one side, and a card for the chosen one.

mod attraction;
mod card;
mod marquee;
mod screen;

pub use screen::Title;
