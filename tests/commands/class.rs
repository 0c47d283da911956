//! `reckon stats --everyone`.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::harness::{Home, assert_has, fields, replay_file, rows};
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
fn there_is_a_row_for_each_player_and_a_miss_or_two_is_not_ranked() {
    let home = class();
    let everyone = home.json("stats --everyone");
    assert_eq!(
        rows(&everyone["players"], "player rounds accuracy pace_ms weakest_facts"),
        json!([
            ["=Zoë", 1, 0.0, 2000, []],
            ["Ada", 2, 0.5, 2000, []],
            ["Bo", 1, 0.0, 2000, []],
            ["guest", 1, null, null, []],
        ])
    );
    assert_eq!(fields(&everyone["class"], "rounds accuracy missed_facts"), json!([5, 0.25, []]));
}

fn time(days_ago: i32) -> String {
    let day = jiff::ZonedDateTime::now().date().saturating_sub(jiff::Span::new().days(days_ago));
    format!("{day}T09:30:00+00:00")
}

/// A file of 20 questions from the times table `table`, played `days_ago`, of which the first
/// `right` in a scattered order are right first time.
fn tables(player: &str, days_ago: i32, table: usize, right: usize) -> String {
    let factors = (0..20).map(|n| 2 + n * 7 % 11).collect_vec();
    let questions = factors.iter().map(|by| format!("{table} * {by}")).collect_vec();
    let inputs = factors.iter().enumerate().flat_map(|(n, by)| {
        let miss = (n * 9 % 20 >= right).then_some(1000);
        miss.into_iter().chain([table * by]).map(move |it| format!("{} line {it}", 4000 * (n + 1)))
    });
    let inputs = inputs.collect_vec();
    let [questions, inputs] =
        [&questions, &inputs].map(|it| it.iter().map(|it| &**it).collect_vec());
    let rules =
        json!({"questions": 20, "seconds": "off", "tables": table.to_string(), "operators": 1});
    let mut file: Value =
        serde_json::from_str(&replay_file(rules, &questions, &inputs, 80_000)).unwrap();
    (file["player"], file["played_at"]) = (player.into(), time(days_ago).into());
    file["recording"]["preset"] = "tables".into();
    file.to_string()
}

/// Each pupil has played last week and this week, but for two who have handed in nothing.
fn two_weeks() -> Home {
    let home = Home::new();
    home.run("players add Fay Rex Sam Una Zed --class 3B");
    home.run("players add Ida <b>Bo --class 4C");
    let rounds = [("Fay", 19, 7, 9), ("Rex", 9, 7, 17), ("Sam", 17, 7, 17), ("Una", 9, 1, 20)];
    for (name, before, table, after) in rounds {
        home.write(format!("in/{name}-1.json"), tables(name, 9, 7, before));
        home.write(format!("in/{name}-2.json"), tables(name, 2, table, after));
    }
    home.run("import in");
    home
}

/// The line of `text` that starts with `name`, with single spaces.
fn line(text: &str, name: &str) -> String {
    text.lines().find(|line| line.starts_with(name)).expect(name).split_whitespace().join(" ")
}

#[test]
fn the_table_shows_who_fell_who_rose_and_who_did_nothing() {
    let home = two_weeks();
    for since in ["", "--since 7d"] {
        let table = home.run(&format!("stats --everyone {since}")).out;
        let signs = ["Fay", "Rex", "Sam"].map(|name| {
            ["▼", "▲", "steady"].into_iter().find(|sign| line(&table, name).contains(sign))
        });
        assert_eq!(signs, [Some("▼"), Some("▲"), Some("steady")], "{table}");
        assert_eq!(line(&table, "Zed"), "Zed 0 0 0 0 - no rounds yet");
        assert_has(&table, "Go over 7 times table: Fay");
        assert_has(&line(&table, "Fay"), "7 times table");
    }
}

#[test]
fn what_was_played_adds_up_to_the_rounds() {
    let home = Home::new();
    for table in 2..=6 {
        home.write(format!("in/{table}.json"), tables("Ada", 1, table, 20));
    }
    home.run("import in");
    assert_has(&home.run("stats --everyone").out, "tables 2, tables 3, tables 4, 2 more");
}

