//! The one core that play, replays, ghosts and tests all drive.

use unicode_normalization::UnicodeNormalization;

use super::input::Timed;
use super::{
    Ending, Feedback, Input, MAX_ENTRY_CHARS, Millis, Origin, Refusal, Round, Spec, Summary,
};

/// A round ends by itself after this many inputs, so that no stream of them can fill memory.
pub const MAX_INPUTS: usize = 1_000_000;

/// A game in play.
///
/// Callers give times on a clock of their own that starts with the round. The game's clock is that
/// one less the pauses, and everything stored is on the game's clock.
#[derive(Clone, Debug)]
pub struct Engine {
    spec: Spec,
    entry: String,
    log: Vec<Timed>,
    now: Millis,
    /// How far the caller's clock has run ahead during pauses.
    time_paused: Millis,
    paused: bool,
    ending: Option<Ending>,
}

impl Engine {
    pub fn new(spec: Spec) -> Self {
        Self {
            spec,
            entry: String::new(),
            log: Vec::new(),
            now: Millis::ZERO,
            time_paused: Millis::ZERO,
            paused: false,
            ending: None,
        }
    }

    /// Lets time pass. The result is the same however often this is called on the way.
    pub fn advance(&mut self, to: Millis) {
        if self.is_over() {
            return;
        }
        if self.paused {
            self.time_paused = self.time_paused.max(to - self.now);
            return;
        }
        self.now = self.now.max(to - self.time_paused);
        if let Some(buzzer) = self.buzzer().filter(|&buzzer| buzzer <= self.now) {
            self.now = buzzer;
            self.ending = Some(Ending::Completed);
        }
    }

    /// Takes an input. One that can do nothing just now is ignored, and left out of the log.
    pub fn apply(&mut self, at: Millis, input: Input) -> Option<Feedback> {
        self.advance(at);
        if !self.takes(&input) {
            return None;
        }
        let feedback = self.act(&input);
        self.log.push(Timed { at: self.now, input });
        self.ending = self.ending.or(self.spec.round.play().ending());
        if !self.is_over() && self.log.len() >= MAX_INPUTS {
            self.end();
        }
        feedback
    }

    fn takes(&self, input: &Input) -> bool {
        match input {
            _ if self.is_over() => false,
            Input::End => true,
            Input::Resume => self.paused,
            _ if self.paused => false,
            Input::Type(c) => self.key(*c).is_some(),
            Input::Erase | Input::Clear | Input::Submit => !self.entry.is_empty(),
            Input::Skip => matches!(self.round(), Round::Math(_)),
            Input::Hint(_) => matches!(self.round(), Round::Word(_)),
            Input::Line(_) | Input::Pause => true,
        }
    }

    fn act(&mut self, input: &Input) -> Option<Feedback> {
        match (input, &mut self.spec.round) {
            (Input::Type(c), _) => return self.type_key(*c),
            (Input::Erase | Input::Clear, _) => self.erase(input),
            (Input::Submit, _) => return self.submit_entry(),
            (Input::Line(text), _) => return self.submit(text),
            (Input::Skip, Round::Math(round)) => {
                let feedback = round.skip(self.now);
                if matches!(feedback, Feedback::Skipped(_)) {
                    self.entry.clear();
                }
                return Some(feedback);
            }
            (Input::Hint(word), Round::Word(round)) => {
                return Some(round.take_hint(word.as_deref().copied()));
            }
            (Input::Skip | Input::Hint(_), _) => {}
            (Input::Pause, _) => self.paused = true,
            (Input::Resume, _) => self.paused = false,
            (Input::End, _) => self.end(),
        }
        None
    }

    fn key(&self, c: char) -> Option<char> {
        let has_room = self.entry.chars().count() < MAX_ENTRY_CHARS;
        self.round().play().key(&self.entry, c).filter(|_| has_room && !c.is_control())
    }

    fn type_key(&mut self, c: char) -> Option<Feedback> {
        self.entry = self.entry.chars().chain(self.key(c)).nfc().collect();
        let at_once = self.round().as_sprint()?.takes_at_once(&self.entry);
        at_once.then(|| self.submit_entry())?
    }

    fn erase(&mut self, input: &Input) {
        let just_typed = matches!(self.log.last(), Some(Timed { input: Input::Type(_), .. }));
        if let (Round::Math(round), true) = (&mut self.spec.round, just_typed) {
            round.take_back(&self.entry);
        }
        if *input == Input::Clear {
            self.entry.clear();
        }
        self.entry.pop();
    }

    fn submit_entry(&mut self) -> Option<Feedback> {
        let entry = std::mem::take(&mut self.entry);
        self.submit(entry.trim())
    }

    fn submit(&mut self, text: &str) -> Option<Feedback> {
        match text.chars().count() {
            0 => None,
            1..=MAX_ENTRY_CHARS => Some(self.spec.round.play_mut().submit(self.now, text)),
            _ => Some(Feedback::Refused(Refusal::TooLong)),
        }
    }

    /// Stopping once the countdown has run out is finishing the round.
    fn end(&mut self) {
        let played_out = self.time_left() == Some(Millis::ZERO);
        self.ending = Some(if played_out { Ending::Completed } else { Ending::Abandoned });
    }

    fn countdown(&self) -> Option<Millis> {
        self.round().as_sprint()?.rules().round.countdown()
    }

    fn buzzer(&self) -> Option<Millis> {
        self.round().as_sprint()?.rules().round.buzzer()
    }

    /// When, on the caller's clock, the game will next change with no input.
    pub fn next_deadline(&self) -> Option<Millis> {
        self.buzzer().filter(|_| self.is_running()).map(|buzzer| buzzer + self.time_paused)
    }

    /// The input that asks the coach for a word, in a game that has one.
    pub fn hint(&self) -> Option<Input> {
        match self.round() {
            Round::Word(round) => Some(Input::Hint(round.advice().map(Box::new))),
            _ => None,
        }
    }

    pub fn origin(&self) -> &Origin {
        &self.spec.origin
    }

    pub fn round(&self) -> &Round {
        &self.spec.round
    }

    /// What has been typed and not yet handed in.
    pub fn entry(&self) -> &str {
        &self.entry
    }

    pub(super) fn log(&self) -> &[Timed] {
        &self.log
    }

    /// The game's clock, which stops when the round is paused or over.
    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn time_left(&self) -> Option<Millis> {
        self.countdown().map(|countdown| countdown - self.now)
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub fn is_running(&self) -> bool {
        !self.paused && !self.is_over()
    }

    /// A game given up with no guess is not saved, so showing its secret would give away a record.
    pub fn keeps_its_secret(&self) -> bool {
        self.round().as_sprint().is_none() && self.summary().answers == 0
    }

    /// Whether the round was ended by the limit on inputs.
    pub fn is_full(&self) -> bool {
        self.log.len() >= MAX_INPUTS
    }

    /// The round so far. One that is not over counts as abandoned.
    pub fn summary(&self) -> Summary {
        let stopped_clock =
            |timed: &Timed| timed.input == Input::Pause && Some(timed.at) < self.countdown();
        Summary {
            ending: self.ending.unwrap_or_default(),
            elapsed: self.now,
            paused: self.log.iter().any(stopped_clock),
            ..self.round().play().summary()
        }
    }
}

#[cfg(test)]
mod tests;
