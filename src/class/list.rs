//! Reading a class list, as a school's system exports it or a teacher types it.

use itertools::Itertools;

use super::roster::ClassName;
use crate::engine::text::{excerpt, printable};
use crate::games::Player;
use crate::table::Heading::{self, Class, FirstName, LastName, Role, WholeName};
use crate::table::{Header, ListKind, Row, Table, TableError, is_filled};

const MAX_PUPILS: usize = 5_000;
const MAX_LAST_NAME_CHARS: usize = 100;

const NAMES: &[Heading] = &[FirstName, LastName, WholeName];
const CLASS_LIST: ListKind = ListKind {
    headings: &[FirstName, LastName, WholeName, Class, Role],
    main_headings: NAMES,
    is_header,
    is_one_cell: is_last_name_first,
};

#[derive(Debug, Default, PartialEq)]
pub struct ClassList {
    /// At least one.
    pub pupils: Vec<ListedPupil>,
    /// The rows that are no pupil's, as `Tom Berg (teacher)` or `Points Possible`.
    pub left_out: Vec<String>,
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
    #[error("has `{text}` on line {line}, but {why}")]
    BadCell { line: usize, text: String, why: String },
}

/// `Mia,Rossi,student` has the name of a column in it, but so has the row below, in the same place.
fn is_header(header: &Header, _above: &[Row], below: &[Row]) -> bool {
    let is_role = |cell| WholeName.names(cell) || Heading::NotAPupil.names(cell);
    let heads_names =
        |column| !below.first().is_some_and(|row| row.is_wide() && is_role(row.cell(column)));
    NAMES.iter().flat_map(|&name| header.columns(name)).any(heads_names)
}

