//! One sprint: the open question and the turns before it.

use itertools::Itertools;

use super::event::{Event, Refusal};
use super::settings::Rules;
use crate::coach::{Close, Miss, Turn};
use crate::engine::{Action, Contest, Ending, Game, Millis, Score, Seed, Summary};
use crate::games::playable::Playable;
use crate::questions::{CHOICE_LETTERS, Form, Question, Questions, Reading, Source, Verdict};
use crate::settings::SettingError;

#[derive(Clone, Debug)]
pub struct Sprint {
    rules: Rules,
    questions: Questions,
    closed: Vec<Turn>,
    /// `None` once the last question has closed.
    open: Option<Turn>,
    asked_at: Millis,
    /// How many answers have been right, and when the latest was.
    progress: (usize, Millis),
    buzzed: bool,
    /// Whether the clock was stopped while it still counted toward the rank.
    paused: bool,
    /// Whether it was stopped in overtime, which costs only the last answer's claim to be fastest.
    paused_in_overtime: bool,
}

impl Sprint {
    pub fn new(rules: Rules, seed: Seed, source: Source) -> Result<Self, SettingError> {
        let mut questions = Questions::new(&rules.ask, seed, source)?;
        let open = Some(Turn::new(questions.draw()));
        let (closed, asked_at, progress, buzzed, paused, paused_in_overtime) = Default::default();
        Ok(Self {
            rules,
            questions,
            closed,
            open,
            asked_at,
            progress,
            buzzed,
            paused,
            paused_in_overtime,
        })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The open question.
    pub fn question(&self) -> Option<&Question> {
        self.open.as_ref().map(|turn| &turn.question)
    }

    pub fn closed(&self) -> &[Turn] {
        &self.closed
    }

    /// Every question asked, the open one last.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = &Turn> {
        self.closed.iter().chain(&self.open)
    }

    /// The open question and all that would follow it.
    pub fn upcoming(&self) -> impl Iterator<Item = Question> {
        self.question().cloned().into_iter().chain(self.questions.clone())
    }

    /// When the open question was asked.
    pub fn asked_at(&self) -> Millis {
        self.asked_at
    }

    /// How many answers have been right, and when the latest was.
    pub fn progress(&self) -> (usize, Millis) {
        self.progress
    }

    /// What the countdown shows, if there is one.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        self.rules.countdown().map(|countdown| countdown - now)
    }

    pub fn is_out_of_time(&self, now: Millis) -> bool {
        self.time_left(now) == Some(Millis::ZERO)
    }

    /// The right answers whose times can be trusted.
    fn timed(&self) -> impl Iterator<Item = &Turn> {
        let untimed = usize::from(self.paused_in_overtime && self.open.is_none());
        self.closed[..self.closed.len() - untimed].iter().filter(|turn| turn.is_right())
    }

    /// The `count` fastest right answers, fastest first.
    pub fn fastest(&self, count: usize) -> impl Iterator<Item = &Turn> {
        let ranked =
            self.timed().enumerate().k_smallest_by_key(count, |(order, turn)| (turn.time, *order));
        ranked.map(|(_, turn)| turn)
    }

    /// Whether the last question closed is the fastest right answer so far.
    pub fn last_is_fastest(&self) -> bool {
        self.fastest(1).next().zip(self.closed.last()).is_some_and(|(a, b)| std::ptr::eq(a, b))
    }

    pub fn mean_time(&self) -> Option<Millis> {
        self.timed().map(|turn| turn.time).sum::<Millis>().over(self.timed().count())
    }

    /// Right answers since the last miss.
    pub fn streak(&self) -> usize {
        let clean = self.log().rev().take_while_inclusive(|turn| turn.penalties() == 0);
        clean.filter(|turn| turn.is_right()).count()
    }

    fn penalties(&self) -> usize {
        self.log().map(Turn::penalties).sum()
    }

    pub fn score(&self) -> Score {
        Score::each(self.progress.0).less(self.rules.wrong_penalty, self.penalties())
    }

    fn answer(&mut self, now: Millis, text: &str) -> Result<Event, Refusal> {
        let typed = self.choice(text).unwrap_or_else(|| text.into());
        let refusal = if self.has_choices() { Refusal::NotAChoice } else { Refusal::NotANumber };
        let (verdict, turn) = self.grade(&typed).zip(self.open.as_mut()).ok_or(refusal)?;
        let (question, took) = (Box::new(turn.question.clone()), now - self.asked_at);
        if verdict == Verdict::Correct {
            self.progress = (self.progress.0 + 1, now);
            self.close(now, Close::Right);
            return Ok(Event::Answered { question, typed, verdict, took });
        }
        turn.misses.push(Miss { typed: typed.as_str().into(), silent: false });
        if self.rules.retry {
            return Ok(Event::Answered { question, typed, verdict, took });
        }
        self.close(now, Close::Wrong);
        Ok(Event::Missed { question, typed })
    }

    /// Under auto-submit, erasing is the only sign that the player worked out a wrong answer.
    fn take_back(&mut self, entry: &str) {
        if self.rules.auto_submit
            && self.grade(entry).is_some()
            && let Some(turn) = &mut self.open
            && entry.chars().count() >= turn.question.answer_text().len()
        {
            turn.misses.push(Miss { typed: entry.into(), silent: true });
        }
    }

    fn skip(&mut self, now: Millis, entry: &mut String) -> Result<Event, Refusal> {
        let question = self.question().filter(|_| self.rules.skip).ok_or(Refusal::NoSkipping)?;
        let skipped = Event::Skipped(Box::new(question.clone()));
        entry.clear();
        self.close(now, Close::Skipped);
        Ok(skipped)
    }

    fn has_choices(&self) -> bool {
        self.question().is_some_and(|question| question.choices().next().is_some())
    }

    fn grade(&self, text: &str) -> Option<Verdict> {
        let reading = Reading::of(text, self.rules.ask.numbers.contains(&Form::Fraction))?;
        Some(Verdict::of(reading, self.question()?.answer(), self.rules.close_within))
    }

    /// The choice that `text` picks, written out. A digit that is itself a choice means that number.
    fn choice(&self, text: &str) -> Option<String> {
        let (question, picked) = (self.question()?, choice_letter(text.parse().ok()?)?);
        let written =
            || question.choices().map(|(letter, choice)| (letter, question.write(choice)));
        let chosen = written().find(|(_, choice)| choice == text);
        chosen.or_else(|| written().find(|&(letter, _)| letter == picked)).map(|(_, choice)| choice)
    }

    fn close(&mut self, now: Millis, close: Close) {
        let time = now - self.asked_at;
        self.closed.extend(self.open.take().map(|turn| Turn { time, close, ..turn }));
        self.asked_at = now;
        let all_asked = self.rules.questions.is_some_and(|count| self.closed.len() >= count.into());
        if !self.is_out_of_time(now) && !all_asked {
            self.open = Some(Turn::new(self.questions.draw()));
        }
    }
}

