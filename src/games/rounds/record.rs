//! Which rounds may set a record, and what one does to the records.

use serde::{Deserialize, Serialize};

use super::round::Round;
use crate::engine::{Contest, Ending, Millis, Summary};
use crate::games::common::origin::Mode;

/// What a player's earlier games had in common with a round.
#[derive(Clone, Copy, Debug, Default)]
pub struct Familiarity {
    pub seed: bool,
    /// `None` in a game whose secrets are not worth remembering.
    pub secret: Option<bool>,
}

impl Familiarity {
    /// Whether the answer was there to be had without guessing. Such a round counts for nothing.
    pub fn gives_away(self, round: &Round) -> bool {
        let is_given = round.origin.mode == Mode::Set && round.origin.daily.is_none();
        !round.kind().asks_questions() && (is_given || self.secret.unwrap_or(self.seed))
    }
}

/// What may keep a round from setting a record, beyond what its summary says.
#[derive(Clone, Copy, Debug, Default)]
pub struct RecordEligibility {
    pub piped: bool,
    /// The player has had this seed or secret before.
    pub familiar: bool,
    pub known: bool,
    pub set_aside: bool,
}

impl RecordEligibility {
    pub fn of(round: &Round, familiarity: Familiarity, piped: bool) -> Self {
        Self {
            piped,
            familiar: familiarity.seed || familiarity.secret == Some(true),
            known: familiarity.gives_away(round),
            set_aside: round.is_set_aside(),
        }
    }
}

/// Why a round sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NoRecord {
    Unfinished,
    Abandoned,
    Lost,
    Hinted,
    Drilled,
    Paused,
    Piped,
    Familiar,
    Known,
    /// It was played on another machine, and came in a file or from a race's guest.
    Imported,
}

impl NoRecord {
    pub fn of(summary: &Summary, mode: Mode, eligibility: RecordEligibility) -> Option<Self> {
        [
            (eligibility.set_aside, Self::Unfinished),
            (summary.ending == Ending::Abandoned, Self::Abandoned),
            (summary.ending == Ending::Lost, Self::Lost),
            (summary.hinted, Self::Hinted),
            (matches!(mode, Mode::Drill | Mode::Practice | Mode::Train), Self::Drilled),
            (summary.paused, Self::Paused),
            (eligibility.piped, Self::Piped),
            (eligibility.familiar, Self::Familiar),
            (eligibility.known, Self::Known),
        ]
        .into_iter()
        .find_map(|(applies, reason)| applies.then_some(reason))
    }

    /// Finishes the sentence "No record: …".
    pub fn reason(self, summary: &Summary) -> &'static str {
        match self {
            Self::Unfinished => "the round is not finished",
            Self::Abandoned => "the round was abandoned",
            Self::Lost => "the round was lost",
            Self::Hinted => "a hint was taken",
            Self::Drilled => "this was a drill",
            Self::Paused if summary.contest == Contest::Countdown => "the countdown was paused",
            Self::Paused => "the round was paused",
            Self::Piped => "the answers came from a pipe",
            Self::Familiar => "you have had this seed or secret before",
            Self::Known => "the secret was set by hand",
            Self::Imported => "it was played on another machine",
        }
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
    Barred(NoRecord),
    Counted { before: Records, best_round: bool, fastest_answer: bool },
}

impl Standing {
    pub fn no_record(self) -> Option<NoRecord> {
        if let Self::Barred(reason) = self { Some(reason) } else { None }
    }
}

impl Records {
    /// How a round compares with these. A tie is no record, nor is a round with no points.
    pub fn judge(self, summary: &Summary, mode: Mode, eligibility: RecordEligibility) -> Standing {
        let beats = |best: Summary| summary.rank() > best.rank();
        let counted = Standing::Counted {
            before: self,
            best_round: summary.has_scored() && self.best.is_none_or(beats),
            fastest_answer: summary.fastest.is_some_and(|time| self.is_beaten_by(time)),
        };
        NoRecord::of(summary, mode, eligibility).map_or(counted, Standing::Barred)
    }

