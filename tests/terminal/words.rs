//! The keys that are pressed, and the words by which each screen is known.

pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const CTRL_C: &str = "\x03";

/// These three are in the footer, which is painted last.
pub const AT_HOME: &str = "options";
pub const PLAYING: &str = "pause";
pub const FINISHED: &str = "again";

pub const PAUSED: &str = "Paused";
