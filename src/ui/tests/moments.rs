//! Every screen and every effect, each with the keys that lead to it.

use tempfile::TempDir;

use super::driver::{AT_ONCE, Driver, history, play, seeded, title};
use crate::coach::TrainLength;
use crate::engine::{Input, Millis, Seed};
use crate::games::{AnyGame, GameKind, Mode, RecordEligibility, Records};
use crate::session::tests::{request, start};
use crate::session::{GameRef, Plan, Request, Session, read_ladder, read_list, round_label};
use crate::store::RoundInfo;
use crate::ui::route::Route;

#[derive(Clone, Copy)]
enum Start {
    Title,
    /// The title screen, with some past games.
    Veteran,
    /// Of the last of those.
    Replay,
    CountIn,
    Sprint(&'static str),
    Preset(&'static str),
    /// The tables, which those past games have high scores for.
    Contender,
    /// The same, against their ghosts.
    Haunted,
    Storm(&'static str),
    Number,
    /// A secret, and a list of the player's own unless that is empty.
    Word(&'static str, &'static str),
    /// The card of the stage with this id.
    Stage(&'static str),
    /// With this many questions.
    Train(u16),
}

/// A name, where to start, and the keys from there in any number of parts.
pub struct Moment(pub &'static str, Start, &'static [&'static str]);

/// The first five questions of seed 42, with a miss among them.
const ANSWERS: &str = "+2400 hit +1840 hit +900 5 enter +2600 hit +2100 hit +3000 hit";
const FIVE_HITS: &str = "+900 hit +800 hit +950 hit +990 hit +970 hit";
const CRAB: Start = Start::Stage("bonds-boss");
const TWENTY_HITS: &[&str] = &[FIVE_HITS; 4];

pub const MENUS: &[Moment] = &[
    Moment("title", Start::Title, &["+1000"]),
    Moment("title-glint", Start::Title, &["↓ +100"]),
    Moment("title-ladder", Start::Title, &["↓ ↓ +1000"]),
    Moment("options", Start::Title, &["→ → → o 7,8"]),
    Moment("help", Start::Title, &["?"]),
];

pub const PLAYERS: &[Moment] = &[
    Moment("players", Start::Title, &["p Ada"]),
    Moment("players-rename", Start::Title, &["p tab Bo"]),
    Moment("players-remove", Start::Title, &["p ctrl-d"]),
    Moment("players-merge", Start::Title, &["p Ada enter esc p Bo enter esc p tab ada enter"]),
    Moment("hand-in", Start::Title, &["f"]),
    Moment("welcome", Start::Title, &["p Ada enter"]),
];

pub const ANSWERING: &[Moment] = &[
    Moment("count-in", Start::CountIn, &["+1100"]),
    Moment("sprint", Start::Sprint(""), &[ANSWERS, "+1200 hit +2500 3"]),
    Moment("sprint-hit", Start::Sprint(""), &["+2000 hit +100"]),
    Moment("sprint-near-miss", Start::Sprint(""), &["+2000 61 enter +100"]),
    Moment("sprint-miss", Start::Sprint(""), &[FIVE_HITS, "+2000 999 enter +100"]),
    Moment("sprint-milestone", Start::Sprint(""), &[FIVE_HITS, "+100"]),
];

pub const CLOCKS: &[Moment] = &[
    Moment("sprint-low-time", Start::Sprint(""), &[ANSWERS, "+40000"]),
    Moment("sprint-overtime", Start::Sprint(""), &[ANSWERS, "+50000"]),
    Moment("sprint-gap", Start::Sprint("gap_seconds = 3"), &["+2000 hit +100"]),
    Moment("pause", Start::Sprint(""), &[ANSWERS, "esc"]),
    Moment("ghost", Start::Sprint(""), &[ANSWERS, "esc e +600 g +2000 hit +100"]),
];

pub const FORMATS: &[Moment] = &[
    Moment(
        "sprint-held",
        Start::Sprint("retry = false\npause_after_miss = true"),
        &["9 enter +100"],
    ),
    Moment("sprint-hint", Start::Sprint("hints = true"), &["+900 1 enter +900 2 enter +100"]),
    Moment("sprint-blank", Start::Sprint("operators = 1\nmissing_operands = 100"), &["+900 4"]),
    Moment("sprint-no-feedback", Start::Sprint("feedback = false"), &[FIVE_HITS, "+100"]),
    Moment("choices", Start::Preset("80in8"), &["+900 3 +900 2 +100"]),
    Moment("long-question", Start::Sprint("operators = 20\nmin = -10"), &["-12"]),
];

pub const STORMS: &[Moment] = &[
    Moment("storm", Start::Storm("wave = 21"), &["+2500 1"]),
    Moment("storm-hit", Start::Storm("wave = 21"), &["+2500 hit +100"]),
    Moment("storm-landing", Start::Storm("wave = 21"), &["+4000"]),
    Moment("storm-boss", Start::Storm("wave = 5"), &[FIVE_HITS, "+900 hit +900 hit +900 hit +900"]),
    Moment("storm-breather", Start::Storm(""), &[FIVE_HITS, "+900 hit +100"]),
];

pub const GUESSES: &[Moment] = &[
    Moment("number", Start::Number, &["90 enter 10 enter +100 5"]),
    Moment("word", Start::Word("crane", ""), &["react enter +600 zzzzz enter +100"]),
    Moment("word-turning", Start::Word("crane", ""), &["react enter +200 cr"]),
    Moment("word-hebrew", Start::Word("מוגדר", "מוגדר\nלבנים"), &["לבנים enter +600 מו"]),
    Moment("word-hindi", Start::Word("कहानी", "कहानी\nपुरानी"), &["पुरानी enter +600 कहा"]),
];

pub const RESULTS: &[Moment] = &[
    Moment("results", Start::Sprint(""), &[ANSWERS, "esc e +1000"]),
    Moment("results-place", Start::Contender, TWENTY_HITS),
    Moment("results-signing", Start::Sprint("questions = 5"), &[FIVE_HITS, "+600 n Ada"]),
    Moment("storm-results", Start::Storm("lives = 1"), &[FIVE_HITS, "+60000 +1500 +600"]),
    Moment("number-results", Start::Number, &["90 enter 10 enter 50 enter +600"]),
    Moment("word-results", Start::Word("crane", ""), &["react enter crane enter +800 +600"]),
];

pub const LADDER: &[Moment] = &[
    Moment("ladder-map", Start::Title, &["↓ ↓ enter →"]),
    Moment("ladder-card", Start::Stage("first-sums"), &[]),
    Moment("results-stage", Start::Stage("first-sums"), &["enter", FIVE_HITS, FIVE_HITS, "+600"]),
];

pub const BOSSES: &[Moment] = &[
    Moment("boss-card", CRAB, &[]),
    Moment("boss", CRAB, &["enter", FIVE_HITS, "+100"]),
    Moment("boss-down", CRAB, &["enter", FIVE_HITS, FIVE_HITS, "+900 hit +900 hit +1000"]),
    Moment("boss-unbeaten", CRAB, &["enter +900 hit esc e +600"]),
    Moment("storm-card", Start::Stage("within-20-storm"), &[]),
    Moment("boss-beaten", CRAB, &["enter", FIVE_HITS, FIVE_HITS, FIVE_HITS, "+600"]),
];

pub const PAST: &[Moment] = &[
    Moment("title-scores", Start::Veteran, &["→ → → +1000"]),
    Moment("games", Start::Veteran, &["h ↓"]),
    Moment("games-delete", Start::Veteran, &["h ↓ d"]),
    Moment("review", Start::Sprint(""), &[ANSWERS, "esc e +600 v"]),
    Moment("word-review", Start::Word("crane", ""), &["react enter crane enter +800 +600 v"]),
];

pub const STATISTICS: &[Moment] = &[
    Moment("stats", Start::Veteran, &["s"]),
    Moment("stats-number", Start::Veteran, &["s tab tab →"]),
    Moment("stats-scores", Start::Veteran, &["s tab tab"]),
    Moment("stats-tables", Start::Veteran, &["s tab"]),
];

/// A beginner's first answers, up to her first card, and some after it.
const PLACED: &str = "+6000 hit +6000 hit";
const LEARNT: &str = "enter +6000 hit +6000 hit +6000 hit +6000 hit +6000 hit +6000 hit +6000 hit";

pub const TRAIN: &[Moment] = &[
    Moment("title-train", Start::Title, &["↑ +1000"]),
    Moment("train-card", Start::Train(40), &[PLACED, "+9000"]),
    Moment("train-new", Start::Train(40), &[PLACED, "enter +3000"]),
    Moment("train", Start::Train(40), &[PLACED, "enter +6000 hit +6000 hit +6000 hit +3000"]),
    Moment("train-results", Start::Train(40), &[PLACED, LEARNT, LEARNT, "esc e +2000"]),
];

pub const RACES: &[Moment] = &[
    Moment("race-ways", Start::Title, &["↓ ↓ ↓ enter 7kq2-m"]),
    Moment("race-lanes", Start::Haunted, &[FIVE_HITS, "+3000"]),
    Moment("race-leaving", Start::Haunted, &["+2000 esc"]),
    Moment("race-podium", Start::Haunted, &[FIVE_HITS, FIVE_HITS, FIVE_HITS, FIVE_HITS, "+500"]),
];

pub const REPLAYS: &[Moment] = &[Moment("replay", Start::Replay, &["→ +3300"])];

/// Makes a test of `check` for each group of moments named, or with none named, for them all.
macro_rules! at_every_moment {
    ($check:ident) => {
        at_every_moment!(
            $check: MENUS PLAYERS ANSWERING CLOCKS FORMATS STORMS GUESSES RESULTS LADDER BOSSES
            PAST STATISTICS TRAIN RACES REPLAYS
        );
    };
    ($check:ident: $($group:ident)+) => {
        #[allow(non_snake_case, reason = "each test is named after its group")]
        mod $check {$(
            #[test]
            fn $group() {
                for item in crate::ui::tests::moments::$group.iter() { super::$check(item); }
            }
        )+}
    };
}
pub(super) use at_every_moment;

impl Moment {
    /// `ui` is more lines for that table of the config file.
    pub fn reach(&self, ui: &str) -> Driver {
        let Self(_, start, keys) = *self;
        let table = if matches!(start, Start::CountIn) { "[ui]\n" } else { AT_ONCE };
        let mut driver =
            Driver::new(&format!("{table}{ui}"), |session, folder| start.route(session, folder));
        driver.keys(&keys.join(" "));
        driver
    }
}

impl Start {
    fn route(self, session: &Session, folder: &TempDir) -> Route {
        if matches!(self, Self::Veteran | Self::Replay | Self::Contender | Self::Haunted) {
            fill_history(session, folder);
        }
        let request = match self {
            Self::Title | Self::Veteran => return title(session),
            Self::Replay => {
                return Route::Watch(session.archive.find(&GameRef::Last).unwrap().into());
            }
            Self::Stage(id) => {
                let climb = session.profile.climb(read_ladder(None).unwrap()).unwrap();
                let place = climb.find(id).unwrap();
                return Route::Ladder(climb.into(), Some((place, Some(Seed(42)))));
            }
            Self::Train(count) => {
                let plan = Plan::train(TrainLength::Questions(count), None, Some(Seed(42)));
                return Route::play(&session.profile, plan.unwrap()).unwrap();
            }
            Self::Haunted => {
                let plan = session.plan(&seeded(GameKind::Sprint, Some("tables"), "")).unwrap();
                return Route::ghosts(&session.profile, &session.archive, plan).unwrap();
            }
            Self::CountIn => seeded(GameKind::Sprint, None, ""),
            Self::Sprint(settings) => seeded(GameKind::Sprint, None, settings),
            Self::Preset(name) => seeded(GameKind::Sprint, Some(name), ""),
            Self::Contender => seeded(GameKind::Sprint, Some("tables"), ""),
            Self::Storm(settings) => seeded(GameKind::Storm, None, settings),
            Self::Number => seeded(GameKind::Number, None, "max_guesses = 3"),
            Self::Word(secret, list) => {
                let path = folder.path().join("words.txt");
                std::fs::write(&path, list).unwrap();
                let list = (!list.is_empty()).then(|| read_list(&path).unwrap());
                Request { secret: Some(secret.into()), list, ..request(GameKind::Word, None, "") }
            }
        };
        let route = play(&request)(session);
        // A word list's note names its scratch folder.
        session.profile.notes.take();
        route
    }
}

/// Saves a few games of each kind, long ago and the same every time.
fn fill_history(session: &Session, folder: &TempDir) {
    let (history, player) = (history(folder), session.profile.player().unwrap());
    let kinds =
        [(GameKind::Word, None), (GameKind::Number, None), (GameKind::Sprint, Some("tables"))];
    for ((game, preset), seed) in itertools::iproduct!(kinds, 1..=4) {
        let mut round =
            start(session, &Request { seed: Some(Seed(seed)), ..request(game, preset, "") });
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
        let info = RoundInfo {
            player: player.clone(),
            label: round_label(&session.profile.config, &round),
            played_at: "2020-02-29T09:30:00+00:00".into(),
            ..RoundInfo::default()
        };
        let judge = |records: Records, _| {
            records.judge(&round.summary(), Mode::Seeded, RecordEligibility::default())
        };
        history.save(&round, &info, judge).unwrap();
    }
}
