//! Output on Linux, by the PulseAudio protocol, which PipeWire speaks too. It needs no system library.
//!
//! It speaks the protocol directly, since the crate's own client never closes its connection and does not notice when
//! its stream is killed.

use std::{io::BufReader, os::unix::net::UnixStream, sync::Arc, time::Duration};

use pulseaudio::protocol::{self, Command, CommandReply};

use crate::platform::SoundSource;

const RATE: u32 = 24_000;
const SAMPLE_BYTES: usize = size_of::<f32>();
/// The buffer holds a twentieth of a second, so that a click is heard at once.
const BUFFER_BYTES: u32 = RATE / 20 * SAMPLE_BYTES as u32;
/// A server that asks for no samples for this long has no working sink.
const PATIENCE: Duration = Duration::from_secs(5);

struct Connection {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Connection {
    fn open(socket: UnixStream) -> Option<Connection> {
        socket.set_read_timeout(Some(PATIENCE)).ok()?;
        let mut connection = Connection { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok()).unwrap_or_default();
        let auth =
            protocol::AuthParams { version: protocol::MAX_VERSION, supports_shm: false, supports_memfd: false, cookie };
        connection.version =
            connection.ask::<protocol::AuthReply>(&Command::Auth(auth))?.version.min(protocol::MAX_VERSION);
        let mut properties = protocol::Props::new();
        properties.set(protocol::Prop::ApplicationName, c"Sprout Garden");
        connection.ask::<protocol::SetClientNameReply>(&Command::SetClientName(properties))?;
        Some(connection)
    }

    fn ask<R: CommandReply>(&mut self, command: &Command) -> Option<R> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version).ok()?;
        Some(protocol::read_reply_message(&mut self.socket, self.version).ok()?.1)
    }

    /// Waits until the server wants more bytes, and gives their number. It is `None` once the stream is gone.
    fn next_request(&mut self) -> Option<u32> {
        loop {
            match protocol::read_command_message(&mut self.socket, self.version).ok()?.1 {
                Command::Request(request) => return Some(request.length),
                Command::PlaybackStreamKilled(_) => return None,
                _ => {}
            }
        }
    }
}

/// Plays until the source is done. It gives `None` if there is no device, or if the device goes away.
pub(super) fn play(source: &Arc<dyn SoundSource>) -> Option<()> {
    play_through(UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?, source.as_ref())
}

fn play_through(socket: UnixStream, source: &dyn SoundSource) -> Option<()> {
    let mut connection = Connection::open(socket)?;
    let params = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec { format: protocol::SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr: protocol::stream::BufferAttr { target_length: BUFFER_BYTES, ..Default::default() },
        flags: protocol::stream::StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    };
    let stream: protocol::CreatePlaybackStreamReply = connection.ask(&Command::CreatePlaybackStream(params))?;
    let mut wanted = stream.requested_bytes;
    while !source.is_done() {
        let samples = source.samples(wanted as usize / SAMPLE_BYTES, RATE);
        let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
        if !bytes.is_empty() {
            protocol::write_memblock(connection.socket.get_mut(), stream.channel, &bytes, 0).ok()?;
        }
        wanted = connection.next_request()?;
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    struct Silence;

    impl SoundSource for Silence {
        fn samples(&self, count: usize, _: u32) -> Vec<f32> {
            vec![0.0; count]
        }

        fn is_silent(&self) -> bool {
            false
        }

        fn is_done(&self) -> bool {
            false
        }

        fn drop_effects(&self) {}
    }

    fn answer(server: &mut BufReader<UnixStream>, reply: &impl CommandReply) {
        let (tag, _) = protocol::read_command_message(server, protocol::MAX_VERSION).unwrap();
        protocol::write_reply_message(server.get_mut(), tag, reply, protocol::MAX_VERSION).unwrap();
    }

    #[test]
    fn a_stream_that_loses_its_sink_ends_and_closes_its_connection() {
        let (client, server) = UnixStream::pair().unwrap();
        let playing = std::thread::spawn(move || play_through(client, &Silence));
        // The client's own patience is longer, so only its hearing of the kill can end the last read in time.
        server.set_read_timeout(Some(PATIENCE / 2)).unwrap();
        let mut server = BufReader::new(server);
        answer(&mut server, &protocol::AuthReply { version: protocol::MAX_VERSION, ..Default::default() });
        answer(&mut server, &protocol::SetClientNameReply { client_id: 1 });
        answer(&mut server, &protocol::CreatePlaybackStreamReply { requested_bytes: 64, ..Default::default() });
        protocol::write_command_message(
            server.get_mut(),
            u32::MAX,
            &Command::PlaybackStreamKilled(0),
            protocol::MAX_VERSION,
        )
        .unwrap();
        assert_eq!(server.read_to_end(&mut Vec::new()).unwrap(), protocol::DESCRIPTOR_SIZE + 64);
        assert_eq!(playing.join().unwrap(), None);
    }
}
