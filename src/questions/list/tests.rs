//! Lists as teachers save them.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::setting::MAX_QUESTIONS;
use super::*;
use crate::questions::{Notation, Prompt};
use crate::settings::Kind;
use crate::testing::seeded;

const MEASURES: &str = "Week 3: measures\n\nQuestion;Answer\nHow many cm in 2 m?;200\n\
    Round 347 to the nearest ten;350\nHalf of 7;3,5\n7 x 8;\n";

/// Each question with its answer, or why there are none.
fn read(text: &str) -> String {
    let solved = |prompt: &Prompt| prompt.solved(Notation::Ascii);
    ListFile::read(text)
        .map_or_else(|why| why.to_string(), |file| file.list.prompts().map(solved).join(" | "))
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
        ("Half of a half;04-Jan", "`04-Jan` is a date, which is what a spreadsheet makes of a"),
        ("Ten less than 3;(7)", "`(7)` could be a negative number"),
        ("2026-03-04;0,75", "`2026-03-04` is a date"),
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
        ("7 x 8\nCaf\u{fffd} 1;2", "not saved as UTF-8 or UTF-16, so line 2"),
        ("Sum,Answer,Sum,Answer\n1+1,2,2+2,4", "several columns of questions"),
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
    assert_eq!(fingerprint("Cafe\u{301};2"), fingerprint("Café;2"));
    assert_ne!(fingerprint("7 x 8\n1 + 2"), "897acc1e8c8a7997");
}

#[test]
fn a_row_of_totals_is_no_question() {
    assert_eq!(read("Question,Answer\nTotal of 3 and 4,7\nTOTAL:,7\n"), "Total of 3 and 4 = 7");
}

/// Checks that each list gives just what is expected, or is refused in words that include it.
fn assert_read(cases: &[(&str, &str)]) {
    for (list, expected) in cases {
        let is_refusal = read(list).starts_with("has a fault on line");
        let fits = read(list) == *expected || (is_refusal && read(list).contains(expected));
        assert!(fits, "{list}\ngave {}\nand not {expected}", read(list));
    }
}

/// The questions as the setting holds them, with their choices.
fn stored(text: &str) -> String {
    let list = ListFile::read(text).unwrap_or_else(|why| panic!("{text}\n{why}")).list;
    assert_eq!(ListOfQuestions.read(&list.to_value()).as_ref(), Some(&list));
    list.to_value().as_list().unwrap().iter().map(|it| it.as_str().unwrap()).join("; ")
}

#[test]
fn a_quiz_keeps_its_right_answer_and_its_own_wrong_ones() {
    for list in [
        "Question Text,Answer 1,Answer 2,Correct Answer(s)\nHalf of 12,5,6,2",
        // Kahoot
        ",Quiz template\n,Add questions and choose the correct answers.\n\
         ,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,\
         Time limit (sec),Correct answer(s) - choose at least one\n1,Half of 12,5,6,20,2\n2,,,,20,\n3",
        // Blooket
        "\"Blooket\nImport Template\",,\nQuestion #,Question Text,Answer 1,Answer 2,\
         \"Answer 3\n(Optional)\",\"Time Limit (sec)\n(Max: 300 seconds)\",\
         \"Correct Answer(s)\n(Only include Answer #)\"\n1,Half of 12,5,6,,20,2\n2,,,,,,\n3,,,,,,",
        // Gimkit
        "Gimkit Spreadsheet Import Template,,\nQuestion,Correct Answer,Incorrect Answer 1,\
         Incorrect Answer 2 (Optional)\nHalf of 12,6,5,",
        // Quizizz
        "Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds\n\
         \"Text of the question\n(required)\",Question Type,Text for option 1,Text for option 2,\
         The correct option,Time in seconds\nHalf of 12,Multiple Choice,5,6,2,30\n,Multiple Choice,,,,30",
        "Question,A,B,C,Answer\nHalf of 12,5,6,none of these,b",
        "Answer,Option 2,Option 1,Question\n2.0,6,5,Half of 12",
        "No,Question,A,B,Answer\n1,Half of 12,5,6,2\nTotal,,5,6,2",
        "Question,1,2,Answer\nHalf of 12,5,6,2",
        "Question,Alt 1,Alt 2,Correct\nHalf of 12,5,6,2",
        "question,optionA,optionB,correct\nHalf of 12,5,6,Option B",
        "question,option1,option2,answer\nHalf of 12,5,6,6.0",
        "question,option1,option2,correct_index\nHalf of 12,6,5,0",
        "Question,Options,Answer\nHalf of 12,\"['5', '6']\",6",
        "Question,Options,Answer\nHalf of 12,5|6,2",
        "Question,Answer,Option 1,Option 2\nHalf of 12,6,5,",
        "Frage;Antwort A;Antwort B;Richtige Antwort\nHalf of 12;5;6;B",
    ] {
        assert_eq!(stored(list), "\"Half of 12\" = 6 | 6 | 5", "{list}");
    }
    let many = "Sum,A,B,C,D,E,Key\n7 x 8,54,54,48,63,56,E\n6 x 9,1,2,3,4,54,";
    assert_eq!(stored(many), "6 * 9 | 54 | 1 | 2 | 3; 7 * 8 | 56 | 54 | 48 | 63");
    let typed = "Question,Option 1,Option 2,Correct Answer\nHalf of 12,6,,\nHalf of 8,,,4";
    assert_eq!(stored(typed), "\"Half of 12\" = 6; \"Half of 8\" = 4");
}

