//! The thread that feeds the audio device. With no device, the program is silent and otherwise the same.

use std::{
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use super::device;
use crate::platform::SoundSource;

/// A device may turn up later, but is not worth asking for in every frame.
const RETRY: Duration = Duration::from_secs(2);

pub(super) struct AudioThread(mpsc::SyncSender<()>);

impl AudioThread {
    pub fn start(source: Arc<dyn SoundSource>) -> AudioThread {
        let (wake, woken) = mpsc::sync_channel(1);
        // Without a thread there is no sound, which is no reason to stop.
        let _ = thread::Builder::new().spawn(move || {
            while woken.recv().is_ok() {
                // An idle window has no frames to wake this thread, so music is tried again from here.
                while !source.is_silent() && device::play(&source).is_none() {
                    thread::sleep(RETRY);
                    source.drop_effects();
                }
            }
        });
        AudioThread(wake)
    }

    pub fn wake(&self) {
        // If the channel is full, the thread will look anyway.
        let _ = self.0.try_send(());
    }
}
