mod cases;
pub mod players;
mod rates;
