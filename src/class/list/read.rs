//! Taking a list's pupils, and saying who was left out.

use itertools::Itertools;

use super::not_pupils::{
    is_staff_heading, is_staff_name, is_staff_role, is_staff_status, is_summary, is_title,
};
use crate::class::roster::ClassName;
use crate::engine::text::{excerpt, printable};
use crate::games::Player;
use crate::table::HeadingKind::{self, Class, FirstName, LastName, Pupil, Role, Status, WholeName};
use crate::table::{
    HeaderRow, LeftOutHeadings, ListKind, Row, Table, TableError, has_letter, is_filled,
};

const MAX_PUPILS: usize = 5_000;
const MAX_LAST_NAME_CHARS: usize = 100;

const NAMES: &[HeadingKind] = &[FirstName, LastName, WholeName];
const CLASS_LIST: ListKind = ListKind {
    headings: &[FirstName, LastName, WholeName, Class, Role, Status],
    main_headings: NAMES,
    is_value: is_name,
    is_one_cell: is_last_name_first,
};

#[derive(Debug, Default, PartialEq)]
pub struct ClassList {
    /// At least one.
    pub pupils: Vec<ListedPupil>,
    /// The rows that are no pupil's, as `Tom Berg (teacher)` or `Points Possible`.
    pub left_out: Vec<String>,
    /// The titles, and the other rows that have no name.
    headings: LeftOutHeadings,
}

/// One row of a class list.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedPupil {
    /// Or the whole name, if the list doesn't split it.
    pub first_name: Player,
    /// Empty if the list has none.
    pub last_name: String,
    pub class: Option<ClassName>,
}

impl ListedPupil {
    pub fn full_name(&self) -> String {
        format!("{} {}", self.first_name, self.last_name).trim_end().into()
    }
}

/// Each message follows the name of the list.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ClassListError {
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("has no names in it")]
    Empty,
    #[error("has no pupils in it, only rows such as {0}")]
    NoPupils(String),
    #[error("has more than the limit of {MAX_PUPILS} names")]
    TooLong,
    #[error(
        "has columns on line {0}, and no header to say what they are; put one above them, such as \
         `First name,Last name,Class`"
    )]
    NoHeader(usize),
    #[error(
        "has last names, but no column headed `First name`; if that is `{0}`, head it so, or else \
         head the last names `Name`"
    )]
    NoFirstNames(String),
    #[error("has `{text}` on line {line}, but {why}")]
    BadCell { line: usize, text: String, why: String },
}

fn is_name(row: &Row, column: usize) -> bool {
    let cell = row.cell(column);
    has_letter(cell)
        && !cell.contains(char::is_numeric)
        && HeadingKind::of_column(cell, NAMES).is_none()
}

/// `Elev` may be a name, and `Mia,Rossi,student` can't always be told from `No,Group,Student`.
fn may_be_a_pupils_row(header: &HeaderRow) -> bool {
    let has_role = header.row.cells().skip(1).any(|cell| Pupil.names(cell));
    !header.row.is_wide() || (has_role && !header.is_all_named())
}

/// Whether `row` is like `1,Mia`, and `header` like `Students`, which then heads the numbers.
fn is_numbered_under_title(row: &Row, header: &HeaderRow) -> bool {
    header.row.width() == 1 && !has_letter(row.cell(0)) && has_letter(row.cell(1))
}

/// `Rossi, Mia`.
fn is_last_name_first(line: &str) -> bool {
    let is_one_name = |part: &str| {
        !part.contains(|c: char| ",;|\t".contains(c) || c.is_ascii_digit())
            && HeadingKind::of_column(part, NAMES).is_none()
    };
    line.split_once(", ").is_some_and(|(last, first)| is_one_name(last) && is_one_name(first))
}

/// The first and last names, from the cells that a list may have for them. Beside a column for one
/// of them, `Name` is the other.
fn names<'a>(first: &'a str, last: &'a str, whole: &'a str) -> (&'a str, &'a str) {
    match (first, last) {
        ("", "") => split_whole_name(whole),
        (first, "") => (first, without(whole, first)),
        ("", last) if without(whole, last).is_empty() => (last, ""),
        ("", last) => (without(whole, last), last),
        both => both,
    }
}

fn split_whole_name(name: &str) -> (&str, &str) {
    let halves = name.split_once(',').filter(|(_, first)| is_filled(first));
    halves.map_or((name, ""), |(last, first)| (first.trim(), last))
}

/// The rest of a whole name: `Mia Rossi` without `Mia` is `Rossi`.
fn without<'a>(whole: &'a str, part: &str) -> &'a str {
    let is_gap = |c: char| c == ' ' || c == ',';
    let after = whole.strip_prefix(part).filter(|rest| rest.is_empty() || rest.starts_with(is_gap));
    let before = whole.strip_suffix(part).filter(|rest| rest.ends_with(is_gap));
    after.or(before).unwrap_or(whole).trim_matches(is_gap)
}

