//! No game is lost, and a history that can't be used is left alone.

use std::fs;

use rusqlite::Connection;
use serde_json::json;

use crate::harness::{Home, SPRINT, SPRINT_ANSWERS, assert_has};

#[test]
fn games_that_end_at_once_are_all_saved() {
    let home = Home::new();
    let mut games = [(); 8].map(|()| home.start(SPRINT));
    for game in &mut games {
        game.send("60");
        game.read_until("Correct!");
    }
    for game in games.iter_mut() {
        game.send("-24");
    }
    for game in games {
        assert_has(&game.wait().err, "No record");
    }
    assert_eq!(home.saved("score"), json!(vec![[2]; 8]));
}

#[test]
fn being_killed_while_saving_leaves_earlier_games_whole() {
    let home = Home::new();
    let mut earlier = Vec::new();
    for delay in 0..15 {
        // A run of one-guess games spends nearly all its time saving.
        let mut game = home.start("guess --max-guesses 1");
        game.send(&"50\nyes\n".repeat(400));
        game.read_until("Play again");
        std::thread::sleep(std::time::Duration::from_micros(delay * 700));
        drop(game);
        let games = home.json("history --detail").as_array().unwrap().clone();
        assert!(games.len() > earlier.len() && games.ends_with(&earlier), "{games:?}");
        earlier = games;
    }
    let database = Connection::open(home.database()).unwrap();
    let check = database.pragma_query_value(None, "integrity_check", |row| row.get(0));
    assert_eq!(check, Ok("ok".to_string()));
}

/// Two games play and say so once between them, and the commands that need history fail.
#[track_caller]
fn assert_plays_without_history(home: &Home, cause: &str) {
    let before = fs::read(home.database()).ok();
    let ran = home.play("guess --max-guesses 1", "50\nyes\n50\nno\n");
    assert_eq!(ran.out.matches("Play again").count(), 2);
    assert_eq!(ran.err.matches(cause).count(), 1, "{}", ran.err);
    for command in ["history", "stats", "replay last", "history --delete 1"] {
        let ran = home.attempt(command, "");
        assert_eq!(ran.status, Some(1), "{command}: {}", ran.err);
        assert_has(&ran.err, cause);
    }
    assert!(fs::read(home.database()).ok() == before, "the file was changed");
}

fn with_a_game() -> Home {
    let home = Home::new();
    home.play(SPRINT, SPRINT_ANSWERS);
    home
}

#[test]
fn a_damaged_history_is_left_as_it_is() {
    let home = with_a_game();
    let whole = fs::read(home.database()).unwrap();
    let overwritten = [&whole[..4096], &vec![0xAA; whole.len() - 4096]].concat();
    for bytes in [b"x", &[b'x'; 5000][..], &whole[..whole.len() / 2], &overwritten] {
        home.write(home.database(), bytes);
        assert_plays_without_history(&home, "is damaged");
    }
}

#[test]
fn a_history_from_a_newer_release_is_left_as_it_is() {
    let home = with_a_game();
    Connection::open(home.database()).unwrap().pragma_update(None, "user_version", 999).unwrap();
    assert_plays_without_history(&home, "from a newer release");
}

/// Permissions would not stop root, but a folder in the file's place stops anyone.
#[test]
fn a_history_that_cannot_be_written_does_not_stop_play() {
    let home = Home::new();
    fs::create_dir_all(home.database()).unwrap();
    assert_plays_without_history(&home, "can't be used");
}

#[test]
#[cfg(unix)]
fn the_data_folder_is_private_unless_it_has_been_shared() {
    use std::os::unix::fs::PermissionsExt;
    let home = with_a_game();
    let folder = home.database().parent().unwrap().to_owned();
    let mode = || fs::metadata(&folder).unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(), 0o700);
    for (before, after) in [(0o755, 0o700), (0o770, 0o770)] {
        fs::set_permissions(&folder, fs::Permissions::from_mode(before)).unwrap();
        home.play(SPRINT, SPRINT_ANSWERS);
        assert_eq!(mode(), after);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn output_to_a_full_disk_names_a_remedy() {
    let home = with_a_game();
    for command in ["history --csv", "replay last --export /dev/full"] {
        let full = fs::File::create("/dev/full").unwrap();
        let output = home.command(command).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_has(&String::from_utf8_lossy(&output.stderr), "the disk is full; free some space");
    }
}

/// Waits until a round in play has been written beside the history.
fn wait_for_autosave(home: &Home) {
    let is_written = || {
        let files = fs::read_dir(home.database().with_file_name("autosave")).into_iter().flatten();
        files.flatten().any(|file| file.path().extension().is_some_and(|it| it == "json"))
    };
    let mut waits = (0..6000).map(|_| std::thread::sleep(std::time::Duration::from_millis(10)));
    assert!(waits.any(|()| is_written()), "the round was never written");
}

#[test]
fn a_round_whose_program_is_killed_is_saved_once_by_the_next_launch_and_not_before() {
    let home = Home::new();
    let mut game = home.start(&format!("{SPRINT} --player Ada"));
    game.send("60");
    wait_for_autosave(&home);
    assert_eq!(home.saved("score"), json!([]));
    drop(game);
    let launches = [(); 4].map(|()| home.start("stats"));
    for launch in launches {
        assert_eq!(launch.wait().status, Some(0));
    }
    assert_eq!(home.saved("player score ending"), json!([["Ada", 1, "abandoned"]]));
}

#[test]
fn a_round_that_ends_while_the_history_is_locked_is_saved_later_for_its_player() {
    let home = Home::new();
    home.run("players add Ada");
    let database = Connection::open(home.database()).unwrap();
    database.execute_batch("UPDATE players SET chosen = 1; BEGIN EXCLUSIVE").unwrap();
    let mut game = home.start("guess --max-guesses 1");
    game.send("50");
    wait_for_autosave(&home);
    drop((game, database));
    home.run("stats --player Bob");
    assert_eq!(home.saved("player finished"), json!([["Ada", true]]));
}

#[test]
fn a_round_that_could_not_be_saved_is_kept_until_it_can_be() {
    let home = Home::new();
    home.write(home.database(), "damaged");
    assert_has(&home.play(SPRINT, SPRINT_ANSWERS).err, "The round is kept");
    home.play(&format!("{SPRINT} --no-save"), SPRINT_ANSWERS);
    fs::remove_file(home.database()).unwrap();
    assert_eq!(home.saved("score no_record"), json!([[2, "piped"]]));
}
