//! A recorded round as plain mode would have shown it, with what was typed.

use std::io::{self, Write};

use super::dialogue::{HINT, replies};
use super::games::dialogue;
use crate::engine::{Input, Timed};
use crate::games::Replay;

pub fn transcript(out: &mut impl Write, mut replay: Replay) -> io::Result<()> {
    let mut say = |line: String| writeln!(out, "{line}");
    let (mut round, end) = (replay.start().clone(), replay.finished().engine.now());
    for line in dialogue(&round).opening() {
        say(line)?;
    }
    while let Some(Timed { at, input }) = replay.next_input(end) {
        for line in replies(round.engine.update(at, None)) {
            say(line)?;
        }
        let typed = match &input {
            Input::Line(line) => line.to_string(),
            Input::Skip => dialogue(&round).skip_word().unwrap_or_default().into(),
            Input::Hint(_) => HINT.into(),
            Input::Type(last) => format!("{}{last}", round.engine.entry()),
            _ => round.engine.entry().into(),
        };
        let asked = dialogue(&round).prompt() + &typed;
        let events = round.engine.update(at, Some(input));
        if !events.is_empty() {
            say(asked)?;
        }
        for line in replies(events) {
            say(line)?;
        }
    }
    for line in replies(round.engine.update(end, None)).chain(replay.finished().closing()) {
        say(line)?;
    }
    Ok(())
}
