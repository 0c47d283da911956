//! Separators, headers and the names of columns.

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const NAMES: ListKind = ListKind {
    headings: &[HeadingKind::WholeName],
    main_headings: &[HeadingKind::WholeName],
    is_value: |row, column| !HeadingKind::WholeName.names(row.cell(column)),
    is_one_cell: |line| line.starts_with("Dr "),
};

const WORDS: ListKind = ListKind {
    headings: &[HeadingKind::Word, HeadingKind::AboutAWord],
    main_headings: &[HeadingKind::Word],
    is_value: |row, column| {
        has_letter(row.cell(column)) && row.cell(column).chars().all(char::is_alphabetic)
    },
    is_one_cell: |_| false,
};

/// Each row as `line:cell/cell`.
fn rows(text: &str) -> String {
    let rows = Table::read(text, NAMES).unwrap().rows();
    rows.map(|row| format!("{}:{}", row.line, row.cells().join("/"))).join(" ")
}

#[test]
fn any_usual_separator_and_line_end_gives_the_same_rows() {
    for (separator, end) in
        ['\t', ';', '|', ','].into_iter().cartesian_product(["\n", "\r\n", "\r"])
    {
        let text = "\u{feff}Year 3\n\nName_Age\n_\n Mia _7\n\"Li_\nWu\"_8\nSam_\n---_---";
        let text = text.replace('_', &separator.to_string()).replace('\n', end);
        let expected = format!("1:Year 3 3:Name/Age 5:Mia/7 6:Li{separator}{end}Wu/8 8:Sam/");
        assert_eq!(rows(&text), expected, "{text:?}");
    }
}

#[test]
fn a_comma_in_a_sentence_or_a_number_does_not_split_it() {
    assert_eq!(rows("Wu, Li;1,5\nRoy, Sam;2"), "1:Wu, Li/1,5 2:Roy, Sam/2");
    assert_eq!(rows("Dr Wu, Li\nDr Roy, Sam\nMia"), "1:Dr Wu, Li 2:Dr Roy, Sam 3:Mia");
    assert_eq!(rows("sep=;\na,b;c"), "2:a,b/c");
}

#[test]
fn a_stray_quote_costs_no_row() {
    for (text, expected) in [
        ("\"Mia,7\nSam,8", "1:\"Mia/7 2:Sam/8"),
        ("Al,4\"\n\"Mia,7\nSam,8", "1:Al/4\" 2:\"Mia/7 3:Sam/8"),
        ("Mia,\"tall\nSam,8\nAl,\"new", "1:Mia/\"tall 2:Sam/8 3:Al/\"new"),
        ("Al,4\"\n\"Wu, Li\",7", "1:Al/4\" 2:Wu, Li/7"),
        ("Al,4\n\"Li\n\"\"Lee\"\" Wu\" ,7", "1:Al/4 2:Li\n\"Lee\" Wu/7"),
        ("\"Li\" Wu,7\n\"Roy, Sam\",8", "1:Li Wu/7 2:Roy, Sam/8"),
    ] {
        assert_eq!(rows(text), expected);
    }
}

#[test]
fn only_excels_own_sep_line_is_passed_over() {
    assert_eq!(rows("sep=;\na;1\nsep=;\nsep=9;2\nsep=;3"), "2:a/1 4:sep=9/2 5:sep=/3");
}

#[test]
fn comments_and_stray_tabs_do_not_choose_the_separator() {
    let separator = |text: &str| Table::read(text, NAMES).unwrap().separator;
    for text in ["// a;b\n// c;d\nMia,7", "# a;b\n# c;d\nMia,7", "Al\t\nMia,7\nSam,8"] {
        assert_eq!(separator(text), Some(','), "{text}");
    }
    assert_eq!(separator(&format!("Mia,7{FROM_A_SHEET}")), Some(','));
    assert_eq!(separator(&format!("Al\t\nMia,7\nSam,8{FROM_A_SHEET}")), Some('\t'));
}

