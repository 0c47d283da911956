//! Whether a long history slows anything down.

use std::process::Stdio;
use std::time::{Duration, Instant};

use rusqlite::Connection;

use crate::delay::{key_row, launch, launch_row, time_to_show};
use crate::sandbox::{RECKON, Sandbox, entered};
use crate::table::{median, millis, row};
use crate::words::{AT_HOME, CTRL_C, ENTER, FINISHED, PLAYING};

const SAVED_GAMES: [usize; 3] = [0, 10_000, 100_000];
const RULES: &str = "[math]\nquestions = 30\nseconds = 'off'";
const SPRINT: &str = "math --seed 42";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
/// The title screen's opening flourish, which is waited out so that only the key paints.
const GLINT: Duration = Duration::from_millis(750);
const OPENINGS: usize = 7;
/// Each key of the title screen, and the heading that it leads to.
const SCREENS: [(&str, &str); 5] =
    [("s", "Statistics"), ("h", "History"), ("p", "Players"), ("o", "Options"), ("f", "Hand in")];
const COMMANDS: &str = "stats, stats --json, stats --everyone, stats --html, review, \
    replay best --plain, replay best --export best.json, ladder --list, sheet --drill, hand-in, \
    history, history --csv, history --xlsx games.xlsx, history --csv --detail, players, \
    import best.json --player guest, players add Ada, players rename guest Bo, \
    players merge Bo Ada, players undo, players remove Ada --yes, history --delete 1";
pub const DATABASE: &str = ".local/share/reckon/history.db";

/// Copies a sprint, and one time in ten a stage of the ladder, until there are `{count}` games. Each
/// is an hour before the next, and has its own seed and figures.
///
/// Going through a temporary table means naming only the columns that vary.
const MULTIPLY: &str = "
    BEGIN;
    CREATE TEMP TABLE copies AS
        WITH RECURSIVE numbers (n) AS (SELECT 3 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})
        SELECT games.* FROM numbers CROSS JOIN games WHERE id = 1 + (n % 10 = 5);
    UPDATE copies SET id = rowid + 2, first_try = attempted - rowid * 7 % 11;
    UPDATE copies SET
        seed = CAST(1000 + id AS TEXT),
        played_at = strftime('%Y-%m-%dT%H:%M:%S+00:00', 'now', (id - {count}) || ' hours'),
        score = 100 * first_try,
        merit = 100 * first_try,
        elapsed_ms = 40000 + id * 7919 % 50000,
        fastest_ms = 700 + id * 613 % 1500;
    INSERT INTO games SELECT * FROM copies;
    INSERT INTO recordings (game, recording)
        SELECT id, recording FROM copies
        JOIN (SELECT * FROM recordings WHERE game <= 2) AS first ON first.game = 1 + (stage IS NOT NULL);
    COMMIT;";

pub fn run() {
    for count in SAVED_GAMES {
        let sandbox = Sandbox::with_config(RULES);
        let name = |what| format!("{count} games: {what}");
        let timed = |what, time: &dyn Fn() -> Duration| {
            row(&name(what), millis(median((0..OPENINGS).map(|_| time()))));
        };
        if count > 0 {
            save_games(&sandbox, count);
        }
        row(
            &name("launch to Train, with no snapshot"),
            millis(launch(&sandbox, RECKON, "train", "Streak")),
        );
        launch_row(&name("first paint, title screen"), &sandbox, "", AT_HOME);
        launch_row(&name("first paint, sprint"), &sandbox, SPRINT, PLAYING);
        key_row(&name("key to paint"), &sandbox, &mut sandbox.spawn(SPRINT), |_| ());

        // The card is filled in last: with the high scores, or with none, with how to play.
        let card = if count > 0 { "30 of 30" } else { "Type the answer" };
        let from_title = |first: &str, first_words: &str, key: &str, words: &str| {
            let mut pty = sandbox.spawn("");
            pty.wait_for(card);
            pty.exchange(first, first_words);
            pty.listen(GLINT);
            time_to_show(&mut pty, key, words)
        };
        timed("launch to a complete title screen", &|| launch(&sandbox, RECKON, "", card));
        timed("high scores, on the card", &|| from_title(DOWN, "your city", UP, card));
        timed("high scores, `reckon top`", &|| launch(&sandbox, RECKON, "top", "High scores"));
        timed("ladder", &|| from_title(&DOWN.repeat(2), "Next", ENTER, "Bond Beach"));
        timed("launch to a drill", &|| launch(&sandbox, RECKON, "math --drill", PLAYING));
        timed("launch to Train", &|| launch(&sandbox, RECKON, "train", "Streak"));
        for (key, screen) in SCREENS {
            timed(screen, &|| from_title("", card, key, screen));
        }
    }
}

/// Each command that reads or changes the history, run once.
pub fn run_commands() {
    for count in &SAVED_GAMES[1..] {
        let sandbox = Sandbox::with_config(RULES);
        save_games(&sandbox, *count);
        for command in COMMANDS.split(", ") {
            let (mut reckon, start) = (sandbox.reckon(command), Instant::now());
            let status = reckon.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
            assert!(status.success(), "{command}");
            row(&format!("{count} games: {command}"), millis(start.elapsed()));
        }
    }
}

/// The class's table, with the longest history shared among a school.
pub fn run_class() {
    const PUPILS: usize = 300;
    let (sandbox, games) = (Sandbox::with_config(RULES), SAVED_GAMES[2]);
    save_games(&sandbox, games);
    let names: Vec<_> = (1..=PUPILS).map(|number| format!("Pupil{number}")).collect();
    sandbox.stdout(&format!("players add {}", names.join(" ")));
    let share = format!("UPDATE games SET player = 2 + id / 10 % {PUPILS}");
    Connection::open(sandbox.path(DATABASE)).unwrap().execute(&share, []).unwrap();
    let time = |flags: &str| {
        let start = Instant::now();
        assert!(sandbox.stdout(&format!("stats --everyone {flags}")).contains("Pupil300"));
        start.elapsed()
    };
    let name = |what: &str| format!("{PUPILS} pupils, {games} games: {what}");
    row(&name("with no snapshots"), millis(time("")));
    for flags in ["", "--since 7d", "--csv", "--html"] {
        row(&name(&format!("table {flags}")), millis(median((0..OPENINGS).map(|_| time(flags)))));
    }
}

fn save_games(sandbox: &Sandbox, count: usize) {
    let mut pty = sandbox.spawn(SPRINT);
    pty.wait_for(PLAYING);
    pty.exchange(entered(&sandbox.answer_key("--seed 42 --questions 30")), FINISHED);
    pty.send(CTRL_C);
    assert_eq!(pty.wait_for_exit(), 0);
    sandbox.reply("ladder --seed 42", &"2\n3\n4\n5\n6\n7\n8\n9\n10\n".repeat(10));

    let database = Connection::open(sandbox.path(DATABASE)).unwrap();
    database.execute_batch(&MULTIPLY.replace("{count}", &count.to_string())).unwrap();
    drop(database);
    let latest = sandbox.stdout(&format!("replay {count} --plain"));
    assert!(latest.contains("You got 30 correct"), "the copies can't be read: {latest}");
}
