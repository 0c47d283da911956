//! Worksheets, as text or as a page to print.

use itertools::Itertools;

use crate::game::math::{Notation, Question};

const STYLE: &str = include_str!("../../assets/sheet.css");

/// The longest question, in characters, that leaves room to write beside it in two columns.
const TWO_COLUMN_CHARS: usize = 19;

pub struct Sheet {
    /// The rules and the seed.
    pub subtitle: String,
    pub questions: Vec<Question>,
    pub with_key: bool,
}

fn choices(question: &Question) -> impl Iterator<Item = String> {
    question.choices().map(|(letter, choice)| format!("{letter}) {}", question.write(choice)))
}

/// The choices on one line; `None` if the answer is typed.
pub fn choice_line(question: &Question) -> Option<String> {
    Some(choices(question).join("   ")).filter(|line| !line.is_empty())
}

/// The answer, with its letter if it is one of the choices.
fn answer(question: &Question) -> String {
    let position = question.choices().position(|(_, choice)| choice == question.answer());
    position
        .and_then(|index| choices(question).nth(index))
        .unwrap_or_else(|| question.answer_text())
}

impl Sheet {
    pub fn text(&self) -> String {
        let width = self.questions.len().to_string().len();
        let numbered = |line: fn(&Question) -> String| {
            (1..)
                .zip(&self.questions)
                .map(|(number, question)| format!("{number:>width$}. {}\n", line(question)))
                .join("")
        };
        let asked = |question: &Question| {
            let choices =
                choice_line(question).map(|line| format!("    {line}")).unwrap_or_default();
            format!("{}______{choices}", question.prompt(Notation::Ascii))
        };
        let mut text = format!("Reckon worksheet: {}\n\n{}", self.subtitle, numbered(asked));
        if self.with_key {
            text += &format!("\nAnswers\n\n{}", numbered(answer));
        }
        text
    }

    pub fn html(&self) -> String {
        let subtitle = escape(&self.subtitle);
        let prompts =
            self.questions.iter().map(|question| question.prompt(Notation::Typeset)).collect_vec();
        let is_wide = prompts.iter().any(|prompt| prompt.chars().count() > TWO_COLUMN_CHARS)
            || self.questions.iter().any(|question| choice_line(question).is_some());
        let items = self.questions.iter().zip(&prompts).map(|(question, prompt)| {
            let choices = choices(question)
                .map(|choice| format!("<span>{}</span>", escape(&choice)))
                .join(" ");
            let choices = if choices.is_empty() {
                choices
            } else {
                format!("<p class=\"choices\">{choices}</p>")
            };
            format!("<li><p>{}<span class=\"blank\"></span></p>{choices}</li>\n", escape(prompt))
        });
        let key = self.with_key.then(|| {
            let answers = self.questions.iter().map(|question| format!("<li>{}</li>\n", escape(&answer(question))));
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
}

/// For text between tags; nothing from outside goes into an attribute.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::question;

    fn sheet() -> Sheet {
        let questions = ["7 * 8", "6 * [7] | 8 | 7 | 17 | 18"].map(question).to_vec();
        Sheet { subtitle: "<script>&".into(), questions, with_key: true }
    }

    #[test]
    fn the_key_follows_the_numbered_questions() {
        insta::assert_snapshot!(sheet().text(), @"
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
        let html = sheet().html();
        assert!(html.contains("&lt;script&gt;&amp;") && !html.contains("<script"));
    }
}