#[test]
fn a_spreadsheets_error_is_no_comment() {
    let table = Table::read("#REF!\n#NAME?\n#Why?\n# WHY?\n#TODO", NAMES).unwrap();
    let comments = table.rows().map(|row| row.is_comment()).collect_vec();
    assert_eq!(comments, [false, false, true, true, true]);
}

#[test]
fn a_row_that_could_be_values_is_a_header_only_if_the_rows_around_it_say_so() {
    for (kind, text, line) in [
        (NAMES, "Full name\nMia\nBo", 1),
        (NAMES, "Full name\nMia,Bo\nAl,Cy", 0),
        (NAMES, "Mia,student\nBo,student", 0),
        (NAMES, "Year 3,room 2\nName,Age\nMia,7", 2),
        (WORDS, "Words\nfrog,pond\nnewt,toad", 1),
        (WORDS, "Words\n1,frog\n2,newt", 0),
        (WORDS, "Animals\nword,thing\nfrog,pond", 2),
        (WORDS, "cat,dog\nWord,Meaning\nfrog,animal", 2),
        (WORDS, "cat,dog\nword,meaning\nfrog,animal", 0),
        (WORDS, "cat,dog\nword,meaning\nice cream,pond", 0),
        (WORDS, "cat,dog\nfrog,7", 0),
        (WORDS, "cat,dog\nfrog,7\nnewt,8", 1),
        (WORDS, "cat,3 dogs\nfrog,7\nnewt,8", 0),
        (WORDS, "cat,How many?\nfrog,7\nnewt,8", 0),
    ] {
        assert_eq!(Table::read(text, kind).unwrap().header.row.line, line, "{text}");
    }
}

#[test]
fn a_column_that_only_sorts_the_rows_gives_way() {
    for (text, expected) in [
        ("frog,,pond", &[0, 2][..]),
        ("easy,frog\neasy,pond", &[1]),
        ("newt,frog\nnewt,pond", &[0, 1]),
        ("newt,frog\nnewt,pond\nnewt,toad", &[1]),
        ("noun,frog", &[0, 1]),
    ] {
        assert_eq!(Table::read(text, WORDS).unwrap().likely_columns(), expected, "{text}");
    }
}

#[test]
fn three_headings_are_named_on_one_line_and_the_rest_are_counted() {
    let mut headings = LeftOutHeadings::default();
    for line in 1..=5 {
        headings.add(line, "A\r\nB");
    }
    let expected = "line 1 (`A B`), line 2 (`A B`), line 3 (`A B`), 2 more headings";
    assert_eq!(headings.phrases().join(", "), expected);
}

#[test]
fn a_header_has_up_to_ten_titles_and_a_name_up_to_eighty_bytes() {
    let found = |titles| {
        let text = "Year 3, room 2\n".repeat(titles) + "Age;Name\n7;Mia";
        let table = Table::read(&text, NAMES).unwrap();
        (table.separator, table.header.row.line)
    };
    assert_eq!([10, 11].map(found), [(Some(';'), 11), (Some(','), 0)]);
    let is_known = |bytes: usize| {
        let name = format!("{:.<bytes$}", "Name");
        [
            HeadingKind::WholeName.names(&name),
            HeadingKind::of_column(&name, NAMES.headings).is_some(),
        ]
    };
    assert_eq!([80, 81].map(is_known), [[true; 2], [false; 2]]);
}

#[test]
fn the_header_is_found_under_its_titles() {
    let table = Table::read("Autumn, 2026\nYear 3, room 2\n\nAge;NAME\n7;Mia", NAMES).unwrap();
    assert_eq!((table.separator, table.header.row.line), (Some(';'), 4));
    assert_eq!(table.header.columns(HeadingKind::WholeName), [1]);
}

