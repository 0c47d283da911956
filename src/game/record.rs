//! Which rounds compete with which, and which may set a record.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use toml::Value;

use super::{Ending, Game, Millis, Mode, Round, Score, Summary, math};

/// Names a set of rules, such as `math max=12 seconds=30`. Settings at their defaults are left out,
/// so that adding a setting orphans no record.
pub fn rules_key(round: &Round) -> String {
    let own_words = round.has_own_words().then_some(("own_words", Value::Boolean(true)));
    let changes = round.changes().into_iter().chain(own_words).sorted_by_key(|(name, _)| *name);
    let changes = changes.map(|(name, value)| format!("{name}={}", compact(&value)));
    std::iter::once(round.game().to_string()).chain(changes).join(" ")
}

/// Written here because a key must not change when the toml crate's way of writing does.
fn compact(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", items.iter().map(compact).join(",")),
        Value::String(text) => text.clone(),
        Value::Float(rate) => rate.to_string(),
        whole_or_flag => whole_or_flag.to_string(),
    }
}

/// The secret that bars a record when met again. Numbers come round too often by chance to count.
pub fn memorable_secret(round: &Round) -> Option<String> {
    match round {
        Round::Word(round) => Some(round.secret().to_string()),
        Round::Math(_) | Round::Guess(_) => None,
    }
}

/// What a front end and the history know about a round, beyond its own log.
#[derive(Clone, Copy, Debug, Default)]
pub struct Circumstances {
    pub piped: bool,
    /// The player has had this seed or secret before.
    pub familiar: bool,
}

/// Why a round sets no record. Displays as the end of "No record: …".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "lowercase")]
pub enum Bar {
    #[error("the round was abandoned")]
    Abandoned,
    #[error("the round was lost")]
    Lost,
    #[error("a hint was taken")]
    Hinted,
    #[error("this was a drill")]
    Drilled,
    #[error("the countdown was paused")]
    Paused,
    #[error("the answers came from a pipe")]
    Piped,
    #[error("you have had this seed or secret before")]
    Familiar,
}

impl Bar {
    pub fn of(summary: &Summary, mode: Mode, circumstances: Circumstances) -> Option<Self> {
        [
            (summary.ending == Ending::Abandoned, Self::Abandoned),
            (summary.ending == Ending::Lost, Self::Lost),
            (summary.hinted, Self::Hinted),
            (matches!(mode, Mode::Drill | Mode::Practice), Self::Drilled),
            (summary.paused, Self::Paused),
            (circumstances.piped, Self::Piped),
            (circumstances.familiar, Self::Familiar),
        ]
        .into_iter()
        .find_map(|(applies, bar)| applies.then_some(bar))
    }
}

/// One player's bests under one set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Records {
    pub best: Option<Summary>,
    pub fastest: Option<Millis>,
}

/// What a round did to the records.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Barred(Bar),
    Counted { before: Records, best_round: bool, fastest_answer: bool },
}

impl Records {
    /// How a round that may set a record compares with these. A tie is no record.
    pub fn standing(self, game: Game, summary: &Summary) -> Standing {
        // A first sprint with no points to show is nothing to cheer.
        let worth_cheering = game != Game::Math || summary.score > Score::default();
        Standing::Counted {
            before: self,
            best_round: self.best.map_or(worth_cheering, |best| summary.rank() > best.rank()),
            fastest_answer: summary.fastest.is_some_and(|time| self.is_beaten_by(time)),
        }
    }

    /// Whether the last answer of `round` beat the record, and every earlier answer in it.
    pub fn just_beaten_in(self, round: &math::Round) -> bool {
        let is_best = round.just_set_fastest() || round.right().nth(1).is_none();
        round
            .closed()
            .last()
            .is_some_and(|last| is_best && last.is_right() && self.is_beaten_by(last.time))
    }

