//! Finding what stands between a list's columns.

use std::cmp::Reverse;

use itertools::Itertools;

use super::rows::{MAX_COLUMNS, MAX_TITLES, SAMPLE_ROWS, is_filled};

/// In order of preference, where a file would suit several equally well.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

/// The separator that Excel's `sep=;` line names, or else the header's, or else the one that most
/// lines use, unless more lines are one cell.
pub fn find_separator(
    text: &str,
    is_column_name: impl Fn(&str) -> bool,
    is_one_cell: fn(&str) -> bool,
) -> Option<char> {
    let is_comment = |line: &str| {
        let after_hash = line.strip_prefix('#');
        line.starts_with("//") || after_hash.is_some_and(|rest| !rest.starts_with(SEPARATORS))
    };
    let lines = text.split(['\r', '\n']).map(|line| line.trim_matches(' '));
    let sample =
        lines.filter(|line| is_filled(line) && !is_comment(line)).take(SAMPLE_ROWS).collect_vec();
    let named = sample.first()?.strip_prefix("sep=").and_then(|rest| rest.chars().next());
    let of_header = || {
        sample.iter().take(MAX_TITLES + 1).filter(|line| !is_one_cell(line)).find_map(|line| {
            let separator = likely_separator(line)?;
            let mut cells = line.split(separator).take(MAX_COLUMNS);
            cells.any(|cell| is_column_name(cell.trim_matches([' ', '"']))).then_some(separator)
        })
    };
    let of_most_lines = || {
        let (whole, split): (Vec<&str>, Vec<&str>) =
            sample.iter().partition(|line| is_one_cell(line));
        let votes = split.into_iter().filter_map(likely_separator).counts();
        let count = |separator: &char| votes.get(separator).copied().unwrap_or(0);
        let best = SEPARATORS.into_iter().min_by_key(|separator| Reverse(count(separator)))?;
        (count(&best) >= whole.len().max(1)).then_some(best)
    };
    let named = named.filter(|named| SEPARATORS.contains(named));
    named.or_else(of_header).or_else(of_most_lines)
}

/// The first separator of `line` outside quotes. A comma before a space or a digit may belong to a
/// sentence or a number, so it gives way to any other: `Half of 7,5;3,75` is split at the `;`.
pub fn likely_separator(line: &str) -> Option<char> {
    let unquoted = line.split('"').step_by(2);
    let found = unquoted.flat_map(|part| {
        part.match_indices(SEPARATORS).map(move |(at, sign)| {
            let may_be_text = part[at + 1..].starts_with(|c: char| c == ' ' || c.is_ascii_digit());
            (sign, sign == "," && may_be_text)
        })
    });
    let (sign, _) = found.min_by_key(|&(_, gives_way)| gives_way)?;
    sign.chars().next()
}
