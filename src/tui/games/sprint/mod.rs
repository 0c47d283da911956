//! The sprint on screen.

mod fastest;
mod view;