    fn is_beaten_by(self, time: Millis) -> bool {
        self.fastest.is_some_and(|fastest| time < fastest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{guess_game, played_sprint, sprint, word, word_game};
    use crate::game::word;

    #[test]
    fn rules_keys_never_change() {
        let key = |changes: &str| rules_key(sprint(changes, &[]).round());
        assert_eq!(key("seconds = 60\noperations = ['*', '+', '-']"), "math");
        assert_eq!(key("seconds = 30\nmax = 12"), "math max=12 seconds=30");
        assert_eq!(
            key(
                "seconds = 'off'\nquestions = 5\noperations = '÷x'\nwrong_penalty = 1\nskip = true"
            ),
            "math operations=[*,/] questions=5 seconds=off skip=true wrong_penalty=1"
        );
        assert_eq!(
            key("operators = 1\nadd_range = [[1, 2], [3, 4]]\nnumbers = 'decimals'"),
            "math add_range=[[1,2],[3,4]] numbers=[decimals] operators=1"
        );
        assert_eq!(rules_key(guess_game("max_guesses = 7", 1).round()), "guess max_guesses=7");
        let banana = word_game("penalty_rate = 0.25", "banana");
        assert_eq!(rules_key(banana.round()), "word length=6 penalty_rate=0.25");
        let own =
            word::Round::new(Default::default(), word("crane"), word::Vocabulary::Own([].into()));
        assert_eq!(rules_key(&Round::Word(own)), "word own_words=true");
    }

    #[test]
    fn a_record_answer_is_also_the_rounds_fastest() {
        let records = Records { best: None, fastest: Some(Millis(500)) };
        let beaten =
            |answers| records.just_beaten_in(&played_sprint("skip = true", &["1", "2"], answers));
        assert!(beaten(&[(499, "1")]) && beaten(&[(600, "1"), (900, "2")]));
        assert!(
            !beaten(&[(500, "1")]) && !beaten(&[(100, "1"), (400, "2")]) && !beaten(&[(1, "skip")])
        );
    }

    #[test]
    fn only_words_are_remembered() {
        assert_eq!(memorable_secret(word_game("", "crane").round()).as_deref(), Some("crane"));
        assert_eq!(memorable_secret(guess_game("", 1).round()), None);
    }

    #[test]
    fn each_reason_bars_a_record() {
        let clean = Summary { ending: Ending::Completed, ..Summary::default() };
        let bar = |summary| Bar::of(&summary, Mode::Seeded, Circumstances::default());
        assert_eq!(bar(clean), None);
        assert_eq!(bar(Summary::default()), Some(Bar::Abandoned));
        assert_eq!(bar(Summary { ending: Ending::Lost, ..clean }), Some(Bar::Lost));
        assert_eq!(bar(Summary { hinted: true, ..clean }), Some(Bar::Hinted));
        assert_eq!(bar(Summary { paused: true, ..clean }), Some(Bar::Paused));
        let bar = |mode, piped, familiar| Bar::of(&clean, mode, Circumstances { piped, familiar });
        assert_eq!(bar(Mode::Set, false, false), None);
        assert_eq!(bar(Mode::Drill, false, false), Some(Bar::Drilled));
        assert_eq!(bar(Mode::Practice, false, false), Some(Bar::Drilled));
        assert_eq!(bar(Mode::Seeded, true, false), Some(Bar::Piped));
        assert_eq!(bar(Mode::Seeded, false, true), Some(Bar::Familiar));
    }

    #[test]
    fn rounds_rank_by_merit_then_by_the_shorter_time() {
        let round = |points, elapsed, fastest| Summary {
            score: Score::each(points),
            merit: Score::each(points),
            elapsed: Millis(elapsed),
            fastest: Some(Millis(fastest)),
            ..Summary::default()
        };
        let beats = |before: Records, game, summary| match before.standing(game, &summary) {
            Standing::Counted { best_round, fastest_answer, .. } => (best_round, fastest_answer),
            Standing::Barred(bar) => panic!("{bar}"),
        };
        let before = Records { best: Some(round(5, 100, 9)), fastest: Some(Millis(9)) };
        assert_eq!(beats(before, Game::Math, round(6, 200, 10)), (true, false));
        assert_eq!(beats(before, Game::Math, round(5, 99, 9)), (true, false));
        assert_eq!(beats(before, Game::Math, round(5, 100, 8)), (false, true));
        assert_eq!(beats(Records::default(), Game::Math, round(1, 1, 1)), (true, false));
        assert_eq!(beats(Records::default(), Game::Math, round(0, 1, 1)), (false, false));
        assert_eq!(beats(Records::default(), Game::Word, round(0, 1, 1)), (true, false));
    }
}
