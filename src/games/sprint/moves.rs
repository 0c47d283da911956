//! What a player's moves, and the passing of time, do to a sprint.

use super::choice::{
    SAME_NUMBER_WITHIN, choice_letter, chosen, is_number_key, number_key_letter, unshifted_letter,
};
use super::event::{Event, Refusal};
use super::game::Sprint;
use crate::coach::{Close, Miss};
use crate::engine::{Action, Ending, Game, Millis, PlayVersion, Summary};
use crate::questions::{Form, NeedsShift, Reading, Verdict, to_ascii};

impl Sprint {
    /// Takes `text` as an answer. With `retry`, a wrong one leaves the question open.
    fn answer(&mut self, now: Millis, text: &str, retry: bool) -> Result<Vec<Event>, Refusal> {
        let question = Box::new(self.question().ok_or(Refusal::TooSoon)?.clone());
        let text: String = match self.version {
            PlayVersion::V1 => text.into(),
            _ => text.chars().map(to_ascii).collect(),
        };
        let typed = chosen(&question, &text).unwrap_or(text);
        let verdict = self.grade(&typed)?;
        let took = now - self.asked_at();
        if verdict == Verdict::Correct && self.has_shown_answer() {
            return Ok(self.close(now, Close::Shown, Event::Copied));
        }
        if verdict == Verdict::Correct {
            if self.flow.counted().is_some() {
                self.progress = (self.progress.0 + 1, self.flow.clock(now));
            }
            let answered = Event::Answered { question, typed, verdict, took };
            return Ok(self.close(now, Close::Right, answered));
        }
        self.note_miss(Miss { typed: typed.as_str().into(), silent: false });
        if retry {
            let answered = Event::Answered { question, typed, verdict, took };
            return Ok(std::iter::once(answered).chain(self.hint_after_miss()).collect());
        }
        Ok(self.close(now, Close::Wrong, Event::Missed { question, typed }))
    }

    fn why_no_answer(&self, text: &str) -> Refusal {
        if self.has_choices() {
            Refusal::NotAChoice
        } else if self.version > PlayVersion::V1 && text.contains(NeedsShift::applies_to) {
            NeedsShift.into()
        } else {
            Refusal::NotANumber
        }
    }

    /// Picks the choice in `key`'s place. Someone who types the number `123` means one answer and
    /// not three, so a key that comes straight after another picks nothing.
    fn pick_by_number_key(&mut self, now: Millis, key: char) -> Result<Vec<Event>, Refusal> {
        let previous = self.last_number_key.replace(now);
        let is_alone = previous.is_none_or(|previous| now - previous >= SAME_NUMBER_WITHIN);
        if !is_alone {
            return Err(Refusal::NotAChoiceKey);
        }
        let letter = number_key_letter(key).ok_or(Refusal::NotAChoiceKey)?;
        self.answer(now, &letter.to_string(), self.rules().retry)
    }

    fn note_miss(&mut self, miss: Miss) {
        if let Some(turn) = self.flow.open_mut() {
            turn.misses.push(miss);
        }
    }

    /// Under auto-submit, erasing is the only sign that the player worked out a wrong answer.
    fn take_back(&mut self, entry: &str) -> Option<Event> {
        let is_whole = entry.chars().count() >= self.question()?.answer_text().len();
        let is_miss = self.rules().auto_submit && is_whole && self.grade(entry).is_ok();
        is_miss.then(|| self.note_miss(Miss { typed: entry.into(), silent: true }))?;
        self.hint_after_miss()
    }

    fn skip(&mut self, now: Millis, entry: &mut String) -> Result<Vec<Event>, Refusal> {
        if !self.rules().skip {
            return Err(Refusal::NoSkipping);
        }
        let question = self.question().ok_or(Refusal::NoSkipping)?;
        let skipped = Event::Skipped(Box::new(question.clone()));
        entry.clear();
        Ok(self.close(now, Close::Skipped, skipped))
    }

    /// What has been typed is the last try at the open question.
    fn last_try(&mut self, now: Millis, entry: &str) -> Vec<Event> {
        let Some(question) = self.question().cloned() else { return Vec::new() };
        self.answer(now, entry.trim(), false).unwrap_or_else(|_| {
            self.close(now, Close::TimedOut, Event::Unanswered(Box::new(question)))
        })
    }

    /// Closes the open question, and tells its `outcome` if that may be told.
    fn close(&mut self, now: Millis, close: Close, outcome: Event) -> Vec<Event> {
        self.flow.close(now, close);
        vec![if self.shows_verdicts() { outcome } else { Event::Withheld }]
    }

