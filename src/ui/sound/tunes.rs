//! Every sound, and its notes.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Sound has just been turned on.
    Hello,
    /// A second of the count-in.
    Count,
    Go,
    /// One of the last seconds of a countdown.
    LastSecond,
    Finish,
    /// A right answer, and the streak that it makes.
    Hit(usize),
    Miss,
    /// An answer or a guess has been taken. It says nothing of how good that was.
    Taken,
    /// A hit in a storm, and the streak that it makes.
    Shot(usize),
    Landing,
    Bomb,
    /// A bomb, a life, slow time or a cleared wave.
    Bonus,
    Boss,
    BossDown,
    Star,
    Record,
}

/// The names are those of a browser's oscillators.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Waveform {
    Square,
    Triangle,
    Sawtooth,
}

/// It swells to its volume in `attack` seconds, and then fades evenly to nothing, so it can't click.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Note {
    /// In seconds from now.
    pub start: f32,
    pub attack: f32,
    pub seconds: f32,
    /// It slides from the first pitch to the second.
    pub hertz: [f32; 2],
    pub wave: Waveform,
    /// As a share of the loudest that the speaker plays.
    pub volume: f32,
}

const ATTACK: f32 = 0.004;

// Pitches, by their MIDI numbers.
const C3: u8 = 48;
const D_FLAT3: u8 = 49;
const E3: u8 = 52;
const G_FLAT3: u8 = 54;
const G3: u8 = 55;
const C4: u8 = 60;
const E4: u8 = 64;
const G4: u8 = 67;
const A4: u8 = 69;
const C5: u8 = 72;
const D5: u8 = 74;
const E5: u8 = 76;
const G5: u8 = 79;
const A5: u8 = 81;
const C6: u8 = 84;
const E6: u8 = 88;
const G6: u8 = 91;

/// The semitones by which a streak of 1, 2, 3 and so on raises a hit: up the major scale.
const STREAK_STEPS: [u8; 12] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];

/// A wave, a volume, the semitones that each note falls by, and each note's pitch and milliseconds.
type Tune = (Waveform, f32, u8, &'static [(u8, u16)]);

impl Sound {
    #[rustfmt::skip]
    fn tune(self) -> Tune {
        use Waveform::{Sawtooth, Square, Triangle};
        match self {
            Self::Hello      => (Square,   0.10,  0, &[(C5, 60), (G5, 120)]),
            Self::Count      => (Square,   0.10,  0, &[(A4, 140)]),
            Self::Go         => (Square,   0.12,  0, &[(A5, 300)]),
            Self::LastSecond => (Triangle, 0.18,  0, &[(A5, 60)]),
            Self::Finish     => (Square,   0.10,  0, &[(G5, 90), (E5, 90), (C5, 240)]),
            Self::Hit(_)     => (Square,   0.12,  0, &[(G4, 50), (C5, 130)]),
            Self::Miss       => (Triangle, 0.13,  0, &[(E4, 100), (C4, 180)]),
            Self::Taken      => (Triangle, 0.16,  0, &[(D5, 70)]),
            Self::Shot(_)    => (Square,   0.11, 12, &[(G5, 120)]),
            Self::Landing    => (Sawtooth, 0.20, 12, &[(G3, 90), (E3, 380)]),
            Self::Bomb       => (Sawtooth, 0.18, 36, &[(C6, 450)]),
            Self::Bonus      => (Triangle, 0.20,  0, &[(C5, 50), (E5, 50), (G5, 50), (C6, 130)]),
            Self::Boss       => (Sawtooth, 0.18,  0, &[(C3, 170), (D_FLAT3, 170), (C3, 170), (G_FLAT3, 420)]),
            Self::BossDown   => (Square,   0.13,  0, &[(G4, 80), (C5, 80), (E5, 80), (G5, 160), (E5, 80), (G5, 320)]),
            Self::Star       => (Triangle, 0.22,  0, &[(G5, 70), (C6, 70), (E6, 70), (G6, 320)]),
            Self::Record     => (Square,   0.13,  0, &[(C5, 90), (C5, 90), (C5, 90), (G5, 180), (E5, 90), (C6, 400)]),
        }
    }

    /// Whether the terminal's bell stands in for it.
    pub fn rings_the_bell(self) -> bool {
        matches!(self, Self::Miss | Self::Landing | Self::LastSecond)
    }

    /// The notes of `sounds`, one after another.
    pub fn notes(sounds: &[Self]) -> Vec<Note> {
        let (mut notes, mut start) = (Vec::new(), 0.0);
        for &sound in sounds {
            let (wave, volume, fall, tune) = sound.tune();
            let rise = match sound {
                Self::Hit(streak) | Self::Shot(streak) => {
                    STREAK_STEPS[streak.clamp(1, STREAK_STEPS.len()) - 1]
                }
                _ => 0,
            };
            for &(pitch, millis) in tune {
                let hertz = [pitch + rise, pitch + rise - fall].map(hertz);
                let seconds = f32::from(millis) / 1000.0;
                notes.push(Note { start, attack: ATTACK, seconds, hertz, wave, volume });
                start += seconds;
            }
        }
        notes
    }
}

fn hertz(pitch: u8) -> f32 {
    440.0 * ((f32::from(pitch) - f32::from(A4)) / 12.0).exp2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hit_rises_with_the_streak_up_to_a_top_note() {
        for sound in [Sound::Hit, Sound::Shot] {
            let pitch = |streak| Sound::notes(&[sound(streak)])[0].hertz[0];
            assert!((1..12).all(|streak| pitch(streak) < pitch(streak + 1)));
            assert_eq!([pitch(0), pitch(usize::MAX)], [pitch(1), pitch(12)]);
        }
    }

    #[test]
    fn sounds_that_come_together_are_played_in_turn() {
        let notes = Sound::notes(&[Sound::Count, Sound::Go]);
        let played: Vec<_> = notes.iter().map(|note| (note.start, note.hertz[0])).collect();
        assert_eq!(played, [(0.0, 440.0), (0.14, 880.0)]);
    }
}
