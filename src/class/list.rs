//! Reading a class list, as a school's system exports it or a teacher types it.

use itertools::Itertools;

use super::roster::ClassName;
use crate::engine::text::{excerpt, printable};
use crate::games::Player;
use crate::table::{ListKind, MAX_TITLES, NotText, Row, Table, is_filled};

const MAX_PUPILS: usize = 5_000;
const MAX_LAST_NAME_CHARS: usize = 100;

// What each column may be called, in lower case with no spaces or signs. The best comes first.
const FIRST_NAME: &str = "preferredname preferredfirstname preferredforename firstname first \
                          forename givenname vorname prénom prenom voornaam nombre";
const LAST_NAME: &str = "preferredlastname preferredsurname lastname last surname familyname \
                         nachname familienname nomdefamille achternaam apellido";
const WHOLE_NAME: &str = "fullname name student pupil learner child player nom naam";
const CLASS: &str = "class classname reg reggroup registrationgroup form tutorgroup homeroom \
                     section group klasse classe clase klas";
/// `Student's first name` and `Legal forename` are the pupil's, and `Parent first name` is not.
const PUPIL_PREFIXES: [&str; 6] = ["", "student", "pupil", "child", "learner", "legal"];
/// With no header to stand above, a title is known by one of these words.
const TITLE_WORDS: [&str; 8] =
    ["class", "list", "year", "grade", "register", "roster", "pupils", "students"];

const CLASS_LIST: ListKind = ListKind { is_column_name, is_one_cell: is_last_name_first };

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
    NotText(#[from] NotText),
    #[error("has no names in it")]
    Empty,
    #[error("has more than the limit of {MAX_PUPILS} names")]
    TooLong,
    #[error(
        "has columns on line {0}, and no header to say what they are; put one above them, such as \
         `First name,Last name,Class`"
    )]
    NoHeader(usize),
    #[error("is not in UTF-8, so the name on line {0} can't be read; save it as CSV UTF-8")]
    Encoding(usize),
    #[error("has `{text}` on line {line}, but {why}")]
    BadCell { line: usize, text: String, why: String },
}

/// Where the header has put the only things that are taken from a list.
/// Each may have several, since a preferred name is often filled in only where it differs.
struct Columns {
    first_name: Vec<usize>,
    last_name: Vec<usize>,
    whole_name: Vec<usize>,
    class: Vec<usize>,
}

fn first_filled<'a>(row: &'a Row, columns: &[usize]) -> &'a str {
    columns.iter().map(|&column| row.cell(column)).find(|cell| is_filled(cell)).unwrap_or_default()
}

fn is_called(cell: &str, name: &str) -> bool {
    let lower = cell.to_lowercase().replace("'s ", " ").replace("’s ", " ");
    let letters: String = lower.chars().filter(|c| c.is_alphanumeric()).collect();
    let mut rests = PUPIL_PREFIXES.iter().filter_map(|prefix| letters.strip_prefix(prefix));
    rests.any(|rest| rest == name || rest.strip_suffix('s') == Some(name))
}

fn is_column_name(cell: &str) -> bool {
    let names_it = |names: &str| names.split_whitespace().any(|name| is_called(cell, name));
    [FIRST_NAME, LAST_NAME, WHOLE_NAME].into_iter().any(names_it)
}

/// `Rossi, Mia`.
fn is_last_name_first(line: &str) -> bool {
    let is_name = |part: &str| {
        !part.contains(|c: char| ",;|\t".contains(c) || c.is_ascii_digit()) && !is_column_name(part)
    };
    line.split_once(", ").is_some_and(|(last, first)| is_name(last) && is_name(first))
}

impl Columns {
    fn of(header: &Row) -> Self {
        let find = |names: &str| {
            let position = |name| header.cells().position(|cell| is_called(cell, name));
            names.split_whitespace().filter_map(position).collect()
        };
        Self {
            first_name: find(FIRST_NAME),
            last_name: find(LAST_NAME),
            whole_name: find(WHOLE_NAME),
            class: find(CLASS),
        }
    }

    fn count(&self) -> usize {
        self.first_name.len() + self.last_name.len() + self.whole_name.len() + self.class.len()
    }

    /// The first and last names in `row`. Beside a column for one of them, `Name` is the other.
    fn names<'a>(&self, row: &'a Row) -> (&'a str, &'a str) {
        let whole = first_filled(row, &self.whole_name);
        match (first_filled(row, &self.first_name), first_filled(row, &self.last_name)) {
            ("", "") => split_whole_name(whole),
            (first, "") => (first, without(whole, first)),
            ("", last) if without(whole, last).is_empty() => (last, ""),
            ("", last) => (without(whole, last), last),
            both => both,
        }
    }
}

fn split_whole_name(name: &str) -> (&str, &str) {
    let halves = name.split_once(',').filter(|(_, first)| is_filled(first));
    halves.map_or((name, ""), |(last, first)| (first, last))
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
    let is_counter = |text: &str| !text.contains(char::is_alphabetic);
    match row.filled().collect_vec()[..] {
        [line] => Ok(match line.split_once(' ') {
            Some((counter, name)) if is_counter(counter) && !is_counter(name) => name,
            _ => line,
        }),
        [counter, name] if is_counter(counter) => Ok(name),
        _ => Err(ClassListError::NoHeader(row.line)),
    }
}

fn words(row: &Row) -> impl Iterator<Item = String> {
    row.filled().flat_map(|cell| cell.split(|c: char| !c.is_alphabetic())).map(str::to_lowercase)
}

