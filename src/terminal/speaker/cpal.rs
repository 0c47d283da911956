//! Sound on Windows and macOS.

use std::sync::mpsc::{self, Receiver, Sender};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Error, ErrorKind, OutputCallbackInfo, Stream};

use super::mixer::Mixer;
use crate::ui::Note;

/// A stream plays on after these.
const PASSING_FAULTS: [ErrorKind; 3] =
    [ErrorKind::DeviceChanged, ErrorKind::Xrun, ErrorKind::RealtimeDenied];

pub struct CpalDevice {
    /// It plays until it is dropped.
    _stream: Stream,
    sounds: Sender<Vec<Note>>,
    faults: Receiver<Error>,
}

impl CpalDevice {
    pub fn open() -> Result<Self, Error> {
        let device = cpal::default_host().default_output_device();
        let device = device.ok_or(Error::from(ErrorKind::DeviceNotAvailable))?;
        let config = device.default_output_config()?.config();
        let (channels, rate) = (usize::from(config.channels.max(1)), config.sample_rate);
        let (sounds, arriving) = mpsc::channel::<Vec<Note>>();
        let (report, faults) = mpsc::channel();
        let mut mixer = Mixer::new(rate);
        let fill = move |buffer: &mut [f32], _: &OutputCallbackInfo| {
            for notes in arriving.try_iter() {
                mixer.add(&notes);
            }
            for frame in buffer.chunks_mut(channels) {
                frame.fill(mixer.next().unwrap_or(0.0));
            }
        };
        let stream = device.build_output_stream(
            config,
            fill,
            move |fault| drop(report.send(fault)),
            None,
        )?;
        stream.play()?;
        Ok(Self { _stream: stream, sounds, faults })
    }

    pub fn play(&mut self, notes: &[Note]) -> Result<(), Error> {
        match self.faults.try_iter().find(|fault| !PASSING_FAULTS.contains(&fault.kind())) {
            Some(fault) => Err(fault),
            None => self.sounds.send(notes.into()).or(Err(ErrorKind::DeviceNotAvailable.into())),
        }
    }
}
