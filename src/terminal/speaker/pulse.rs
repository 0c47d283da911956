//! Sound on Linux and the BSDs, through PulseAudio or PipeWire's stand-in for it.
//!
//! Each sound is sent whole, so that a busy computer can't starve it halfway, and nothing wakes
//! between sounds. The crate's `Client` sends only as much as is asked for, so this uses its messages.

use std::io::{self, BufReader, Read};
use std::iter::repeat_n;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use itertools::Itertools;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CommandTag,
    CreatePlaybackStreamReply, PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat,
    SampleSpec, SetClientNameReply, TagStructReader,
};

use super::mixer::Mixer;
use crate::ui::Note;

const RATE: u32 = 48_000;
const BYTES_A_MILLISECOND: u32 = RATE / 1000 * size_of::<f32>() as u32;
/// The time from a sample being sent to its being heard.
const LATENCY_MILLIS: u32 = 30;
const LEAD_IN_MILLIS: u32 = 8;
/// A long tune is sent in pieces, so that it starts before all of it has been made.
const PIECE_BYTES: usize = 120 * BYTES_A_MILLISECOND as usize;
/// This many sounds can play at once, each on a stream of its own, and the server mixes them.
const STREAMS: usize = 3;
/// A server that takes this long is taken to have gone.
const PATIENCE: Duration = Duration::from_secs(3);

struct PulseStream {
    channel: u32,
    busy_until: Instant,
}

pub struct PulseDevice {
    socket: BufReader<UnixStream>,
    version: u16,
    streams: Vec<PulseStream>,
}

impl PulseDevice {
    pub fn open() -> Result<Self, ProtocolError> {
        let path =
            pulseaudio::socket_path_from_env().ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        let socket = UnixStream::connect(path)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let socket = BufReader::new(socket);
        let mut server = Self { socket, version: protocol::MAX_VERSION, streams: Vec::new() };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        // A server refuses a cookie of any other length, even from a user who needs none.
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let auth = AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        };
        server.version = server.version.min(server.ask::<AuthReply>(Command::Auth(auth))?.version);
        let mut about = Props::new();
        about.set(Prop::ApplicationName, c"Reckon");
        server.ask::<SetClientNameReply>(Command::SetClientName(about))?;
        for _ in 0..STREAMS {
            let channel = server.open_stream()?.channel;
            server.streams.push(PulseStream { channel, busy_until: Instant::now() });
        }
        Ok(server)
    }

    fn ask<R: CommandReply>(&mut self, command: Command) -> Result<R, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        // News of a stream that is open already may come before the reply.
        loop {
            let length = protocol::read_descriptor(&mut self.socket)?.length;
            let mut message = Vec::new();
            (&mut self.socket).take(length.into()).read_to_end(&mut message)?;
            let mut message = message.as_slice();
            let mut fields = TagStructReader::new(&mut message, self.version);
            match (fields.read_enum()?, fields.read_u32()?) {
                (CommandTag::Reply, _) => return fields.read(),
                (CommandTag::Error, _) => {
                    return Err(ProtocolError::ServerError(fields.read_enum()?));
                }
                _ => {}
            }
        }
    }

    fn open_stream(&mut self) -> Result<CreatePlaybackStreamReply, ProtocolError> {
        let mut props = Props::new();
        props.set(Prop::MediaName, c"Reckon");
        self.ask(Command::CreatePlaybackStream(PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: ChannelMap::mono(),
            buffer_attr: BufferAttr {
                target_length: LATENCY_MILLIS * BYTES_A_MILLISECOND,
                minimum_request_length: LATENCY_MILLIS / 4 * BYTES_A_MILLISECOND,
                ..BufferAttr::default()
            },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            props,
            // Streams that share this are kept in step, and must be started together.
            sync_id: self.streams.len() as u32,
            ..PlaybackStreamParams::default()
        }))
    }

    /// With every stream busy, the sound is dropped.
    pub fn play(&mut self, notes: &[Note]) -> Result<(), ProtocolError> {
        self.discard_messages()?;
        let now = Instant::now();
        let Some(stream) = self.streams.iter_mut().find(|stream| stream.busy_until <= now) else {
            return Ok(());
        };
        let mut mixer = Mixer::new(RATE);
        mixer.add(notes);
        // A server may cut off the first few samples as it hurries to start, and hold back the last
        // few until more come.
        let silence = |millis| repeat_n(0.0, (millis * RATE / 1000) as usize);
        let samples = silence(LEAD_IN_MILLIS).chain(mixer).chain(silence(LATENCY_MILLIS));
        let mut sent = 0;
        for piece in &samples.flat_map(f32::to_le_bytes).chunks(PIECE_BYTES) {
            let piece = piece.collect_vec();
            protocol::write_memblock(self.socket.get_mut(), stream.channel, &piece, 0)?;
            sent += piece.len() as u64;
        }
        let length = Duration::from_millis(sent) / BYTES_A_MILLISECOND;
        stream.busy_until = now + length + Duration::from_millis(LATENCY_MILLIS.into());
        Ok(())
    }

    /// The server goes on asking for samples and saying when they have run out, which needs no answer.
    fn discard_messages(&mut self) -> io::Result<()> {
        self.socket.get_ref().set_nonblocking(true)?;
        match io::copy(&mut self.socket, &mut io::sink()) {
            Err(why) if why.kind() == io::ErrorKind::WouldBlock => {
                self.socket.get_ref().set_nonblocking(false)
            }
            Err(why) => Err(why),
            Ok(_) => Err(io::ErrorKind::UnexpectedEof.into()),
        }
    }
}