/// A choice is picked by its letter, or by its place from 1.
fn choice_letter(key: char) -> Option<char> {
    let mut keys = ('1'..).zip(CHOICE_LETTERS);
    keys.find(|&(digit, letter)| key == digit || key.to_ascii_lowercase() == letter)
        .map(|(_, letter)| letter)
}

impl Game for Sprint {
    type Event = Event;

    fn key(&self, _entry: &str, c: char) -> Option<char> {
        if self.has_choices() { choice_letter(c) } else { Reading::allows(c).then_some(c) }
    }

    fn takes_at_once(&self, entry: &str) -> bool {
        self.has_choices()
            || (self.rules.auto_submit && self.grade(entry) == Some(Verdict::Correct))
    }

    fn offers(&self, action: Action) -> bool {
        action == Action::Skip
    }

    fn apply(&mut self, now: Millis, action: Action, entry: &mut String) -> Vec<Event> {
        let mut event = None;
        match action {
            Action::Answer(text) => {
                event = Some(text.map_err(Refusal::from).and_then(|text| self.answer(now, text)))
            }
            Action::Skip => event = Some(self.skip(now, entry)),
            Action::TakeBack => self.take_back(entry),
            Action::Pause if self.is_out_of_time(now) => self.paused_in_overtime = true,
            Action::Pause => self.paused = true,
            _ => {}
        }
        event.map(|event| event.unwrap_or_else(Event::Refused)).into_iter().collect()
    }

    /// The buzzer, under rules where it ends the open question.
    fn deadline(&self) -> Option<Millis> {
        self.rules.countdown().filter(|_| !self.rules.overtime)
    }

    fn expire(&mut self, _now: Millis, _entry: &mut String) -> Vec<Event> {
        self.buzzed = true;
        Vec::new()
    }

    fn ending(&self) -> Option<Ending> {
        (self.buzzed || self.open.is_none()).then_some(Ending::Completed)
    }

    /// Stopping once the countdown has run out is finishing the round.
    fn ending_if_stopped(&self, now: Millis) -> Ending {
        if self.is_out_of_time(now) { Ending::Completed } else { Ending::Abandoned }
    }

    fn summary(&self) -> Summary {
        let (score, correct, contest) = (self.score(), self.progress.0, self.rules.contest());
        let first_try = self.log().filter(|turn| turn.is_first_try()).count();
        Summary {
            score,
            merit: if contest == Contest::FirstTries { Score::each(first_try) } else { score },
            answers: correct + self.penalties(),
            attempted: self.log().filter(|turn| turn.is_right() || turn.penalties() > 0).count(),
            correct,
            first_try,
            fastest: self.timed().map(|turn| turn.time).min(),
            paused: self.paused,
            contest,
            ..Summary::default()
        }
    }
}

impl Playable for Sprint {
    fn asked(&self) -> Vec<String> {
        self.log().map(|turn| turn.question.to_string()).collect()
    }

    fn turns(&self, end: Millis) -> Vec<Turn> {
        let open = self.open.clone().map(|turn| Turn { time: end - self.asked_at, ..turn });
        self.closed.iter().cloned().chain(open).collect()
    }

    fn closing(&self, summary: &Summary) -> Vec<String> {
        let count = format!("You got {} correct in {} seconds.", summary.correct, summary.elapsed);
        let fastest = summary.fastest.map(|time| format!("Fastest answer: {time} seconds."));
        let net_score = self.rules.has_penalty().then(|| format!("Score: {}", summary.score));
        std::iter::once(count).chain(fastest).chain(net_score).collect()
    }
}
