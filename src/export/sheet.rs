//! Worksheets, as text or as pages to print. The answer keys come after all of the sheets.

use itertools::{Itertools, chain};

use super::html::{document, escape};
use crate::questions::{Notation, Question};
use crate::session::Sheet;

const STYLE: &str = include_str!("../../assets/sheet.css");
/// The longest question, in characters, that leaves room to write beside it in two columns.
const TWO_COLUMN_CHARS: usize = 19;
/// Starts a new page on a printer.
const FORM_FEED: &str = "\u{c}\n";

/// The answer, with its letter if it is one of the choices.
fn answer(question: &Question) -> String {
    let position = question.choices().position(|(_, choice)| choice == question.answer());
    position
        .and_then(|index| question.lettered_choices().nth(index))
        .unwrap_or_else(|| question.answer_text())
}

/// `Answers`, or `Answers for Mia`.
fn key_title(sheet: &Sheet) -> String {
    sheet.pupil.as_ref().map_or_else(|| "Answers".into(), |pupil| format!("Answers for {pupil}"))
}

fn numbered(sheet: &Sheet, line: impl Fn(&Question) -> String) -> String {
    let width = sheet.questions.len().to_string().len();
    let lines = (1..).zip(&sheet.questions);
    lines.map(|(number, question)| format!("{number:>width$}. {}\n", line(question))).join("")
}

pub fn text(sheets: &[Sheet], with_keys: bool, notation: Notation) -> String {
    let asked = |question: &Question| {
        let choices = question.choice_line().map(|line| format!("    {line}")).unwrap_or_default();
        format!("{}______{choices}", question.lead_in(notation))
    };
    let page = |sheet: &Sheet| {
        let (whose, end) = match &sheet.pupil {
            Some(pupil) => (format!(" for {pupil}"), FORM_FEED),
            None => (String::new(), ""),
        };
        format!("Reckon worksheet{whose}: {}\n\n{}{end}", sheet.subtitle, numbered(sheet, asked))
    };
    let key = |sheet| format!("\n{}\n\n{}", key_title(sheet), numbered(sheet, answer));
    let keyed = if with_keys { sheets } else { &[] };
    chain(sheets.iter().map(page), keyed.iter().map(key)).collect()
}

pub fn html(sheets: &[Sheet], with_keys: bool) -> String {
    let keys = with_keys.then(|| {
        format!("<div class=\"keys\">\n{}</div>\n", sheets.iter().map(html_key).format(""))
    });
    let subtitle = sheets.first().map_or("", |sheet| &sheet.subtitle);
    let body: String = sheets.iter().map(html_questions).chain(keys).collect();
    document(&format!("Reckon worksheet: {subtitle}"), STYLE, &body)
}

fn html_questions(sheet: &Sheet) -> String {
    let prompts =
        sheet.questions.iter().map(|question| question.lead_in(Notation::Typeset)).collect_vec();
    let is_wide = prompts.iter().any(|prompt| prompt.chars().count() > TWO_COLUMN_CHARS)
        || sheet.questions.iter().any(|question| question.choice_line().is_some());
    let items = sheet.questions.iter().zip(&prompts).map(|(question, prompt)| {
        let choices = question.lettered_choices().map(|it| format!("<span>{}</span>", escape(&it)));
        let choices = match choices.collect_vec().join(" ") {
            none if none.is_empty() => none,
            choices => format!("<p class=\"choices\">{choices}</p>"),
        };
        format!("<li><p>{}<span class=\"blank\"></span></p>{choices}</li>\n", escape(prompt))
    });
    format!(
        "<section class=\"questions {}\">\n<h1>Reckon worksheet</h1>\n<p class=\"rules\">{}</p>\n\
         <p class=\"fields\">Name <span class=\"blank name\">{}</span> \
         Date <span class=\"blank\"></span> Score <span class=\"blank\"></span></p>\n\
         <ol>\n{}</ol>\n</section>\n",
        if is_wide { "wide" } else { "narrow" },
        escape(&sheet.subtitle),
        escape(&sheet.pupil.iter().join("")),
        items.format(""),
    )
}

fn html_key(sheet: &Sheet) -> String {
    let answers = sheet.questions.iter().map(|it| format!("<li>{}</li>\n", escape(&answer(it))));
    format!(
        "<section class=\"key\">\n<h1>{}</h1>\n<p class=\"rules\">{}</p>\n<ol>\n{}</ol>\n</section>\n",
        escape(&key_title(sheet)),
        escape(&sheet.subtitle),
        answers.format("")
    )
}
