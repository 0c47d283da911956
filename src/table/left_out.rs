//! Telling the teacher which lines were taken for headings, so that none is lost unnoticed.

use itertools::Itertools;

use crate::engine::text::{counted, excerpt};

/// How many are named. The rest are only counted.
const NAMED_LINES: usize = 3;

#[derive(Debug, Default, PartialEq)]
pub struct LeftOutHeadings {
    named: Vec<String>,
    others: usize,
}

impl LeftOutHeadings {
    pub fn add(&mut self, line: usize, text: &str) {
        if self.named.len() == NAMED_LINES {
            return self.add_unnamed();
        }
        // A cell may have several lines.
        let text = text.split_whitespace().join(" ");
        self.named.push(format!("line {line} (`{}`)", excerpt(&text)));
    }

    pub fn add_unnamed(&mut self) {
        self.others += 1;
    }

    /// Such as ``line 1 (`Week 3`)`` and `2 more headings`.
    pub fn phrases(&self) -> Vec<String> {
        let mut phrases = self.named.clone();
        if self.others > 0 {
            let noun = if phrases.is_empty() { "heading" } else { "more heading" };
            phrases.push(counted(self.others, noun));
        }
        phrases
    }
}
