//! Plain text in columns that are as wide as their widest cells.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// `text`, and then spaces up to `width` columns. `format!` would count characters, and not columns.
pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

/// A line of titles, and a line for each of `rows`. A column with nothing in it is left out.
pub fn aligned<const N: usize>(columns: [(&str, Align); N], rows: Vec<[String; N]>) -> String {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let filled = (0..N).map(|column| (column, widest(column))).filter(|&(_, width)| width > 0);
    let filled = filled.collect_vec();
    let line = |cells: &[String; N]| {
        let place = |&(column, widest): &(usize, usize)| {
            let ((title, align), cell) = (columns[column], &cells[column]);
            let padding = " ".repeat(widest.max(title.width()) - cell.width());
            match align {
                Align::Left => format!("{cell}{padding}"),
                Align::Right => format!("{padding}{cell}"),
            }
        };
        filled.iter().map(place).join("  ").trim_end().to_owned() + "\n"
    };
    line(&columns.map(|(title, _)| title.into())) + &rows.iter().map(line).collect::<String>()
}
