mod balance;
mod coaching;
mod edges;
mod play;
mod players;
mod seeds;
mod settings;
