use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use tempfile::TempDir;

use super::*;
use crate::coach::{Skill, Tally};
use crate::config::Config;
use crate::engine::{Input, Millis, Seed};
use crate::games::{AnyGame, GameKind, Mode, Round};
use crate::questions::Question;
use crate::store::{History, SaveResult};
use crate::testing::changes;

/// A session with `config` as its file, whose history lasts as long as the folder.
pub fn session(config: &str) -> (Session, TempDir) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("config.toml");
    std::fs::write(&path, config).unwrap();
    let mut config = Config::read(&path).unwrap();
    config.path = Some("./config.toml".into());
    config.network.listen = "127.0.0.1:0".parse().ok();
    let mut session =
        Session::new(config, History::in_folder(Some(folder.path().into())), None, true);
    session.archive.folder = folder.path().into();
    (session, folder)
}

pub fn request(game: GameKind, preset: Option<&str>, settings: &str) -> Request {
    Request {
        game,
        preset: preset.map(String::from),
        changes: changes(settings),
        ..Request::default()
    }
}

pub fn start(session: &Session, request: &Request) -> Round {
    session.profile.start(&session.plan(request).unwrap()).unwrap()
}

pub fn daily(session: &Session, game: GameKind, preset: Option<&str>, day: Date) -> Plan {
    let request = Request { daily: true, ..request(game, preset, "") };
    Plan::new(&request, &session.profile.config, &session.profile.notes, || day).unwrap()
}

fn upcoming(round: &Round, count: usize) -> Vec<Question> {
    let AnyGame::Sprint(sprint) = round.game() else { panic!("not a sprint") };
    sprint.upcoming().take(count).collect()
}

/// Skips every question, and saves the round.
fn skip_all(session: &Session, round: &Round) -> (Round, Option<SaveResult>) {
    let mut round = round.clone();
    while round.engine.input(Millis(1), Input::Skip).is_some() {}
    let saved = session.profile.save(&round, false);
    (round, saved)
}

#[test]
fn flags_override_the_preset_or_else_the_file() {
    let (session, _folder) = session("[math]\nseconds = 30\nmax = 20\n[word]\nhard = true");
    for (game, preset, settings, label) in [
        (GameKind::Sprint, None, "", "30 s · 2 operators · 1 to 20"),
        (GameKind::Sprint, None, "questions = 5\nmax = 10", "5 questions · 2 operators"),
        (
            GameKind::Sprint,
            None,
            "questions = 5\nseconds = 9\nmax = 10",
            "9 s · 5 questions · 2 operators",
        ),
        (
            GameKind::Sprint,
            None,
            "questions = 'off'\nmax = 10\nretry = false",
            "30 s · 2 operators · no retry",
        ),
        (GameKind::Sprint, Some("tables"), "tables = '8,7'", "tables · 7, 8 · 20 questions"),
        (GameKind::Sprint, Some("zetamac"), "questions = 5", "zetamac · 120 s · 5 questions"),
        (GameKind::Sprint, Some("starter"), "operations = '+'", "starter · 10 questions · +"),
        (GameKind::Number, None, "max_guesses = 7", "1 to 100 · 7 guesses"),
        (GameKind::Word, None, "max_guesses = 7", "5 letters · max guesses 7 · hard"),
    ] {
        let round = start(&session, &request(game, preset, settings));
        assert_eq!(round_label(&session.profile.config, &round), label);
    }
}

#[test]
fn max_moves_the_ranges_of_a_preset_by_flag_or_by_file() {
    for (config, flags) in [("", "max = 3"), ("[presets.zetamac]\nmax = 3", "")] {
        let (session, _folder) = session(config);
        let round = start(&session, &request(GameKind::Sprint, Some("zetamac"), flags));
        assert!(upcoming(&round, 99).iter().all(|question| question.answer() <= 9.into()));
        assert!(session.plan(&request(GameKind::Sprint, Some("80in8"), "min = 20")).is_ok());
    }
}

#[test]
fn a_given_seed_is_for_the_first_round_and_for_restarting_it() {
    let (session, _folder) = session("[math]\nseed = 123456789");
    let first = session.plan(&Request::default()).unwrap();
    let seed = |plan: &Plan| session.profile.start(plan).unwrap().origin.seed;
    assert_eq!([seed(&first), seed(&first)], [Seed(123_456_789); 2]);
    assert!(seed(&first.again()).0 < 100_000_000);
}

#[test]
fn the_daily_follows_the_local_date_and_ignores_the_config() {
    let (session, _folder) = session("[math]\nmax = 99\n[presets.tables]\nquestions = 3");
    let london = TimeZone::posix("GMT0BST,M3.5.0/1,M10.5.0").unwrap();
    let daily = |moment: &str, preset| {
        let today = moment.parse::<Timestamp>().unwrap().to_zoned_datetime(london.clone()).date();
        let round =
            session.profile.start(&daily(&session, GameKind::Sprint, preset, today)).unwrap();
        format!("{} {}", round.origin.seed, round_label(&session.profile.config, &round))
    };
    // The clocks go back on 25 October, so that day has 25 hours.
    assert_eq!(daily("2026-10-24T22:59:59Z", None), "20261024 60 s · 2 operators");
    assert_eq!(daily("2026-10-24T23:00:00Z", None), "20261025 60 s · 2 operators");
    assert_eq!(daily("2026-10-25T23:59:59Z", None), "20261025 60 s · 2 operators");
    assert_eq!(daily("2026-10-26T00:00:00Z", Some("tables")), "63520261026 tables · 20 questions");
}

