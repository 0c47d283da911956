//! The title screen: the games down one side, and a card for the chosen one.

mod aims;
mod card;
mod masthead;
mod menu_item;
mod screen;
mod train_card;
mod work_picker;

pub use screen::Title;
pub use train_card::train_plan;
pub use work_picker::WorkPicker;
