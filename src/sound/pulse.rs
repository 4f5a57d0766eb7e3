//! Output on Linux, by the PulseAudio protocol, which PipeWire speaks too. It needs no system library.

use pulseaudio::{AsPlaybackSource, Client, protocol};

use super::Shared;

const RATE: u32 = 24_000;
const SAMPLE_BYTES: usize = size_of::<f32>();
/// A twentieth of a second, so that a click is heard at once.
const BUFFER_BYTES: u32 = RATE / 20 * SAMPLE_BYTES as u32;

/// Plays until the mixer is done. `None` if there is no device.
pub(super) fn play(shared: &Shared) -> Option<()> {
    let client = Client::from_env(c"Sprout Garden").ok()?;
    let params = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec { format: protocol::SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr: protocol::stream::BufferAttr { target_length: BUFFER_BYTES, ..Default::default() },
        flags: protocol::stream::StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    };
    let shared = shared.clone();
    let fill = move |buffer: &mut [u8]| {
        let mut mixer = shared.mixer();
        let count = if mixer.is_done() { 0 } else { buffer.len() / SAMPLE_BYTES };
        let slots = buffer.chunks_exact_mut(SAMPLE_BYTES);
        slots.zip(mixer.samples(count, RATE)).for_each(|(slot, sample)| slot.copy_from_slice(&sample.to_le_bytes()));
        count * SAMPLE_BYTES
    };
    pollster::block_on(async {
        let stream = client.create_playback_stream(params, fill.as_playback_source()).await.ok()?;
        stream.source_eof().await.ok()?;
        stream.delete().await.ok()
    })
}
