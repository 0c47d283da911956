//! One sprint: what it has on show, and how it stands.

use itertools::Itertools;

use super::flow::{Phase, Position, QuestionFlow};
use super::settings::Rules;
use crate::coach::Trainer;
use crate::coach::{Close, Turn};
use crate::engine::{Contest, Input, Millis, PlayVersion, Score, Seed, Summary};
use crate::games::common::playable::Playable;
use crate::games::common::teaching::Teaching;
use crate::questions::{Question, Questions, Source};
use crate::settings::SettingError;

#[derive(Clone, Debug)]
pub struct Sprint {
    pub(super) version: PlayVersion,
    pub(super) flow: QuestionFlow,
    pub(super) teaching: Teaching,
    /// When a number key was last pressed at a question with choices.
    pub(super) last_number_key: Option<Millis>,
    /// How many answers have been right, and when on the round's clock the latest was.
    pub(super) progress: (usize, Millis),
    /// Whether the countdown ran out under rules with no overtime.
    pub(super) buzzed: bool,
    /// Whether the clock was stopped while it still counted toward the rank.
    pub(super) paused: bool,
    /// Whether it was stopped in overtime, which costs only the last answer's claim to be fastest.
    pub(super) paused_in_overtime: bool,
}

impl Sprint {
    /// Of a listed source, the first questions are the warm-ups.
    pub fn new(rules: Rules, seed: Seed, source: Source) -> Result<Self, SettingError> {
        let questions = Questions::new(&rules.ask, seed, source)?;
        Ok(Self {
            version: PlayVersion::default(),
            flow: QuestionFlow::new(rules, questions),
            teaching: Teaching::default(),
            last_number_key: None,
            progress: (0, Millis::ZERO),
            buzzed: false,
            paused: false,
            paused_in_overtime: false,
        })
    }

    /// The same sprint, to be graded by the rules of play of `version`.
    pub fn under(self, version: PlayVersion) -> Self {
        Self { version, ..self }
    }

    pub fn taught_by(self, teaching: Teaching) -> Self {
        Self { teaching, ..self }
    }

    pub fn rules(&self) -> &Rules {
        &self.flow.rules
    }

