//! A TOML file as tables of settings that remember their lines.

use std::collections::HashSet;

use toml::de::{DeTable, DeValue};
use toml::{Spanned, Value};

use crate::game::setting::{Fault, Settings};
use crate::game::text::excerpt;

/// A fault, and the line that it is on.
#[derive(Debug, PartialEq)]
pub struct Located {
    pub line: usize,
    pub message: String,
}

/// The keys directly under one header. Names are in lower case.
pub struct Section {
    pub path: Vec<String>,
    line: usize,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub name: String,
    line: usize,
    pub value: Value,
}

impl Section {
    /// `base` with this section's keys laid over it, and checked.
    pub fn over<S: Settings>(&self, base: S) -> Result<S, Located> {
        let changes = self.entries.iter().map(|entry| (entry.name.clone(), entry.value.clone()));
        base.with(&changes.collect()).map_err(|fault| self.locate(fault))
    }

    /// Refuses any key here, saying where it belongs.
    pub fn refuse_keys(&self, belongs: &str) -> Result<(), Located> {
        self.entries.first().map_or(Ok(()), |Entry { name, .. }| {
            let message = format!("`{}` must be {belongs}", excerpt(name));
            Err(self.locate(Fault::new(&[name], message)))
        })
    }

    /// Puts `fault` at the first of its settings that this section has, or else at the header.
    pub fn locate(&self, fault: Fault) -> Located {
        let entry = |name: &String| self.entries.iter().find(|entry| entry.name == *name);
        match fault.names.iter().find_map(entry) {
            Some(entry) if !self.path.is_empty() => {
                let table = excerpt(&self.path.join("."));
                Located { line: entry.line, message: format!("in [{table}], {fault}") }
            }
            entry => Located {
                line: entry.map_or(self.line, |entry| entry.line),
                message: fault.message,
            },
        }
    }
}

/// Where each line starts.
struct Lines(Vec<usize>);

impl Lines {
    fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&start| start <= offset)
    }
}

/// Every table in `text`, the unnamed one at the top included, in the order of the file.
pub fn sections(text: &str) -> Result<Vec<Section>, Located> {
    let breaks = text.match_indices('\n').map(|(offset, _)| offset + 1);
    let lines = Lines(std::iter::once(0).chain(breaks).collect());
    let root = DeTable::parse(text).map_err(|error| {
        // The error's own display quotes the file raw, escape codes and all.
        let line = lines.at(error.span().map_or(0, |span| span.start));
        let quoted = excerpt(text.lines().nth(line - 1).unwrap_or_default().trim());
        Located { line, message: format!("`{quoted}` is not valid TOML: {}", error.message()) }
    })?;
    let mut sections = Vec::new();
    collect(
        root.get_ref(),
        Section { path: Vec::new(), line: 1, entries: Vec::new() },
        &lines,
        &mut sections,
    )?;
    sections.sort_by_key(|section| section.line);
    Ok(sections)
}

fn collect(
    table: &DeTable,
    mut section: Section,
    lines: &Lines,
    found: &mut Vec<Section>,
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
                collect(inner, Section { path, line, entries: Vec::new() }, lines, found)?;
            }
            _ => section.entries.push(Entry { name, line, value: plain(value) }),
        }
    }
    found.push(section);
    Ok(())
}

fn plain(value: &Spanned<DeValue>) -> Value {
    match value.get_ref() {
        DeValue::String(text) => text.as_ref().into(),
        // A seed may be past the end of TOML's integers, and is then kept as its digits.
        DeValue::Integer(whole) => i64::from_str_radix(whole.as_str(), whole.radix())
            .map_or_else(|_| whole.to_string().into(), Value::Integer),
        DeValue::Float(real) => real.as_str().parse().unwrap_or(f64::NAN).into(),
        DeValue::Boolean(flag) => (*flag).into(),
        DeValue::Datetime(moment) => Value::Datetime(*moment),
        DeValue::Array(items) => Value::Array(items.iter().map(plain).collect()),
        DeValue::Table(_) => Value::Table(toml::Table::new()),
    }
}
