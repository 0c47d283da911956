//! The model, on made-up histories and on simulated players.

mod cases;
pub mod players;
mod rates;
