//! From one question to the next: warm-ups, held answers, gaps and the round's clock.
//!
//! Times given and taken are the engine's. The round's clock runs only while a question that counts
//! is open, so it is always the sum of the turns' times.

use super::settings::Rules;
use crate::coach::{Close, Trainer, Turn};
use crate::engine::Millis;
use crate::questions::{Question, Questions};

/// With no set number of questions, warm-ups come from this far along the seed's sequence.
const LONG_ROUND: u16 = 200;

/// What a sprint has on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase<'a> {
    Asking(&'a Question),
    /// The answer to this question stays up until a key is pressed.
    Holding(&'a Question),
    /// The next question comes in this long.
    Gap(Millis),
    Over,
}

/// Which question a sprint is at, from 1. In a gap it is the one to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    WarmUp(usize),
    Counted(usize),
}

#[derive(Clone, Debug)]
enum State {
    Asking(Turn),
    Holding(Question),
    Gap { until: Millis },
    Done,
}

#[derive(Clone, Debug)]
pub struct QuestionFlow {
    pub rules: Rules,
    pub warm_ups: Vec<Question>,
    /// The counted questions that have closed.
    pub closed: Vec<Turn>,
    /// When the latest question was asked.
    pub asked_at: Millis,
    questions: Questions,
    /// In Train, it chooses the questions instead.
    pub trainer: Option<Box<Trainer>>,
    /// How many questions have closed, warm-ups included.
    pub passed: usize,
    /// The round's clock when the latest question closed.
    spent: Millis,
    state: State,
}

impl QuestionFlow {
    pub fn new(rules: Rules, mut questions: Questions) -> Self {
        let length = rules.questions.unwrap_or(LONG_ROUND);
        let warm_ups = questions.warm_ups(rules.warm_up.into(), length.into());
        let mut flow = Self {
            rules,
            warm_ups,
            closed: Vec::new(),
            asked_at: Millis::ZERO,
            questions,
            trainer: None,
            passed: 0,
            spent: Millis::ZERO,
            state: State::Done,
        };
        flow.ask(Millis::ZERO);
        flow
    }

    pub fn phase(&self, now: Millis) -> Phase<'_> {
        match &self.state {
            State::Asking(turn) => Phase::Asking(&turn.question),
            State::Holding(question) => Phase::Holding(question),
            State::Gap { until } => Phase::Gap(*until - now),
            State::Done => Phase::Over,
        }
    }

    pub fn position(&self) -> Position {
        let is_ahead = matches!(self.state, State::Asking(_) | State::Gap { .. });
        match self.passed + usize::from(is_ahead) {
            number if number <= self.warm_ups.len() => Position::WarmUp(number),
            number => Position::Counted(number - self.warm_ups.len()),
        }
    }

    /// The open turn, warm-up or not.
    pub fn open(&self) -> Option<&Turn> {
        if let State::Asking(turn) = &self.state { Some(turn) } else { None }
    }

    pub fn open_mut(&mut self) -> Option<&mut Turn> {
        if let State::Asking(turn) = &mut self.state { Some(turn) } else { None }
    }

    /// The open turn, if it counts.
    pub fn counted(&self) -> Option<&Turn> {
        if self.passed >= self.warm_ups.len() { self.open() } else { None }
    }

    /// The open question that counts, and all that would follow it.
    pub fn upcoming(&self) -> impl Iterator<Item = Question> {
        self.counted().map(|turn| turn.question.clone()).into_iter().chain(self.questions.clone())
    }

    pub fn is_holding(&self) -> bool {
        matches!(self.state, State::Holding(_))
    }

    pub fn is_done(&self) -> bool {
        matches!(self.state, State::Done)
    }

    /// Whether the round has had its last question.
    pub fn has_asked_all(&self) -> bool {
        self.rules.questions.is_some_and(|count| self.closed.len() >= count.into())
            || self.rules.countdown().is_some_and(|countdown| self.spent >= countdown)
    }

    /// How much of the round has gone, from 0 to 1.
    fn share_done(&self) -> f64 {
        match (self.rules.countdown(), self.rules.questions) {
            (Some(countdown), _) => self.spent.0 as f64 / countdown.0 as f64,
            (None, count) => self.closed.len() as f64 / f64::from(count.unwrap_or(LONG_ROUND)),
        }
    }

    pub fn clock(&self, now: Millis) -> Millis {
        self.spent + self.counted().map_or(Millis::ZERO, |_| now - self.asked_at)
    }

    /// When the countdown will run out, if it is running.
    pub fn countdown_ends(&self) -> Option<Millis> {
        self.counted().and(self.rules.countdown()).map(|all| self.asked_at + (all - self.spent))
    }

    pub fn question_ends(&self) -> Option<Millis> {
        self.open().and(self.rules.question_limit()).map(|limit| self.asked_at + limit)
    }

    pub fn gap_ends(&self) -> Option<Millis> {
        if let State::Gap { until } = self.state { Some(until) } else { None }
    }

    /// Closes the open question, and goes on to whatever follows it.
    pub fn close(&mut self, now: Millis, close: Close) {
        let Some(question) = self.open().map(|turn| turn.question.clone()) else { return };
        let time = now - self.asked_at;
        self.spent = self.clock(now);
        self.closed.extend(self.counted().cloned().map(|turn| Turn { time, close, ..turn }));
        if let Some((trainer, turn)) = self.trainer.as_mut().zip(self.closed.last()) {
            trainer.learn(turn);
        }
        self.passed += 1;
        if self.rules.pause_after_miss && close != Close::Right {
            self.state = State::Holding(question);
        } else {
            self.move_on(now);
        }
    }

    /// Leaves a closed question behind.
    pub fn move_on(&mut self, now: Millis) {
        match self.rules.gap_seconds {
            _ if self.has_asked_all() => self.state = State::Done,
            0 => self.ask(now),
            gap => self.state = State::Gap { until: now + Millis::from_seconds(gap) },
        }
    }

    pub fn ask(&mut self, now: Millis) {
        let done = self.share_done();
        let question = match (self.warm_ups.get(self.passed), &mut self.trainer) {
            (Some(warm_up), _) => warm_up.clone(),
            (None, Some(trainer)) => trainer.next_question(done),
            (None, None) => self.questions.draw(),
        };
        self.state = State::Asking(Turn::new(question));
        self.asked_at = now;
    }
}
