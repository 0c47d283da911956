//! The sounds that wait for a front end to take them, and whether they are to be heard.

use super::tunes::{Note, Sound};
use crate::config::Ui;

/// Any more would still be playing long after what they are about.
const MOST_WAITING: usize = 3;

#[derive(Debug, PartialEq)]
pub enum Audio {
    Notes(Vec<Note>),
    /// The terminal's own bell.
    Bell,
}

#[derive(Default)]
pub struct SoundQueue {
    waiting: Vec<Sound>,
    /// Whether sound was wanted when last taken.
    was_on: bool,
    /// This holds until sound is turned off, so that turning it on again tries again.
    has_no_speaker: bool,
    /// Whether the host of the player's room has asked for silence.
    pub is_silenced: bool,
}

impl SoundQueue {
    pub fn add(&mut self, sound: Sound) {
        if self.waiting.len() < MOST_WAITING && !self.waiting.contains(&sound) {
            self.waiting.push(sound);
        }
    }

    /// Notes that nothing can be played, and says whether that is news.
    pub fn lose_speaker(&mut self) -> bool {
        !std::mem::replace(&mut self.has_no_speaker, true)
    }

    /// What is to be heard of all that has been added since the last time.
    pub fn take(&mut self, ui: &Ui) -> Option<Audio> {
        let mut sounds = std::mem::take(&mut self.waiting);
        if ui.sound && !self.was_on && sounds.is_empty() {
            sounds.push(Sound::Hello);
        }
        self.was_on = ui.sound;
        self.has_no_speaker &= ui.sound;
        if sounds.is_empty() || self.is_silenced {
            None
        } else if ui.sound && !self.has_no_speaker {
            Some(Audio::Notes(Sound::notes(&sounds)))
        } else {
            (ui.bell && sounds.iter().any(|sound| sound.rings_the_bell())).then_some(Audio::Bell)
        }
    }
}
