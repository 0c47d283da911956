//! The list of past games, as a table, JSON or CSV.

use std::io::{self, Write};

use itertools::Itertools;
use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::cells::Dialect;
use crate::engine::{Ending, Score};
use crate::games::review::Detail;
use crate::games::{NoRecord, Round};
use crate::store::HistoryRow;

const GAME_COLUMNS: [&str; 15] = [
    "id",
    "game",
    "player",
    "played_at",
    "seed",
    "score",
    "elapsed_ms",
    "finished",
    "preset",
    "rules",
    "mode",
    "daily",
    "ending",
    "fastest_ms",
    "no_record",
];
const DETAIL_COLUMNS: [&str; 6] = ["number", "question", "answer", "typed", "result", "time_ms"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListFormat {
    Table,
    Json,
    Csv(Dialect),
}

/// Writes games as they come, so that a long history needs no more memory than a short one.
pub struct Listing<W: Write> {
    out: W,
    format: ListFormat,
    detailed: bool,
    rows: usize,
}

impl<W: Write> Listing<W> {
    pub fn new(out: W, format: ListFormat, detailed: bool) -> Self {
        Self { out, format, detailed, rows: 0 }
    }

    /// Adds a game: as one row, or as a row for each of its questions if `played` is given.
    pub fn add(&mut self, listed: &HistoryRow, played: Option<&Round>) -> io::Result<()> {
        let details = played.map(Round::details);
        if self.format == ListFormat::Table {
            return self.add_to_table(listed, &details.unwrap_or_default());
        }
        let game = game_values(listed);
        match details {
            None => self.add_row(game.to_vec()),
            Some(details) => details
                .iter()
                .try_for_each(|detail| self.add_row([&game[..], &detail_values(detail)].concat())),
        }
    }

    /// Closes the listing, and says whether it had any games.
    pub fn finish(mut self) -> io::Result<bool> {
        match (self.format, self.rows) {
            (ListFormat::Json, 0) => writeln!(self.out, "[]")?,
            (ListFormat::Json, _) => writeln!(self.out, "\n]")?,
            (ListFormat::Csv(dialect), 0) => {
                write!(self.out, "{}", dialect.header(self.columns()))?
            }
            _ => {}
        }
        self.out.flush()?;
        Ok(self.rows > 0)
    }

    fn columns(&self) -> impl Iterator<Item = &'static str> + use<W> {
        let details = DETAIL_COLUMNS.into_iter().take(if self.detailed { usize::MAX } else { 0 });
        GAME_COLUMNS.into_iter().chain(details)
    }

    fn add_row(&mut self, values: Vec<Value>) -> io::Result<()> {
        self.rows += 1;
        if let ListFormat::Csv(dialect) = self.format {
            let header = (self.rows == 1).then(|| dialect.header(self.columns()));
            return write!(self.out, "{}{}", header.unwrap_or_default(), dialect.row(&values));
        }
        let object: Map<_, _> = self.columns().map(String::from).zip(values).collect();
        write!(self.out, "{}\n  {}", if self.rows == 1 { "[" } else { "," }, Value::Object(object))
    }

    fn add_to_table(&mut self, listed: &HistoryRow, details: &[Detail]) -> io::Result<()> {
        const WIDTHS: [usize; 6] = [5, 16, 10, 5, 26, 0];
        let row = |cells: [&str; 6]| {
            let padded = |(cell, width): (&&str, usize)| {
                format!("{cell}{}", " ".repeat(width.saturating_sub(cell.width())))
            };
            cells.iter().zip(WIDTHS).map(padded).join("  ")
        };
        self.rows += 1;
        if self.rows == 1 {
            writeln!(self.out, "{}", row(["id", "played", "player", "game", "result", "rules"]))?;
        }
        let id = listed.id.to_string();
        let cells = [
            &id,
            &when(&listed.played_at),
            &marked(&listed.player, listed.is_visitors()),
            listed.game.name(),
            &result(listed),
            &rules(listed),
        ];
        writeln!(self.out, "{}", row(cells))?;
        details.iter().try_for_each(|Detail { number, question, typed, result, time, .. }| {
            let typed = if typed.is_empty() { "nothing".into() } else { typed.join(", ") };
            writeln!(self.out, "{number:>10}. {question}  typed {typed}  {result}  {time} s")
        })
    }
}

/// A name as a table shows it, where a visitor must not be taken for a player of this machine.
pub fn marked(name: &str, is_visitor: bool) -> String {
    if is_visitor { format!("{name} (visitor)") } else { name.into() }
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

fn game_values(listed: &HistoryRow) -> [Value; GAME_COLUMNS.len()] {
    let HistoryRow { summary, origin, .. } = listed;
    [
        json!(listed.id),
        json!(listed.game),
        json!(listed.player),
        json!(listed.played_at),
        json!(origin.seed),
        score_value(summary.score),
        json!(summary.elapsed),
        json!(summary.ending.is_finished()),
        json!(origin.preset),
        json!(listed.rules_key),
        json!(origin.mode),
        json!(origin.daily),
        json!(summary.ending),
        json!(summary.fastest),
        json!(listed.no_record),
    ]
}

fn detail_values(detail: &Detail) -> [Value; DETAIL_COLUMNS.len()] {
    let Detail { number, question, answer, typed, result, time } = detail;
    [json!(number), json!(question), json!(answer), json!(typed), json!(result), json!(time)]
}