    /// Pausing at an open question gives free time to think, so the round can set no record. A
    /// question with a time limit of its own also ends, or the limit would test nothing.
    fn pause(&mut self, now: Millis, entry: &mut String) -> Vec<Event> {
        if self.flow.counted().is_none() {
            return Vec::new();
        }
        let has_limit = self.rules().question_seconds.is_some();
        let is_untimed = self.is_out_of_time(now) && !has_limit;
        self.paused_in_overtime |= is_untimed;
        self.paused |= !is_untimed;
        match has_limit && self.version > PlayVersion::V1 {
            true => self.last_try(now, &std::mem::take(entry)),
            false => Vec::new(),
        }
    }

    /// The choice that `line` picks, if it is one unshifted key of the top row. The letter is what
    /// is handed in, because stored rounds hold such lines that were refused.
    pub fn unshifted_choice(&self, line: &str) -> Option<char> {
        if self.has_choices() { unshifted_letter(line.parse().ok()?) } else { None }
    }

    fn has_choices(&self) -> bool {
        self.question().is_some_and(|question| question.choices().next().is_some())
    }

    fn grade(&self, text: &str) -> Result<Verdict, Refusal> {
        let question = self.question().ok_or(Refusal::TooSoon)?;
        let is_in_words = question.prompt().is_in_words();
        let fractions = self.rules().ask.numbers.contains(&Form::Fraction)
            || question.prompt().takes_fractions()
            || is_in_words;
        let number = if is_in_words { text.trim_end().trim_end_matches('%') } else { text };
        let reading = Reading::under(self.version, number, fractions)
            .ok_or_else(|| self.why_no_answer(text))?;
        Ok(question.grade(self.version, text, reading, self.rules().close_within)?)
    }
}

impl Game for Sprint {
    type Event = Event;

    fn key(&self, _entry: &str, c: char) -> Option<char> {
        self.question()?;
        match self.has_choices() {
            true => choice_letter(c).or_else(|| unshifted_letter(c)),
            false => Reading::key(self.version, c),
        }
    }

    fn takes_at_once(&self, entry: &str) -> bool {
        self.has_choices()
            || (self.rules().auto_submit && self.grade(entry) == Ok(Verdict::Correct))
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::Key(_) if self.version == PlayVersion::V1 => false,
            Action::Key(key) if self.has_choices() => is_number_key(key),
            Action::Key(key) => self.question().is_some() && NeedsShift::applies_to(key),
            Action::Skip => self.question().is_some(),
            Action::Hint(None) => self.takes_hint_requests(),
            Action::Proceed => self.flow.is_holding(),
            _ => false,
        }
    }

    fn apply(&mut self, now: Millis, action: Action, entry: &mut String) -> Vec<Event> {
        let mut events = Ok(Vec::new());
        match action {
            Action::Answer(Ok(text)) => events = self.answer(now, text, self.rules().retry),
            Action::Answer(Err(too_long)) => events = Err(too_long.into()),
            Action::Key(key) if self.has_choices() => events = self.pick_by_number_key(now, key),
            Action::Key(_) => events = Err(NeedsShift.into()),
            Action::Skip => events = self.skip(now, entry),
            Action::TakeBack => events = Ok(Vec::from_iter(self.take_back(entry))),
            Action::Proceed => self.flow.move_on(now),
            Action::Pause => events = Ok(self.pause(now, entry)),
            Action::Hint(_) => events = Ok(Vec::from_iter(self.ask_for_hint())),
        }
        events.unwrap_or_else(|refusal| vec![Event::Refused(refusal)])
    }

    /// The end of a gap or of a question's time, or the buzzer where that ends the open question.
    fn deadline(&self) -> Option<Millis> {
        let buzzer = if self.rules().overtime { None } else { self.flow.countdown_ends() };
        [self.flow.gap_ends(), self.flow.question_ends(), buzzer].into_iter().flatten().min()
    }

    fn expire(&mut self, now: Millis, entry: &mut String) -> Vec<Event> {
        if self.question_time_left(now) == Some(Millis::ZERO) {
            return [vec![Event::TimeUp], self.last_try(now, &std::mem::take(entry))].concat();
        }
        match self.flow.gap_ends() {
            Some(_) => self.flow.ask(now),
            None => self.buzzed = true,
        }
        Vec::new()
    }

    fn elapsed(&self, now: Millis) -> Millis {
        self.flow.clock(now)
    }

    fn ending(&self) -> Option<Ending> {
        (self.buzzed || self.flow.is_done()).then_some(Ending::Completed)
    }

    /// Stopping once the countdown has run out, or on the last answer, is finishing the round.
    fn ending_if_stopped(&self, now: Millis) -> Ending {
        let is_finished = self.is_out_of_time(now) || self.flow.has_asked_all();
        if is_finished { Ending::Completed } else { Ending::Abandoned }
    }

    fn summary(&self) -> Summary {
        self.figures()
    }
}
