//! Output on macOS and Windows, through cpal.

use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

use cpal::{
    ErrorKind,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use crate::platform::SoundSource;

/// Plays until the source is done. It gives `None` if there is no device, or if the device goes away.
pub(super) fn play(source: &Arc<dyn SoundSource>) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (own, channels, rate) = (source.clone(), usize::from(config.channels).max(1), config.sample_rate);
    let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let samples = own.samples(buffer.len() / channels, rate);
        buffer.chunks_mut(channels).zip(samples).for_each(|(frame, sample)| frame.fill(sample));
    };
    let (fail, failed) = mpsc::channel();
    let complain = move |error: cpal::Error| {
        // The stream lives on after these.
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            _ = fail.send(());
        }
    };
    let stream = device.build_output_stream(config, fill, complain, None).ok()?;
    stream.play().ok()?;
    loop {
        if failed.recv_timeout(Duration::from_millis(500)).is_ok() {
            return None;
        } else if source.is_done() {
            return Some(());
        }
    }
}
