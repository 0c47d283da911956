use std::fs;
use std::path::PathBuf;

use itertools::Itertools;
use tempfile::TempDir;

use super::*;
use crate::engine::{Input, Millis, Seed, Summary};
use crate::games::sprint::Sprint;
use crate::games::{
    Finish, GameKind, NoRecord, Origin, Player, RecordEligibility, Round, Standing,
};
use crate::questions::Source;
use crate::testing::{rules, word_game};

const NOON: &str = "2026-12-25T12:00:00+00:00";

/// What `sqlite3 .dump` loses.
const UNMARK: &str = "PRAGMA application_id = 0; PRAGMA user_version = 0";

struct Scratch {
    history: History,
    path: PathBuf,
    _folder: TempDir,
}

fn scratch() -> Scratch {
    let folder = TempDir::new().unwrap();
    let data = folder.path().join("reckon");
    Scratch {
        path: data.join("history.db"),
        history: History::in_folder(Some(data)),
        _folder: folder,
    }
}

fn player(name: &str) -> Player {
    name.parse().unwrap()
}

fn names(history: &History) -> Vec<Player> {
    history.roster().unwrap().names().cloned().collect()
}

/// A sprint of one question, answered after `time`.
fn sprint(seed: u64, time: u64) -> Round {
    let game = Sprint::new(rules("questions = 1"), Seed(seed), Source::Seeded).unwrap();
    let answer = game.question().unwrap().answer_text();
    let mut round = Round::new(Origin { seed: Seed(seed), ..Origin::default() }, game);
    round.engine.input(Millis(time), Input::line(&answer));
    round
}

fn save(history: &History, name: &str, round: &Round) -> Result<SaveResult, HistoryError> {
    let info = RoundInfo { player: player(name), played_at: NOON.into(), ..RoundInfo::default() };
    history.save(round, &info, |records, familiarity| {
        let eligibility = RecordEligibility::of(round, familiarity, false);
        records.judge(&round.summary(), round.origin.mode, eligibility)
    })
}

fn is_record(saved: Result<SaveResult, HistoryError>) -> Result<bool, NoRecord> {
    match saved.unwrap().standing {
        Standing::Counted { best_round, .. } => Ok(best_round),
        Standing::Barred(bar) => Err(bar),
    }
}

#[test]
fn reading_creates_nothing() {
    let Scratch { history, path, _folder } = scratch();
    assert_eq!(history.list(Filter::default(), GameId::MAX, 9).unwrap(), []);
    assert!(!path.parent().unwrap().exists());
}

#[test]
fn a_saved_game_comes_back_whole_until_it_is_deleted() {
    let Scratch { history, _folder, .. } = scratch();
    let round = sprint(u64::MAX, 1234);
    let name = "Bob'); DROP TABLE games;--";
    let id = save(&history, name, &round).unwrap().id;
    let listed = history.listed(id).unwrap().unwrap();
    assert_eq!(
        (listed.summary, &listed.origin, &*listed.player),
        (round.summary(), &round.origin, name)
    );
    assert_eq!(
        history.load(&listed).unwrap().unwrap().replay.finished().summary(),
        round.summary()
    );

    history.delete(id).unwrap();
    assert!(history.listed(id).unwrap().is_none() && history.load(&listed).unwrap().is_none());
    assert_eq!(save(&history, name, &round).unwrap().id, id + 1);
}

