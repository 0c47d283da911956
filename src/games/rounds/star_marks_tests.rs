//! Which formats have stars, and where their marks came from.

use itertools::{Itertools, chain, iproduct};

use super::list::{AnyGame, AnyRules, GameKind};
use super::round::Round;
use super::star_marks::{FormatStars, StarMarks};
use crate::coach::Difficulty;
use crate::engine::{Input, Millis, Rng, Score, Seed, Stream};
use crate::games::sprint::Sprint;
use crate::games::storm::Storm;
use crate::games::{sprint, storm};
use crate::questions::{Number, Question, Source};
use crate::testing::{changes, preset, question, round};

const TIMED: [&str; 7] =
    ["zetamac", "80in8", "squares", "percent", "sequences", "hard-sequences", "fractions"];

fn marks(game: GameKind, settings: &str) -> Option<StarMarks> {
    StarMarks::of(&game.defaults().with(&changes(settings)).unwrap())
}

#[test]
fn classic_storm_and_each_timed_preset_have_rising_marks() {
    let presets = chain(TIMED, ["tables-check"]).map(|name| AnyRules::Sprint(preset(name).into()));
    let formats = chain([GameKind::Sprint.defaults()], presets).chain([GameKind::Storm.defaults()]);
    assert_eq!(
        formats.map(|rules| StarMarks::of(&rules)).collect_vec(),
        StarMarks::all().map(Some)
    );
    assert!(StarMarks::all().iter().all(|marks| marks.scores.is_sorted_by(|a, b| a < b)));
}

#[test]
fn only_a_first_wave_may_differ_from_the_format() {
    assert_eq!(marks(GameKind::Storm, "wave = 12"), marks(GameKind::Storm, ""));
    for easier in ["lives = 9", "pace = 50", "wave = 2\nwaves = 3"] {
        assert_eq!(marks(GameKind::Storm, easier), None);
    }
    assert_eq!(marks(GameKind::Sprint, "seconds = 600"), None);
    assert_eq!(marks(GameKind::Word, ""), None);
}

#[test]
fn the_remark_counts_toward_the_first_star_that_is_not_yet_won() {
    let marks = StarMarks { scores: [5, 10, 15].map(Score::each), key: "" };
    for (won, score, remark, is_new) in [
        (0, -2.0, "7 more for ★", false),
        (1, 7.0, "3 more for ★★", false),
        (2, 7.0, "8 more for ★★★", false),
        (1, 10.0, "You win a star! 5 more for ★★★", true),
        (0, 15.0, "You win 3 stars! You have all three: ★★★", true),
        (3, 1.0, "You have all three: ★★★", false),
    ] {
        assert_eq!(FormatStars { marks, won }.remark(score.into()), (remark.into(), is_new));
    }
}

/// The mean seconds that adults took over the 2 to 9 tables, in Soh Mei Ling's data: the 95th, 50th
/// and 5th percentiles of 73 people. The median one missed 3 answers in 100.
const ADULT_SECONDS: [f64; 3] = [3.99, 2.35, 1.65];
const MISSES_IN_100: usize = 3;

fn open_question(round: &Round) -> Option<Question> {
    match round.game() {
        AnyGame::Sprint(sprint) => sprint.question().cloned(),
        AnyGame::Storm(storm) => storm.meteors(round.engine.now()).next().map(|it| it.question),
        AnyGame::Number(_) | AnyGame::Word(_) => None,
    }
}

/// The score of a player who takes `slowness` times as long as the model's typical adult.
fn score(mut round: Round, slowness: f64, seed: Seed) -> f64 {
    let mut rng = Rng::new(seed, Stream(u64::MAX));
    while !round.engine.is_over() {
        let Some(asked) = open_question(&round) else {
            round.engine.update(round.engine.deadline().unwrap(), None);
            continue;
        };
        let thought = Millis((1000.0 * slowness * Difficulty::of(&asked).seconds) as u64);
        let ready = round.engine.now() + thought;
        round.engine.update(ready, None);
        if open_question(&round).as_ref() == Some(&asked) {
            let slip = Number::from(i64::from(rng.index(100) < MISSES_IN_100));
            let typed = asked.write(asked.answer().plus(slip).unwrap());
            round.engine.update(ready, Some(Input::line(&typed)));
        }
    }
    round.summary().score.into()
}

#[test]
#[ignore = "the marks stay as they are when the model of a question's time changes"]
fn the_marks_are_near_what_three_adults_would_score() {
    let tables = iproduct!(2..=9, 2..=9).map(|(a, b)| question(&format!("{a} * {b}")));
    let typical = tables.map(|fact| Difficulty::of(&fact).seconds).sum::<f64>() / 64.0;
    let sprints = chain([sprint::Rules::default()], TIMED.map(preset)).map(Some);
    let mut table = Vec::new();
    for rules in sprints.chain([None]) {
        let deal = |seed| match rules.clone() {
            Some(rules) => round(Sprint::new(rules, seed, Source::Seeded).unwrap()),
            None => round(Storm::new(storm::Rules::default(), seed, Source::Seeded).unwrap()),
        };
        let median = |seconds: f64| {
            let scores = (0..21).map(Seed).map(|seed| score(deal(seed), seconds / typical, seed));
            scores.sorted_by(f64::total_cmp).nth(10).unwrap()
        };
        let marks = StarMarks::of(&deal(Seed(0)).game().rules()).unwrap();
        table.push((marks.scores.map(f64::from), ADULT_SECONDS.map(median)));
    }
    let is_near = |(mark, score): (&f64, &f64)| (mark / score - 1.0).abs() <= 0.15;
    assert!(table.iter().all(|(marks, scores)| marks.iter().zip(scores).all(is_near)), "{table:?}");
}
