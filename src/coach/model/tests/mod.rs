//! The model, on made-up histories and on simulated players.

mod cases;
mod course;
pub mod players;
mod rates;