#[test]
fn a_choice_that_could_be_a_number_or_a_value_is_settled_by_the_other_rows() {
    let list = |rows| format!("Question,Option 1,Option 2,Answer\nHalf of 4,2,1,{rows}");
    assert_read(&[
        (
            &list("1"),
            "line 2 (`Half of 4,2,1,1`): its answer could be 1 or 2; give the right choice",
        ),
        (&list("1\nHalf of 8,3,4,2"), "Half of 4 = 2 | Half of 8 = 4"),
        (&list("2\nHalf of 8,3,4,4"), "Half of 4 = 2 | Half of 8 = 4"),
        (&list("1\n3 - 1,2,1,1"), "Half of 4 = 2 | 3 - 1 = 2"),
        (&list("A\nHalf of 8,3,4,7"), "line 3 (`Half of 8,3,4,7`): `7` names none of its choices"),
        (&list("\"1,2\""), "`1,2` names none of its choices"),
        (&list("A\n7 x 8,54,56,A"), "the answer is 56, not 54"),
        ("Q,Choices,Key\nOne,\"4,5,6\",1\nTwo,\"4,5,6\",2\nThree,\"4,5,6\",3", "`4,5,6` is not"),
        ("Question,Answer 1,Answer 2\nHalf of 12,5,6", "or in one headed `Answer`"),
    ]);
}

#[test]
fn which_column_is_the_answer_is_never_guessed() {
    assert_read(&[
        ("Pytanie;Punkty;Odpowiedź\nPołowa z 8;1;4", "Połowa z 8 = 4"),
        ("Swali;Alama;Jibu\nNusu ya 8;1;4", "could be 1 or 4; put `Answer` at the top"),
        ("Swali;Alama;Jibu\nNusu ya 8;1;4\n7 x 8;1;56", "Nusu ya 8 = 4 | 7 * 8 = 56"),
        ("Half of 8;4;1\n3 - 2;;1", "could be 4 or 1"),
        (
            "Half of 8;4;1\nHalf of 6;3;1\nHalf of 4;2;1",
            "Half of 4 = 2 | Half of 6 = 3 | Half of 8 = 4",
        ),
        ("Half of 12;5;6;B\nHalf of 8;4;6;A\nHalf of 6;3;6;A", "could be 5 or 6"),
        ("Question,Marks\nHalf of 8,1", "it needs its answer"),
        ("Question,Marks,Value\nHalf of 8,1,4", "Half of 8 = 4"),
        ("Question,Pupil answer,Correct answer\nHalf of 8,5,4", "Half of 8 = 4"),
        ("Question,Answer,Answer\nHalf of 8,5,4", "could be 5 or 4"),
        ("Question,Number\nHalf of 8,4", "Half of 8 = 4"),
        ("Question,Answer,Week 1,Week 2\nHalf of 4,2,1,0", "Half of 4 = 2"),
        ("Q,A\nHalf of 8,4", "Half of 8 = 4"),
    ]);
}

