//! The game's sounds: synthesised here, and played on a thread of their own.

mod mixer;
#[cfg_attr(any(windows, target_os = "macos"), path = "output/native.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "output/pulse.rs")]
mod output;
mod tones;

use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

/// Sounds past this many waiting would be heard too late to mean anything.
const MOST_WAITING: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Throw,
    Step,
    Slide,
    Kick,
    Goal,
    Win,
}

/// Plays sounds on the system's default device. It starts its thread with the first sound.
#[derive(Default)]
pub struct Speaker {
    queue: OnceLock<SyncSender<Sound>>,
}

impl Speaker {
    /// Returns at once. A sound that can't be played is dropped without a word.
    pub fn play(&self, sound: Sound) {
        let queue = self.queue.get_or_init(|| {
            let (queue, sounds) = sync_channel(MOST_WAITING);
            let _ = thread::Builder::new().name("sound".into()).spawn(move || serve(&sounds));
            queue
        });
        let _ = queue.try_send(sound);
    }
}

/// Opens the device anew after each quiet spell, so silence costs nothing and a speaker plugged in later is found.
fn serve(sounds: &Receiver<Sound>) {
    for first in sounds {
        if output::play_until_quiet(first, sounds).is_err() {
            sounds.try_iter().for_each(drop);
        }
    }
}
