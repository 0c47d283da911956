//! Being driven by another program: pipes that close, and signals.

use std::io::{self, Read, Write};
use std::process::Stdio;

use serde_json::json;

use crate::harness::{Home, MIB, SPRINT, SPRINT_ANSWERS, assert_has};

#[test]
fn a_program_can_read_each_question_and_answer_it() {
    let home = Home::new();
    let mut game = home.start("math --questions 50 --operators 3 --operations +");
    for _ in 0..50 {
        let question = game.read_until(" = ");
        let sum: u32 = question.split(' ').filter_map(|word| word.parse::<u32>().ok()).sum();
        game.send(&sum.to_string());
        assert_eq!(game.read_until("\n"), "Correct!\n");
    }
    assert_has(&game.wait().out, "You got 50 correct in ");
}

#[test]
fn the_end_of_input_prints_the_summary_and_saves_the_round() {
    let home = Home::new();
    assert_eq!(
        home.play(SPRINT, "60").timeless(),
        "3 * 10 * 2 = Correct!\n8 - 8 * 4 = \nYou got 1 correct in #.### seconds.\n\
         Fastest answer: #.### seconds.\n"
    );
    assert_eq!(home.saved("score finished"), json!([[1, false]]));
}

#[test]
fn an_endless_line_is_refused_once_and_play_goes_on() {
    let ran = Home::new().play(SPRINT, format!("60{}x\n{SPRINT_ANSWERS}", " ".repeat(MIB)));
    assert_eq!(ran.out.matches("That is too long").count(), 1);
    assert_has(&ran.out, "You got 2 correct");
}

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    let home = Home::new();
    home.play(SPRINT, SPRINT_ANSWERS);
    for arguments in [
        "--plain",
        "math",
        "guess",
        "word",
        "score 2",
        "stats",
        "history",
        "history --csv",
        "replay 1",
        "review 1",
        "sheet",
        "config show",
        "completions bash",
        "--help",
    ] {
        let (_, writer) = io::pipe().unwrap();
        let ran = home.command(arguments).stdout(writer).output().unwrap();
        // Another test's child may hold the read end for a moment, and then the notes do come.
        let err = String::from_utf8_lossy(&ran.stderr);
        assert!(ran.status.success() && !err.contains("error"), "{arguments}: {err}");
    }
}

#[test]
fn a_round_is_saved_when_its_reader_goes_away() {
    let home = Home::new();
    let mut command = home.command("math --seed 42");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; "3 * 10 * 2 = ".len()]).unwrap();
    // Nonsense draws replies without end, so one of them must meet the closed pipe.
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"60\n").unwrap();
    while input.write_all(b"x\n").is_ok() {}
    let ran = child.wait_with_output().unwrap();
    assert_eq!((ran.status.code(), &*String::from_utf8_lossy(&ran.stderr)), (Some(0), ""));
    assert_eq!(home.saved("score"), json!([[1]]));
}

#[cfg(unix)]
#[test]
fn a_signal_saves_any_game() {
    use rustix::process::{Pid, Signal, kill_process};

    for (signal, status) in [(Signal::TERM, 143), (Signal::INT, 130), (Signal::HUP, 129)] {
        let home = Home::new();
        for (arguments, typed, reply, ending) in [
            (SPRINT, "60", "Correct!", "You got 1 correct"),
            ("guess --seed 77", "50", "Too low!", "The number was 62."),
            ("word --secret crane", "react", "11210", "The word was crane."),
        ] {
            let mut game = home.start(arguments);
            game.send(typed);
            game.read_until(reply);
            kill_process(Pid::from_child(&game.child), signal).unwrap();
            let ran = game.wait();
            assert_eq!(ran.status, Some(status));
            assert_has(&ran.out, ending);
        }
        let expected = json!([["word", false], ["guess", false], ["math", false]]);
        assert_eq!(home.saved("game finished"), expected);
    }
}
