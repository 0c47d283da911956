//! The lines that a game opens and prompts with, in play and in a transcript.

use std::io::{self, Write};

use crate::game::math::Notation;
use crate::game::text::counted;
use crate::game::{Engine, Feedback, Input, Replay, Round};
use crate::report::{lines, sheet};

const SKIP: &str = "skip";
const HINT: &str = "?";

pub fn opening(round: &Round) -> Vec<String> {
    match round {
        Round::Math(_) => Vec::new(),
        Round::Guess(round) => {
            let rules = round.rules();
            vec![format!("I'm thinking of a number between {} and {}.", rules.min, rules.max)]
        }
        Round::Word(round) => {
            let (length, guesses) = (round.rules().length, counted(round.guesses_left(), "guess"));
            vec![
                format!("I'm thinking of a word of {length} letters. You have {guesses}."),
                format!(
                    "Marks: 2 right place, 1 wrong place, 0 not in the word. Type {HINT} for a hint."
                ),
            ]
        }
    }
}

pub fn prompt(round: &Round) -> String {
    match round {
        Round::Math(sprint) => sprint.question().map_or_else(String::new, |question| {
            let choices = sheet::choice_line(question).map(|line| format!("Choices: {line}\n"));
            choices.unwrap_or_default() + &question.prompt(Notation::Ascii)
        }),
        Round::Guess(_) => "Enter your guess: ".into(),
        Round::Word(round) => format!("Guess {}: ", round.rows().len() + 1),
    }
}

/// What a typed line asks for.
pub fn input(engine: &Engine, line: &str) -> Input {
    let command = match line.to_lowercase().as_str() {
        SKIP => engine.round().as_sprint().map(|_| Input::Skip),
        HINT => engine.hint(),
        _ => None,
    };
    command.unwrap_or_else(|| Input::line(line))
}

/// Writes a recorded game as plain mode would have shown it, with what was typed.
pub fn transcript(out: &mut impl Write, mut replay: Replay) -> io::Result<()> {
    let mut engine = Engine::new(replay.spec().clone());
    opening(engine.round()).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    while let Some((_, input)) = replay.upcoming() {
        let prompt = prompt(engine.round());
        let typed = match input {
            Input::Line(line) => line.to_string(),
            Input::Skip => SKIP.into(),
            Input::Hint(_) => HINT.into(),
            Input::Type(last) => format!("{}{last}", engine.entry()),
            _ => engine.entry().into(),
        };
        if let Some(feedback) = replay.step(&mut engine) {
            writeln!(out, "{prompt}{typed}")?;
            reply(&feedback).iter().try_for_each(|line| writeln!(out, "{line}"))?;
        }
    }
    lines::ending(replay.finished()).iter().try_for_each(|line| writeln!(out, "{line}"))
}

pub fn reply(feedback: &Feedback) -> Option<String> {
    lines::reply(feedback, Notation::Ascii)
}
