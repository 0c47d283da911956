//! The ways that output is written down as expectations, and held against them.

use serde_json::Value;

use crate::home::Ran;
use crate::mask::Masks;
use crate::script::marked;

/// Each game's settings as the release wrote them, when none was changed.
const DEFAULT_RULES: &str = include_str!("default-rules.json");
/// What separates the entries of a list in a message.
const SEPARATORS: [&str; 3] = [", ", " or ", " and "];
/// Starts the note that names a file's player and date, which the release did not print.
const BYLINE: &str = "Played by ";
/// JSON up to this long stays on one line.
const JSON_WIDTH: usize = 400;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Comparison {
    #[default]
    Exact,
    /// The lines appear in order, and others may come between them.
    Lines,
    /// The same for parts of lines, so that a list may grow.
    Fragments,
    /// Fields may be added, but none changed or dropped.
    Json,
    /// As `Json`, but a setting at its default is the same as one left out.
    Replay,
}

impl Comparison {
    pub fn named(name: &str) -> Self {
        match name {
            "lines" => Self::Lines,
            "fragments" => Self::Fragments,
            "json" => Self::Json,
            "replay" => Self::Replay,
            _ => panic!("there is no comparison `{name}`"),
        }
    }

    /// The expectations that `ran` would set.
    pub fn record(self, ran: &Ran, masks: &Masks) -> Vec<String> {
        let out = match (self, serde_json::from_str(&ran.out)) {
            (Self::Json | Self::Replay, Ok(mut value)) => {
                masks.json(&mut value);
                if self == Self::Replay {
                    drop_defaults(&mut value);
                }
                laid_out(&value, "") + "\n"
            }
            _ => masks.text(&ran.out),
        };
        let stream = |sign, text: String| match self {
            Self::Fragments => marked(sign, &fragments(text)),
            _ => marked(sign, &text),
        };
        let status = match ran.status {
            Some(0) => vec![],
            Some(code) => vec![format!("? {code}")],
            None => vec!["? killed".into()],
        };
        let err = ran.err.split_inclusive('\n').filter(|line| !line.starts_with(BYLINE));
        [stream('>', out), stream('!', masks.text(&err.collect::<String>())), status].concat()
    }

    /// How `actual`, as [`Self::record`] gives it, falls short of `expected`.
    pub fn differences(self, expected: &[String], actual: &[String]) -> Vec<String> {
        let stream = |sign: char| {
            let [expected, actual] = [expected, actual].map(|lines| {
                lines.iter().map(String::as_str).filter(|l| l.starts_with(sign)).collect::<Vec<_>>()
            });
            match (self, sign) {
                _ if expected.is_empty() => changed_lines(&expected, &actual),
                (Self::Lines | Self::Fragments, '>' | '!') => missing_lines(&expected, &actual),
                (Self::Json | Self::Replay, '>') => match (json(&expected), json(&actual)) {
                    (Some(expected), Some(actual)) => changed_fields("", &expected, &actual),
                    _ => changed_lines(&expected, &actual),
                },
                _ => changed_lines(&expected, &actual),
            }
        };
        ['?', '!', '>'].into_iter().flat_map(stream).collect()
    }
}

fn fragments(text: String) -> String {
    let split = SEPARATORS.iter().fold(text, |text, separator| text.replace(separator, "\n"));
    // The entry that closes a list may not close it in a later release.
    let parts = split.split(['\n', ';']).map(|part| part.trim().trim_end_matches([']', '.']));
    parts.filter(|part| !part.is_empty()).map(|part| format!("{part}\n")).collect()
}

fn drop_defaults(file: &mut Value) {
    let defaults: Value = serde_json::from_str(DEFAULT_RULES).unwrap();
    let defaults = &defaults[file["recording"]["game"].as_str().unwrap_or_default()];
    if let Some(Value::Object(rules)) = file.pointer_mut("/recording/rules") {
        rules.retain(|name, value| defaults.get(name) != Some(value));
    }
}

fn laid_out(value: &Value, indent: &str) -> String {
    let (flat, inner) = (value.to_string(), format!("{indent}  "));
    let (open, parts, close): (_, Vec<_>, _) = match value {
        Value::Array(items) if flat.len() > JSON_WIDTH => {
            ('[', items.iter().map(|item| laid_out(item, &inner)).collect(), ']')
        }
        Value::Object(fields) if flat.len() > JSON_WIDTH && indent.is_empty() => {
            let field = |(name, field)| format!("\"{name}\": {}", laid_out(field, &inner));
            ('{', fields.iter().map(field).collect(), '}')
        }
        _ => return flat,
    };
    format!("{open}\n{inner}{}\n{indent}{close}", parts.join(&format!(",\n{inner}")))
}

