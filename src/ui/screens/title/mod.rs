//! The title screen: the games down one side, and a card for the chosen one.

mod card;
mod masthead;
mod menu_item;
mod screen;
mod train_card;

pub use screen::Title;
