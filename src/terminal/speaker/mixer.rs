//! Turns notes into samples.

use std::f32::consts::{PI, TAU};

use itertools::Itertools;

use crate::ui::{Note, Waveform};

/// A wave is a sum of this many sines, which sounds softer than its sharp corners would.
const HARMONICS: u8 = 9;

struct Voice {
    note: Note,
    /// Seconds since the note began. It is negative until then.
    age: f32,
    /// How far through one cycle of the wave it is, from 0 to 1.
    phase: f32,
}

impl Voice {
    /// Moves on by `step` seconds, and gives the sample there.
    fn next_sample(&mut self, step: f32) -> f32 {
        let Note { attack, seconds, hertz: [from, to], wave, volume, .. } = self.note;
        self.age += step;
        let swell = f32::min(self.age / attack, (seconds - self.age) / (seconds - attack));
        if swell <= 0.0 {
            return 0.0;
        }
        let cycles = from * (to / from).powf(self.age / seconds) * step;
        self.phase = (self.phase + cycles).fract();
        // A harmonic above half the sample rate would be heard as a wrong note.
        let heard = (1..=HARMONICS).take_while(|&number| f32::from(number) * cycles < 0.5);
        let sine = |number| strength(wave, number) * (TAU * f32::from(number) * self.phase).sin();
        volume * swell * heard.map(sine).sum::<f32>()
    }
}

/// How much of a harmonic is in a wave: its Fourier series.
fn strength(wave: Waveform, harmonic: u8) -> f32 {
    let number = f32::from(harmonic);
    match (wave, harmonic % 4) {
        (Waveform::Sawtooth, _) => 2.0 / PI / number,
        (Waveform::Square, 1 | 3) => 4.0 / PI / number,
        (Waveform::Triangle, 1) => 8.0 / (PI * number).powi(2),
        (Waveform::Triangle, 3) => -8.0 / (PI * number).powi(2),
        _ => 0.0,
    }
}

/// Gives samples between -1 and 1, for as long as it has notes to play.
pub struct Mixer {
    voices: Vec<Voice>,
    /// The seconds from one sample to the next.
    step: f32,
}

impl Mixer {
    pub fn new(samples_a_second: u32) -> Self {
        Self { voices: Vec::new(), step: 1.0 / samples_a_second as f32 }
    }

    pub fn add(&mut self, notes: &[Note]) {
        self.voices.extend(notes.iter().map(|&note| Voice { note, age: -note.start, phase: 0.0 }));
    }
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.voices.retain(|voice| voice.age < voice.note.seconds);
        let sum: f32 = self.voices.iter_mut().map(|voice| voice.next_sample(self.step)).sum1()?;
        // `tanh` leaves a quiet sum as it is, and rounds off a loud one that would clip.
        Some(sum.tanh())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 48_000;

    fn note(wave: Waveform) -> Note {
        Note { start: 0.1, attack: 0.004, seconds: 0.5, hertz: [440.0; 2], wave, volume: 0.2 }
    }

    fn samples(notes: &[Note]) -> Vec<f32> {
        let mut mixer = Mixer::new(RATE);
        mixer.add(notes);
        mixer.collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn a_note_has_its_pitch_and_its_time_and_no_click_at_either_end() {
        for wave in [Waveform::Square, Waveform::Triangle, Waveform::Sawtooth] {
            let samples = samples(&[note(wave)]);
            let (first, last) =
                samples.iter().positions(|&it| it != 0.0).minmax().into_option().unwrap();
            assert!(first.abs_diff(4800) < 24 && last.abs_diff(28_800) < 24, "{first} {last}");
            let cycles = samples.iter().tuple_windows().filter(|&(&a, &b)| a <= 0.0 && b > 0.0);
            assert!(cycles.count().abs_diff(220) <= 1, "{wave:?}");
            assert!((0.18..0.25).contains(&peak(&samples)), "{wave:?}");
            assert!(peak(&samples[..first + 5]).max(peak(&samples[last - 5..])) < 0.01);
        }
    }

    #[test]
    fn many_notes_at_once_do_not_clip() {
        assert!((0.9..1.0).contains(&peak(&samples(&[note(Waveform::Square); 8]))));
    }
}