/// The name on a line of a list with no header, without any number or bullet before it.
fn only_name(row: &Row) -> Result<&str, ClassListError> {
    match row.filled().collect_vec()[..] {
        [line] => Ok(match line.split_once(' ') {
            Some((counter, name)) if !has_letter(counter) && has_letter(name) => name,
            _ => line,
        }),
        [counter, name] if !has_letter(counter) => Ok(name),
        _ => Err(ClassListError::NoHeader(row.line)),
    }
}

fn pupil(
    line: usize,
    (first_name, last_name): (&str, &str),
    class: &str,
) -> Result<ListedPupil, ClassListError> {
    let bad_cell = |text: &str, why| ClassListError::BadCell { line, text: excerpt(text), why };
    let last_name = last_name.split_whitespace().join(" ");
    if last_name.chars().count() > MAX_LAST_NAME_CHARS || printable(&last_name) != last_name {
        let why = format!("a last name is up to {MAX_LAST_NAME_CHARS} printable characters");
        return Err(bad_cell(&last_name, why));
    }
    Ok(ListedPupil {
        first_name: first_name.parse().map_err(|why| bad_cell(first_name, why))?,
        last_name,
        class: is_filled(class)
            .then(|| class.parse())
            .transpose()
            .map_err(|why| bad_cell(class, why))?,
    })
}

impl ClassList {
    /// One bad row refuses it all, so that nobody is left out unnoticed.
    pub fn read(text: &str) -> Result<Self, ClassListError> {
        let table = Table::read(text, CLASS_LIST)?;
        let header = &table.header;
        let has_header = header.names_values(CLASS_LIST);
        // Each may be in several columns, as a preferred name is filled in only where it differs.
        let [first, last, whole, class] =
            [FirstName, LastName, WholeName, Class].map(|it| header.ranked_columns(it));
        if has_header
            && first.is_empty()
            && whole.is_empty()
            && let Some(&column) = table.likely_columns().first()
        {
            return Err(ClassListError::NoFirstNames(excerpt(header.row.cell(column))));
        }
        let [roles, statuses] = [Role, Status].map(|it| header.columns(it));
        let mut list = Self::default();
        let mut is_among_staff = false;
        for row in table.rows() {
            // The pupils may be followed by a heading such as `Teachers`, and then by those.
            let lone_cell = row.filled().exactly_one().unwrap_or("");
            let starts_staff = !list.pupils.is_empty() && is_staff_heading(lone_cell);
            let ends_staff = is_among_staff && HeadingKind::of_column(lone_cell, NAMES).is_some();
            let is_title = match has_header {
                true => row.line < header.row.line,
                false => list.pupils.is_empty() && is_title(&row),
            };
            if starts_staff || ends_staff {
                is_among_staff = starts_staff;
            }
            if has_header && header.is_repeated_by(&row) {
                if may_be_a_pupils_row(header) {
                    list.headings.add(row.line, &row.filled().join(", "));
                }
                continue;
            }
            let name = if starts_staff || ends_staff || is_title || row.is_comment() {
                ("", "")
            } else if has_header && !is_numbered_under_title(&row, header) {
                names(row.first_filled(&first), row.first_filled(&last), row.first_filled(&whole))
            } else if let Some(summary) = row.filled().next().filter(|cell| is_summary(cell)) {
                (summary, "")
            } else {
                split_whole_name(only_name(&row)?)
            };
            if !is_filled(name.0) {
                if row.cells().any(has_letter) {
                    list.headings.add(row.line, &row.filled().join(", "));
                }
                continue;
            }
            let full_name = format!("{} {}", name.0, name.1);
            let shown = excerpt(full_name.trim());
            let role = roles.iter().map(|&it| row.cell(it)).find(|it| is_staff_role(it));
            let status = statuses.iter().map(|&it| row.cell(it)).find(|it| is_staff_status(it));
            if let Some(role) = role.or(status) {
                list.left_out.push(format!("{shown} ({})", excerpt(role)));
            } else if is_among_staff || is_staff_name(full_name.trim()) || is_summary(&full_name) {
                list.left_out.push(shown);
            } else if is_summary(row.cell(0)) && !has_letter(name.0) {
                list.left_out.push(excerpt(row.cell(0)));
            } else {
                list.pupils.push(pupil(row.line, name, row.first_filled(&class))?);
            }
            if list.pupils.len().max(list.left_out.len()) > MAX_PUPILS {
                return Err(ClassListError::TooLong);
            }
        }
        if list.pupils.is_empty() {
            return Err(list
                .left_out
                .pop()
                .map_or(ClassListError::Empty, ClassListError::NoPupils));
        }
        Ok(list)
    }

    /// How the first pupil was read, so that a wrong column is seen at once, and who was left out.
    pub fn summary(&self) -> String {
        let mut summary = String::new();
        if let Some(ListedPupil { first_name, last_name, class }) = self.pupils.first() {
            summary += &format!("The list starts with {first_name}");
            if !last_name.is_empty() {
                summary += &format!(", last name {last_name}");
            }
            summary.extend(class.iter().map(|class| format!(", in class {class}")));
            summary += ".";
        }
        let left_out = [self.left_out.clone(), self.headings.phrases()].concat();
        if !left_out.is_empty() {
            summary += &format!(" Left out, as not pupils: {}.", left_out.join(", "));
        }
        summary
    }
}
