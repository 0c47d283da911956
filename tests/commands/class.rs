//! `reckon stats --everyone`.

use serde_json::json;

use crate::harness::{Home, assert_has, fields, rows};
use crate::import::{TIME, homework};

fn class() -> Home {
    let home = Home::new();
    home.write("1", homework("Ada", TIME, "7 * 8", &["54", "56"]));
    home.write("2", homework("Ada", TIME, "6 * 6", &["36"]));
    home.write("3", homework("=Zoë", TIME, "8 * 7", &["1", "56"]));
    home.write("4", homework("Bo", TIME, "17 + 8", &["15", "25"]));
    home.run("import 1 2 3 4");
    home.play("word --secret crane", "crane\n");
    home
}

#[test]
fn there_is_a_row_for_each_player_and_what_they_all_miss() {
    let home = class();
    let everyone = home.json("stats --everyone");
    assert_eq!(
        rows(&everyone["players"], "player rounds accuracy pace_ms weakest_facts"),
        json!([
            ["=Zoë", 1, 0.0, 2000, ["7x8"]],
            ["Ada", 2, 0.5, 2000, ["7x8"]],
            ["Bo", 1, 0.0, 2000, []],
            ["guest", 1, null, null, []],
        ])
    );
    assert_eq!(
        fields(&everyone["class"], "rounds accuracy missed_facts"),
        json!([5, 0.25, [{"skill": "7x8", "asked": 2, "missed": 2, "players": 2}]])
    );
    let table = home.run("stats --everyone").out;
    assert_has(&table, "Bo             1        0%    2.00 s  2026-01-01   adding, carrying\n");
    assert_has(&table, "7 × 8                  2 of 2 missed, by 2 players\n");
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let home = class();
    let csv = home.run("stats --everyone --csv").out;
    assert_eq!(csv.lines().map(|line| line.split(',').count()).collect::<Vec<_>>(), [11; 5]);
    assert_has(&csv, "\n'=Zoë,2026-01-01,1,1,1,0.0,2000,7x8,");
}

#[test]
fn only_the_latest_hundred_rounds_by_date_are_tallied() {
    let home = Home::new();
    (0..100).for_each(|n| {
        home.write(format!("{n}"), homework("Ada", TIME, &format!("{n} * 0"), &["0"]))
    });
    home.write("100", homework("Ada", "2020-01-01T09:30:00Z", "7 * 8", &["54", "56"]));
    home.run(&(0..=100).fold("import".into(), |line: String, n| format!("{line} {n}")));
    let players = &home.json("stats --everyone")["players"];
    assert_eq!(rows(players, "rounds asked missed"), json!([[101, 100, 0]]));
}

#[test]
fn an_empty_history_gives_empty_lists_and_flags_that_clash_are_refused() {
    let home = Home::new();
    assert_eq!(home.json("stats --everyone")["players"], json!([]));
    assert_eq!(home.run("stats --everyone --csv").out.lines().count(), 1);
    assert_has(&home.run("stats --everyone").err, "No games");
    home.refuses("stats --csv", "--everyone");
    for flags in ["--csv --json", "--xlsx a.xlsx --json", "last", "--player Ada"] {
        home.refuses(&format!("stats --everyone {flags}"), "be used with");
    }
}
