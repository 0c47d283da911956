//! A game as a row for each question or guess.

use itertools::Itertools;

use super::lines;
use crate::game::math::{Close, Notation, Reviewed};
use crate::game::{Engine, Millis, Round};

/// One question, or in the guessing games one guess.
pub struct Detail {
    pub number: usize,
    pub question: String,
    pub answer: String,
    /// Everything handed in, in order.
    pub typed: Vec<String>,
    pub result: String,
    pub time: Millis,
}

pub fn details(engine: &Engine) -> Vec<Detail> {
    let guesses = |secret: String, guesses: Vec<(String, String, Millis)>| {
        let starts =
            std::iter::once(Millis::ZERO).chain(guesses.iter().map(|guess| guess.2)).collect_vec();
        let detail = |(number, ((typed, result, at), start))| {
            let question = format!("guess {number}");
            Detail {
                number,
                question,
                answer: secret.clone(),
                typed: vec![typed],
                result,
                time: at - start,
            }
        };
        (1..).zip(guesses.into_iter().zip(starts)).map(detail).collect()
    };
    match engine.round() {
        Round::Math(sprint) => {
            let review =
                sprint.review(engine.now()).into_iter().sorted_by_key(|reviewed| reviewed.number);
            review.map(question_detail).collect()
        }
        Round::Guess(round) => {
            let made = round
                .guesses()
                .iter()
                .map(|&guess| (guess.number.to_string(), lines::side(guess.side).into(), guess.at));
            guesses(round.secret().to_string(), made.collect())
        }
        Round::Word(round) => {
            let made = round.rows().iter().zip(round.times());
            let made = made.map(|(row, &at)| (row.guess.to_string(), row.marks.to_string(), at));
            guesses(round.secret().to_string(), made.collect())
        }
    }
}

fn question_detail(Reviewed { number, question, turn, .. }: Reviewed) -> Detail {
    let answer = question.answer_text();
    let misses = turn.misses.iter().map(|miss| miss.typed.to_string());
    // Ending in `= ?` keeps a spreadsheet from taking `10 - 9` for a date.
    let ending = if question.has_blank() { "" } else { " = ?" };
    let result = match turn.close {
        Close::Right => "right",
        Close::Wrong => "wrong",
        Close::Skipped => "skipped",
        Close::Open => "unanswered",
    };
    Detail {
        number,
        question: question.text(Notation::Ascii) + ending,
        typed: misses.chain(turn.is_right().then(|| answer.clone())).collect(),
        answer,
        result: result.into(),
        time: turn.time,
    }
}
