//! The title screen: the games down one side, and a card for the chosen one.

mod card;
mod masthead;
mod menu_item;
mod screen;

pub use screen::Title;