#[test]
fn records_are_each_players_own_and_need_a_fresh_seed() {
    let Scratch { history, _folder, .. } = scratch();
    assert_eq!(is_record(save(&history, "Ada", &sprint(1, 2000))), Ok(true));
    assert_eq!(is_record(save(&history, "ADA", &sprint(2, 3000))), Ok(false));
    assert_eq!(is_record(save(&history, "ada", &sprint(1, 100))), Err(NoRecord::Familiar));
    assert_eq!(is_record(save(&history, "Bob", &sprint(1, 9000))), Ok(true));
    assert_eq!(is_record(save(&history, "Ada", &sprint(3, 1500))), Ok(true));

    let (ada, key) = (player("ada"), sprint(1, 1).game().rules().key());
    assert_eq!(history.records(&ada, &key).unwrap().fastest, Some(Millis(1500)));
    assert_eq!(history.best_game(&ada, &key).unwrap(), Some(5));
    assert_eq!(history.records(&ada, "math").unwrap().best, None);
    let latest = history.latest_rounds(&ada, &key, 2).unwrap().into_iter();
    assert!(latest.map(|round| round.fastest).eq([100, 1500].map(|it| Some(Millis(it)))));
    assert_eq!(history.finishes(&ada, &key).unwrap().len(), 4);
    assert_eq!(
        history
            .list(Filter { player: Some(&ada), game: None }, 4, 9)
            .unwrap()
            .iter()
            .map(|listed| listed.id)
            .collect::<Vec<_>>(),
        [3, 2, 1]
    );
}

#[test]
fn a_secret_word_had_before_sets_no_record() {
    let Scratch { history, _folder, .. } = scratch();
    let won = |seed| {
        let mut round = Round::new(Origin { seed, ..Origin::default() }, word_game("", "crane"));
        round.engine.input(Millis(1), Input::line("crane"));
        is_record(save(&history, "Ada", &round))
    };
    assert_eq!([won(Seed(1)), won(Seed(2))], [Ok(true), Err(NoRecord::Familiar)]);
}

#[test]
fn the_last_player_chosen_is_remembered_with_their_preferences() {
    let Scratch { history, _folder, .. } = scratch();
    let preferences = Preferences {
        presets: [(GameKind::Storm, "tables".into())].into(),
        ..Preferences::default()
    };
    history.remember_preferences(&[(Player::default(), preferences.clone())]).unwrap();
    assert_eq!(history.find_player(None).unwrap(), Some((Player::default(), preferences.clone())));
    history.choose_player(&player("Bob")).unwrap();
    history.choose_player(&player("Ada")).unwrap();
    assert_eq!(history.find_player(None).unwrap(), Some((player("Ada"), Preferences::default())));
    assert_eq!(
        history.find_player(Some(&player("GUEST"))).unwrap(),
        Some((Player::default(), preferences))
    );
    assert_eq!(names(&history), ["Ada", "Bob", "guest"].map(player));
}

#[test]
fn a_damaged_foreign_or_newer_file_is_never_written_to() {
    let Scratch { history, path, _folder } = scratch();
    save(&history, "Ada", &sprint(1, 1)).unwrap();
    let whole = fs::read(&path).unwrap();
    let edited = |sql| {
        fs::write(&path, &whole).unwrap();
        rusqlite::Connection::open(&path).unwrap().execute_batch(sql).unwrap();
        fs::read(&path).unwrap()
    };
    let mut scribbled = whole.clone();
    scribbled[whole.len() - 8192..].fill(0xaa);
    for (bytes, cause) in [
        (b"x".to_vec(), "is damaged"),
        (b"not a database".repeat(99), "is damaged"),
        (whole[..whole.len() / 2].to_vec(), "is damaged"),
        (scribbled, "is damaged"),
        (edited("PRAGMA application_id = 7; PRAGMA user_version = 0"), "is damaged"),
        (edited(&format!("{UNMARK}; ALTER TABLE games ADD COLUMN wind TEXT")), "is damaged"),
        (edited("PRAGMA user_version = 99"), "newer release (format 99)"),
    ] {
        fs::write(&path, &bytes).unwrap();
        let trouble = save(&history, "Ada", &sprint(2, 1)).unwrap_err().to_string();
        assert!(trouble.contains(cause), "{trouble}");
        assert!(fs::read(&path).unwrap() == bytes, "{trouble}");
    }
}

