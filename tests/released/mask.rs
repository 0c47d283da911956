//! Hiding what differs from one run to the next.

use serde_json::Value;

const HIDDEN: &str = "…";

/// A kind of mask, and the text on each side of a number that it hides.
const NUMBERS: [(&str, &str, &str); 5] = [
    ("times", " correct in ", " seconds."),
    ("times", "Fastest answer: ", " seconds."),
    ("times", "ghost: ", " s "),
    ("seeds", "Seed ", ". "),
    ("seeds", "--seed ", " "),
];
/// Where a quick ghost has got to depends on how busy the machine is. The rest of the line goes.
const RACE: [&str; 2] = ["Ghost: ", "'s ghost: "];

#[derive(Default)]
pub struct Masks<'a> {
    kinds: Vec<&'a str>,
    fields: Vec<&'a str>,
}

impl<'a> Masks<'a> {
    pub fn add_kinds(&mut self, kinds: &'a str) {
        for kind in kinds.split(' ') {
            assert!(["times", "seeds", "race"].contains(&kind), "there is no mask `{kind}`");
            self.kinds.push(kind);
        }
    }

    pub fn add_fields(&mut self, fields: &'a str) {
        self.fields.extend(fields.split(' '));
    }

    pub fn text(&self, text: &str) -> String {
        text.split_inclusive('\n').map(|line| self.line(line)).collect()
    }

    fn line(&self, line: &str) -> String {
        let race = RACE.iter().find_map(|start| Some(line.find(start)? + start.len()));
        if let Some(end) = race.filter(|_| self.kinds.contains(&"race")) {
            return format!("{}{HIDDEN}\n", &line[..end]);
        }
        let masks = NUMBERS.iter().filter(|(kind, ..)| self.kinds.contains(kind));
        masks.fold(line.into(), |line, (_, before, after)| {
            hide_number(&line, before, after).unwrap_or(line)
        })
    }

    /// A null stays, since whether there is a figure doesn't vary.
    pub fn json(&self, value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.json(item)),
            Value::Object(fields) => {
                for (name, field) in fields {
                    match self.fields.contains(&name.as_str()) && !field.is_null() {
                        true => *field = HIDDEN.into(),
                        false => self.json(field),
                    }
                }
            }
            _ => {}
        }
    }
}

/// Keeps the count of decimal places, which doesn't vary.
fn hide_number(line: &str, before: &str, after: &str) -> Option<String> {
    let (start, rest) = line.split_once(before)?;
    let (number, end) = rest.split_once(after)?;
    number.parse::<f64>().ok()?;
    let places = number.split_once('.').map(|(_, places)| format!(".{}", "#".repeat(places.len())));
    Some(format!("{start}{before}#{}{after}{end}", places.unwrap_or_default()))
}