    pub fn phase(&self, now: Millis) -> Phase<'_> {
        if self.buzzed { Phase::Over } else { self.flow.phase(now) }
    }

    pub fn position(&self) -> Position {
        self.flow.position()
    }

    /// Whether the player is told how each answer went. If not, nothing in play may show the score,
    /// the fastest answers or a lead, since each would give that away.
    pub fn shows_verdicts(&self) -> bool {
        self.rules().feedback
    }

    /// The open question, which may be a warm-up.
    pub fn question(&self) -> Option<&Question> {
        self.flow.open().map(|turn| &turn.question)
    }

    pub fn closed(&self) -> &[Turn] {
        &self.flow.closed
    }

    /// Every counted question asked, the open one last.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = &Turn> {
        self.closed().iter().chain(self.flow.counted())
    }

    /// The open question and all that would follow it, leaving out warm-ups.
    pub fn upcoming(&self) -> impl Iterator<Item = Question> {
        self.flow.upcoming()
    }

    /// When the open question was asked.
    pub fn asked_at(&self) -> Millis {
        self.flow.asked_at
    }

    /// How many answers have been right, and when on the round's clock the latest was.
    pub fn progress(&self) -> (usize, Millis) {
        self.progress
    }

    /// What the countdown shows, if there is one.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        self.rules().countdown().map(|countdown| countdown - self.flow.clock(now))
    }

    /// What is left of the open question's own time, if it has a limit.
    pub fn question_time_left(&self, now: Millis) -> Option<Millis> {
        self.flow.question_ends().map(|end| end - now)
    }

    pub fn is_out_of_time(&self, now: Millis) -> bool {
        self.time_left(now) == Some(Millis::ZERO)
    }

    /// The right answers, less a last one that the player had paused at in overtime.
    fn timed(&self) -> impl Iterator<Item = &Turn> {
        let untimed = usize::from(self.paused_in_overtime && self.question().is_none());
        self.closed()[..self.closed().len() - untimed].iter().filter(|turn| turn.is_right())
    }

    /// The `count` fastest right answers, fastest first.
    pub fn fastest(&self, count: usize) -> impl Iterator<Item = &Turn> {
        let ranked =
            self.timed().enumerate().k_smallest_by_key(count, |(order, turn)| (turn.time, *order));
        ranked.map(|(_, turn)| turn)
    }

    /// Whether the last question closed is to be hailed as the fastest right answer so far.
    pub fn last_is_fastest(&self) -> bool {
        let pair = self.fastest(1).next().zip(self.closed().last());
        self.shows_verdicts() && pair.is_some_and(|(a, b)| std::ptr::eq(a, b))
    }

    pub fn mean_time(&self) -> Option<Millis> {
        self.timed().map(|turn| turn.time).sum::<Millis>().over(self.timed().count())
    }

    /// Right answers since the last miss; none where that would give verdicts away.
    pub fn streak(&self) -> usize {
        let clean = self.log().rev().take_while_inclusive(|turn| turn.stumbles() == 0);
        clean.filter(|turn| self.shows_verdicts() && turn.is_right()).count()
    }

    /// The streak that the latest miss ended, unless a miss came just before that one.
    pub fn broken_streak(&self) -> usize {
        let mut turns = self.log().rev().skip_while(|turn| turn.stumbles() == 0);
        let is_first_miss = turns.next().is_some_and(|turn| turn.stumbles() == 1);
        let clean = turns.take_while_inclusive(|turn| turn.stumbles() == 0);
        clean.filter(|turn| is_first_miss && turn.is_right()).count()
    }

    fn penalties(&self) -> usize {
        self.log().map(Turn::penalties).sum()
    }

    pub fn score(&self) -> Score {
        let passes = self.log().filter(|turn| turn.was_passed()).count();
        Score::each(self.progress.0)
            .less(self.rules().wrong_penalty, self.penalties() - passes)
            .less(self.rules().skip_cost(), passes)
    }

    pub(super) fn figures(&self) -> Summary {
        let (score, correct, contest) = (self.score(), self.progress.0, self.rules().contest());
        let first_try = self.log().filter(|turn| turn.is_first_try()).count();
        // Under auto-submit a wrong answer that was erased lowers the accuracy, but not the rank.
        let unpunished = self.log().filter(|turn| turn.is_right() && turn.stumbles() == 0).count();
        let copied = self.log().filter(|turn| turn.close == Close::Shown).count();
        Summary {
            score,
            ranking_score: if contest == Contest::FirstTries {
                Score::each(unpunished)
            } else {
                score
            },
            answers: correct + copied + self.penalties(),
            attempted: self.log().filter(|turn| turn.is_right() || turn.was_missed()).count(),
            correct,
            first_try,
            fastest: self.timed().map(|turn| turn.time).min(),
            hinted: self.log().any(|turn| turn.asked_for_hint),
            paused: self.paused,
            contest,
            ..Summary::default()
        }
    }
}

impl Playable for Sprint {
    fn trainer(&self) -> Option<&Trainer> {
        Sprint::trainer(self)
    }

    fn version(&self) -> PlayVersion {
        self.version
    }

    fn asked(&self) -> Vec<String> {
        let counted = self.log().map(|turn| &turn.question);
        self.flow.warm_ups.iter().chain(counted).map(Question::to_string).collect()
    }

    fn turns(&self, end: Millis) -> Vec<Turn> {
        let open =
            self.flow.counted().cloned().map(|turn| Turn { time: end - self.asked_at(), ..turn });
        self.closed().iter().cloned().chain(open).collect()
    }

    fn teaching(&self) -> Teaching {
        self.teaching.clone()
    }

    fn hint(&self) -> Option<Input> {
        self.rules().hints.then_some(Input::Hint(None))
    }

    fn countdown(&self) -> Option<Millis> {
        self.rules().countdown()
    }

    fn closing(&self, summary: &Summary) -> Vec<String> {
        let count = format!("You got {} correct in {} seconds.", summary.correct, summary.elapsed);
        let fastest = summary.fastest.map(|time| format!("Fastest answer: {time} seconds."));
        let net_score = self.rules().has_penalty().then(|| format!("Score: {}", summary.score));
        std::iter::once(count).chain(fastest).chain(net_score).collect()
    }
}