#[test]
fn flash_cards_are_read_from_their_two_sides() {
    for list in [
        "Half of 8\t4\nHalf of 6\t3",
        "#separator:tab\n#html:true\n<b>Half</b> of&nbsp;8<br>\t4\nHalf of 6\t<div>3</div>",
        "#separator:tab\r#html:true\rHalf of 8\t<b>4</b>\rHalf of 6\t3",
        "Class,4\nFront,Back\nHalf of 8,4\nHalf of 6,3",
        "Term,Autumn\nHalf of 8,4,easy\nHalf of 6,3,hard",
        "Back,Front\n4,Half of 8\n3,Half of 6",
        "Term,Definition\nHalf of 8,4\nHalf of 6,3",
        "Term,Question,Answer\nAutumn,Half of 8,4\nSpring,Half of 6,3",
        "#separator:tab\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n\
         f$Gq\tBasic\tMaths\tHalf of 8\t4\thalves\nKp!x\tBasic\tMaths\tHalf of 6\t3\t",
    ] {
        assert_eq!(read(list), "Half of 6 = 3 | Half of 8 = 4", "{list}");
    }
    assert_read(&[
        ("7 x 8 - 56\n6 x 9 - 54", "could be the answer or part of the sum"),
        ("7 x 8: 56\n6 x 9: 54", "could be the answer or part of the sum"),
        ("7 x 8 - 56\n6 x 9 - 4", "6 * 9 - 4 = 50 | 7 * 8 - 56 = 0"),
    ]);
}

#[test]
fn a_bullet_or_a_line_number_is_never_taken_for_part_of_a_sum() {
    let doubt = "could label the line or be part of the sum";
    assert_read(&[
        ("- 7 x 8\n- 6 x 9", "line 1 (`- 7 x 8`): the `-` could label the line"),
        ("Tables\n– 7 x 8\n– 6 x 9\n3 + 4", doubt),
        ("1: 7 x 8\n2: 6 + 3", "line 1 (`1: 7 x 8`): the `1:` could label the line"),
        ("1 - 7 x 8\n2 - 6 + 3", doubt),
        ("1-7 x 8\n2-6 + 3", doubt),
        ("1 : 7 x 8\n2 : 6 + 3", doubt),
        ("1/ 7 x 8\n2/ 6 + 3", doubt),
        ("1,7 x 8\n2,7 x 9", doubt),
        ("1. - 7 + 8\n2. 6 + 3", doubt),
        ("1/2 + 1/4\n2/3 + 1/6", "1/2 + 1/4 = 3/4 | 2/3 + 1/6 = 5/6"),
        ("1,000 - 1\n2,000 - 1", "1000 - 1 = 999 | 2000 - 1 = 1999"),
        ("1.7 x 8\n2.6 + 3\n3.12 - 4", doubt),
        ("- 7 x 8 = 56\n- 6 x 9", "6 * 9 = 54 | 7 * 8 = 56"),
        ("1: 7 x 8;56\n2: 6 + 3;", "6 + 3 = 9 | 7 * 8 = 56"),
        ("* 7 x 8\n• 6 x 9", "6 * 9 = 54 | 7 * 8 = 56"),
        ("- 7 + 8;1\n- 6 + 9;", "(-6) + 9 = 3 | (-7) + 8 = 1"),
        ("11: 7 x 8\n12: 6 + 3", "line 1 (`11: 7 x 8`): the `11:` could label the line"),
        ("0.125 x 8\n1.375 + 2", "0.125 * 8 = 1 | 1.375 + 2 = 3.375"),
        ("3: 7 x 8\n8: 6 + 3", doubt),
        ("11 - 7 x 8\n12 - 6 + 3", doubt),
        ("3.2 x 10\n4.7 x 10", "3.2 * 10 = 32 | 4.7 * 10 = 47"),
        ("10 - 3 - 2\n11 - 4 - 2", "10 - 3 - 2 = 5 | 11 - 4 - 2 = 5"),
        ("20 - 3 x 4\n21 - 2 x 5", "20 - 3 * 4 = 8 | 21 - 2 * 5 = 11"),
        ("10 - 3 - 2 = 1\n11 - 4 - 2", "3 - 2 = 1 | 4 - 2 = 2"),
        ("11: 7 x 8 = 56\n12: 6 + 3", "6 + 3 = 9 | 7 * 8 = 56"),
        ("-7 x 8\n-6 x 9", "(-6) * 9 = -54 | (-7) * 8 = -56"),
        ("-7 + 8\n-6 + 9", "(-6) + 9 = 3 | (-7) + 8 = 1"),
        ("-7 x 8 = 56\n-6 x 9", "6 * 9 = 54 | 7 * 8 = 56"),
        ("-7 + 8 = 1\n-6 + 9", "(-6) + 9 = 3 | (-7) + 8 = 1"),
        ("−7 + 8\n−6 + 9", "(-6) + 9 = 3 | (-7) + 8 = 1"),
        ("-7 + 8\n-6 + 9\n1 - 2", "(-6) + 9 = 3 | (-7) + 8 = 1 | 1 - 2 = -1"),
        ("* 7 x 8\n* 6 x 9\n-3 + 4", "(-3) + 4 = 1 | 6 * 9 = 54 | 7 * 8 = 56"),
        ("- 7 + 8\n6 + 9", "(-7) + 8 = 1 | 6 + 9 = 15"),
        ("1 - 1\n2 - 1\n3 - 1", "1 - 1 = 0 | 2 - 1 = 1 | 3 - 1 = 2"),
        ("1 + 3 + 4\n2 + 3 + 5\n3 + 1 + 1", "1 + 3 + 4 = 8 | 2 + 3 + 5 = 10 | 3 + 1 + 1 = 5"),
        ("1.5 x 2\n2.5 x 2\n3.5 x 2", "1.5 * 2 = 3 | 2.5 * 2 = 5 | 3.5 * 2 = 7"),
        ("1 000 + 1\n2 000 + 2\n3 500 + 3", "1000 + 1 = 1001 | 2000 + 2 = 2002 | 3500 + 3 = 3503"),
        ("12 : 4\n15 : 3", "12 / 4 = 3 | 15 / 3 = 5"),
    ]);
}

