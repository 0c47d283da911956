//! The one core that play, replays, ghosts and tests all drive.

use unicode_normalization::UnicodeNormalization;

use super::game::{Action, Game, TooLong};
use super::input::{Input, MAX_ENTRY_CHARS, Timed};
use super::millis::Millis;
use super::summary::{Ending, Summary};

/// A round ends by itself after this many inputs, so that no stream of them can fill memory.
const MAX_INPUTS: usize = 1_000_000;

/// A game in play.
///
/// Callers give times on a clock of their own that starts with the round. The game's clock is that
/// one less the pauses, and events and everything stored are on the game's clock.
#[derive(Clone, Debug)]
pub struct Engine<G> {
    game: G,
    entry: String,
    log: Vec<Timed>,
    now: Millis,
    /// How far the caller's clock has run ahead during pauses.
    time_paused: Millis,
    /// Where the game's clock stood when the caller's started: not zero for a daily that was set aside.
    resumed_from: Millis,
    paused: bool,
    /// Set when the player, or the limit on inputs, ended the game early.
    stopped: Option<Ending>,
}

impl<G: Game> Engine<G> {
    pub fn new(game: G) -> Self {
        Self {
            game,
            entry: String::new(),
            log: Vec::new(),
            now: Millis::ZERO,
            time_paused: Millis::ZERO,
            resumed_from: Millis::ZERO,
            paused: false,
            stopped: None,
        }
    }

    /// Resumes a game for a new caller, whose clock starts now.
    pub fn carry_on(&mut self) {
        (self.resumed_from, self.time_paused) = (self.now, Millis::ZERO);
        self.update(Millis::ZERO, Some(Input::Resume));
    }

    /// Runs every deadline up to `to`, then the input, and says what happened when. The events are
    /// the same however often this is called on the way. An input that can do nothing just now is
    /// ignored, and left out of the log.
    pub fn update(&mut self, to: Millis, input: Option<Input>) -> Vec<(Millis, G::Event)> {
        let mut events = self.advance(to);
        // At "press any key", every key is logged as the same input.
        let input =
            input.map(|it| if self.awaits_key() && it.is_move() { Input::Submit } else { it });
        if let Some(input) = input.filter(|input| self.accepts(input)) {
            let happened = self.act(&input);
            events.extend(happened.into_iter().map(|event| (self.now, event)));
            self.log.push(Timed { at: self.now, input });
            if self.is_full() && !self.is_over() {
                self.stop();
            }
        }
        events
    }

    fn advance(&mut self, to: Millis) -> Vec<(Millis, G::Event)> {
        let to = to + self.resumed_from;
        if self.paused {
            self.time_paused = self.time_paused.max(to - self.now);
        }
        let to = self.now.max(to - self.time_paused);
        let mut events = Vec::new();
        while self.is_running() {
            let Some(due) = self.game.deadline().filter(|&due| due <= to) else {
                self.now = to;
                break;
            };
            self.now = self.now.max(due);
            let happened = self.game.expire(self.now, &mut self.entry);
            events.extend(happened.into_iter().map(|event| (self.now, event)));
        }
        events
    }

    fn accepts(&self, input: &Input) -> bool {
        match input {
            _ if self.is_over() => false,
            Input::End => true,
            Input::Resume => self.paused,
            _ if self.paused => false,
            Input::Submit if self.awaits_key() => true,
            Input::Type(c) => self.game.offers(Action::Key(*c)) || self.key(*c).is_some(),
            Input::Erase | Input::Clear | Input::Submit => !self.entry.is_empty(),
            Input::Skip => self.game.offers(Action::Skip),
            Input::Hint(hint) => self.game.offers(Action::Hint(hint.as_deref())),
            Input::Line(_) | Input::Pause => true,
        }
    }

    fn act(&mut self, input: &Input) -> Vec<G::Event> {
        match input {
            Input::Type(c) if self.game.offers(Action::Key(*c)) => self.apply(Action::Key(*c)),
            Input::Type(c) => self.type_key(*c),
            Input::Erase | Input::Clear => self.erase(*input == Input::Clear),
            Input::Submit if self.awaits_key() => self.apply(Action::Proceed),
            Input::Submit => self.submit_entry(),
            Input::Line(text) => self.submit(text),
            Input::Skip => self.apply(Action::Skip),
            Input::Hint(hint) => self.apply(Action::Hint(hint.as_deref())),
            Input::Pause => {
                self.paused = true;
                self.apply(Action::Pause)
            }
            Input::Resume => {
                self.paused = false;
                Vec::new()
            }
            Input::End => {
                self.stop();
                Vec::new()
            }
        }
    }

    fn awaits_key(&self) -> bool {
        self.game.offers(Action::Proceed)
    }

    fn apply(&mut self, action: Action) -> Vec<G::Event> {
        self.game.apply(self.now, action, &mut self.entry)
    }

    fn key(&self, c: char) -> Option<char> {
        let has_room = self.entry.chars().count() < MAX_ENTRY_CHARS;
        if has_room && !c.is_control() { self.game.key(&self.entry, c) } else { None }
    }

    fn type_key(&mut self, c: char) -> Vec<G::Event> {
        self.entry = self.entry.chars().chain(self.key(c)).nfc().collect();
        if self.game.takes_at_once(&self.entry) { self.submit_entry() } else { Vec::new() }
    }

    fn erase(&mut self, all: bool) -> Vec<G::Event> {
        let just_typed = matches!(self.log.last(), Some(Timed { input: Input::Type(_), .. }));
        let events = if just_typed { self.apply(Action::TakeBack) } else { Vec::new() };
        if all {
            self.entry.clear();
        }
        self.entry.pop();
        events
    }

    fn submit_entry(&mut self) -> Vec<G::Event> {
        let entry = std::mem::take(&mut self.entry);
        self.submit(entry.trim())
    }

    fn submit(&mut self, text: &str) -> Vec<G::Event> {
        match text.chars().count() {
            0 => Vec::new(),
            1..=MAX_ENTRY_CHARS => self.apply(Action::Answer(Ok(text))),
            _ => self.apply(Action::Answer(Err(TooLong))),
        }
    }

    fn stop(&mut self) {
        self.stopped = Some(self.game.ending_if_stopped(self.now));
    }

    /// When, on the caller's clock, the game will next change with no input.
    pub fn deadline(&self) -> Option<Millis> {
        if !self.is_running() {
            return None;
        }
        let due = self.game.deadline()?;
        Some(due + self.time_paused - self.resumed_from)
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// What has been typed and not yet handed in.
    pub fn entry(&self) -> &str {
        &self.entry
    }

    pub fn log(&self) -> &[Timed] {
        &self.log
    }

    /// The game's clock, which stops when the round is paused or over.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// The part of that clock that counts as the round's. Ghosts run on it.
    pub fn elapsed(&self) -> Millis {
        self.game.elapsed(self.now)
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    fn ending(&self) -> Option<Ending> {
        self.stopped.or_else(|| self.game.ending())
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    pub fn is_running(&self) -> bool {
        !self.paused && !self.is_over()
    }

    /// Whether the round has reached the limit on inputs.
    pub fn is_full(&self) -> bool {
        self.log.len() >= MAX_INPUTS
    }

    /// The round so far. One that is not over counts as abandoned.
    pub fn summary(&self) -> Summary {
        Summary {
            ending: self.ending().unwrap_or_default(),
            elapsed: self.elapsed(),
            ..self.game.summary()
        }
    }
}
