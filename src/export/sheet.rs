//! Worksheets, as text or as a page to print.

use itertools::Itertools;

use crate::questions::{Notation, Question};
use crate::session::Sheet;

const STYLE: &str = include_str!("../../assets/sheet.css");

/// The longest question, in characters, that leaves room to write beside it in two columns.
const TWO_COLUMN_CHARS: usize = 19;

/// The answer, with its letter if it is one of the choices.
fn answer(question: &Question) -> String {
    let position = question.choices().position(|(_, choice)| choice == question.answer());
    position
        .and_then(|index| question.lettered_choices().nth(index))
        .unwrap_or_else(|| question.answer_text())
}

pub fn text(sheet: &Sheet, with_key: bool, notation: Notation) -> String {
    let width = sheet.questions.len().to_string().len();
    let numbered = |line: &dyn Fn(&Question) -> String| {
        (1..)
            .zip(&sheet.questions)
            .map(|(number, question)| format!("{number:>width$}. {}\n", line(question)))
            .join("")
    };
    let asked = |question: &Question| {
        let choices = question.choice_line().map(|line| format!("    {line}")).unwrap_or_default();
        format!("{}______{choices}", question.lead_in(notation))
    };
    let mut text = format!("Reckon worksheet: {}\n\n{}", sheet.subtitle, numbered(&asked));
    if with_key {
        text += &format!("\nAnswers\n\n{}", numbered(&answer));
    }
    text
}

pub fn html(sheet: &Sheet, with_key: bool) -> String {
    let subtitle = escape(&sheet.subtitle);
    let prompts =
        sheet.questions.iter().map(|question| question.lead_in(Notation::Typeset)).collect_vec();
    let is_wide = prompts.iter().any(|prompt| prompt.chars().count() > TWO_COLUMN_CHARS)
        || sheet.questions.iter().any(|question| question.choice_line().is_some());
    let items = sheet.questions.iter().zip(&prompts).map(|(question, prompt)| {
        let choices = question
            .lettered_choices()
            .map(|choice| format!("<span>{}</span>", escape(&choice)))
            .join(" ");
        let choices = if choices.is_empty() {
            choices
        } else {
            format!("<p class=\"choices\">{choices}</p>")
        };
        format!("<li><p>{}<span class=\"blank\"></span></p>{choices}</li>\n", escape(prompt))
    });
    let key = with_key.then(|| {
            let answers = sheet.questions.iter().map(|question| format!("<li>{}</li>\n", escape(&answer(question))));
            format!(
                "<section class=\"key\">\n<h1>Answers</h1>\n<p class=\"rules\">{subtitle}</p>\n<ol>\n{}</ol>\n</section>\n",
                answers.format("")
            )
        });
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <title>Reckon worksheet: {subtitle}</title>\n<style>\n{STYLE}</style>\n</head>\n\
             <body class=\"{}\">\n<section class=\"questions\">\n<h1>Reckon worksheet</h1>\n\
             <p class=\"rules\">{subtitle}</p>\n\
             <p class=\"fields\">Name <span class=\"blank name\"></span> Date <span class=\"blank\"></span> \
             Score <span class=\"blank\"></span></p>\n<ol>\n{}</ol>\n</section>\n{}</body>\n</html>\n",
        if is_wide { "wide" } else { "narrow" },
        items.format(""),
        key.unwrap_or_default(),
    )
}

/// For text between tags; nothing from outside goes into an attribute.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::question;

    fn sheet() -> Sheet {
        let questions = ["7 * 8", "6 * [7] | 8 | 7 | 17 | 18"].map(question).to_vec();
        Sheet { subtitle: "<script>&".into(), questions }
    }

    #[test]
    fn the_key_follows_the_numbered_questions() {
        insta::assert_snapshot!(text(&sheet(), true, Notation::Ascii), @"
        Reckon worksheet: <script>&

        1. 7 * 8 = ______
        2. 6 * ? = 42, ? = ______    a) 8   b) 7   c) 17   d) 18

        Answers

        1. 56
        2. b) 7
        ");
    }

    #[test]
    fn a_players_text_stays_text_in_html() {
        let html = html(&sheet(), true);
        assert!(html.contains("&lt;script&gt;&amp;") && !html.contains("<script"));
    }
}