#[test]
fn nobody_is_both_to_go_over_a_table_and_to_start_the_next() {
    let home = Home::new();
    for (name, right) in [("Ada", 19), ("Bo", 19), ("Cy", 19), ("Di", 19), ("Ed", 20)] {
        home.write(format!("in/{name}.json"), tables(name, 1, 7, right));
    }
    home.run("import in");
    let table = home.run("stats --everyone").out;
    assert_has(&table, "Go over 7 times table: Ada, Bo, Cy, Di\n");
    assert_eq!(line(&table, "  Start"), "Start 11 times table: Ed");
}

#[test]
fn a_class_that_was_set_the_eights_is_told_to_go_over_them_in_every_form() {
    let home = Home::new();
    for pupil in 0..28 {
        let questions = (2..=12).map(|by| format!("8 * {by}")).collect_vec();
        let inputs = (2..=12).flat_map(|by| {
            let miss = (by == 9 && pupil < 17).then_some(74);
            miss.into_iter().chain([8 * by]).map(move |it| format!("{} line {it}", 4000 * by))
        });
        let inputs = inputs.collect_vec();
        let [questions, inputs] =
            [&questions, &inputs].map(|it| it.iter().map(|it| &**it).collect_vec());
        let rules = json!({"questions": 11, "seconds": "off"});
        let mut file: Value =
            serde_json::from_str(&replay_file(rules, &questions, &inputs, 48_000)).unwrap();
        (file["player"], file["played_at"]) = (format!("P{pupil:02}").into(), time(1).into());
        home.write(format!("in/{pupil}.json"), file.to_string());
    }
    home.run("import in");
    let table = home.run("stats --everyone --since 7d").out;
    assert_has(&table, "Teach next\n  Go over 8 times table: P00, ");
    assert_has(&table, "P16\n  Hard facts: 8 × 9 (17 pupils)\n");
    assert_has(&home.run("stats --everyone --csv").out, ",8x9,8 times table,");
    assert_has(&home.run("stats --everyone --html").out, "Go over 8 times table:");
    let class = &home.json("stats --everyone")["class"];
    let fact = json!({"skill": "8x9", "asked": 28, "missed": 17, "players": 17});
    assert_eq!(class["missed_facts"], json!([fact]));
    assert!(!home.run("stats --everyone --since today").out.contains("Teach next"));
}

#[test]
fn the_ones_table_and_a_round_given_up_do_not_look_like_doing_well() {
    let home = two_weeks();
    home.attempt("math --seed 42 --questions 20 --player Zed", "60\n-24\n");
    let table = home.run("stats --class 3b --since 7d").out;
    assert_eq!(line(&table, "Una"), "Una 1 1 0 0 - tables 1");
    assert!(line(&table, "Zed").ends_with(" 0 0 0 - 1 unfinished"), "{table}");
}

#[test]
fn a_round_from_a_clock_that_is_a_year_fast_spoils_no_period() {
    let home = two_weeks();
    home.write("fast.json", tables("Zed", -365, 7, 20));
    home.run("import fast.json");
    assert_has(&line(&home.run("stats --everyone").out, "Fay"), "▼");
    assert_has(&line(&home.run("stats --everyone --since 7d").out, "Zed"), "Zed 0 0 ");
}

#[test]
fn one_shared_answer_is_too_little_for_a_change() {
    let home = Home::new();
    home.write("1", tables("Ada", 9, 3, 20));
    home.write("2", homework("Ada", &time(9), "7 * 8", &["56"]));
    home.write("3", tables("Ada", 2, 7, 5));
    home.run("import 1 2 3");
    assert_eq!(rows(&home.json("stats --everyone")["players"], "change"), json!([[null]]));
}

#[test]
fn a_class_and_a_date_narrow_every_figure() {
    let home = two_weeks();
    let columns = "player rounds finished minutes asked missed";
    let players = |flags| rows(&home.json(&format!("stats {flags}"))["players"], columns);
    assert_eq!(players("--class 3B")[0], json!(["Fay", 2, 2, 3, 40, 12]));
    assert_eq!(players("--class 3B --since 1w")[0], json!(["Fay", 1, 1, 1, 20, 11]));
    assert_eq!(players("--class 4c"), json!([["<b>Bo", 0, 0, 0, 0, 0], ["Ida", 0, 0, 0, 0, 0]]));
    assert_has(&line(&home.run("stats --everyone --since today").out, "Fay"), "nothing since 20");
    home.refuses("stats --class 5A", "the classes are 3B, 4C");
    home.refuses("stats --everyone --since 01/02/2026", "could be 2026-02-01 or 2026-01-02");
    home.refuses("stats --everyone --since 9000-01-01", "in the future");
    home.refuses("stats --since 7d", "--everyone");
}

