//! A storm as the engine drives it.

use super::state::{Storm, WavePhase};
use crate::coach::Turn;
use crate::engine::{Action, Ending, Game, Millis, PlayVersion, Summary};
use crate::games::common::playable::Playable;
use crate::games::storm::event::{Event, Refusal};
use crate::questions::{NeedsShift, Reading};

/// What a storm does with no input. Of two that are due together, the one listed first goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Fire,
    Land,
    EndWave,
    BeginWave,
    Arrive,
}

impl Storm {
    /// A change that is overdue happens at once.
    fn next_change(&self) -> Option<(Millis, Change)> {
        let of_the_wave = match self.phase {
            WavePhase::Over(_) => return None,
            WavePhase::Opening => Some((Millis::ZERO, Change::BeginWave)),
            WavePhase::Breather { until } => Some((until, Change::BeginWave)),
            WavePhase::Falling if self.is_wave_over() => Some((Millis::ZERO, Change::EndWave)),
            WavePhase::Falling => self.arrival().map(|due| (due, Change::Arrive)),
        };
        let shot = self.gun.due().map(|due| (due, Change::Fire));
        let landing = self.sky.next_landing().map(|due| (due, Change::Land));
        [of_the_wave, shot, landing].into_iter().flatten().min()
    }
}

impl Game for Storm {
    type Event = Event;

    fn key(&self, entry: &str, c: char) -> Option<char> {
        match c.is_whitespace() {
            true => (!entry.is_empty()).then_some(' '),
            false => Reading::key(self.version, c),
        }
    }

    fn takes_at_once(&self, entry: &str) -> bool {
        entry.ends_with(' ') && !self.rules.asks_fractions()
    }

    /// In a storm, the skip key drops a bomb.
    fn offers(&self, action: Action) -> bool {
        match action {
            Action::Key(key) => self.version > PlayVersion::V1 && NeedsShift::applies_to(key),
            _ => action == Action::Skip,
        }
    }

    fn apply(&mut self, now: Millis, action: Action, entry: &mut String) -> Vec<Event> {
        let done = match action {
            Action::Answer(text) => {
                text.map_err(Refusal::from).and_then(|text| self.shoot(now, text))
            }
            Action::Key(_) => Err(NeedsShift.into()),
            Action::Skip => self.bomb(now, entry),
            Action::Pause => {
                // Hiding the sky doesn't stop a player from working out what they saw in it. With
                // nothing there, as in a breather, a pause gains nothing and costs nothing.
                self.paused |= !self.sky.meteors().is_empty();
                Ok(Vec::new())
            }
            Action::TakeBack | Action::Hint(_) | Action::Proceed => Ok(Vec::new()),
        };
        done.unwrap_or_else(|refusal| vec![Event::Refused(refusal)])
    }

    fn deadline(&self) -> Option<Millis> {
        self.next_change().map(|(due, _)| due)
    }

    fn expire(&mut self, now: Millis, entry: &mut String) -> Vec<Event> {
        self.next_change().map_or_else(Vec::new, |(_, change)| match change {
            Change::Fire => self.fire(now),
            Change::Land => self.land(now, entry),
            Change::EndWave => self.end_wave(now),
            Change::BeginWave => self.begin_wave(),
            Change::Arrive => self.arrive(now),
        })
    }

    fn ending(&self) -> Option<Ending> {
        if let WavePhase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    fn summary(&self) -> Summary {
        let reached = Some(self.wave.number);
        Summary { paused: self.paused, reached, ..self.log.summary(self.score()) }
    }
}

impl Playable for Storm {
    fn version(&self) -> PlayVersion {
        self.version
    }

    /// All the questions of each wave begun.
    fn asked(&self) -> Vec<String> {
        self.dealer.dealt().iter().map(ToString::to_string).collect()
    }

    fn turns(&self, end: Millis) -> Vec<Turn> {
        self.log.clone().turns(self.sky.meteors().first().map(|lowest| lowest.turn), end)
    }

    fn closing(&self, summary: &Summary) -> Vec<String> {
        vec![format!("Game over. {} points, wave {}.", summary.score, self.wave.number)]
    }
}
