//! Past games in words, and as a table to read.

use itertools::Itertools;
use serde_json::Value;

use super::columns::padded;
use crate::engine::{Ending, Score};
use crate::games::NoRecord;
use crate::games::review::Detail;
use crate::store::HistoryRow;

pub fn table_header() -> String {
    table_line(["id", "played", "player", "game", "result", "rules"])
}

/// A game's line of the table, and then a line for each of `questions`.
pub fn table_lines(listed: &HistoryRow, questions: &[Detail]) -> String {
    let mut lines = table_line([
        &listed.id.to_string(),
        &when(&listed.played_at),
        &listed.player,
        listed.game.name(),
        &result(listed),
        &rules(listed),
    ]);
    for Detail { number, question, typed, result, time, .. } in questions {
        let typed = if typed.is_empty() { "nothing".into() } else { typed.join(", ") };
        lines += &format!("\n{number:>10}. {question}  typed {typed}  {result}  {time} s");
    }
    lines + "\n"
}

fn table_line(cells: [&str; 6]) -> String {
    const WIDTHS: [usize; 6] = [5, 16, 10, 5, 26, 0];
    cells.into_iter().zip(WIDTHS).map(|(cell, width)| padded(cell, width)).join("  ")
}

/// `2026-12-25 09:30`.
pub fn when(played_at: &str) -> String {
    const TO_THE_MINUTE: usize = "2026-12-25T09:30".len();
    played_at.replace('T', " ").chars().take(TO_THE_MINUTE).collect()
}

/// The result, and whether the game was lost or abandoned.
pub fn result(listed: &HistoryRow) -> String {
    let how = match listed.summary.ending {
        Ending::Completed => "",
        Ending::Lost => ", lost",
        _ if listed.no_record == Some(NoRecord::Unfinished) => ", set aside",
        Ending::Abandoned => ", abandoned",
    };
    listed.game.result(&listed.summary) + how
}

pub fn rules(listed: &HistoryRow) -> String {
    format!("{} · {}", listed.label, listed.origin)
}

/// A whole score is written as an integer.
pub(super) fn score_value(score: Score) -> Value {
    score.to_string().parse().map_or(Value::Null, Value::Number)
}
