//! Class lists as schools' systems export them.

use itertools::Itertools;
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
        "OrgDefinedId,Last Name,First Name,Section\n#1,Rossi,Mia,3B\n#2,de Wit,Zoë,3B",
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
        "Students\nMia Rossi\n2,Zoë",
        "- Mia Rossi\n- Zoë",
    ] {
        assert_eq!(read(text), "Mia Rossi// Zoë//", "{text}");
    }
    assert_eq!(read("Rossi, Mia\nde Wit, Zoë"), "Mia/Rossi/ Zoë/de Wit/");
}

#[test]
fn last_names_are_not_taken_alone_beside_what_may_be_first_names() {
    for heading in ["Frist name", "Fist", "Called"] {
        let refusal = read(&format!("{heading},Last name,Class\nMia,Rossi,3B\nZoë,de Wit,3B"));
        assert!(refusal.contains(&format!("`First name`; if that is `{heading}`")), "{refusal}");
    }
    assert_eq!(read("No,Surname,Class\n1,Rossi,3B\n2,de Wit,3B"), "Rossi//3B de Wit//3B");
}

#[test]
fn staff_and_summaries_are_left_out_by_name() {
    for (text, left_out) in [
        ("givenName,familyName,role\nMia,Rossi,student\nTom,Berg,teacher", "Tom Berg (teacher)"),
        ("Student,ID\n    Points Possible,\n\"Rossi, Mia\",1", "Points Possible"),
        ("Student,ID\n\"Rossi, Mia\",1\n\"Student, Test\",2", "Test Student"),
        ("status,role,givenName\n,student,Mia\ntobedeleted,student,Bo", "Bo (tobedeleted)"),
        (
            "Username (USERNAME),Full name (FULL_NAME),User type (USER_TYPE)\n\
             tb,Tom Berg,CLASS_COACH\nmia,Mia Rossi,LEARNER",
            "Tom Berg (CLASS_COACH)",
        ),
        ("Last Name,First Name,Quiz\nDate,,2 Jan\nPoints,,10\nRossi,Mia,9", "Date, Points"),
        ("Students\nMia\nTeachers\nTom Berg", "Tom Berg"),
        ("Name\nMia\nOn roll: 1\nPage 1 of 1", "On roll: 1, Page 1 of 1"),
        ("Class,Name\n3B,Mia\n3B Total,1", "3B Total"),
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
    assert_eq!(read("Max\nTom Lehrer\nPage Mean"), "Max// Tom Lehrer// Page Mean//");
    assert_eq!(read("Name,Teacher,Role\nMia,Mr Berg,monitor"), "Mia//");
    assert_eq!(read("Username (USERNAME),Full name (FULL_NAME)\nmia,Mia Rossi"), "Mia Rossi//");
    assert_eq!(read("Mia\nBo\nElev\nAl"), "Mia// Bo// Elev// Al//");
    assert_eq!(read("Name,Parent,Type\nMia,Eva,Parent paid\nTom,,Class teacher"), "Mia//");
}

#[test]
fn every_row_with_a_word_in_it_is_taken_or_told() {
    for (text, told) in [
        ("Oak School\nName\nMia", "line 1 (`Oak School`), line 2 (`Name`)"),
        ("Oakfield\nName\nMia", "line 1 (`Oakfield`), line 2 (`Name`)"),
        ("Bo,student\nAl,Mia", "line 1 (`Bo, student`)"),
        ("Anna Lista\nMia", "line 1 (`Anna Lista`)"),
        ("Mia\nMaestro", "line 2 (`Maestro`)"),
        ("Students\n1,Mia", "line 1 (`Students`)"),
        ("No,Name\n1,Mia\nBo,\n3,", "line 3 (`Bo`)"),
    ] {
        let expected = format!("The list starts with Mia. Left out, as not pupils: {told}.");
        assert_eq!(ClassList::read(text).unwrap().summary(), expected);
    }
}

#[test]
fn the_summary_shows_how_the_first_pupil_was_read() {
    let list = ClassList::read("Name;Vorname;Klasse\nRossi;Mia;3B\nSumme").unwrap();
    let expected =
        "The list starts with Mia, last name Rossi, in class 3B. Left out, as not pupils: Summe.";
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
        ("Name,Role\nTom Berg,Teacher", "no pupils in it, only rows such as Tom Berg (Teacher)"),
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
