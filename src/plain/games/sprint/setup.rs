//! The questions that bare `reckon` asks before a plain sprint.

use std::io;

use crate::games::Round;
use crate::games::sprint::Rules;
use crate::plain::console::Console;
use crate::questions::{QuestionRules, Reading};
use crate::session::{Plan, Profile, Request, SessionError};
use crate::settings::{Kind, Value};

/// The sprint that the player wants, if they want one.
pub fn set_up(
    console: &mut Console,
    profile: &Profile,
    mut request: Request,
) -> io::Result<Option<(Plan, Round)>> {
    if !console.confirm("Do you want to play a game [yes/no]? ")? {
        return Ok(None);
    }
    // A daily's rules are fixed, so there is nothing more to ask.
    if request.daily {
        return start(profile, &request).map(Some).map_err(io::Error::other);
    }
    let Some(seconds) =
        number(console, "How long do you want to play for [seconds]? ", &Rules::SECONDS)?
    else {
        return Ok(None);
    };
    request.changes.insert("seconds".into(), seconds);
    while let Some(operators) =
        number(console, "How many operators do you want to play with? ", &QuestionRules::OPERATORS)?
    {
        request.changes.insert("operators".into(), operators);
        match start(profile, &request) {
            Ok(started) => return Ok(Some(started)),
            Err(why) => console.say(&format!("That can't be played: {why}."))?,
        }
    }
    Ok(None)
}

fn start(profile: &Profile, request: &Request) -> Result<(Plan, Round), SessionError> {
    let plan = profile.plan(request)?;
    let round = profile.start(&plan)?;
    Ok((plan, round))
}

/// Asks until the answer is one that `kind` allows, or input ends.
fn number(console: &mut Console, prompt: &str, kind: &impl Kind) -> io::Result<Option<Value>> {
    while let Some(line) = console.ask(prompt, None)? {
        let whole = Reading::of(&line, false).and_then(|reading| reading.value.as_whole());
        match whole.map(|whole| Value::Text(whole.to_string())) {
            Some(value) if kind.read(&value).is_some() => return Ok(Some(value)),
            _ => console.say(&format!("Please type {}.", kind.allowed()))?,
        }
    }
    Ok(None)
}
