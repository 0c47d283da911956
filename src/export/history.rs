//! Past games as rows for JSON, CSV or a workbook.

use serde_json::{Value, json};

use super::games::score_value;
use super::rows::{CellType, Column};
use crate::games::review::Detail;
use crate::store::HistoryRow;

const GAME_COLUMNS: [Column; 15] = [
    Column::new("id"),
    Column::new("game"),
    Column::new("player"),
    Column::of("played_at", CellType::DateAndTime),
    Column::new("seed"),
    Column::new("score"),
    Column::new("elapsed_ms"),
    Column::new("finished"),
    Column::new("preset"),
    Column::new("rules"),
    Column::new("mode"),
    Column::of("daily", CellType::Date),
    Column::new("ending"),
    Column::new("fastest_ms"),
    Column::new("no_record"),
];
const QUESTION_COLUMNS: [Column; 7] = [
    Column::new("number"),
    Column::new("question"),
    Column::of("answer", CellType::Answer),
    Column::of("typed", CellType::Answer),
    Column::new("result"),
    Column::new("time_ms"),
    Column::new("right_first_time"),
];
/// These end every row, so that the others keep the places that scripts know them by.
const COUNT_COLUMNS: [Column; 2] = [Column::new("asked"), Column::new("first_try")];

pub fn columns(with_questions: bool) -> Vec<Column> {
    let questions: &[Column] = if with_questions { &QUESTION_COLUMNS } else { &[] };
    [&GAME_COLUMNS, questions, &COUNT_COLUMNS].concat()
}

/// How many of a round's questions were answered or passed, and how many were right first time.
#[derive(Clone, Copy)]
pub struct FirstTries {
    asked: usize,
    right: usize,
}

impl FirstTries {
    /// From the stored summary, unless that can't say. A storm's summary counts a wrong shot at no
    /// meteor as one more question tried, so a storm with a miss must be counted from its questions.
    pub fn of_summary(game: &HistoryRow) -> Option<Self> {
        let summary = &game.summary;
        let may_count_stray_shots = summary.reached.is_some() && summary.answers > summary.correct;
        (!may_count_stray_shots)
            .then_some(Self { asked: summary.attempted, right: summary.first_try })
    }

    pub fn of_questions(questions: &[Detail]) -> Self {
        let outcomes = questions.iter().filter_map(|question| question.right_first_time);
        Self { asked: outcomes.clone().count(), right: outcomes.filter(|&right| right).count() }
    }
}

/// The row for a whole game, or for one `question` of it.
pub fn row(game: &HistoryRow, question: Option<&Detail>, counts: Option<FirstTries>) -> Vec<Value> {
    // A guessing game asks no questions, and 0 of 0 would look like a mark.
    let counts = counts.filter(|counts| counts.asked > 0);
    let mut values = game_values(game).to_vec();
    values.extend(question.into_iter().flat_map(question_values));
    values.extend([json!(counts.map(|it| it.asked)), json!(counts.map(|it| it.right))]);
    values
}

fn game_values(game: &HistoryRow) -> [Value; GAME_COLUMNS.len()] {
    let HistoryRow { summary, origin, .. } = game;
    [
        json!(game.id),
        json!(game.game),
        json!(game.player),
        json!(game.played_at),
        json!(origin.seed),
        score_value(summary.score),
        json!(summary.elapsed),
        json!(summary.ending.is_finished()),
        json!(origin.preset),
        json!(game.rules_key),
        json!(origin.mode),
        json!(origin.daily),
        json!(summary.ending),
        json!(summary.fastest),
        json!(game.no_record),
    ]
}

fn question_values(detail: &Detail) -> [Value; QUESTION_COLUMNS.len()] {
    [
        json!(detail.number),
        json!(detail.question),
        json!(detail.answer),
        json!(detail.typed),
        json!(detail.result),
        json!(detail.time),
        json!(detail.right_first_time),
    ]
}