#[test]
fn a_history_restored_from_a_dump_is_read_and_written() {
    let Scratch { history, path, _folder } = scratch();
    save(&history, "Ada", &sprint(1, 2000)).unwrap();
    let edit = |sql| rusqlite::Connection::open(&path).unwrap().execute_batch(sql).unwrap();
    edit(UNMARK);
    assert_eq!(names(&history), [player("Ada")]);
    assert_eq!(is_record(save(&history, "ada", &sprint(2, 3000))), Ok(false));
    // Only a file that is marked again may hold tables that are not ours.
    edit("CREATE TABLE notes (text)");
    assert_eq!(history.list(Filter::default(), GameId::MAX, 9).unwrap().len(), 2);
}

#[test]
fn damage_to_any_index_stops_a_write_to_a_small_file_or_a_large_one() {
    // The page of a small file is still well formed, and has only lost its entries.
    let emptied = [0x0a, 0, 0, 0, 0, 0x10, 0, 0];
    for (padding, page_header) in [(0, emptied), (5 << 20, [0xaa; 8])] {
        let Scratch { history, path, _folder } = scratch();
        // With a secret, a stage and a race, the round is in every index.
        let origin = Origin { stage: "add-10".parse().ok(), ..Origin::default() };
        let mut word = Round::new(origin, word_game("", "crane"));
        word.engine.input(Millis(1), Input::line("crane"));
        save(&history, "Ada", &word).unwrap();
        let database = rusqlite::Connection::open(&path).unwrap();
        database.execute("UPDATE games SET in_race = 1", []).unwrap();
        database.execute("CREATE TABLE padding AS SELECT zeroblob(?)", [padding]).unwrap();
        let sql = "SELECT name, (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size
                   WHERE type = 'index' AND tbl_name <> 'aliases'";
        let mut query = database.prepare(sql).unwrap();
        let indexes = query.query_map([], |row| row.try_into()).unwrap();
        let indexes: Vec<(String, usize)> = indexes.map(Result::unwrap).collect();
        let whole = fs::read(&path).unwrap();
        assert!(indexes.len() >= 7);
        for (name, page) in indexes {
            let mut bytes = whole.clone();
            bytes[page..page + 8].copy_from_slice(&page_header);
            fs::write(&path, &bytes).unwrap();
            let next_run = History::in_folder(path.parent().map(PathBuf::from));
            let trouble = save(&next_run, "Ada", &sprint(2, 1)).expect_err(&name).to_string();
            assert!(trouble.contains("is damaged") && fs::read(&path).unwrap() == bytes, "{name}");
        }
        fs::write(&path, &whole).unwrap();
        save(&history, "Ada", &sprint(2, 1)).unwrap();
    }
}

#[test]
fn a_full_disk_or_a_read_only_file_is_told_with_its_path_and_a_remedy() {
    let Scratch { history, path, _folder } = scratch();
    for (limit, remedy) in [("max_page_count = 1", "free some space"), ("query_only = 1", "allow")]
    {
        let sql = format!("PRAGMA {limit}; CREATE TABLE more AS SELECT zeroblob(99999)");
        let trouble = history.write(|connection| Ok(connection.execute_batch(&sql)?));
        let trouble = trouble.unwrap_err().to_string();
        assert!(trouble.contains(path.to_str().unwrap()) && trouble.contains(remedy), "{trouble}");
    }
}

#[test]
fn every_round_of_a_version_1_history_has_the_summary_that_its_replay_gives() {
    let Scratch { history, path, _folder } = scratch();
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, include_bytes!("../../tests/fixtures/history-v1-rounds.db")).unwrap();
    let games = history.list(Filter::default(), GameId::MAX, 999).unwrap();
    assert_eq!(games.iter().map(|listed| listed.summary.contest as u8).unique().count(), 3);
    for listed in games {
        let replayed = history.load(&listed).unwrap().unwrap().replay.finished().summary();
        // Whether a pause counted is kept as it was judged at the time.
        assert_eq!(listed.summary, Summary { paused: listed.summary.paused, ..replayed });
    }
}

