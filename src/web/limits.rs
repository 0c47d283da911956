//! How much a host takes from browsers, and how long it waits for them.

use std::time::Duration;

use ratatui::layout::Size;

/// Connections that have not given the PIN. One more pushes an old one out.
pub const MAX_STRANGERS: usize = 48;
pub const MAX_REQUEST_BYTES: u64 = 8 * 1024;
pub const MAX_HEADERS: usize = 64;
pub const MAX_MESSAGE_BYTES: usize = 1024;
/// Messages are read no faster than this, after a burst.
pub const MESSAGES_A_SECOND: u32 = 50;
pub const BURST_MESSAGES: u32 = 200;
/// The rows that one part of a swipe may scroll.
pub const MAX_SWIPED_ROWS: u16 = 12;
pub const LARGEST_WINDOW: Size = Size::new(200, 60);

/// For a request to arrive whole.
pub const REQUEST_TIME: Duration = Duration::from_secs(5);
/// The page speaks every second. After this long without a word, or without reading, it is cut off.
pub const SILENCE: Duration = Duration::from_secs(4);
/// How long a player who has yet to be admitted keeps their name while they are cut off.
pub const WAITING_WHILE_AWAY: Duration = Duration::from_secs(30);

/// The least time from one picture to the next for an effect, and for news such as others' scores.
pub const EFFECT_GAP: Duration = Duration::from_millis(50);
pub const NEWS_GAP: Duration = Duration::from_millis(200);
/// The rate of all the pictures that no key asked for.
pub const BYTES_A_SECOND: u32 = 15_000;
/// How far a new screen may run ahead of that rate.
pub const BURST_TIME: Duration = Duration::from_millis(500);