fn json(lines: &[&str]) -> Option<Value> {
    serde_json::from_str(&lines.iter().map(|line| &line[1..]).collect::<String>()).ok()
}

fn changed_fields(path: &str, expected: &Value, actual: &Value) -> Vec<String> {
    // These are keyed by data, so an entry more is a change and not a new field.
    let is_closed = path.ends_with(".rules") || path.ends_with(".guess_spread");
    match (expected, actual) {
        (Value::Object(expected), Value::Object(actual)) if !is_closed => {
            let field = |(name, value)| match actual.get(name) {
                Some(found) => changed_fields(&format!("{path}.{name}"), value, found),
                None => vec![format!("{path}.{name} is missing")],
            };
            expected.iter().flat_map(field).collect()
        }
        (Value::Array(expected), Value::Array(actual)) if expected.len() == actual.len() => {
            let item = |at| changed_fields(&format!("{path}[{at}]"), &expected[at], &actual[at]);
            (0..expected.len()).flat_map(item).collect()
        }
        (Value::Array(expected), Value::Array(actual)) => {
            vec![format!("{path} had {} items, and now has {}", expected.len(), actual.len())]
        }
        _ if expected == actual => Vec::new(),
        _ => vec![format!("{path} was {expected}, and is now {actual}")],
    }
}

fn missing_lines(expected: &[&str], mut actual: &[&str]) -> Vec<String> {
    let mut missing = Vec::new();
    for line in expected {
        match actual.iter().position(|found| found == line) {
            Some(at) => actual = &actual[at + 1..],
            None => missing.push(format!("missing or out of order: {line}")),
        }
    }
    missing
}

fn changed_lines(mut expected: &[&str], mut actual: &[&str]) -> Vec<String> {
    let mut changes = Vec::new();
    while !(expected.is_empty() && actual.is_empty()) {
        // The nearest pair of equal lines is where the two fall in step again.
        let mut pairs =
            (0..expected.len() + actual.len()).flat_map(|sum| (0..=sum).map(move |a| (a, sum - a)));
        let found = pairs.find(|&(a, b)| a < expected.len() && expected.get(a) == actual.get(b));
        let (gone, added) = found.unwrap_or((expected.len(), actual.len()));
        changes.extend(expected[..gone].iter().map(|line| format!("was {line}")));
        changes.extend(actual[..added].iter().map(|line| format!("now {line}")));
        expected = expected.get(gone + 1..).unwrap_or_default();
        actual = actual.get(added + 1..).unwrap_or_default();
    }
    changes
}

#[test]
fn each_comparison_lets_through_only_what_it_should() {
    use Comparison::*;
    let rules = |rules| format!(r#"{{"recording": {{"game": "guess", "rules": {{{rules}}}}}}}"#);
    for (comparison, before, after, is_same) in [
        (Exact, "a\nb\n", "a\nb\n", true),
        (Exact, "a\nb\n", "a\nb", false),
        (Exact, "a\n", "a\nb\n", false),
        (Lines, "a\nc\n", "a\nb\nc\n", true),
        (Lines, "a\nc\n", "c\na\n", false),
        (Lines, "max = 1\n", "max = 10\n", false),
        (Fragments, "try a or b\n", "try a, b or c\n", true),
        (Fragments, "try a, b or c\n", "try a or c\n", false),
        (Json, r#"[{"a": 1}]"#, r#"[{"b": 2, "a": 1}]"#, true),
        (Json, r#"[{"a": 1}]"#, r#"[{"a": 2}]"#, false),
        (Json, r#"[{"a": null}]"#, "[{}]", false),
        (Json, "[1]", "[1, 2]", false),
        (Replay, &rules(r#""min": 1, "max": 9"#), &rules(r#""max": 9"#), true),
        (Replay, &rules(r#""min": 1, "max": 9"#), &rules(r#""min": 1"#), false),
        (Replay, &rules(r#""min": 1"#), &rules(r#""min": 2"#), false),
    ] {
        let [expected, actual] = [before, after].map(|out| {
            let ran = Ran { out: out.into(), err: String::new(), status: Some(0) };
            comparison.record(&ran, &Masks::default())
        });
        assert_eq!(comparison.differences(&expected, &actual).is_empty(), is_same, "{after}");
    }
}
