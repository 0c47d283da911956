//! A TOML file as tables of settings that remember their lines.

use std::collections::HashSet;

use toml_edit::{Document, Item, TableLike};

use crate::engine::text::excerpt;
use crate::settings::{Changes, SettingError, Value};

/// Each one costs another reading of the file.
const MAX_UNQUOTED: usize = 100;

/// What is wrong, and the line that it is on.
#[derive(Debug, PartialEq)]
pub struct Located {
    pub line: usize,
    pub message: String,
}

/// The keys directly under one header. Names are in lower case.
pub struct TomlTable {
    pub path: Vec<String>,
    line: usize,
    keys: Vec<TomlKey>,
}

struct TomlKey {
    name: String,
    line: usize,
    value: Value,
}

impl TomlTable {
    pub fn changes(&self) -> Changes {
        self.keys.iter().map(|key| (key.name.clone(), key.value.clone())).collect()
    }

    /// Puts `error` at the first of its settings that this section has, or else at the header.
    pub fn locate(&self, error: SettingError) -> Located {
        let key = |name: &String| self.keys.iter().find(|key| key.name == *name);
        match error.names.iter().find_map(key) {
            Some(key) if !self.path.is_empty() => {
                let table = excerpt(&self.path.join("."));
                Located { line: key.line, message: format!("in [{table}], {error}") }
            }
            key => Located { line: key.map_or(self.line, |key| key.line), message: error.message },
        }
    }
}

/// Where each line starts.
struct LineIndex(Vec<usize>);

impl LineIndex {
    fn of(text: &str) -> Self {
        let breaks = text.match_indices('\n').map(|(offset, _)| offset + 1);
        Self(std::iter::once(0).chain(breaks).collect())
    }

    fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&start| start <= offset)
    }
}

/// Reads `text` as TOML. A value that TOML can't read is text, as it is after a flag: people leave
/// the quotes off `off`, and a seed may be past the end of TOML's integers.
pub fn parse(text: &str) -> Result<Document<String>, Located> {
    let (mut mended, mut quoted) = (text.to_string(), 0);
    loop {
        let error = match Document::parse(mended.clone()) {
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        let lines = LineIndex::of(&mended);
        let line = lines.at(error.span().map_or(0, |span| span.start));
        let start = lines.0[line - 1];
        let faulty = mended[start..].lines().next().unwrap_or_default();
        let end = start + faulty.len();
        // Text pasted from a web page has no-break spaces, which TOML doesn't take for spaces.
        if mended.contains('\u{a0}') {
            mended = mended.replace('\u{a0}', " ");
        } else if quoted < MAX_UNQUOTED
            && let Some(with_quotes) = quote_value(faulty)
        {
            mended.replace_range(start..end, &with_quotes);
            quoted += 1;
        } else {
            // The error's own display quotes the file raw, escape codes and all.
            let shown = excerpt(text.lines().nth(line - 1).unwrap_or_default().trim());
            let message = format!("`{shown}` is not valid TOML: {}", error.message());
            return Err(Located { line, message });
        }
    }
}

/// `line` with its value in quotes, if it has a value with no quote or bracket in it.
fn quote_value(line: &str) -> Option<String> {
    let (before_comment, _) = line.split_once('#').unwrap_or((line, ""));
    let (key, spaced) = before_comment.split_once('=')?;
    let value = spaced.trim();
    if value.is_empty() || value.contains(['"', '\'', '“', '‘', '[', '{', '\\', '=']) {
        return None;
    }
    let in_quotes = spaced.replacen(value, &format!("\"{value}\""), 1);
    Some(format!("{key}={in_quotes}{}", &line[before_comment.len()..]))
}

/// Every table in `text`, the unnamed one at the top included, in the order of the file.
pub fn sections(text: &str) -> Result<Vec<TomlTable>, Located> {
    let document = parse(&text.replace('\u{a0}', " "))?;
    let top = TomlTable { path: Vec::new(), line: 1, keys: Vec::new() };
    let mut sections = Vec::new();
    collect(document.as_table(), top, &LineIndex::of(document.raw()), &mut sections)?;
    sections.sort_by_key(|section| section.line);
    Ok(sections)
}

fn collect(
    table: &dyn TableLike,
    mut section: TomlTable,
    lines: &LineIndex,
    found: &mut Vec<TomlTable>,
) -> Result<(), Located> {
    let mut seen = HashSet::new();
    let start = |key| table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start);
    let mut items: Vec<_> = table.iter().map(|(key, item)| (start(key), key, item)).collect();
    items.sort_by_key(|&(start, ..)| start);
    for (start, key, item) in items {
        let (name, line) = (key.trim().to_lowercase(), lines.at(start));
        if !seen.insert(name.clone()) {
            return Err(Located { line, message: format!("`{}` is given twice", excerpt(&name)) });
        }
        // Nothing nests deeper than [presets.NAME], so a table below that is a wrong value.
        if section.path.len() < 2
            && let Some(inner) = item.as_table_like()
        {
            let path = [section.path.as_slice(), &[name]].concat();
            collect(inner, TomlTable { path, line, keys: Vec::new() }, lines, found)?;
            continue;
        }
        let value = match item {
            Item::Value(value) => to_value(value),
            _ => Value::Other("{}".into()),
        };
        section.keys.push(TomlKey { name, line, value });
    }
    found.push(section);
    Ok(())
}

/// A value as it is typed after a flag: as TOML would read it, or else as text.
pub fn typed(text: &str) -> Value {
    text.trim().parse().map_or_else(|_| text.into(), |value| to_value(&value))
}

fn to_value(value: &toml_edit::Value) -> Value {
    match value {
        toml_edit::Value::String(text) => text.value().as_str().into(),
        toml_edit::Value::Integer(whole) => Value::Whole(*whole.value()),
        toml_edit::Value::Float(real) => Value::Real(*real.value()),
        toml_edit::Value::Boolean(flag) => Value::Flag(*flag.value()),
        toml_edit::Value::Datetime(moment) => Value::Other(moment.value().to_string()),
        toml_edit::Value::Array(items) => items.iter().map(to_value).collect(),
        toml_edit::Value::InlineTable(_) => Value::Other("{}".into()),
    }
}