#[test]
fn a_point_or_a_comma_before_three_digits_needs_something_to_settle_it() {
    let doubt = "a point or a comma here could mark decimals or thousands; write thousands";
    assert_read(&[
        ("Frage;Antwort\nGramm in 2 kg;2.000", doubt),
        ("Frage;Antwort\n1.200 + 300;", doubt),
        ("Question;Answer\nGrams in 2 kg;2.000", doubt),
        ("Frage;Antwort\nLiter in 1125 ml;1,125", doubt),
        ("1.234 + 300", doubt),
        ("Question;Answer\nLitres in 1125 ml;1,125", doubt),
        (
            "Frage;Antwort\nGramm in 2 kg;2.000\nHälfte von 7;3,5",
            "Gramm in 2 kg = 2000 | Hälfte von 7 = 3.5",
        ),
        ("1.200 + 300;1500\n1.100 + 1;", "1100 + 1 = 1101 | 1200 + 300 = 1500"),
        ("1.200 + 300\n0.5 + 1", "0.5 + 1 = 1.5 | 1.2 + 300 = 301.2"),
        ("Sums\n1,234 + 300", "1234 + 300 = 1534"),
        ("1,200 + 5", "1200 + 5 = 1205"),
        ("1.125 x 1000", "1.125 * 1000 = 1125"),
        ("1.2000 + 300", "1.2 + 300 = 301.2"),
    ]);
}

#[test]
fn a_spreadsheets_scientific_format_is_read_unless_it_has_rounded_a_long_number() {
    assert_read(&[
        ("Question,Answer\nCm in 2 m,2.00E+02\n7 x 8,5.60E+01", "Cm in 2 m = 200 | 7 * 8 = 56"),
        ("Frage;Antwort\nLiter in 125 ml;1,25E-01", "Liter in 125 ml = 0.125"),
        ("Frage;Antwort\nLiter in 1125 ml;1,125E+00", "Liter in 1125 ml = 1.125"),
        ("Question,Answer\nThe long one,1.23457E+11", "`1.23457E+11` is not"),
    ]);
}

#[test]
fn only_the_sample_shows_an_answer() {
    let file = ListFile::read(MEASURES).unwrap();
    assert_eq!(file.sample(), "The list starts with `How many cm in 2 m? 200`.");
    assert!(!file.note("it").contains("200"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_gives_questions_that_can_be_stored_or_a_cause(
        header in "(|Question,Answer\n|Q;A;B;Key\n|Frage\tOptions\tcorrect index\n|Sum,Answer,Wrong\n)",
        rows in "(Half of |7 x 8|1\\.250|3/4|- |1: |4-Mar|é|[0-3B]|[ ,;\t\"#:=?()|\r\n.]|\\PC){0,24}",
    ) {
        let text = header + &rows;
        match ListFile::read(&text) {
            Ok(file) => prop_assert_eq!(ListOfQuestions.read(&file.list.to_value()), Some(file.list)),
            Err(why) => prop_assert!(!why.to_string().contains(char::is_control)),
        }
    }
}
