//! Lists as teachers save them.

use itertools::{Itertools, iproduct};

use super::setting::MAX_QUESTIONS;
use super::*;
use crate::questions::{Notation, Prompt};
use crate::settings::Kind;

const MEASURES: &str = "Week 3: measures\n\nQuestion;Answer\nHow many cm in 2 m?;200\n\
    Round 347 to the nearest ten;350\nHalf of 7;3,5\n7 x 8;\n";

/// Each question with its answer, or why there are none.
fn read(text: &str) -> String {
    let solved = |prompt: &Prompt| prompt.solved(Notation::Ascii);
    ListFile::read(text).map_or_else(
        |why| why.to_string(),
        |file| file.list.prompts().iter().map(solved).join(" | "),
    )
}

#[test]
fn a_teachers_list_gives_its_questions() {
    let expected = "Half of 7 = 3.5 | How many cm in 2 m? 200 | Round 347 to the nearest ten = 350 | 7 * 8 = 56";
    assert_eq!(read(MEASURES), expected);
    let note = ListFile::read(MEASURES).unwrap().note("it");
    assert_eq!(note, "Took 4 questions from it, leaving out line 1 (`Week 3: measures`).");
}

#[test]
fn a_list_is_the_same_however_it_was_saved() {
    let lists = [
        "Half of 7,3.5\n7 x 8,56\n1/2 + 1/4,3/4",
        "7 x 8\n½ + ¼\nHalf of 7;3,5",
        "QUESTION\tanswer\n\t\nHalf of 7\t3,5\n1/2 + 1/4\t0,75\n7 × 8\t",
        "Year 4, week 2,\n,\nNo.,Sum,Correct answer,Marks\n1,7 x 8,56,1\n2,Half of 7,\"3,5\",1\n3,1/2 + 1/4,,2",
        "Answer;Question\n3.5;Half of 7\n56;7 x 8\n;1/2 + 1/4",
        "1;7 x 8;56\n2;Half of 7;3.50\n3;1/2 + 1/4;75%",
        "Kysymys;Vastaus\n7 x 8;56\nHalf of 7;3,5 €\n1/2 + 1/4;",
        "| Question | Answer |\n|---|---|\n| 7 x 8 | 56 |\n| Half of 7 | 3.5 |\n| 1/2 + 1/4 | - |",
        "# my list\n1. 7 x 8 = 56\nWeek 2\n2) 1/2 + 1/4 = ____\nHarder ones:\nHalf of  7 = 3.5\n7*8",
    ];
    for (list, end) in iproduct!(lists, ["\n", "\r\n"]) {
        assert_eq!(
            read(&list.replace('\n', end)),
            "Half of 7 = 3.5 | 1/2 + 1/4 = 3/4 | 7 * 8 = 56",
            "{list}"
        );
    }
}

#[test]
fn a_comma_in_a_sum_is_no_separator() {
    for (list, expected) in [
        ("1,000 - 1\n5 + 1,250", "1000 - 1 = 999 | 5 + 1250 = 1255"),
        ("1,5 + 2\n1,250 x 2\n1.000 - 1", "1.25 * 2 = 2.5 | 1.5 + 2 = 3.5 | 1000 - 1 = 999"),
        ("1, 8, 27, 64, 125\n7 x 8", "1, 8, 27, 64, 125, 216 | 7 * 8 = 56"),
        ("25 x 4,100\n1,000 - 1\n7 x 8,56", "1000 - 1 = 999 | 25 * 4 = 100 | 7 * 8 = 56"),
        ("Metres in 1.25 km;1,250", "Metres in 1.25 km = 1250"),
        ("Half of 2,5;1,250\nHalf of 7;3,5", "Half of 2,5 = 1.25 | Half of 7 = 3.5"),
    ] {
        assert_eq!(read(list), expected, "{list}");
    }
}

#[test]
fn what_reckon_cannot_work_out_is_asked_as_it_was_written() {
    for (row, expected) in [
        ("2x + 3 = 7;2", "2x + 3 = 7: 2"),
        ("2x-3=7;5", "2x-3=7: 5"),
        ("2, 4, ?, 8;6", "2, 4, ?, 8, ? = 6"),
        ("Half of a half;1/4", "Half of a half = 1/4"),
        ("# of sides of a hexagon;6", "# of sides of a hexagon = 6"),
        ("\"Say \"\"a\x1b[2J\n| b\"\" = 1\";2", "Say \"a\u{fffd}[2J | b\" = 1: 2"),
    ] {
        let list = format!("Question;Answer\n{row}");
        assert_eq!(read(&list), expected);
        let list = ListFile::read(&list).unwrap().list;
        assert_eq!(ListOfQuestions.read(&list.to_value()), Some(list));
    }
}

#[test]
fn a_fault_is_refused_with_its_line() {
    let long = format!("{};1", "word ".repeat(31));
    for (row, fault) in [
        ("7 x 8;54", "the answer is 56, not 54"),
        ("What is 6 x 8?;54", "the answer is 48, not 54"),
        ("6 x 8 = 54", "the answer is 48, not 54"),
        ("Half of 9;", "it needs its answer in the next column"),
        ("Solve 2x = 8", "it needs its answer in the next column"),
        ("Half of 9;four", "an answer must be one number, and `four` is not"),
        ("Half of 7;4", "line 6 gives this question another answer"),
        (";12", "its question is missing"),
        ("7 + ;12", "a number is missing"),
        ("3/4/3/8;2", "this could mean"),
        ("Caf\u{fffd} 1;2", "the file is not saved as UTF-8"),
        (&long, "a question has at most 150 characters"),
    ] {
        let message = read(&format!("{MEASURES}{row}"));
        assert!(
            message.starts_with("has a fault on line 8 (`") && message.contains(fault),
            "{row}: {message}"
        );
    }
    for (list, fault) in [
        ("7 x 8,54", "line 1 (`7 x 8,54`): the answer is 56, not 54"),
        ("Half of 7,3,5", "too many commas"),
        ("Question,Answer\n1,000 - 1,999", "too many commas"),
        ("How many cm in 2 m?\n7 x 8", "line 1"),
        ("Sums\n\n", "has no questions"),
        ("PK\x03\x04", "CSV"),
    ] {
        assert!(read(list).contains(fault), "{list}: {}", read(list));
    }
}

#[test]
fn a_list_has_a_limit() {
    let list = |count| (0..count).map(|number| format!("{number} + 1")).join("\n");
    assert_eq!(ListFile::read(&list(MAX_QUESTIONS)).unwrap().list.prompts().len(), MAX_QUESTIONS);
    assert_eq!(read(&list(MAX_QUESTIONS + 1)), "has more than 2000 questions; split it");
}

#[test]
fn a_lists_fingerprint_never_changes() {
    let fingerprint = |text| ListFile::read(text).unwrap().list.fingerprint();
    assert_eq!(fingerprint("7 x 8\n1 + 1"), "897acc1e8c8a7997");
    assert_eq!(fingerprint("Sums\n1+1;2\n7 × 8\n7*8"), "897acc1e8c8a7997");
    assert_ne!(fingerprint("7 x 8\n1 + 2"), "897acc1e8c8a7997");
}

#[test]
fn a_row_of_totals_is_no_question() {
    assert_eq!(read("Question,Answer\nTotal of 3 and 4,7\nTOTAL:,7\n"), "Total of 3 and 4 = 7");
}
