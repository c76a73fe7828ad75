//! Plays through the system's own audio on Windows and macOS.

use std::error::Error;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::Sound;
use crate::mixer::Mixer;

/// How often to look whether the mixer has gone quiet.
const GLANCE: Duration = Duration::from_millis(500);
/// More glances than the longest sound needs. They run out only when the device has stopped, unplugged perhaps.
const MOST_GLANCES: u32 = 8;

/// Plays `first` and the sounds that follow it, until there has been none for a while.
pub(crate) fn play_until_quiet(first: Sound, more: &Receiver<Sound>) -> Result<(), Box<dyn Error>> {
    let device = cpal::default_host().default_output_device().ok_or("no sound device")?;
    let config: cpal::StreamConfig = device.default_output_config()?.into();
    let channels = usize::from(config.channels);
    let shared = Arc::new(Mutex::new(Mixer::new(config.sample_rate)));
    let mixer = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    mixer().add(first);

    let source = Arc::clone(&shared);
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let mut mixer = source.lock().unwrap_or_else(PoisonError::into_inner);
        for frame in samples.chunks_mut(channels) {
            frame.fill(mixer.sample());
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None)?;
    stream.play()?;

    let mut glances = 0;
    while glances < MOST_GLANCES && !mixer().has_gone_quiet() {
        glances += 1;
        if let Ok(sound) = more.recv_timeout(GLANCE) {
            mixer().add(sound);
            glances = 0;
        }
    }
    Ok(())
}