#[test]
fn a_column_is_known_however_its_name_is_written() {
    use HeadingKind::*;
    let questions = &[Question, Answer, Choice, Wrong, AboutAQuestion][..];
    let names = &[FirstName, LastName, WholeName][..];
    for (among, heading, cells) in [
        (questions, Some(Question), "Question Text|Question - max 120 characters|PYTANIE|Sums:"),
        (
            questions,
            Some(Answer),
            "Correct Answer(s)|correct_answer|Reponse|Odpowiedź|Model answer",
        ),
        (questions, Some(Choice), "Answer 1 - max 75 characters|OptionB|option1_text|Antwort A|C"),
        (questions, Some(Wrong), "Incorrect Answer 2 (Optional)|Respuesta incorrecta 1|Wrong"),
        (questions, Some(AboutAQuestion), "Question #|Question Type|Answer explanation|Punkty"),
        (questions, None, "Question 1|What answer?|Half of 12|Sum of the angles|12|Vitamin Q"),
        (names, Some(FirstName), "givenName|First Name [Required]|Pupil’s first name|Förnamn"),
        (names, Some(WholeName), "Full name (FULL_NAME)|Jina kamili (FULL_NAME)|Students|Élève"),
        (names, None, "Parent name|Username (USERNAME)|Student ID|Mia (student)"),
    ] {
        for cell in cells.split('|') {
            assert_eq!(HeadingKind::of_column(cell, among).unzip().0, heading, "{cell}");
        }
    }
}

#[test]
fn every_section_of_the_names_is_a_heading() {
    let lines = include_str!("../../assets/headings.txt").lines();
    for (section, names) in lines.tuple_windows().filter(|(line, _)| line.starts_with('[')) {
        let heading: HeadingKind =
            serde_json::from_value(section.trim_matches(['[', ']']).into()).unwrap();
        assert!(names.split(',').all(|name| heading.names(name)), "{section}");
    }
}

#[test]
fn text_that_lost_a_character_is_refused_with_its_line() {
    let refusal = |text| Table::read(text, NAMES).unwrap_err();
    assert_eq!(refusal("Mia\r\n\rZo\u{fffd}"), TableError::Encoding(3));
    assert_eq!(refusal("M\0i\0a\0"), TableError::Encoding(1));
    assert_eq!(refusal("%PDF-1.7\n\u{fffd}"), TableError::Document);
}

#[test]
fn a_row_has_limits() {
    let refusal = |row: String| Table::read(&format!("Name,Age\nMia,7\n{row}"), NAMES).err();
    assert_eq!(
        [999, 1000].map(|commas| refusal(",".repeat(commas))),
        [None, Some(TableError::LongRow(3))]
    );
    assert_eq!(
        [65_536, 65_537].map(|bytes| refusal("x".repeat(bytes))),
        [None, Some(TableError::LongRow(3))]
    );
    assert_eq!(refusal(format!("\"Al\",1\n{}", "Bo,7\n".repeat(14_000))), None);
    assert_eq!(refusal(format!("5\",1\n{}6\",1", "Bo,7\n".repeat(2000))), None);
    assert_eq!(refusal(format!("\"{}\"", "é\n".repeat(30_000))), Some(TableError::LongRow(3)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_gives_rows_in_order_or_a_cause(
        text in "(sep=|Name|Student's|Answer 1|İ|[ ,;|\t\"#(\\[_\r\n\u{feff}-]|\\PC){0,40}|(?s).{0,40}",
    ) {
        use HeadingKind::*;
        let kind = ListKind { headings: &[WholeName, FirstName, Answer, Choice, Word], ..NAMES };
        if let Ok(table) = Table::read(&text, kind) {
            prop_assert!(table.rows().tuple_windows().all(|(above, below)| above.line < below.line));
            prop_assert!(table.sample.iter().all(|row| row.line > table.header.row.line));
            prop_assert!(table.header.columns(WholeName).iter().all(|&column| column < table.width()));
        }
    }
}
