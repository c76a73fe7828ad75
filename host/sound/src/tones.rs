//! What each sound is made of. The phone page plays the same notes.

use std::f32::consts::TAU;

use crate::Sound;

/// Seconds in which a tone swells, and in which it fades at its end. Without them it would click.
const EDGE: f32 = 0.004;
/// The share of its loudness that a tone has decayed to at its end.
const TAIL: f32 = 0.005;

/// Pairs of a multiple of the pitch and its strength. They stay few and low, so that nothing is shrill.
type Timbre = &'static [(f32, f32)];

const PURE: Timbre = &[(1.0, 1.0)];
const MELLOW: Timbre = &[(1.0, 0.9), (2.0, 0.12), (3.0, 0.1)];
const HOLLOW: Timbre = &[(1.0, 1.2), (3.0, 0.4), (5.0, 0.2)];
const WOODEN: Timbre = &[(1.0, 1.2), (2.4, 0.5), (3.9, 0.25)];

/// One note that glides from one pitch to another as it dies away.
#[derive(Clone, Copy)]
pub(crate) struct Tone {
    start: f32,
    seconds: f32,
    from_hz: f32,
    to_hz: f32,
    timbre: Timbre,
    gain: f32,
}

impl Tone {
    /// Seconds from the beginning of the sound to the end of this tone.
    pub(crate) fn end(&self) -> f32 {
        self.start + self.seconds
    }

    /// The level at `time` seconds from the beginning of the sound.
    pub(crate) fn level(&self, time: f32) -> f32 {
        let time = time - self.start;
        if !(0.0..self.seconds).contains(&time) {
            return 0.0;
        }
        let glide = (self.to_hz / self.from_hz).ln() / self.seconds;
        let cycles = self.from_hz * if glide == 0.0 { time } else { (glide * time).exp_m1() / glide };
        let wave: f32 = self.timbre.iter().map(|(multiple, share)| share * (TAU * multiple * cycles).sin()).sum();
        let edges = (time.min(self.seconds - time) / EDGE).min(1.0);
        wave * self.gain * edges * TAIL.powf(time / self.seconds)
    }
}

pub(crate) fn tones(sound: Sound) -> Vec<Tone> {
    let tone = |start, seconds, from_hz, to_hz, timbre, gain| Tone { start, seconds, from_hz, to_hz, timbre, gain };
    let chime = |pitches: &[f32], gap: f32| {
        let note = |(index, &hz)| tone(index as f32 * gap, 0.5, hz, hz, MELLOW, 0.2);
        pitches.iter().enumerate().map(note).collect()
    };
    match sound {
        Sound::Throw => {
            let bounce = |(index, start): (usize, f32)| {
                tone(start, 0.04, 1500.0 - (index % 3) as f32 * 280.0, 320.0, WOODEN, 0.24 - index as f32 * 0.025)
            };
            [0.0, 0.07, 0.15, 0.25, 0.37, 0.44].into_iter().enumerate().map(bounce).collect()
        }
        Sound::Step => vec![tone(0.0, 0.07, 620.0, 380.0, PURE, 0.3)],
        Sound::Slide => vec![tone(0.0, 0.9, 700.0, 350.0, MELLOW, 0.18)],
        Sound::Kick => vec![tone(0.0, 0.14, 260.0, 60.0, HOLLOW, 0.25), tone(0.06, 0.45, 1100.0, 180.0, PURE, 0.18)],
        Sound::Goal => chime(&[659.0, 784.0, 1047.0], 0.08),
        Sound::Win => chime(&[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0, 1319.0], 0.13),
    }
}