/// `Rossi, Mia`.
fn is_last_name_first(line: &str) -> bool {
    let is_name = |part: &str| {
        !part.contains(|c: char| ",;|\t".contains(c) || c.is_ascii_digit())
            && Heading::of_column(part, NAMES).is_none()
    };
    line.split_once(", ").is_some_and(|(last, first)| is_name(last) && is_name(first))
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

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

fn is_title(row: &Row) -> bool {
    row.cell(0).ends_with(':')
        || row.filled().flat_map(words).any(|word| Heading::ClassTitle.names(word))
}

/// `Points Possible`, `Total: 28` or `28 pupils`.
fn is_summary(text: &str) -> bool {
    let label = text.split(':').next().unwrap_or(text);
    Heading::Summary.names(&label.replace(char::is_numeric, ""))
        || words(text).next().is_some_and(|word| word.eq_ignore_ascii_case("total"))
}

fn is_staff_role(role: &str) -> bool {
    words(role).any(|word| Heading::NotAPupil.names(word))
}

/// `Mrs Berg`, `Teacher: Tom Berg` or `Tom Berg (teacher)`, but not `Tom Lehrer`.
fn is_staff_name(name: &str) -> bool {
    name.split_once([' ', '.']).is_some_and(|(first, _)| Heading::Honorific.names(first))
        || name.split_once(':').is_some_and(|(label, _)| is_staff_role(label))
        || name.split_once('(').is_some_and(|(_, aside)| is_staff_role(aside))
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
        // Each may be in several columns, as a preferred name is filled in only where it differs.
        let [first, last, whole, class, roles] =
            [FirstName, LastName, WholeName, Class, Role].map(|it| header.ranked_columns(it));
        let mut list = Self::default();
        for row in table.rows() {
            if row.line <= header.row.line || row.is_comment() || header.is_repeated_by(&row) {
                continue;
            }
            let name = if header.exists() {
                names(row.first_filled(&first), row.first_filled(&last), row.first_filled(&whole))
            } else if list.pupils.is_empty() && is_title(&row) {
                continue;
            } else if let Some(summary) = row.filled().next().filter(|cell| is_summary(cell)) {
                (summary, "")
            } else {
                split_whole_name(only_name(&row)?)
            };
            let full_name = format!("{} {}", name.0, name.1);
            let shown = excerpt(full_name.trim());
            let role = roles.iter().map(|&it| row.cell(it)).find(|role| is_staff_role(role));
            if !is_filled(name.0) {
                continue;
            } else if let Some(role) = role {
                list.left_out.push(format!("{shown} ({})", excerpt(role)));
            } else if is_staff_name(full_name.trim()) || is_summary(&full_name) {
                list.left_out.push(shown);
            } else if is_summary(row.cell(0)) && !name.0.contains(char::is_alphabetic) {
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
        if !self.left_out.is_empty() {
            summary += &format!(" Left out, as not pupils: {}.", self.left_out.join(", "));
        }
        summary
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// Each pupil as `first/last/class`.
    fn read(text: &str) -> String {
        let shown = |pupil: ListedPupil| {
            format!("{}/{}/{}", pupil.first_name, pupil.last_name, pupil.class.iter().join(""))
        };
        ClassList::read(text)
            .map_or_else(|why| why.to_string(), |it| it.pupils.into_iter().map(shown).join(" "))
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
            "First Name [Required],Last Name [Required],Group\nMia,Rossi,3B\nZoë,de Wit,3B",
            "Lp.;Nazwisko;Imię;Klasa\n1;Rossi;Mia;3B\n2;de Wit;Zoë;3B",
            "Cognome;Nome;Classe\nRossi;Mia;3B\nde Wit;Zoë;3B",
            "Nom;Prénom;Classe\nRossi;Mia;3B\nde Wit;Zoë;3B",
            "Apellido(s),Nombre,Grupo\nRossi,Mia,3B\nde Wit,Zoë,3B",
            "Efternamn\tFörnamn\tKlass\nRossi\tMia\t3B\nde Wit\tZoë\t3B",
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
    fn staff_and_summaries_are_left_out_by_name() {
        for (text, left_out) in [
            (
                "givenName,familyName,role\nMia,Rossi,student\nTom,Berg,teacher",
                "Tom Berg (teacher)",
            ),
            ("Student,ID\n    Points Possible,\n\"Rossi, Mia\",1", "Points Possible"),
            ("Student,ID\n\"Rossi, Mia\",1\n\"Student, Test\",2", "Test Student"),
            ("status,role,givenName\n,student,Mia\ntobedeleted,student,Bo", "Bo (tobedeleted)"),
            (
                "Username (USERNAME),Full name (FULL_NAME),User type (USER_TYPE)\n\
                 tb,Tom Berg,CLASS_COACH\nmia,Mia Rossi,LEARNER",
                "Tom Berg (CLASS_COACH)",
            ),
            ("No,Name,Mark\n1,Mia,7\n,Class average,7\nTotal,1,7", "Class average, Total"),
            (
                "Teacher: Tom Berg\nMrs. Lee\nMia\nBo (TA)\nTotal,1",
                "Teacher: Tom Berg, Mrs. Lee, Bo (TA), Total",
            ),
        ] {
            let list = ClassList::read(text).unwrap();
            assert_eq!((list.pupils.len(), list.left_out.join(", ")), (1, left_out.into()));
            assert!(list.pupils[0].full_name().starts_with("Mia"), "{text}");
        }
    }

    #[test]
    fn a_pupil_whose_name_is_also_a_role_or_a_summary_is_kept() {
        assert_eq!(read("Max\nTom Lehrer\nAda Mean"), "Max// Tom Lehrer// Ada Mean//");
        assert_eq!(read("Name,Teacher,Role\nMia,Mr Berg,monitor"), "Mia//");
        assert_eq!(read("Username (USERNAME),Full name (FULL_NAME)\nmia,Mia Rossi"), "Mia Rossi//");
    }

    #[test]
    fn the_summary_shows_how_the_first_pupil_was_read() {
        let list = ClassList::read("Name;Vorname;Klasse\nRossi;Mia;3B\nSumme").unwrap();
        let expected = "The list starts with Mia, last name Rossi, in class 3B. Left out, as not pupils: Summe.";
        assert_eq!(list.summary(), expected);
    }

    #[test]
    fn a_list_that_cannot_be_read_is_refused_with_the_cause() {
        for (text, cause) in [
            ("Name\n\n", "has no names"),
            ("Mia,Rossi\nZoë,de Wit", "columns on line 1, and no header"),
            ("Mia\nZo\u{fffd}", "line 2 can't be read; save it as CSV UTF-8"),
            (&format!("Mia\n{}", "x".repeat(41)), "on line 2, but a player's name is 1 to 40"),
            ("First,Last\nMia,\x1b[2J", "on line 2, but a last name"),
            (&"Mia\n".repeat(5001), "limit of 5000 names"),
            ("Mia,Rossi,student\nTom,Berg,teacher\n", "no header"),
            (
                "Name,Role\nTom Berg,Teacher",
                "no pupils in it, only rows such as Tom Berg (Teacher)",
            ),
        ] {
            assert!(read(text).contains(cause), "{}", read(text));
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_text_gives_pupils_or_a_cause_that_is_safe_to_show(
            text in "(Name|First|Role|Mia|Mr |teacher|Total|é|[ ,;\t\"#:(\r\n\x1b1.-]|\\PC){0,24}",
        ) {
            let told = ClassList::read(&text).map_or_else(|why| why.to_string(), |it| it.summary());
            prop_assert!(!told.is_empty() && !told.contains(char::is_control));
        }
    }
}