#[test]
fn a_drill_says_what_it_found_and_is_raced_with_the_same_questions() {
    let (session, _folder) = session("");
    let drill = Request { drill: true, ..request(GameKind::Sprint, Some("tables"), "") };
    let first = start(&session, &drill);
    assert_eq!(
        (&first.remark, first.origin.mode),
        (&Some("No history to drill: a normal round.".into()), Mode::Seeded)
    );
    skip_all(&session, &first);
    let second = start(&session, &drill);
    assert!(
        second.remark.as_ref().is_some_and(|remark| remark.starts_with("Drilling")),
        "{second:?}"
    );
    let rematch = session.plan(&drill).unwrap().rematch(&skip_all(&session, &second).0, "Ada");
    let race = session.profile.start(&rematch.unwrap()).unwrap();
    assert_eq!((upcoming(&race, 20), race.origin.mode), (upcoming(&second, 20), Mode::Drill));
}

#[test]
fn the_weak_spot_is_one_that_the_round_asked() {
    let (session, _folder) = session("");
    let deal = |preset, settings| {
        let seed = Some(Seed(1));
        start(&session, &Request { seed, ..request(GameKind::Sprint, Some(preset), settings) })
    };
    let played = deal("zetamac", "questions = 300\nskip = true");
    assert_eq!(session.profile.weak_spot(&played), None);
    let mut round = played.clone();
    for (number, question) in (0..).zip(upcoming(&played, 300)) {
        let skills = Skill::of(&question);
        let misses = skills.contains(&crate::testing::skill("borrowing"))
            || (skills.contains(&Skill::times_table(7)) && number % 3 > 0);
        let input = if misses { Input::Skip } else { Input::line(&question.answer_text()) };
        round.engine.input(Millis(number * 300), input);
    }
    session.profile.save(&round, false).unwrap();
    let asking = |texts| {
        session.profile.weak_spot(&crate::testing::round(crate::testing::played_sprint(
            "",
            texts,
            &[(1, "0")],
        )))
    };
    let weak_spots = [session.profile.weak_spot(&round), asking(&["2 + 3"])];
    assert_eq!(weak_spots, [Some(crate::testing::skill("borrowing")), None]);
}

#[test]
fn an_erased_miss_is_no_first_try_and_costs_no_rank() {
    let mut round = crate::testing::round(crate::testing::sprint(
        "auto_submit = true\nquestions = 2\nseconds = 'off'",
        &["1 + 1", "2 + 2"],
    ));
    for input in [Input::Type('3'), Input::Erase, Input::Type('2'), Input::Type('4')] {
        round.engine.input(Millis(1), input);
    }
    let summary = round.summary();
    assert_eq!((summary.accuracy(), f64::from(summary.ranking_score)), (Some(0.5), 2.0));
    let (session, _folder) = session("");
    session.profile.save(&round, false).unwrap();
    let stats = session.profile.statistics(None).unwrap();
    let tally = Tally::of(stats.person.model.log().answers());
    assert_eq!([stats.progress.accuracy, tally.accuracy()], [Some(0.5); 2]);
}

#[test]
fn a_storms_answers_count_toward_skills() {
    let (session, _folder) = session("");
    let mut round = start(&session, &request(GameKind::Storm, Some("tables"), "tables = 7"));
    round.engine.input(Millis(3000), Input::line("999"));
    round.engine.input(Millis(4000), Input::End);
    session.profile.save(&round, false).unwrap();
    let person = session.profile.statistics(None).unwrap().person;
    assert_eq!(Tally::by_skill(person.model.log().answers())[&Skill::times_table(7)].missed, 1);
}

#[test]
fn a_damaged_history_is_told_of_once() {
    let (session, folder) = session("");
    std::fs::write(folder.path().join("history.db"), "junk").unwrap();
    let round = start(&session, &request(GameKind::Sprint, Some("tables"), ""));
    assert_eq!([skip_all(&session, &round).1, skip_all(&session, &round).1], [None, None]);
    assert_eq!(session.profile.notes.take().len(), 1);
}

#[test]
fn a_lock_at_launch_never_files_a_round_under_guest() {
    let (earlier, folder) = session("");
    earlier.players.switch_to("Ada".parse().unwrap());
    let session = Session::new(Config::default(), earlier.profile.history.clone(), None, true);
    let other = rusqlite::Connection::open(folder.path().join("history.db")).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    session.profile.settle_player();
    let round = start(&session, &request(GameKind::Sprint, Some("tables"), ""));
    drop(other);
    skip_all(&session, &round);
    assert_eq!(session.archive.listed(&GameRef::Last).unwrap().player, "Ada");
    assert_eq!(session.profile.notes.take(), [""; 0]);
}
