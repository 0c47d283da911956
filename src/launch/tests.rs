use jiff::Timestamp;
use jiff::tz::TimeZone;
use tempfile::TempDir;

use super::*;
use crate::game::{Game, Mode, Seed};

/// An arcade with `config` as its file, whose history lasts as long as the folder.
pub fn arcade(config: &str) -> (Arcade, TempDir) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("config.toml");
    std::fs::write(&path, config).unwrap();
    let mut config = Config::read(&path).unwrap();
    config.path = Some("./config.toml".into());
    (Arcade::new(config, History::at(folder.path().join("history.db")), None, true), folder)
}

pub fn request(game: Game, preset: Option<&str>, settings: &str) -> Request {
    let (preset, settings) = (preset.map(String::from), settings.parse().unwrap());
    Request { game, preset, settings, ..Request::default() }
}

#[test]
fn flags_override_the_preset_or_else_the_file() {
    let (mut arcade, _folder) = arcade("[math]\nseconds = 30\nmax = 20\n[word]\nhard = true");
    for (game, preset, settings, label) in [
        (Game::Math, None, "", "30 s · 2 operators · 1 to 20"),
        (Game::Math, None, "questions = 5\nmax = 10", "5 questions · 2 operators"),
        (
            Game::Math,
            None,
            "questions = 5\nseconds = 9\nmax = 10",
            "9 s · 5 questions · 2 operators",
        ),
        (
            Game::Math,
            None,
            "questions = 'off'\nmax = 10\nretry = false",
            "30 s · 2 operators · no retry",
        ),
        (Game::Math, Some("tables"), "tables = '8,7'", "tables · 7, 8 · 20 questions"),
        (Game::Math, Some("zetamac"), "questions = 5", "zetamac · 120 s · 5 questions"),
        (Game::Math, Some("starter"), "operations = '+'", "starter · 10 questions · +"),
        (Game::Guess, None, "max_guesses = 7", "1 to 100 · 7 guesses"),
        (Game::Word, None, "max_guesses = 7", "5 letters · max guesses 7 · hard"),
    ] {
        assert_eq!(arcade.launch(&request(game, preset, settings)).unwrap().label, label);
    }
}

#[test]
fn max_moves_the_ranges_of_a_preset_by_flag_or_by_file() {
    for (config, flags) in [("", "max = 3"), ("[presets.zetamac]\nmax = 3", "")] {
        let (mut arcade, _folder) = arcade(config);
        let launch = arcade.launch(&request(Game::Math, Some("zetamac"), flags)).unwrap();
        let mut questions = launch.spec.round.as_sprint().unwrap().upcoming().take(99);
        assert!(questions.all(|question| question.answer() <= 9.into()));
        assert!(arcade.launch(&request(Game::Math, Some("80in8"), "min = 20")).is_ok());
    }
}

#[test]
fn a_given_seed_is_for_the_first_round_and_for_restarting_it() {
    let (mut arcade, _folder) = arcade("[math]\nseed = 123456789");
    let first = arcade.launch(&Request::default()).unwrap();
    assert_eq!(arcade.restart(&first).unwrap().spec.origin.seed, Seed(123_456_789));
    assert!(arcade.again(&first).unwrap().spec.origin.seed.0 < 100_000_000);
}

#[test]
fn the_daily_follows_the_local_date_and_ignores_the_config() {
    let (mut arcade, _folder) = arcade("[math]\nmax = 99\n[presets.tables]\nquestions = 3");
    let london = TimeZone::posix("GMT0BST,M3.5.0/1,M10.5.0").unwrap();
    let mut daily = |moment: &str, preset| {
        let today = moment.parse::<Timestamp>().unwrap().to_zoned_datetime(london.clone()).date();
        let launch = arcade.daily(&request(Game::Math, preset, ""), today).unwrap();
        format!("{} {}", launch.spec.origin.seed, launch.label)
    };
    // The clocks go back on 25 October, so that day has 25 hours.
    assert_eq!(daily("2026-10-24T22:59:59Z", None), "20261024 60 s · 2 operators");
    assert_eq!(daily("2026-10-24T23:00:00Z", None), "20261025 60 s · 2 operators");
    assert_eq!(daily("2026-10-25T23:59:59Z", None), "20261025 60 s · 2 operators");
    assert_eq!(daily("2026-10-26T00:00:00Z", Some("tables")), "63520261026 tables · 20 questions");
}

#[test]
fn a_drill_says_what_it_found_and_is_raced_with_the_same_questions() {
    let (mut arcade, _folder) = arcade("");
    let drill = Request { drill: true, ..request(Game::Math, Some("tables"), "") };
    let play = |arcade: &mut Arcade, launch: Launch| {
        let mut engine = Engine::new(launch.spec.clone());
        (0..20).for_each(|_| drop(engine.apply(Millis(1), Input::Skip)));
        arcade.finish(launch, engine, Millis(1), false)
    };
    let first = arcade.launch(&drill).unwrap();
    assert_eq!(
        (&first.drilling, first.spec.origin.mode),
        (&Some(Drilling::NoHistory), Mode::Seeded)
    );
    play(&mut arcade, first);

    let second = arcade.launch(&drill).unwrap();
    assert!(matches!(second.drilling, Some(Drilling::Focus(_))));
    let outcome = play(&mut arcade, second);
    let race = arcade.rematch(&outcome).unwrap();
    let questions = |launch: &Launch| {
        launch.spec.round.as_sprint().unwrap().upcoming().take(20).collect::<Vec<_>>()
    };
    assert_eq!(
        (questions(&race), race.spec.origin.mode),
        (questions(&outcome.launch), Mode::Drill)
    );
}

#[test]
fn trouble_with_the_history_is_told_once() {
    let (mut arcade, folder) = arcade("");
    std::fs::write(folder.path().join("history.db"), "junk").unwrap();
    for _ in 0..2 {
        let launch = arcade.launch(&Request::default()).unwrap();
        let mut engine = Engine::new(launch.spec.clone());
        engine.apply(Millis(1), Input::line("9999"));
        assert_eq!(arcade.finish(launch, engine, Millis(2), false).saved, None);
    }
    assert_eq!(arcade.take_notes().len(), 1);
}