fn is_title(row: &Row) -> bool {
    row.cell(0).ends_with(':') || words(row).any(|word| TITLE_WORDS.contains(&word.as_str()))
}

/// `Total: 28`.
fn is_footer(row: &Row) -> bool {
    words(row).next().is_some_and(|word| word == "total")
}

fn pupil(
    line: usize,
    (first_name, last_name): (&str, &str),
    class: &str,
) -> Result<ListedPupil, ClassListError> {
    if [first_name, last_name, class].iter().any(|it| it.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(ClassListError::Encoding(line));
    }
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

/// The pupils in `text`. One bad row refuses it all, so that nobody is left out unnoticed.
pub fn read_class_list(text: &str) -> Result<Vec<ListedPupil>, ClassListError> {
    let table = Table::read(text, CLASS_LIST)?;
    let rows = || table.rows().filter(|row| !row.is_comment() && !is_footer(row));
    // A title such as `Students` could be a header, so the row that names the most columns wins.
    let headers = rows().take(MAX_TITLES + 1).filter(|row| row.cells().any(is_column_name));
    let header = headers.min_by_key(|row| std::cmp::Reverse(Columns::of(row).count()));
    let pupils: Result<Vec<_>, _> = match header {
        Some(header) => {
            let columns = Columns::of(&header);
            // A list of several pages repeats its header.
            let below =
                rows().filter(|row| row.line > header.line && !row.cells().eq(header.cells()));
            let named = below.filter(|row| is_filled(columns.names(row).0));
            let read =
                |row: Row| pupil(row.line, columns.names(&row), first_filled(&row, &columns.class));
            named.take(MAX_PUPILS + 1).map(read).collect()
        }
        None => {
            let read = |row: Row| pupil(row.line, split_whole_name(only_name(&row)?), "");
            rows().skip_while(is_title).take(MAX_PUPILS + 1).map(read).collect()
        }
    };
    match pupils? {
        pupils if pupils.is_empty() => Err(ClassListError::Empty),
        pupils if pupils.len() > MAX_PUPILS => Err(ClassListError::TooLong),
        pupils => Ok(pupils),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each pupil as `first/last/class`.
    fn read(text: &str) -> String {
        let shown = |pupil: ListedPupil| {
            format!("{}/{}/{}", pupil.first_name, pupil.last_name, pupil.class.iter().join(""))
        };
        read_class_list(text)
            .map_or_else(|why| why.to_string(), |it| it.into_iter().map(shown).join(" "))
    }

    #[test]
    fn only_names_and_the_class_are_taken_however_a_system_lays_them_out() {
        for text in [
            "First name,Last name,Class\nMia,Rossi,3B\nZoë,de Wit,3B",
            "first name, last name, class\nMia, Rossi, 3B\nZoë, de  Wit, 3B",
            "Students\n\nUPN;Legal Surname;Legal Forename;DOB;Reg\n1;Rossi;Mia;2018-01-02;3B\n;;;;\n\
             UPN;Legal Surname;Legal Forename;DOB;Reg\n2;de Wit;Zoë;2018-03-04;3B\nTotal: 2",
            "Parent first name\tStudent's first name\tSTUDENT_LAST_NAME\tHomeroom\n\
             Eva\tMia\tRossi\t3B\nJan\tZoë\tde Wit\t3B",
            "Name;Vorname;Klasse\nRossi;Mia;3B\nde Wit;Zoë;3B",
            "Name,Surname,Form\nMia,Rossi,3B\nZoë,de Wit,3B",
            "Full name,First name,Class\nMia Rossi,Mia,3B\nZoë de Wit,Zoë,3B",
            "Student,Class\n\"Rossi, Mia\",3B\n\"de Wit, Zoë\",3B",
            "Preferred name,Forename,Surname,Class\nMia,Maria,Rossi,3B\n,Zoë,de Wit,3B",
        ] {
            assert_eq!(read(text), "Mia/Rossi/3B Zoë/de Wit/3B", "{text}");
        }
    }

    #[test]
    fn a_name_on_each_line_is_taken_as_it_is_written() {
        for text in [
            "Mia Rossi\nZoë",
            "Year 3 class list\r\n\r\n Mia Rossi \r\nZoë\r\n",
            "Names\nMia Rossi\nZoë",
            "1. Mia Rossi\n2. Zoë",
            "1,Mia Rossi\n2,Zoë",
            "- Mia Rossi\n- Zoë",
        ] {
            assert_eq!(read(text), "Mia Rossi// Zoë//", "{text}");
        }
        assert_eq!(read("Rossi, Mia\nde Wit, Zoë"), "Mia/Rossi/ Zoë/de Wit/");
    }

    #[test]
    fn a_list_that_cannot_be_read_is_refused_with_the_cause() {
        for (text, cause) in [
            ("Name\n\n", "has no names"),
            ("Mia,Rossi\nZoë,de Wit", "columns on line 1, and no header"),
            ("Mia\nZo\u{fffd}", "the name on line 2 can't be read; save it as CSV UTF-8"),
            (&format!("Mia\n{}", "x".repeat(41)), "on line 2, but a player's name is 1 to 40"),
            ("First,Last\nMia,\x1b[2J", "on line 2, but a last name"),
            (&"Mia\n".repeat(5001), "limit of 5000 names"),
            ("PK\x03\x04", "workbook"),
        ] {
            assert!(read(text).contains(cause), "{}", read(text));
        }
    }
}
