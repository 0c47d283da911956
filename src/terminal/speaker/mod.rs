//! Plays notes on the computer's own sound device.

#[cfg(any(windows, target_os = "macos"))]
mod cpal;
mod mixer;
#[cfg(not(any(windows, target_os = "macos")))]
mod pulse;
mod thread;

pub use thread::Speaker;
