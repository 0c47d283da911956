//! Tuning the game while it is open.

use std::fs;

use crate::game::quit;
use crate::sandbox::Sandbox;
use crate::words::{AT_HOME, ENTER};

#[test]
fn a_newcomers_changes_make_their_own_file_which_then_applies_as_it_is_saved() {
    let sandbox = Sandbox::untouched();
    let mut pty = sandbox.spawn("");
    pty.wait_for(AT_HOME);
    pty.exchange("o15w", "Wrote your changes to");
    let own = sandbox.path(".config/reckon/config.toml");
    assert!(fs::read_to_string(&own).unwrap().ends_with("\n[math]\nseconds = 15\n"));

    fs::write(&own, "[math]\nseconds = 25\n[ui]\nascii = true").unwrap();
    pty.exchange(ENTER, "25 s . 2 operators");
    fs::write(sandbox.path("config.toml"), "[sprint]\nseconds = 35").unwrap();
    pty.exchange("z", "35 s · 2 operators");
    fs::write(sandbox.path("config.toml"), "sprint]\nseconds = 45").unwrap();
    pty.exchange("z", "config.toml, line 1");
    pty.wait_for("35 s");
    quit(&mut pty);
}

#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_file_whole() {
    let sandbox = Sandbox::with_config(&"# padding\n".repeat(1000));
    let before = fs::read_to_string(sandbox.path("config.toml")).unwrap();
    let mut command = sandbox.command("/bin/sh");
    let limited = r#"trap '' XFSZ; ulimit -f 4; exec "$0" --no-save"#;
    let mut pty = crate::pty::Pty::spawn(command.args(["-c", limited, crate::sandbox::RECKON]));
    pty.wait_for(AT_HOME);
    pty.exchange("o15w", "Nothing was written");
    quit(&mut pty);
    assert_eq!(fs::read_to_string(sandbox.path("config.toml")).unwrap(), before);
    let names = fs::read_dir(sandbox.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    assert!(!names.into_iter().any(|name| name.to_string_lossy().ends_with(".new")));
}

#[test]
fn a_linked_file_stays_a_link() {
    let sandbox = Sandbox::untouched();
    fs::write(sandbox.path("mine.toml"), "[math]\nseconds = 8\n").unwrap();
    std::os::unix::fs::symlink("mine.toml", sandbox.path("config.toml")).unwrap();
    let mut pty = sandbox.spawn("");
    pty.wait_for(AT_HOME);
    pty.exchange("o15w", "Wrote your changes to");
    quit(&mut pty);
    assert_eq!(fs::read_to_string(sandbox.path("mine.toml")).unwrap(), "[math]\nseconds = 15\n");
}
