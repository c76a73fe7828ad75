//! Plays through a PulseAudio or PipeWire server.

use std::error::Error;
use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, Prop, Props};

use crate::Sound;
use crate::mixer::Mixer;

const RATE: u32 = 48_000;
const SAMPLE_BYTES: u32 = size_of::<f32>() as u32;
/// How far ahead the server is filled, which is how late a sound may be heard.
const AHEAD_MILLIS: u32 = 60;
/// A server that is mute for this long is given up on.
const PATIENCE: Duration = Duration::from_secs(5);

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Plays `first` and the sounds that follow it, until there has been none for a while.
pub(crate) fn play_until_quiet(first: Sound, more: &Receiver<Sound>) -> Outcome<()> {
    let mut server = Server::connect()?;
    let stream: protocol::CreatePlaybackStreamReply = server.ask(&Command::CreatePlaybackStream(stream_params()))?;
    let mut mixer = Mixer::new(RATE);
    mixer.add(first);
    let mut wanted = stream.requested_bytes;
    loop {
        for sound in more.try_iter() {
            mixer.add(sound);
        }
        if mixer.has_gone_quiet() {
            return Ok(());
        }
        let bytes: Vec<u8> = (0..wanted / SAMPLE_BYTES).flat_map(|_| mixer.sample().to_le_bytes()).collect();
        if !bytes.is_empty() {
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
        }
        wanted = server.await_request()?;
    }
}

fn stream_params() -> protocol::PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Game sounds");
    props.set(Prop::MediaRole, c"game");
    protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec { format: protocol::SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: RATE / 1000 * AHEAD_MILLIS * SAMPLE_BYTES, ..Default::default() },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        props,
        ..Default::default()
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Outcome<Self> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("no sound server")?)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let version = protocol::MAX_VERSION;
        let mut server = Self { socket: BufReader::new(socket), version };
        // The server knows its own user without a cookie, but insists on the length of one.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let auth = protocol::AuthParams { version, supports_shm: false, supports_memfd: false, cookie };
        server.version = version.min(server.ask::<protocol::AuthReply>(&Command::Auth(auth))?.version);
        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"House Rules");
        server.ask::<protocol::SetClientNameReply>(&Command::SetClientName(props))?;
        Ok(server)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Outcome<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Waits until the server wants more, and returns how many bytes.
    fn await_request(&mut self) -> Outcome<u32> {
        loop {
            if let (_, Command::Request(request)) = protocol::read_command_message(&mut self.socket, self.version)? {
                return Ok(request.length);
            }
        }
    }
}