    /// Whether an answer that took `time` is faster than the record, if there is one.
    pub fn is_beaten_by(self, time: Millis) -> bool {
        self.fastest.is_some_and(|fastest| time < fastest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Score;
    use crate::games::common::playable::Playable;
    use crate::games::common::rules::{Overrides, OwnList};
    use crate::games::rounds::list::GameKind;
    use crate::testing::{number_game, round, sprint, word_game};

    #[test]
    fn rules_keys_never_change() {
        let key = |changes: &str| round(sprint(changes, &[])).game().rules().key();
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
        assert_eq!(
            round(number_game("max_guesses = 7", 1)).game().rules().key(),
            "guess max_guesses=7"
        );
        let banana = word_game("penalty_rate = 0.25", "banana");
        assert_eq!(round(banana).game().rules().key(), "word length=6 penalty_rate=0.25");
        let list = Some(OwnList { name: "list".into(), text: "crane".to_owned().into() });
        let own = GameKind::Word
            .defaults()
            .with_overrides(&Overrides { list, ..Overrides::default() }, &mut Vec::new());
        assert_eq!(own.unwrap().key(), "word own_words=true");
    }

    #[test]
    fn only_words_are_remembered() {
        assert_eq!(word_game("", "crane").memorable_secret().as_deref(), Some("crane"));
        assert_eq!(number_game("", 1).memorable_secret(), None);
    }

    #[test]
    fn each_reason_bars_a_record() {
        let clean = Summary { ending: Ending::Completed, ..Summary::default() };
        let bar = |summary| NoRecord::of(&summary, Mode::Seeded, RecordEligibility::default());
        assert_eq!(bar(clean), None);
        assert_eq!(bar(Summary::default()), Some(NoRecord::Abandoned));
        assert_eq!(bar(Summary { ending: Ending::Lost, ..clean }), Some(NoRecord::Lost));
        assert_eq!(bar(Summary { hinted: true, ..clean }), Some(NoRecord::Hinted));
        assert_eq!(bar(Summary { paused: true, ..clean }), Some(NoRecord::Paused));
        let bar = |mode, piped, familiar| {
            NoRecord::of(&clean, mode, RecordEligibility { piped, familiar, ..Default::default() })
        };
        assert_eq!(bar(Mode::Set, false, false), None);
        assert_eq!(bar(Mode::Drill, false, false), Some(NoRecord::Drilled));
        assert_eq!(bar(Mode::Practice, false, false), Some(NoRecord::Drilled));
        assert_eq!(bar(Mode::Seeded, true, false), Some(NoRecord::Piped));
        assert_eq!(bar(Mode::Seeded, false, true), Some(NoRecord::Familiar));
    }

    #[test]
    fn rounds_rank_by_merit_then_by_the_shorter_time() {
        let round = |points, elapsed, fastest| Summary {
            ending: Ending::Completed,
            score: Score::each(points),
            ranking_score: Score::each(points),
            elapsed: Millis(elapsed),
            fastest: Some(Millis(fastest)),
            ..Summary::default()
        };
        let beats = |before: Records, summary| match before.judge(
            &summary,
            Mode::Seeded,
            RecordEligibility::default(),
        ) {
            Standing::Counted { best_round, fastest_answer, .. } => (best_round, fastest_answer),
            Standing::Barred(bar) => panic!("{bar:?}"),
        };
        let before = Records { best: Some(round(5, 100, 9)), fastest: Some(Millis(9)) };
        assert_eq!(beats(before, round(6, 200, 10)), (true, false));
        assert_eq!(beats(before, round(5, 99, 9)), (true, false));
        assert_eq!(beats(before, round(5, 100, 8)), (false, true));
        assert_eq!(beats(Records::default(), round(1, 1, 1)), (true, false));
        assert_eq!(beats(Records::default(), round(0, 1, 1)), (false, false));
        let nothing = Records { best: Some(round(0, 100, 9)), fastest: None };
        assert_eq!(beats(nothing, round(0, 99, 9)), (false, false));
    }
}
