//! Whether a long history slows anything down.

use rusqlite::Connection;

use crate::delay::{key_row, launch_row, time_to_show};
use crate::sandbox::{Sandbox, entered};
use crate::table::{median, millis, row};
use crate::words::{AT_HOME, CTRL_C, PLAYING};

const SAVED_SPRINTS: [usize; 3] = [0, 10_000, 100_000];
const FLAGS: &str = "--questions 30 --seed 42";
const OPENINGS: usize = 11;
const DATABASE: &str = ".local/share/reckon/history.db";

/// Copies game 1 until there are `{count}`, each an hour before the next and with its own seed and
/// figures. Going through a temporary table means naming only the columns that vary.
const MULTIPLY: &str = "
    BEGIN;
    CREATE TEMP TABLE copies AS
        WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})
        SELECT games.* FROM games, numbers;
    UPDATE copies SET id = rowid + 1, first_try = 20 + rowid * 7 % 11;
    UPDATE copies SET
        seed = CAST(1000 + id AS TEXT),
        played_at = strftime('%Y-%m-%dT%H:%M:%S+00:00', 'now', (id - {count}) || ' hours'),
        score = 100 * first_try,
        merit = 100 * first_try,
        elapsed_ms = 40000 + id * 7919 % 50000,
        fastest_ms = 700 + id * 613 % 1500;
    INSERT INTO games SELECT * FROM copies;
    INSERT INTO recordings (game, tallies, recording)
        SELECT id, tallies, recording FROM copies, (SELECT * FROM recordings WHERE game = 1);
    COMMIT;";

pub fn run() {
    let sprint = format!("math {FLAGS}");
    for count in SAVED_SPRINTS {
        let sandbox = Sandbox::new();
        if count > 0 {
            save_sprints(&sandbox, &sprint, count);
        }
        let name = |what| format!("{count} sprints: {what}");
        launch_row(&name("launch, home"), &sandbox, "", AT_HOME);
        launch_row(&name("launch, sprint"), &sandbox, &sprint, PLAYING);
        key_row(&name("key to paint"), &sandbox, &sprint);
        let open_statistics = |_| {
            let mut pty = sandbox.spawn("");
            pty.wait_for(AT_HOME);
            time_to_show(&mut pty, "s", "statistics")
        };
        row(&name("statistics open"), millis(median((0..OPENINGS).map(open_statistics))));
    }
}

fn save_sprints(sandbox: &Sandbox, sprint: &str, count: usize) {
    let mut pty = sandbox.spawn(sprint);
    pty.wait_for(PLAYING);
    pty.exchange(entered(&sandbox.answer_key(FLAGS)), "New record!");
    pty.send(CTRL_C);
    assert_eq!(pty.wait_for_exit(), 0);

    let database = Connection::open(sandbox.path(DATABASE)).unwrap();
    database.execute_batch(&MULTIPLY.replace("{count}", &count.to_string())).unwrap();
    drop(database);
    let latest = sandbox.stdout(&format!("replay {count} --plain"));
    assert!(latest.contains("You got 30 correct"), "the copies can't be read: {latest}");
}
