//! Exit statuses, and which stream gets what. `pipes.rs` has the statuses for signals.

use super::home_with_history;
use crate::harness::Home;

#[track_caller]
fn assert_fails(home: &Home, command: &str, status: i32) {
    let ran = home.attempt(command, "");
    assert_eq!((ran.status, &*ran.out), (Some(status), ""), "{command}: {}", ran.err);
    assert_ne!(ran.err, "", "{command}");
}

#[test]
fn what_is_done_exits_with_0_and_prints_to_standard_output() {
    let home = home_with_history();
    for command in [
        "--help",
        "--version",
        "history",
        "stats",
        "top word",
        "replay 1 --plain",
        "review 1",
        "explain 7*8",
        "score 01122 22222",
        "sheet --format html",
        "ladder --list",
        "config show",
        "completions bash",
        "licences",
    ] {
        assert_ne!(home.run(command).out, "", "{command}");
    }
}

#[test]
fn a_failure_exits_with_1() {
    let home = Home::new();
    home.write(home.database(), "This is no database, though it has the name of one.");
    assert_fails(&home, "history", 1);
}

#[test]
fn bad_flags_settings_and_files_exit_with_2() {
    let home = Home::new();
    home.write("bad.toml", "[math]\nseconds = 0\n");
    home.write("bad.json", "{}");
    for command in [
        "no-such-command",
        "math --no-such-flag",
        "math --seconds 0",
        "math --min 9 --max 1",
        "math --preset no-such-preset",
        "math --set no_such_setting=1",
        "math --config bad.toml",
        "math --config missing.toml",
        "replay bad.json",
        "word --words missing.txt",
        "score 123",
    ] {
        assert_fails(&home, command, 2);
    }
}
