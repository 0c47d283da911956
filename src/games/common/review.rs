//! A round looked back on: as a review to read, and as rows to export.

use std::fmt::Display;

use itertools::{Itertools, chain};

use crate::coach::pictures::Picture;
use crate::coach::{
    Close, Explanation, Reviewed, Slip, Taught, Turn, Walkthrough, review, rule_out_choices,
};
use crate::engine::Millis;
use crate::questions::{Notation, Topic};

/// How many wrong tries at one question are listed. The rest are counted.
const MISSES_SHOWN: usize = 5;

/// How a question went, which a front end may show with a colour too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grade {
    Missed,
    Slow,
    #[default]
    Fine,
}

/// One question or guess of a review.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReviewItem {
    pub grade: Grade,
    pub heading: String,
    /// A move that follows the heading, and that a front end may draw in its own way.
    pub played: Option<String>,
    /// What stands at the end of the heading, such as the time.
    pub aside: String,
    pub details: Vec<String>,
    /// A missed question, solved.
    pub picture: Option<Picture>,
}

impl ReviewItem {
    pub fn of_turns(turns: Vec<Turn>, taught: &Taught, notation: Notation) -> Vec<Self> {
        let is_past_counting = Picture::are_outgrown_in(&turns);
        let mut items = Vec::new();
        for reviewed in review(turns) {
            let mut item = Self::of(&reviewed, taught, notation);
            item.picture.take_if(|picture| is_past_counting && picture.is_for_counting());
            items.push(item);
        }
        items
    }

    /// Just the guess and what came of it, with none of the coach's advice.
    pub fn of_guess(Detail { number, typed, result, .. }: Detail) -> Self {
        Self { heading: format!("{number}. {}", typed.concat()), aside: result, ..Self::default() }
    }

    fn of(reviewed: &Reviewed, taught: &Taught, notation: Notation) -> Self {
        let turn = &reviewed.turn;
        let (grade, status) = match turn.close {
            Close::Skipped => (Grade::Missed, "skipped, "),
            Close::Landed => (Grade::Missed, "landed, "),
            Close::TimedOut => (Grade::Missed, "out of time, "),
            Close::Shown => (Grade::Missed, "answer shown, "),
            _ if turn.asked_for_hint && turn.misses.is_empty() => (Grade::Missed, "with a hint, "),
            _ if turn.was_missed() => (Grade::Missed, "missed, "),
            Close::Open => (if reviewed.slow { Grade::Slow } else { Grade::Fine }, "unanswered, "),
            _ if reviewed.slow => (Grade::Slow, "slow, "),
            _ => (Grade::Fine, ""),
        };
        let shown = reviewed.misses().take(MISSES_SHOWN).collect_vec();
        let advice = shown.iter().filter_map(|&(_, slip)| slip).map(Slip::advice).unique();
        let misses = shown.iter().map(|(typed, slip)| match slip {
            Some(slip) => format!("You typed {typed}: {slip}."),
            None => format!("You typed {typed}."),
        });
        let unlisted = match turn.misses.len().saturating_sub(MISSES_SHOWN) {
            0 => None,
            1 => Some("And 1 more wrong try.".into()),
            more => Some(format!("And {more} more wrong tries.")),
        };
        // Reckon knows no method for a teacher's question in words.
        let is_in_words = turn.question.prompt().topic() == Topic::Text;
        let how = if is_in_words { None } else { reviewed.explanation(taught) };
        let how_to = how.iter().flat_map(|how| {
            chain(method(how, notation), rule_out_choices(&turn.question, notation))
        });
        let solved = |how| Walkthrough::explained(&turn.question, how, notation).slides.pop();
        Self {
            grade,
            heading: format!("{}. {}", reviewed.number, turn.question.answered(notation)),
            played: None,
            aside: format!("{status}{}", turn.time.shown(2)),
            details: chain!(misses, unlisted, advice.map(String::from), how_to).collect(),
            picture: if turn.was_missed() {
                how.as_ref().and_then(|how| solved(how)?.picture)
            } else {
                None
            },
        }
    }
}

/// A method in a line or two. A lone step would only repeat the heading or the plan.
fn method(how: &Explanation, notation: Notation) -> Vec<String> {
    let (name, steps) = (how.name, how.steps(notation));
    match (how.plan(notation), steps.len()) {
        (None, 1) => vec![format!("{name}. {}", how.idea)],
        (None, _) => vec![format!("{name}: {}", steps.join(", "))],
        (Some(plan), 1) => vec![format!("{name}: {plan}")],
        (Some(plan), _) => vec![format!("{name}: {plan}"), steps.join(", ")],
    }
}

/// One question or guess of an export.
pub struct Detail {
    pub number: usize,
    pub question: String,
    pub answer: String,
    /// Everything handed in, in order.
    pub typed: Vec<String>,
    pub result: String,
    pub time: Millis,
    /// `None` for a guess, and for a question that was still untried when the round ended.
    pub right_first_time: Option<bool>,
}

impl Detail {
    pub fn of_turn((number, turn): (usize, Turn)) -> Self {
        let answer = turn.question.answer_text();
        let misses = turn.misses.iter().map(|miss| miss.typed.to_string());
        // Ending in `= ?` keeps a spreadsheet from taking `10 - 9` for a date.
        let ending = if turn.question.has_blank() || turn.question.prompt().is_in_words() {
            ""
        } else {
            " = ?"
        };
        let result = match turn.close {
            Close::Right => "right",
            Close::Wrong => "wrong",
            Close::Skipped => "skipped",
            Close::Shown => "shown",
            Close::Landed => "landed",
            Close::Open | Close::TimedOut => "unanswered",
        };
        Self {
            number,
            question: turn.question.text(Notation::Ascii) + ending,
            typed: misses.chain(turn.is_right().then(|| answer.clone())).collect(),
            answer,
            result: result.into(),
            time: turn.time,
            right_first_time: (turn.is_right() || turn.was_missed()).then(|| turn.is_first_try()),
        }
    }

    /// Each of `guesses` is what was typed, what came of it, and when.
    pub fn of_guesses(
        secret: impl Display,
        guesses: impl Iterator<Item = (String, String, Millis)>,
    ) -> Vec<Self> {
        let (mut details, mut last) = (Vec::new(), Millis::ZERO);
        for (number, (typed, result, at)) in (1..).zip(guesses) {
            details.push(Self {
                number,
                question: format!("guess {number}"),
                answer: secret.to_string(),
                typed: vec![typed],
                result,
                time: at - last,
                right_first_time: None,
            });
            last = at;
        }
        details
    }
}
