//! Reading a case file, and writing it back with new expectations.

use std::collections::BTreeMap;

use crate::compare::Comparison;

/// The first word of each line that holds an expectation.
const EXPECTED: [&str; 3] = [">", "!", "?"];

pub struct Case<'a> {
    pub name: &'a str,
    pub steps: Vec<Step<'a>>,
}

#[derive(Clone, Default)]
pub struct Step<'a> {
    /// Where it starts, from 1.
    pub line: usize,
    /// Its last line that is no expectation.
    pub last_line: usize,
    pub verb: &'a str,
    pub argument: &'a str,
    /// A file's contents, or a command's input.
    pub text: String,
    pub comparison: Comparison,
    pub expected: Vec<String>,
}

fn split(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

pub fn parse(source: &str) -> Vec<Case<'_>> {
    let (mut shared, mut cases) = (Vec::new(), Vec::<Case>::new());
    for (line, whole) in (1..).zip(source.lines()) {
        let (verb, argument) = split(whole);
        if verb == "===" {
            cases.push(Case { name: argument, steps: shared.clone() });
            continue;
        }
        let steps = cases.last_mut().map_or(&mut shared, |case| &mut case.steps);
        match (verb, steps.last_mut()) {
            ("" | "#", _) if !whole.starts_with(' ') => {}
            ("<", Some(step @ Step { verb: "$", .. }))
            | ("|", Some(step @ Step { verb: "file", .. })) => {
                step.text += &unmarked(argument);
                step.last_line = line;
            }
            ("compare", Some(step @ Step { verb: "$", .. })) => {
                step.comparison = Comparison::named(argument);
                step.last_line = line;
            }
            (_, Some(step @ Step { verb: "$", .. })) if EXPECTED.contains(&verb) => {
                step.expected.push(whole.into());
            }
            _ => steps.push(Step { line, last_line: line, verb, argument, ..Step::default() }),
        }
    }
    cases
}

/// `recorded` holds each command's expectations, by its `last_line`.
pub fn rewrite(source: &str, recorded: &BTreeMap<usize, Vec<String>>) -> String {
    let kept = (1..).zip(source.lines()).filter(|(_, text)| !EXPECTED.contains(&split(text).0));
    let lines = kept.flat_map(|(line, text)| {
        std::iter::once(text).chain(recorded.get(&line).into_iter().flatten().map(String::as_str))
    });
    lines.map(|line| format!("{line}\n")).collect()
}

fn unmarked(line: &str) -> String {
    let with_break = || format!("{}\n", line.strip_suffix('¶').unwrap_or(line));
    line.strip_suffix('∅').map_or_else(with_break, String::from)
}

/// `text` as lines of a case file, in a form that survives an editor's tidying.
pub fn marked(sign: char, text: &str) -> Vec<String> {
    let visible = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    let mark = |line: &str| {
        let (line, end) = match line.strip_suffix('\n') {
            Some("") => return sign.into(),
            Some(line) => (line, if line.ends_with(' ') { "¶" } else { "" }),
            None => (line, "∅"),
        };
        format!("{sign} {}{end}", line.chars().map(visible).collect::<String>())
    };
    text.split_inclusive('\n').map(mark).collect()
}
