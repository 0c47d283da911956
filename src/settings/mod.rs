//! Settings as data. Each set of rules lists its settings once, and config files, flags, presets,
//! recordings and record keys all read and write them through that list.

mod description;
mod error;
mod kind;
mod list;
mod value;

pub use description::Description;
pub use error::SettingError;
pub use kind::{Flag, Kind, OFF, OrOff, Points, Ranges, Rate, SetOf, Stepped, Whole, named};
pub(crate) use list::settings;
pub use list::{Setting, Settings};
pub use value::{Changes, Value, Values, differing, to_changes};
