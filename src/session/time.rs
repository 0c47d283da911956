//! The date and the time, from this computer's clock.

use jiff::ZonedDateTime;
use jiff::civil::Date;

pub const RFC_3339: &str = "%Y-%m-%dT%H:%M:%S%:z";

/// The time, as a game's date is stored.
pub fn now() -> String {
    ZonedDateTime::now().strftime(RFC_3339).to_string()
}

pub fn today() -> Date {
    ZonedDateTime::now().date()
}
