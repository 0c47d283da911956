//! The questions that bare `reckon` asks before a plain sprint.

use std::io;

use toml::Value;

use super::Console;
use crate::game::Reading;
use crate::game::math::Rules;
use crate::game::setting::Kind;
use crate::launch::{Arcade, Launch, Request};

/// The sprint that the player wants, if they want one.
pub fn ask(
    console: &mut Console,
    arcade: &mut Arcade,
    mut request: Request,
) -> io::Result<Option<Launch>> {
    if !console.confirm("Do you want to play a game [yes/no]? ")? {
        return Ok(None);
    }
    // A daily's rules are fixed, so there is nothing more to ask.
    if request.daily {
        return arcade.launch(&request).map(Some).map_err(io::Error::other);
    }
    let Some(seconds) =
        number(console, "How long do you want to play for [seconds]? ", &Rules::SECONDS)?
    else {
        return Ok(None);
    };
    request.settings.insert("seconds".into(), seconds);
    while let Some(operators) =
        number(console, "How many operators do you want to play with? ", &Rules::OPERATORS)?
    {
        request.settings.insert("operators".into(), operators);
        match arcade.launch(&request) {
            Ok(launch) => return Ok(Some(launch)),
            Err(why) => console.say(&format!("That can't be played: {why}."))?,
        }
    }
    Ok(None)
}

/// Asks until the answer is one that `kind` allows, or input ends.
fn number(console: &mut Console, prompt: &str, kind: &impl Kind) -> io::Result<Option<Value>> {
    while let Some(line) = console.ask(prompt, None)? {
        let whole = Reading::of(&line, false).and_then(|reading| reading.value.as_whole());
        match whole.map(|whole| Value::from(whole.to_string())) {
            Some(value) if kind.read(&value).is_some() => return Ok(Some(value)),
            _ => console.say(&format!("Please type {}.", kind.allowed()))?,
        }
    }
    Ok(None)
}
