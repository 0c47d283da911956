mod balance;
mod coaching;
mod play;
mod players;
mod seeds;
mod settings;
