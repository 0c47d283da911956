//! Asking a guest who they are.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::games::Player;
use crate::stderr::note;

/// Asks until the player gives a name. `None` if the input runs out first.
pub fn ask_name() -> io::Result<Option<Player>> {
    /// Far more than any name, in any alphabet.
    const LONGEST_LINE: u64 = 4096;
    loop {
        write!(io::stdout(), "What is your name? ")?;
        io::stdout().flush()?;
        let mut line = Vec::new();
        let read = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        if !io::stdin().is_terminal() || read == 0 {
            writeln!(io::stdout())?;
        }
        match encoding_rs::UTF_8.decode_with_bom_removal(&line).0.parse::<Player>() {
            _ if read == 0 => return Ok(None),
            Ok(name) if name.is_guest() => note("The others need to know who you are."),
            Ok(name) => return Ok(Some(name)),
            Err(why) => note(format!("Try again: {why}.")),
        }
    }
}
