//! Reading assets/course.txt, whose head says what each column means.

use std::sync::LazyLock;

use itertools::Itertools;

use super::shape::{Shape, Test};
use crate::questions::{Operator, QuestionRules};
use crate::settings::{Changes, Settings, Value};

pub const TEXT: &str = include_str!("../../../assets/course.txt");
/// What the first skill comes after.
const START: &str = "start";

/// A test checks that no line is left out for a fault.
pub static ROWS: LazyLock<Vec<CourseRow>> = LazyLock::new(|| {
    let mut rows = Vec::new();
    for line in TEXT.lines().filter(|line| !line.starts_with('#')) {
        let row = CourseRow::read(line, &rows);
        rows.extend(row);
    }
    rows
});

#[derive(Debug)]
pub struct CourseRow {
    pub id: &'static str,
    pub name: &'static str,
    /// The places of the rows that it comes after. `None` for a broad skill.
    pub after: Option<Vec<u8>>,
    /// The places of those, of the rows that they come after, and so on.
    pub rests_on: Vec<u8>,
    /// The times table that it is, if it is one.
    pub table: Option<u8>,
    /// A shape needs it if it passes every test of any one of these.
    tests: Vec<Vec<Test>>,
    draws: &'static str,
    pub examples: Vec<&'static str>,
    pub method: &'static str,
    pub extra: f64,
    pub least: f64,
    pub stages: Vec<&'static str>,
}

fn items(list: &'static str, separator: char) -> impl Iterator<Item = &'static str> {
    list.split(separator).map(str::trim).filter(|item| !item.is_empty())
}

impl CourseRow {
    fn read(line: &'static str, earlier: &[Self]) -> Option<Self> {
        let [id, name, after, is, draws, examples, method, extra, least, stages] =
            line.split('|').map(str::trim).collect_array()?;
        let mut places = Vec::new();
        for before in items(after, ',').filter(|&before| before != START) {
            places.push(u8::try_from(earlier.iter().position(|row| row.id == before)?).ok()?);
        }
        let further = places.iter().flat_map(|&place| &earlier[usize::from(place)].rests_on);
        let tests = is.split(" or ").map(|all| items(all, ' ').map(Test::read).collect());
        let figure = |text: &str| if text.is_empty() { Some(0.0) } else { text.parse().ok() };
        Some(Self {
            id,
            name: if name.is_empty() { id } else { name },
            rests_on: further.chain(&places).copied().sorted().dedup().collect(),
            after: (!after.is_empty()).then_some(places),
            table: items(draws, ' ')
                .skip_while(|&word| word != "*")
                .find_map(|word| word.strip_prefix("tables=")?.parse().ok()),
            tests: tests.collect::<Option<_>>()?,
            draws,
            examples: items(examples, ';').collect(),
            method,
            extra: figure(extra)?,
            least: figure(least)?,
            stages: items(stages, ',').collect(),
        })
    }

    /// Whether any shape with this `operator` could need it.
    pub fn admits(&self, operator: Option<Operator>) -> bool {
        self.tests.iter().any(|all| !all.iter().any(|test| test.rules_out(operator)))
    }

    pub fn is_needed_by(&self, shape: &Shape) -> bool {
        self.tests.iter().any(|all| all.iter().all(|test| test.passes(shape)))
    }

    /// The rules that its questions are drawn by: one operation, with nothing below zero, unless its
    /// row says otherwise.
    pub fn rules(&self) -> Option<QuestionRules> {
        let mut changes = Changes::new();
        for word in items(self.draws, ' ') {
            if let Some((name, text)) = word.split_once('=') {
                changes.insert(name.into(), serde_json::from_str(text).unwrap_or(text.into()));
            } else if word.contains("..") {
                let json = format!("[[{}]]", word.replace(',', "],[").replace("..", ","));
                let ranges: Value = serde_json::from_str(&json).ok()?;
                changes.insert("add_range".into(), ranges.clone());
                changes.insert("multiply_range".into(), ranges);
            } else {
                changes.insert("operations".into(), word.into());
            }
        }
        let pattern = |test: &Test| if let Test::Pattern(id) = test { Some(*id) } else { None };
        let usual = QuestionRules {
            pattern: self.tests.iter().flatten().find_map(pattern),
            operators: 1,
            reverse: !changes.contains_key("operators"),
            negative_answers: false,
            ..QuestionRules::default()
        };
        usual.overlaid(&changes).ok()
    }
}
