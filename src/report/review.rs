//! The review of a game, as lines that either front end can lay out.

use itertools::Itertools;

use crate::game::math::{Close, Notation, Reviewed};
use crate::game::text::counted;
use crate::game::word::Lesson;
use crate::game::{Engine, Round, guess, word};
use crate::report::lines;

/// How a question went, which a front end may show with a colour too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Missed,
    Slow,
    Fine,
}

/// One question or guess.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub grade: Grade,
    pub heading: String,
    /// A guess at a word, which follows the heading.
    pub row: Option<word::Row>,
    /// What stands at the end of the heading, such as the time.
    pub aside: String,
    pub details: Vec<String>,
}

pub fn items(engine: &Engine, notation: Notation) -> Vec<Item> {
    match engine.round() {
        Round::Math(sprint) => {
            sprint.review(engine.now()).iter().map(|turn| question(turn, notation)).collect()
        }
        Round::Guess(round) => (1..).zip(round.guesses()).map(number_guess).collect(),
        Round::Word(round) => word_guesses(round),
    }
}

/// The whole review as plain text.
pub fn text(engine: &Engine) -> String {
    let lines = items(engine, Notation::Ascii).into_iter().flat_map(|item| {
        let details = item.details.into_iter().map(|detail| format!("    {detail}"));
        let row = item.row.map(|row| format!(" {} {}", row.guess, row.marks)).unwrap_or_default();
        std::iter::once(format!("{}{row}  ({})", item.heading, item.aside)).chain(details)
    });
    lines.format("\n").to_string()
}

fn question(reviewed: &Reviewed, notation: Notation) -> Item {
    let turn = &reviewed.turn;
    let (grade, status) = match turn.close {
        Close::Skipped => (Grade::Missed, "skipped, "),
        _ if turn.was_missed() => (Grade::Missed, "missed, "),
        Close::Open => (if reviewed.slow { Grade::Slow } else { Grade::Fine }, "unanswered, "),
        _ if reviewed.slow => (Grade::Slow, "slow, "),
        _ => (Grade::Fine, ""),
    };
    let misses = reviewed.misses().map(|(typed, slip)| match slip {
        Some(slip) => format!("You typed {typed}: {slip}."),
        None => format!("You typed {typed}."),
    });
    let steps = reviewed.steps(notation);
    let arrow = if notation == Notation::Ascii { " -> " } else { " → " };
    // With no step between question and answer, the heading has said it all.
    let working = (steps.len() > 2).then(|| steps.join(arrow));
    Item {
        grade,
        heading: format!("{}. {}", reviewed.number, reviewed.question.solved(notation)),
        row: None,
        aside: format!("{status}{} s", turn.time.seconds(2)),
        details: misses.chain(working).collect(),
    }
}

fn number_guess((number, guess): (usize, &guess::Guess)) -> Item {
    Item {
        grade: Grade::Fine,
        heading: format!("{number}. {}", guess.number),
        row: None,
        aside: lines::side(guess.side).into(),
        details: Vec::new(),
    }
}

fn word_guesses(round: &word::Round) -> Vec<Item> {
    let item = |(number, lesson): (usize, Lesson)| {
        let Lesson { row, before, after, advice } = lesson;
        let coach = match advice {
            Some(word) if word == row.guess => "The coach would have played it too.".into(),
            Some(word) => format!("The coach would have played {word}."),
            None => "The coach knows no word that fits.".into(),
        };
        let solved = row.guess == round.secret();
        if !round.vocabulary().has_words() {
            let (heading, aside) = (format!("{number}."), "list not kept".into());
            return Item {
                grade: Grade::Fine,
                heading,
                row: Some(row),
                aside,
                details: Vec::new(),
            };
        }
        Item {
            grade: Grade::Fine,
            heading: format!("{number}."),
            row: Some(row),
            aside: format!(
                "{} before, {}",
                counted(before, "word"),
                if solved { "solved".into() } else { format!("{after} left") }
            ),
            details: vec![coach],
        }
    };
    (1..).zip(round.review()).map(item).collect()
}
