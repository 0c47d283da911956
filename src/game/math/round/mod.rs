//! One sprint: the open question and the log of those before it.

use itertools::Itertools;

use super::turn::Miss;
use super::{CHOICE_LETTERS, Close, Question, Questions, Rules, Source, Turn, Verdict, best_time};
use crate::game::round::Play;
use crate::game::setting::Fault;
use crate::game::{Ending, Feedback, Form, Millis, Reading, Refusal, Score, Seed, Summary};

#[derive(Clone, Debug)]
pub struct Round {
    rules: Rules,
    questions: Questions,
    closed: Vec<Turn>,
    /// `None` once the last question has closed.
    open: Option<(Question, Turn)>,
    asked_at: Millis,
}

impl Round {
    pub fn new(rules: Rules, seed: Seed, source: Source) -> Result<Self, Fault> {
        let questions = Questions::new(&rules.ask, seed, source)?;
        let mut round =
            Self { rules, questions, closed: Vec::new(), open: None, asked_at: Millis::ZERO };
        round.ask();
        Ok(round)
    }

    fn ask(&mut self) {
        let question = self.questions.draw();
        let turn = Turn::new(&question);
        self.open = Some((question, turn));
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The open question.
    pub fn question(&self) -> Option<&Question> {
        self.open.as_ref().map(|(question, _)| question)
    }

    pub fn open(&self) -> Option<&Turn> {
        self.open.as_ref().map(|(_, turn)| turn)
    }

    pub fn closed(&self) -> &[Turn] {
        &self.closed
    }

    /// Every question asked, the open one last.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &Turn> {
        self.closed.iter().chain(self.open())
    }

    /// The open question and all that would follow it.
    pub fn upcoming(&self) -> impl Iterator<Item = Question> {
        self.question().cloned().into_iter().chain(self.questions.clone())
    }

    /// When the open question was asked.
    pub fn asked_at(&self) -> Millis {
        self.asked_at
    }

    pub fn right(&self) -> impl Iterator<Item = &Turn> {
        self.closed.iter().filter(|turn| turn.is_right())
    }

    /// The `count` fastest right answers, fastest first.
    pub fn fastest(&self, count: usize) -> impl Iterator<Item = &Turn> {
        let ranked =
            self.right().enumerate().k_smallest_by_key(count, |(order, turn)| (turn.time, *order));
        ranked.map(|(_, turn)| turn)
    }

    /// Whether the last question closed was answered faster than every right one before it.
    pub fn just_set_fastest(&self) -> bool {
        self.closed.split_last().is_some_and(|(last, earlier)| {
            let earlier = earlier.iter().filter(|turn| turn.is_right()).map(|turn| turn.time);
            last.is_right() && best_time(earlier).is_some_and(|best| last.time < best)
        })
    }

    pub fn mean_time(&self) -> Option<Millis> {
        self.right().map(|turn| turn.time).sum::<Millis>().over(self.right().count())
    }

    /// Right answers since the last miss.
    pub fn streak(&self) -> usize {
        let clean = self.turns().rev().take_while_inclusive(|turn| turn.penalties() == 0);
        clean.filter(|turn| turn.is_right()).count()
    }

    fn penalties(&self) -> usize {
        self.turns().map(Turn::penalties).sum()
    }

    pub fn score(&self) -> Score {
        Score::each(self.right().count()).less(self.rules.round.wrong_penalty, self.penalties())
    }

    /// Whether `entry` is handed in without Enter.
    pub(in crate::game) fn takes_at_once(&self, entry: &str) -> bool {
        self.has_choices()
            || (self.rules.round.auto_submit && self.grade(entry) == Some(Verdict::Correct))
    }

    /// Notes that the player has begun to erase `entry`. Under auto-submit, that is the only sign
    /// that they worked out a wrong answer.
    pub(in crate::game) fn take_back(&mut self, entry: &str) {
        if self.rules.round.auto_submit
            && self.grade(entry).is_some()
            && let Some((question, turn)) = &mut self.open
            && entry.chars().count() >= question.answer_text().len()
        {
            turn.misses.push(Miss { typed: entry.into(), silent: true });
        }
    }

    pub(in crate::game) fn skip(&mut self, now: Millis) -> Feedback {
        match self.question().filter(|_| self.rules.round.skip) {
            Some(question) => {
                let feedback = Feedback::Skipped(Box::new(question.clone()));
                self.close(now, Close::Skipped);
                feedback
            }
            None => Feedback::Refused(Refusal::NoSkipping),
        }
    }

    fn has_choices(&self) -> bool {
        self.question().is_some_and(|question| question.choices().next().is_some())
    }

    fn read(&self, text: &str) -> Option<Reading> {
        Reading::of(text, self.rules.ask.numbers.contains(&Form::Fraction))
    }

    fn grade(&self, text: &str) -> Option<Verdict> {
        let answer = self.question()?.answer();
        Some(Verdict::of(self.read(text)?, answer, self.rules.round.close_within))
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
        self.closed.extend(self.open.take().map(|(_, turn)| Turn { time, close, ..turn }));
        self.asked_at = now;
        let rules = &self.rules.round;
        let out_of_time = rules.countdown().is_some_and(|countdown| now >= countdown);
        let all_asked = rules.questions.is_some_and(|count| self.closed.len() >= count.into());
        if !out_of_time && !all_asked {
            self.ask();
        }
    }
}

/// A choice is picked by its letter, or by its place from 1.
fn choice_letter(key: char) -> Option<char> {
    let mut keys = ('1'..).zip(CHOICE_LETTERS);
    keys.find(|&(digit, letter)| key == digit || key.to_ascii_lowercase() == letter)
        .map(|(_, letter)| letter)
}

impl Play for Round {
    fn key(&self, _entry: &str, c: char) -> Option<char> {
        if self.has_choices() { choice_letter(c) } else { Reading::allows(c).then_some(c) }
    }

    fn submit(&mut self, now: Millis, text: &str) -> Feedback {
        let typed = self.choice(text).unwrap_or_else(|| text.into());
        let refusal = if self.has_choices() { Refusal::NotAChoice } else { Refusal::NotANumber };
        let (Some(verdict), Some((question, turn))) = (self.grade(&typed), &mut self.open) else {
            return Feedback::Refused(refusal);
        };
        if verdict == Verdict::Correct {
            self.close(now, Close::Right);
            return Feedback::Graded { typed, verdict };
        }
        turn.misses.push(Miss { typed: typed.as_str().into(), silent: false });
        if self.rules.round.retry {
            return Feedback::Graded { typed, verdict };
        }
        let feedback = Feedback::Missed(Box::new(question.clone()));
        self.close(now, Close::Wrong);
        feedback
    }

    fn ending(&self) -> Option<Ending> {
        self.open.is_none().then_some(Ending::Completed)
    }

    fn summary(&self) -> Summary {
        let (score, correct) = (self.score(), self.right().count());
        let first_try = self.turns().filter(|turn| turn.is_first_try()).count();
        Summary {
            score,
            // With no clock, every question is got right in the end.
            merit: if self.rules.round.seconds.is_some() { score } else { Score::each(first_try) },
            answers: correct + self.penalties(),
            attempted: self.turns().filter(|turn| turn.is_right() || turn.penalties() > 0).count(),
            correct,
            first_try,
            fastest: best_time(self.right().map(|turn| turn.time)),
            ..Summary::default()
        }
    }

    fn asked(&self) -> Vec<String> {
        self.turns().map(|turn| turn.written.to_string()).collect()
    }
}

#[cfg(test)]
mod tests;