#[test]
fn the_report_has_a_page_for_each_pupil_that_names_no_other() {
    let report = two_weeks().run("stats --everyone --html").out;
    let pages = report.split("<section class=\"pupil\">").collect_vec();
    let names = ["&lt;b&gt;Bo", "Fay", "Ida", "Rex", "Sam", "Una", "Zed"];
    let named = |page: &str| names.into_iter().filter(|name| page.contains(name)).collect_vec();
    assert_eq!(named(pages[0]), names);
    assert_eq!(pages[1..].iter().flat_map(|page| named(page)).collect_vec(), names);
    assert_has(pages[2], "Missing more than before");
    assert!(!report.contains("<b>Bo"));
}

#[test]
fn each_pupil_gets_a_sheet_of_their_own_and_the_keys_come_last() {
    let home = two_weeks();
    let text = home.run("sheet --class 3B --seed 1 --questions 12").out;
    let (sheets, keys) = text.rsplit_once('\u{c}').unwrap();
    let sheets = sheets.split('\u{c}').collect_vec();
    for (sheet, name) in sheets.iter().zip_eq(["Fay", "Rex", "Sam", "Una", "Zed"]) {
        assert_has(sheet, &format!("Reckon worksheet for {name}: "));
        assert_eq!(sheet.matches("______").count(), 12);
        assert_has(keys, &format!("Answers for {name}\n"));
    }
    assert_ne!(sheets[0].split_once('\n').unwrap().1, sheets[4].split_once("1\n").unwrap().1);
    let page = home.run("sheet --everyone --format html").out;
    assert!(page.rfind("Reckon worksheet</h1>") < page.find("Answers for &lt;b&gt;Bo"));
    home.refuses("sheet --everyone --max 20", "--everyone chooses the questions");
    home.refuses("sheet --everyone --questions 201", "up to 200");
    Home::new().refuses("sheet --everyone", "nobody is here yet");
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let home = class();
    let csv = home.run("stats --everyone --csv").out;
    assert_eq!(csv.lines().map(|line| line.split(',').count()).collect::<Vec<_>>(), [19; 5]);
    assert_has(&csv, "\n'=Zoë,2026-01-01,1,1,1,0.0,2000,,");
}

#[test]
fn only_the_latest_hundred_rounds_by_date_are_tallied() {
    let home = Home::new();
    for n in 0..100 {
        home.write(format!("{n}"), homework("Ada", TIME, &format!("{n} * 0"), &["0"]))
    }
    home.write("100", homework("Ada", "2020-01-01T09:30:00Z", "7 * 8", &["54", "56"]));
    home.run(&(0..=100).fold("import".into(), |line: String, n| format!("{line} {n}")));
    let players = &home.json("stats --everyone")["players"];
    assert_eq!(rows(players, "rounds asked missed"), json!([[101, 100, 0]]));
}

#[test]
fn a_rebuild_of_many_rounds_is_announced_once() {
    let home = Home::new();
    for n in 0..60 {
        let name = if n < 30 { "Ada" } else { "Bo" };
        home.write(format!("in/{n}.json"), homework(name, TIME, &format!("{n} * 0"), &["0"]));
    }
    home.run("import in");
    rusqlite::Connection::open(home.database()).unwrap().execute("DELETE FROM models", []).unwrap();
    let told = home.run("stats --everyone").err;
    assert_eq!(told.matches("Updating each player's progress: ").count(), 1, "{told}");
    assert_eq!(home.run("stats --everyone").err, "");
}

#[test]
fn an_empty_history_gives_empty_lists_and_flags_that_clash_are_refused() {
    let home = Home::new();
    assert_eq!(home.json("stats --everyone")["players"], json!([]));
    assert_eq!(home.run("stats --everyone --csv").out.lines().count(), 1);
    assert_has(&home.run("stats --everyone").err, "Nobody is here");
    home.refuses("stats --csv", "--everyone");
    for flags in ["--csv --json", "--xlsx a.xlsx --json", "last", "--player Ada"] {
        home.refuses(&format!("stats --everyone {flags}"), "be used with");
    }
}
