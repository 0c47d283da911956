//! A class's marks as text, data and a page to print.

use std::io;

use itertools::{Itertools, chain};
use jiff::civil::DateTime;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::class::title_of;
use super::games::score_value;
use super::html::{document, escape};
use super::rows::{CellType, Column, RowWriter};
use crate::class::{MarkColumn, Marks, OutOf, PupilMark};
use crate::engine::text::counted;
use crate::games::GameKind;

pub const NO_MARKS: &str = "There are no marks yet. Each race or test that you host adds a column.";

const STYLE: &str = include_str!("../../assets/marks.css");
const NAME_COLUMN: &str = "player";
const TO_THE_MINUTE: &str = "%Y-%m-%d %H:%M";

/// A column of text is this wide, and its heading is wrapped to fit.
const TEXT_COLUMN_WIDTH: usize = 12;
/// This many columns fit across a terminal, and across a printed page. More make another table.
const TEXT_COLUMNS: usize = 5;
const PRINTED_COLUMNS: usize = 7;

fn subtitle(marks: &Marks) -> String {
    marks.since.map_or_else(|| "marks".into(), |since| format!("marks since {since}"))
}

/// What it was, the most telling part first: `tables 6`, `60 s`. [`out_of`] says how many questions.
pub fn parts(column: &MarkColumn) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();
    for part in column.label.split(" · ") {
        let is_of_tables = part.chars().all(|c| c.is_ascii_digit() || ",-".contains(c));
        match parts.last_mut() {
            Some(last) if is_of_tables => *last = format!("{last} {part}"),
            _ => parts.push(part.into()),
        }
    }
    if let OutOf::Questions(count) = column.out_of
        && parts.len() > 1
    {
        parts.retain(|part| *part != counted(count as usize, "question"));
    }
    if column.game != GameKind::Sprint {
        parts.insert(0, column.game.about().title.into());
    }
    parts
}

pub fn what(column: &MarkColumn) -> String {
    parts(column).join(", ")
}

pub fn out_of(column: &MarkColumn) -> String {
    match column.out_of {
        OutOf::Questions(questions) => format!("out of {questions}"),
        OutOf::Seconds(seconds) => format!("in {seconds} s"),
        OutOf::Points => "points".into(),
    }
}

/// `2026-12-07 09:30 tables-check (out of 25)`.
pub fn heading(column: &MarkColumn) -> String {
    format!("{} {} ({})", column.played_at.strftime(TO_THE_MINUTE), what(column), out_of(column))
}

/// Whether `header` is the first row of some class's marks, with nothing added.
pub fn is_header(header: &[String]) -> bool {
    let is_heading = |text: &String| {
        let time = text.split(' ').take(2).join(" ");
        DateTime::strptime(TO_THE_MINUTE, time).is_ok() && text.ends_with(')')
    };
    matches!(header, [name, headings @ ..] if name == NAME_COLUMN && !headings.is_empty() && headings.iter().all(is_heading))
}

/// `18`, `stopped 3`, or nothing.
pub fn mark(column: &MarkColumn, pupil: usize) -> String {
    match column.marks[pupil] {
        Some(PupilMark { score, is_finished: true }) => score.to_string(),
        Some(PupilMark { score, is_finished: false }) => format!("stopped {score}"),
        None => String::new(),
    }
}

pub fn columns(marks: &Marks) -> Vec<Column<String>> {
    let names = chain([NAME_COLUMN.into()], marks.columns.iter().map(heading));
    names.map(|name| Column { name, cells: CellType::AsGiven }).collect()
}

/// Only a whole mark is a number, so that a mark book can't take a round that was cut short for one.
fn values(marks: &Marks, pupil: usize) -> impl Iterator<Item = Value> {
    marks.columns.iter().map(move |column| match column.marks[pupil] {
        Some(PupilMark { score, is_finished: true }) => score_value(score),
        Some(_) => mark(column, pupil).into(),
        None => Value::Null,
    })
}

pub fn write(marks: &Marks, mut writer: impl RowWriter) -> io::Result<()> {
    for (pupil, name) in marks.pupils.iter().enumerate() {
        writer.add(&chain([json!(name)], values(marks, pupil)).collect_vec())?;
    }
    writer.finish()
}

pub fn json(marks: &Marks) -> Value {
    let columns = marks.columns.iter().map(|column| {
        let top =
            if let OutOf::Questions(questions) = column.out_of { Some(questions) } else { None };
        json!({"date": column.played_at.date().to_string(), "what": what(column), "out_of": top})
    });
    let players = marks.pupils.iter().enumerate();
    let players = players
        .map(|(pupil, name)| json!({"player": name, "marks": values(marks, pupil).collect_vec()}));
    json!({"columns": columns.collect_vec(), "players": players.collect_vec()})
}

pub fn text(marks: &Marks) -> String {
    let names = marks.pupils.iter().map(ToString::to_string).collect_vec();
    let name_width = names.iter().map(|name| name.width()).fold(NAME_COLUMN.len(), usize::max);
    let mut text = format!("{} · {}\n", title_of(marks.class.as_ref()), subtitle(marks));
    for columns in marks.columns.chunks(TEXT_COLUMNS) {
        let line = |name: &str, cell: &dyn Fn(&MarkColumn) -> String| {
            let padding = |text: &str, width: usize| " ".repeat(width.saturating_sub(text.width()));
            let cells = columns.iter().map(cell).map(|it| padding(&it, TEXT_COLUMN_WIDTH) + &it);
            let line = format!("{name}{} {}", padding(name, name_width), cells.format("  "));
            format!("{}\n", line.trim_end())
        };
        let wrapped = |column: &MarkColumn| {
            let parts = parts(column);
            let lines = parts.iter().flat_map(|it| textwrap::wrap(it, TEXT_COLUMN_WIDTH));
            lines.map(String::from).collect_vec()
        };
        text += "\n";
        text += &line("", &|column| column.played_at.date().to_string());
        for row in 0..columns.iter().map(|column| wrapped(column).len()).max().unwrap_or(0) {
            text += &line("", &|column| wrapped(column).get(row).cloned().unwrap_or_default());
        }
        text += &line(NAME_COLUMN, &out_of);
        for (pupil, name) in names.iter().enumerate() {
            text += &line(name, &|column| mark(column, pupil));
        }
    }
    text
}

pub fn html(marks: &Marks) -> String {
    let mut body = format!(
        "<h1>{}</h1>\n<p>Reckon · {}</p>\n",
        escape(&title_of(marks.class.as_ref())),
        subtitle(marks)
    );
    for columns in marks.columns.chunks(PRINTED_COLUMNS) {
        let headings = columns.iter().map(|column| {
            let (date, what) =
                (column.played_at.date(), parts(column).iter().map(|it| escape(it)).join("<br>"));
            format!("<th><b>{date}</b><br>{what}<br><b>{}</b></th>", out_of(column))
        });
        body += &format!("<table>\n<thead><tr><th></th>{}</tr></thead>\n", headings.format(""));
        for (pupil, name) in marks.pupils.iter().enumerate() {
            let cells = columns.iter().map(|column| format!("<td>{}</td>", mark(column, pupil)));
            body +=
                &format!("<tr><th>{}</th>{}</tr>\n", escape(&name.to_string()), cells.format(""));
        }
        body += "</table>\n";
    }
    document(&format!("Reckon marks: {}", title_of(marks.class.as_ref())), STYLE, &body)
}
