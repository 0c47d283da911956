//! Finding the questions and the answers among a list's columns.

use itertools::Itertools;

use crate::questions::reader::{DecimalMark, read_answer, read_line};
use crate::table::{ListKind, Row, SAMPLE_ROWS, Table, is_filled};

const QUESTION_NAMES: &str = "q question questions sum sums problem problems prompt task exercise \
    calculation equation expression frage fragen aufgabe aufgaben pregunta preguntas pergunta \
    domanda vraag som calcul вопрос";
const ANSWER_NAMES: &str = "a ans answer answers solution solutions result results key antwort \
    antworten ergebnis lösung respuesta respuestas resposta risposta antwoord réponse résultat ответ";
/// `Question number` is no column of questions.
const OTHER_NAMES: &str = "no no. nr nr. number id # type";

pub const QUESTION_LIST: ListKind =
    ListKind { is_column_name: |cell| is_named(cell, QUESTION_NAMES), is_one_cell };

/// Whether `cell` is one of `names`, alone or with another word: `Correct answer`.
fn is_named(cell: &str, names: &str) -> bool {
    let cell = cell.to_lowercase();
    let words = cell.split([' ', '_', ':']).filter(|word| !word.is_empty()).collect_vec();
    let is_among = |names: &str, word: &str| names.split(' ').contains(&word);
    match words[..] {
        [only] => is_among(names, only),
        [_, _] if !cell.contains(|c: char| c.is_numeric() || c == '?') => {
            words.iter().any(|word| word.len() > 1 && is_among(names, word))
                && !words.iter().any(|word| is_among(OTHER_NAMES, word))
        }
        _ => false,
    }
}

/// Whether the commas of `line` belong to its numbers or its terms, as in `1,000 - 1`, `1,5 + 2` and
/// `1, 8, 27, 64`, and not in `7 x 8,56`.
fn is_one_cell(line: &str) -> bool {
    let mark = DecimalMark::default();
    let is_sum_and_answer = |(sum, answer): (&str, &str)| {
        let read = read_line(sum, mark).ok().zip(read_answer(answer, mark).ok());
        // A wrong answer is still an answer, unless it could as well be thousands.
        read.is_some_and(|((prompt, _), given)| {
            prompt.answer() == given.value() || answer.len() != 3
        })
    };
    line.contains([',', ';'])
        && !line.ends_with([',', ';'])
        && !line.contains('\t')
        && is_sum(line)
        && !line.split([',', ';']).tuple_windows().any(is_sum_and_answer)
}

/// Where a list keeps its questions and answers.
pub struct QuestionColumns {
    pub header: Option<Row>,
    question: usize,
    answer: Option<usize>,
}

impl QuestionColumns {
    pub fn of(table: &Table) -> Self {
        let column = |row: &Row, names| row.cells().position(|cell| is_named(cell, names));
        let [questions, answers] =
            [QUESTION_NAMES, ANSWER_NAMES].map(|names| move |row: &Row| column(row, names));
        // `Sums` alone may be a title, so a row that names both columns comes first.
        let header = table.header(|row| questions(row).and(answers(row)).is_some());
        let header = header
            .or_else(|| table.header(|row| questions(row).is_some() || (answers(row) > Some(0))));
        let top = header.as_ref().map_or(0, |header| header.line);
        let rows = table.rows().filter(|row| row.line > top).take(SAMPLE_ROWS).collect_vec();
        let count = |column, test: fn(&str) -> bool| {
            rows.iter().filter(|row| test(row.cell(column))).count()
        };

        // With no name, the questions are in the column with most sums, or else with most text.
        let wide_header = header.as_ref().filter(|header| header.filled().nth(1).is_some());
        let question = wide_header.and_then(questions).unwrap_or_else(|| {
            let width = rows.iter().map(Row::width).max().unwrap_or(0);
            let score = |&column: &usize| count(column, is_text) + count(column, is_sum);
            let best = (0..width).rev().max_by_key(score).unwrap_or(0);
            // Answers such as `3/4` look like sums, but come after text.
            (0..best)
                .rev()
                .find(|&left| count(best, is_number) * 2 > rows.len() && count(left, is_text) > 0)
                .unwrap_or(best)
        });
        // A column that the header calls something else, such as `Marks`, holds no answers to sums.
        let needs_no_answers = wide_header.is_some() && count(question, is_sum) == rows.len();
        let answer =
            header.as_ref().and_then(answers).or((!needs_no_answers).then_some(question + 1));
        Self { header, question, answer }
    }

    pub fn question<'a>(&self, row: &'a Row) -> &'a str {
        row.cell(self.question)
    }

    /// Empty if there is none.
    pub fn answer<'a>(&self, row: &'a Row) -> &'a str {
        self.answer
            .map(|column| row.cell(column))
            .filter(|cell| is_filled(cell))
            .unwrap_or_default()
    }

    /// Whether a comma in the text or the answer of `row` has cut it into too many cells.
    pub fn has_too_many_cells(&self, row: &Row) -> bool {
        let extra = row.cell(self.header.as_ref().map_or(0, Row::width).max(self.question + 2));
        is_filled(extra)
            && (self.header.is_some() || is_number(extra) || !is_number(self.answer(row)))
    }
}

fn is_sum(cell: &str) -> bool {
    read_line(cell, DecimalMark::default()).is_ok()
}

fn is_number(cell: &str) -> bool {
    read_answer(cell, DecimalMark::default()).is_ok()
}

fn is_text(cell: &str) -> bool {
    is_filled(cell) && !is_number(cell)
}
