//! A teacher's ladder file.

use std::path::Path;

use itertools::Itertools;

use super::file::parse;
use crate::engine::{Ending, Summary};
use crate::games::ladder::Climb;

const TIMES: &str = "star_seconds = [60, 30]";

fn refusal(text: &str) -> String {
    let fault = parse(text, Some(Path::new(""))).unwrap_err();
    format!("{}: {}", fault.line, fault.message)
}

#[test]
fn stages_keep_the_order_of_their_worlds_and_the_last_is_the_boss() {
    let text = format!("[z.b]\n{TIMES}\n[a]\nname = 'Alps'\n[a.c]\n{TIMES}\n[z.a]\n{TIMES}");
    let stages = parse(&text, Some(Path::new(""))).unwrap().stages;
    let mut rows = stages.iter().map(|it| format!("{} {} {}", it.world, it.id, it.is_boss));
    assert_eq!(rows.join(", "), "z own/b false, z own/a true, Alps own/c true");
    assert_eq!(
        stages[0].rules.key(),
        "math hints=true no_repeats=true questions=10 seconds=off skip=true"
    );
}

#[test]
fn letter_case_spacing_and_line_endings_do_not_matter() {
    let clean = format!("[w.s]\nname = 'Big Six'\ngame = 'math'\nexample = '6 * 7'\n{TIMES}");
    let typed = "\r\n[ W.S ]\r\nNAME=' Big  Six'\r\nGame='Sprint'\r\nexample=' 6 X 7 '\r\n\
                 Star_Seconds=['60',30]\r\n";
    assert_eq!(parse(typed, Some(Path::new(""))), Ok(parse(&clean, Some(Path::new(""))).unwrap()));
}

#[test]
fn a_teachers_text_cannot_drive_the_terminal() {
    let text = format!("[\"w\\u001b\".s]\nname = \"\\u001b[2J\"\nidea = \"a\\nb\"\n{TIMES}");
    let stage = &parse(&text, Some(Path::new(""))).unwrap().stages[0];
    assert_eq!([&stage.world, &stage.name, &stage.lesson.idea], ["w�", "�[2J", "a b"]);
}

#[test]
fn a_storm_blocks_nothing_even_first_or_as_a_boss() {
    let storm = format!("game = 'storm'\n{TIMES}");
    let text = format!(
        "[a.s1]\n{storm}\n[a.m1]\n{TIMES}\n[a.s2]\n{storm}\n[b.m2]\n{TIMES}\n[b.m3]\n{TIMES}"
    );
    let climb = Climb::new(parse(&text, Some(Path::new(""))).unwrap(), &[]);
    let open = |climb: &Climb| climb.rungs.iter().map(|rung| rung.is_open).collect_vec();
    assert_eq!(open(&climb), [true, true, true, false, true]);
    assert_eq!(climb.keys_to(3).unwrap().map(|key| key.id.word()), ["m1", "m3"]);
    let lost = Summary { ending: Ending::Lost, ..Summary::default() };
    assert_eq!(climb.after(&climb.rungs[2].stage, &lost).current(), 0);
    let won = Summary { ending: Ending::Completed, first_try: 10, ..Summary::default() };
    assert_eq!(open(&climb.after(&climb.rungs[1].stage, &won)), [true; 5]);
}

#[test]
fn a_fault_names_its_line_and_its_cause() {
    let in_a_stage = [
        "nmae = 'x'",
        "lives = 3",
        "name = ''",
        "game = 'word'",
        "accuracy = 0",
        "questions = 'off'\nseconds = 60",
        "game = 'storm'\nwaves = 'off'",
        "min = 11",
        "requires = 'precedence'\noperators = 1",
        "example = 'seven eights'",
        "steps = ['1 = 1']",
        "example = '7 * 8'\nsteps = ['Think of 5, 6, 7, 8', '7 * 8 = 54']",
    ];
    let whole = [
        String::new(),
        "[[stage]]\nid = 'a'".into(),
        "[math]\nseconds = 30".into(),
        "[w]\nname = 'W'".into(),
        "[w.s]".into(),
        "[w.s]\nstar_seconds = [30, 60]".into(),
        format!("[w.'own/s']\n{TIMES}"),
        format!("[a.s]\n{TIMES}\n[b.S]\n{TIMES}"),
        (0..=200).map(|number| format!("[w.s{number}]\n{TIMES}\n")).collect(),
    ];
    let texts = in_a_stage.map(|keys| format!("[w.s]\n{TIMES}\n{keys}")).into_iter().chain(whole);
    insta::assert_snapshot!(texts.map(|text| refusal(&text)).join("\n"));
}
