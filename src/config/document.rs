//! A TOML file as tables of settings that remember their lines.

use std::collections::HashSet;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::engine::text::excerpt;
use crate::settings::{Changes, SettingError, Value};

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
    fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&start| start <= offset)
    }
}

/// Every table in `text`, the unnamed one at the top included, in the order of the file.
pub fn sections(text: &str) -> Result<Vec<TomlTable>, Located> {
    let breaks = text.match_indices('\n').map(|(offset, _)| offset + 1);
    let lines = LineIndex(std::iter::once(0).chain(breaks).collect());
    let root = DeTable::parse(text).map_err(|error| {
        // The error's own display quotes the file raw, escape codes and all.
        let line = lines.at(error.span().map_or(0, |span| span.start));
        let quoted = excerpt(text.lines().nth(line - 1).unwrap_or_default().trim());
        Located { line, message: format!("`{quoted}` is not valid TOML: {}", error.message()) }
    })?;
    let mut sections = Vec::new();
    collect(
        root.get_ref(),
        TomlTable { path: Vec::new(), line: 1, keys: Vec::new() },
        &lines,
        &mut sections,
    )?;
    sections.sort_by_key(|section| section.line);
    Ok(sections)
}

fn collect(
    table: &DeTable,
    mut section: TomlTable,
    lines: &LineIndex,
    found: &mut Vec<TomlTable>,
) -> Result<(), Located> {
    let mut seen = HashSet::new();
    let mut items: Vec<_> = table.iter().collect();
    items.sort_by_key(|(key, _)| key.span().start);
    for (key, value) in items {
        let (name, line) = (key.get_ref().trim().to_lowercase(), lines.at(key.span().start));
        if !seen.insert(name.clone()) {
            return Err(Located { line, message: format!("`{}` is given twice", excerpt(&name)) });
        }
        match value.get_ref() {
            // Nothing nests deeper than [presets.NAME], so a table below that is a wrong value.
            DeValue::Table(inner) if section.path.len() < 2 => {
                let path = [section.path.as_slice(), &[name]].concat();
                collect(inner, TomlTable { path, line, keys: Vec::new() }, lines, found)?;
            }
            _ => section.keys.push(TomlKey { name, line, value: to_value(value) }),
        }
    }
    found.push(section);
    Ok(())
}

/// A value as it is typed after a flag: as TOML would read it, or else as text.
pub fn typed(text: &str) -> Value {
    DeValue::parse(text.trim()).map_or_else(|_| text.into(), |value| to_value(&value))
}

fn to_value(value: &Spanned<DeValue>) -> Value {
    match value.get_ref() {
        DeValue::String(text) => text.as_ref().into(),
        // A seed may be past the end of TOML's integers, and is then kept as its digits.
        DeValue::Integer(whole) => i64::from_str_radix(whole.as_str(), whole.radix())
            .map_or_else(|_| Value::Text(whole.to_string()), Value::Whole),
        DeValue::Float(real) => Value::Real(real.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::Datetime(moment) => Value::Other(moment.to_string()),
        DeValue::Array(items) => items.iter().map(to_value).collect(),
        DeValue::Table(_) => Value::Other("{}".into()),
    }
}
