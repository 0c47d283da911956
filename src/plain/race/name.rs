//! Asking a guest for a name, when they have none or share theirs.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::games::Player;
use crate::stderr::note;

/// `None` if the input has run out.
fn ask(question: &str) -> io::Result<Option<String>> {
    /// Far more than any name, in any alphabet.
    const LONGEST_LINE: u64 = 4096;
    write!(io::stdout(), "{question} ")?;
    io::stdout().flush()?;
    let mut line = Vec::new();
    let read = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if !io::stdin().is_terminal() || read == 0 {
        writeln!(io::stdout())?;
    }
    Ok((read > 0).then(|| encoding_rs::UTF_8.decode_with_bom_removal(&line).0.into_owned()))
}

/// Asks until the player gives a name. `None` if the input runs out first.
pub fn ask_name() -> io::Result<Option<Player>> {
    while let Some(answer) = ask("What is your name?")? {
        match answer.parse::<Player>() {
            Ok(name) if name.is_guest() => note("The others need to know who you are."),
            Ok(name) => return Ok(Some(name)),
            Err(why) => note(format!("Try again: {why}.")),
        }
    }
    Ok(None)
}

/// Asks until the player gives one of `names`, or its number. `None` if the input runs out first.
pub fn ask_which(names: &[Player]) -> io::Result<Option<Player>> {
    for (number, name) in (1..).zip(names) {
        writeln!(io::stdout(), "{number}. {name}")?;
    }
    while let Some(answer) = ask("Which are you?")? {
        let typed = answer.parse::<Player>().ok();
        for (number, name) in (1..).zip(names) {
            if answer.trim().parse() == Ok(number) || typed.as_ref() == Some(name) {
                return Ok(Some(name.clone()));
            }
        }
        note("Type the number beside your name.");
    }
    Ok(None)
}
