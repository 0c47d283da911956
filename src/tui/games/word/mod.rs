//! Word on screen.

mod tiles;
mod view;
