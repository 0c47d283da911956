//! What each screen looks like, and that it can be drawn at any size.

use super::*;
use crate::engine::{Input, Millis, Seed};
use crate::games::{AnyGame, Circumstances, GameKind, Mode, Player, Records};
use crate::session::tests::request;
use crate::session::{GameRef, Request, Session};
use crate::store::{Filing, History};
use crate::tui::route::Route;

/// The first five answers of seed 42, with a miss among them.
const ANSWERS: &str =
    "+2400 60 enter +1840 -24 enter +900 5 enter +2600 4 enter +2100 -5 enter +3000 8 enter";

/// Saves a few games of each kind, long ago and the same every time.
fn fill_history(session: &Session, folder: &TempDir) {
    let history = History::in_folder(Some(folder.path().into()));
    let kinds =
        [(GameKind::Word, None), (GameKind::Number, None), (GameKind::Sprint, Some("tables"))];
    for ((game, preset), seed) in kinds.into_iter().cartesian_product(1..=4) {
        let launch = session
            .launch(&Request { seed: Some(Seed(seed)), ..request(game, preset, "") })
            .unwrap();
        let mut round = launch.round;
        for turn in 1.. {
            let line = match round.game() {
                _ if round.engine.is_over() => break,
                AnyGame::Sprint(_) if turn % (seed + 6) == 0 => "1000".into(),
                AnyGame::Sprint(game) => game.question().unwrap().answer_text(),
                AnyGame::Number(game) => {
                    game.possible().start().midpoint(*game.possible().end()).to_string()
                }
                AnyGame::Storm(_) => break,
                AnyGame::Word(_) if turn == 1 => "react".into(),
                AnyGame::Word(game) => game.secret().to_string(),
            };
            round.engine.input(Millis(turn * (2000 - 100 * seed)), Input::line(&line));
        }
        let filing = Filing {
            player: &Player::default(),
            label: &launch.label,
            played_at: "2020-02-29T09:30:00+00:00",
        };
        let judge = |records: Records, _| {
            records.judge(&round.summary(), Mode::Seeded, Circumstances::default())
        };
        history.save(&round, filing, judge).unwrap();
    }
}

fn with_history(start: fn(&Session) -> Route) -> Driver {
    Driver::new("[ui]\ncount_in = 0", |session, folder| {
        fill_history(session, folder);
        start(session)
    })
}

/// Checks the picture at both standard sizes, and then draws it at many others.
fn look(name: &str, driver: &mut Driver) {
    let mut at = |size| {
        driver.app.resize(size);
        driver.text()
    };
    let pictures = [at(SMALLEST), at(USUAL)];
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, pictures.iter().rev().join("\n\n"));
    });
}

/// Every size up to just past the smallest, and those either side of each change of layout.
fn survive_any_size(driver: &mut Driver) {
    let widths = (0..4).chain([39, 40, 41, 49, 50, 65, 66, 71, 72, 78, 80, 125, 500]).rev();
    for (width, height) in widths.cartesian_product((0..3).chain(11..=25).chain([35, 200]).rev()) {
        driver.app.resize(Size { width, height });
        let area = driver.app.draw().cells.area;
        assert!(area.right() <= width && area.bottom() <= height);
    }
}

/// Plays each step from a new start, since a tiny window pauses the game.
fn tour(start: impl Fn() -> Driver, steps: &[(&str, &str)]) {
    for count in 1..=steps.len() {
        let mut driver = start();
        steps[..count].iter().for_each(|(_, keys)| _ = driver.keys(keys));
        look(steps[count - 1].0, &mut driver);
        survive_any_size(&mut driver);
    }
}

#[test]
fn home() {
    let steps = [
        ("home", ""),
        ("home-tables", "↓ → → → ↓ ↓ 7,8"),
        ("home-word", "tab tab ↓"),
        ("help", "?"),
        ("players", "esc p Ada"),
    ];
    tour(|| Driver::home(""), &steps);
    tour(|| Driver::home("[math]\nseed = 42"), &[("count-in", "enter +1000")]);
}

#[test]
fn sprint() {
    let steps = [
        ("sprint", &*format!("{ANSWERS} +1200 35 enter 3")),
        ("sprint-low-time", "+40000"),
        ("sprint-overtime", "+10000"),
        ("pause", "esc"),
        ("results", "e +1000"),
        ("review", "v"),
        ("ghost", "esc g +2000 60 enter +500"),
    ];
    tour(|| Driver::playing(&seeded(GameKind::Sprint, None, "")), &steps);
}

#[test]
fn other_sprints() {
    tour(
        || Driver::playing(&seeded(GameKind::Sprint, Some("80in8"), "")),
        &[("choices", "+900 3 +900 2")],
    );
    tour(
        || Driver::playing(&seeded(GameKind::Sprint, None, "operators = 20\nmin = -10")),
        &[("long-question", "-12")],
    );
}

#[test]
fn guess_the_number() {
    let request = seeded(GameKind::Number, None, "max_guesses = 3");
    tour(
        || Driver::playing(&request),
        &[("number", "90 enter 10 enter 5"), ("number-results", "0 enter")],
    );
}

#[test]
fn guess_the_word() {
    let request = Request { secret: Some("crane".into()), ..request(GameKind::Word, None, "") };
    let steps = [
        ("word", "react enter zzzzz enter cr"),
        ("word-results", "ane enter +1000"),
        ("word-review", "v"),
    ];
    tour(|| Driver::playing(&request), &steps);
}

#[test]
fn past_games() {
    let steps = [
        ("stats", "s"),
        ("stats-number", "→"),
        ("stats-skills", "tab"),
        ("stats-tables", "tab"),
        ("games", "h ↓"),
        ("games-delete", "d"),
    ];
    tour(|| with_history(|_| Route::Title(Request::default())), &steps);
    let watch =
        || with_history(|session| Route::Watch(Box::new(session.find(&GameRef::Last).unwrap())));
    tour(watch, &[("replay", "→ +3500")]);
}
