//! The real binary, through pipes.

#![cfg(test)]

mod answers;
mod class;
mod config;
mod course;
mod daily;
mod durability;
mod explain;
mod fixtures;
mod flags;
mod guess;
mod harness;
mod history;
mod homework;
mod import;
mod ladder;
mod licences;
mod lists;
mod manual;
mod marks;
mod mend;
mod pacing;
#[path = "../support/page.rs"]
mod page;
mod pipes;
mod players;
mod race;
#[path = "../support/relay.rs"]
mod relay;
mod released;
mod repeat;
mod replay;
mod score;
mod sheet;
mod spreadsheets;
mod sprint;
mod stats;
mod storm;
mod top;
mod train;
mod training;
mod undo;
mod weak_spots;
mod web;
mod word;
mod word_lists;
