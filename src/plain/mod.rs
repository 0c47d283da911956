//! The plain front end: lines in, lines out, for pipes, scripts and screen readers.

mod console;
mod dialogue;
mod round;
mod setup;

use std::io;
use std::process::ExitCode;

use console::Console;
pub use dialogue::transcript;

use crate::game::Game;
use crate::launch::{Arcade, Launch, Request};

const GOODBYE: &str = "OK. Goodbye.";

/// Asks whether to play and how, and then plays a sprint.
pub fn welcome(arcade: &mut Arcade, request: Request) -> io::Result<ExitCode> {
    let mut console = Console::open()?;
    match setup::ask(&mut console, arcade, request)? {
        Some(launch) => drop(round::play(&mut console, arcade, launch)?),
        None => console.say(GOODBYE)?,
    }
    Ok(console.status())
}

/// Plays one sprint, or a guessing game for as long as the player wants another.
pub fn play(arcade: &mut Arcade, mut launch: Launch) -> io::Result<ExitCode> {
    let mut console = Console::open()?;
    loop {
        let last = round::play(&mut console, arcade, launch)?;
        if last.spec.round.game() == Game::Math || console.is_closed() {
            break;
        }
        if !console.confirm("Play again [yes/no]? ")? {
            console.say(GOODBYE)?;
            break;
        }
        launch = arcade.again(&last).map_err(io::Error::other)?;
    }
    Ok(console.status())
}