#[test]
fn a_finish_has_the_figure_that_its_round_shows() {
    for rules in ["seconds = 'off'", "seconds = 60", "seconds = 'off'\nwrong_penalty = 2"] {
        let Scratch { history, _folder, .. } = scratch();
        let game = crate::testing::sprint(&format!("questions = 2\n{rules}"), &["1", "2"]);
        let mut round = crate::testing::round(game);
        for line in ["9", "1", "2"] {
            round.engine.input(Millis(900), Input::line(line));
        }
        save(&history, "Ada", &round).unwrap();
        let finishes = history.finishes(&player("Ada"), &round.game().rules().key()).unwrap();
        let Finish { figure, is_won, answers, attempted, first_try, .. } = finishes[0];
        assert_eq!(figure, round.summary().figure(), "{rules}");
        assert_eq!((is_won, answers, attempted, first_try), (true, 3, 2, 1));
    }
}

/// Today's word, which is `skirt`, carried on from `start` with a guess each second.
fn daily(start: Option<&Round>, guesses: &[&str]) -> Round {
    let origin = Origin { daily: Some("2026-12-25".into()), ..Origin::default() };
    let mut round = start.cloned().unwrap_or_else(|| Round::new(origin, word_game("", "skirt")));
    round.engine.carry_on();
    for (second, guess) in (1..).zip(guesses) {
        round.engine.input(Millis::from_seconds(second), Input::line(guess));
    }
    round.leave(Millis(9000));
    round
}

#[test]
fn a_daily_that_was_set_aside_is_one_game_whatever_two_windows_do_with_it() {
    use NoRecord::{Familiar, Unfinished};
    let start = daily(None, &["react"]);
    let carried_on = |guesses| daily(Some(&start), guesses);
    for (first, second, guesses, no_record) in [
        (carried_on(&["shirt", "skirt"]), carried_on(&["skirt"]), 3, None),
        (carried_on(&["skirt"]), carried_on(&["shirt"]), 2, None),
        (carried_on(&[]), carried_on(&["skirt"]), 2, None),
        (carried_on(&["shirt"]), carried_on(&["skirt"]), 2, Some(Familiar)),
        (carried_on(&["shirt"]), carried_on(&[]), 2, Some(Unfinished)),
        (carried_on(&[]), daily(None, &["skirt"]), 1, Some(Familiar)),
    ] {
        let Scratch { history, _folder, .. } = scratch();
        for round in [&start, &first, &second] {
            save(&history, "Ada", round).unwrap();
        }
        let games = history.list(Filter::default(), GameId::MAX, 9).unwrap();
        let games = games.iter().map(|game| (game.summary.answers, game.no_record)).collect_vec();
        assert_eq!(games, [(guesses, no_record)]);
    }
}

/// A history of version 2, whose games 23 to 26 are those of the visitors Ada, Zoë and guest.
fn with_visitors(edit: &str) -> Scratch {
    let scratch = scratch();
    fs::create_dir_all(scratch.path.parent().unwrap()).unwrap();
    fs::write(&scratch.path, include_bytes!("../../tests/fixtures/history-v2.db")).unwrap();
    rusqlite::Connection::open(&scratch.path).unwrap().execute_batch(edit).unwrap();
    scratch
}

#[test]
fn visitors_become_players_with_all_their_rounds_whatever_their_names() {
    let long = "x".repeat(39);
    let long_names = format!(
        "UPDATE players SET name = '{long}' || id, key = 'VISITOR {long}' || id WHERE visitor AND name <> 'guest'"
    )
    .replace("|| id", "|| (id % 10)");
    let clash = "INSERT INTO players (key, name) VALUES ('ada (visitor)', 'ADA (Visitor)')";
    for (edit, expected) in [
        ("", ["Ada", "Zoë"]),
        (clash, ["Ada 2", "Zoë"]),
        (&long_names, [&long[..30], &format!("{} 2", &long[..28])]),
    ] {
        let Scratch { history, _folder, .. } = with_visitors(edit);
        let games = (23..=26).map(|id| history.listed(id).unwrap().unwrap()).collect_vec();
        let owners = games.iter().map(|game| player(&game.player).to_string()).sorted().dedup();
        let expected =
            expected.into_iter().chain(["guest"]).map(|name| format!("{name} (visitor)"));
        assert_eq!(owners.collect_vec(), expected.sorted().collect_vec());
        for game in games {
            assert_eq!(game.no_record, Some(NoRecord::Imported));
            assert!(names(&history).contains(&player(&game.player)));
            assert_eq!(
                history.load(&game).unwrap().unwrap().replay.finished().summary(),
                game.summary
            );
        }
    }
}

