//! The whole app, driven with no terminal and no clock.

mod behaviour;
mod browser;
mod chaos;
mod class;
mod driver;
mod effects;
mod games;
mod moments;
mod options;
mod pictures;
mod players;
mod progress;
mod rooms;
mod scores;
mod sounds;
mod stars;
mod teaching;
mod train;
mod truth;
