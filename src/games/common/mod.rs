//! What every game is built on. Nothing here knows a particular game.

pub mod daily;
pub mod origin;
pub mod playable;
pub mod player;
pub mod review;
pub mod rules;
pub mod stage_id;
pub mod teaching;