#[test]
fn a_merge_keeps_every_round_but_one_that_both_players_have() {
    let Scratch { history, _folder, .. } = scratch();
    let by = |name, played_at: &str, in_race| RoundInfo {
        player: player(name),
        played_at: played_at.into(),
        in_race,
        ..RoundInfo::default()
    };
    let rounds = [
        (sprint(1, 900), by("Mai", NOON, true)),
        (sprint(2, 900), by("Mai", NOON, false)),
        (sprint(1, 900), by("Mia", "2026-12-25T12:00:07+00:00", false)),
        (sprint(1, 800), by("Mia", NOON, false)),
    ];
    history.import(&rounds).unwrap();
    history.add_players(&[player("Mai")], "3B".parse().ok().as_ref()).unwrap();
    history.choose_player(&player("Mai")).unwrap();
    history.merge(&player("Mai"), &player("Mia")).unwrap();

    let roster = history.roster().unwrap();
    let [mia] = &roster.members[..] else { panic!("{roster:?}") };
    assert_eq!((mia.games, &mia.class), (3, &"3b".parse().ok()));
    assert_eq!(roster.find(&player("mai")), Some(&player("Mia")));
    assert_eq!(history.find_player(None).unwrap().unwrap().0, player("Mia"));
}

#[test]
fn a_removed_player_leaves_none_of_their_names_in_the_file() {
    // As an earlier release left it, with a deleted name still in an unused page.
    let Scratch { history, path, _folder } = with_visitors(
        "CREATE TABLE old AS SELECT replace(hex(zeroblob(9999)), '00', 'Quillon'); DROP TABLE old",
    );
    let pupils =
        crate::class::ClassList::read("First,Last,Class\nQuillon,Vexley,Zebras").unwrap().pupils;
    history.enrol(&pupils, false).unwrap();
    save(&history, "Quillon", &sprint(1, 900)).unwrap();
    save(&history, "Wrenna", &sprint(2, 900)).unwrap();
    history.merge(&player("Wrenna"), &player("Quillon")).unwrap();
    history.rename(&player("Quillon"), &player("Jorvik")).unwrap();
    history.remove(&[player("Jorvik")]).unwrap();
    history.compact().unwrap();
    for file in fs::read_dir(path.parent().unwrap()).unwrap() {
        let text = String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).to_lowercase();
        for name in ["quillon", "vexley", "zebras", "wrenna", "jorvik"] {
            assert!(!text.contains(name), "{name}");
        }
    }
    assert!(history.listed(26).unwrap().is_some());
}

#[test]
fn a_mark_from_a_test_is_in_no_high_scores_but_the_players_own() {
    let Scratch { history, path, _folder } = scratch();
    let rules = rules("questions = 1\nretry = false\nfeedback = false");
    let game = Sprint::new(rules, Seed(1), Source::Seeded).unwrap();
    let answer = game.question().unwrap().answer_text();
    let mut round = Round::new(Origin::default(), game);
    round.engine.input(Millis(900), Input::line(&answer));
    save(&history, "Mia", &round).unwrap();
    let listed = |whose| history.high_scores(&round.game().rules().key(), whose).unwrap().len();
    assert_eq!(listed(None), 1, "she played it alone");
    rusqlite::Connection::open(path).unwrap().execute("UPDATE games SET in_race = 1", []).unwrap();
    let mia = player("Mia");
    assert_eq!([listed(None), listed(Some(&mia))], [0, 1]);
}
