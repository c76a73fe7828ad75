//! Adds up the sounds that are playing, one sample at a time.

use crate::Sound;
use crate::tones::{Tone, tones};

/// Seconds of silence before the device is let go. They bridge the steps of a walk, and let the last sound out.
const LINGER: f32 = 1.0;

pub(crate) struct Mixer {
    samples_a_second: f32,
    /// Each tone, with the number of samples since its sound began.
    voices: Vec<(Tone, u32)>,
    silent_samples: u32,
}

impl Mixer {
    pub(crate) fn new(samples_a_second: u32) -> Self {
        Self { samples_a_second: samples_a_second as f32, voices: Vec::new(), silent_samples: 0 }
    }

    pub(crate) fn add(&mut self, sound: Sound) {
        self.voices.extend(tones(sound).into_iter().map(|tone| (tone, 0)));
        self.silent_samples = 0;
    }

    /// The next sample, from -1 to 1 however many sounds overlap.
    pub(crate) fn sample(&mut self) -> f32 {
        let mut sum = 0.0;
        self.voices.retain_mut(|(tone, age)| {
            let time = *age as f32 / self.samples_a_second;
            sum += tone.level(time);
            *age += 1;
            time < tone.end()
        });
        self.silent_samples = self.silent_samples.saturating_add(self.voices.is_empty().into());
        f32::tanh(sum)
    }

    pub(crate) fn has_gone_quiet(&self) -> bool {
        self.silent_samples as f32 >= LINGER * self.samples_a_second
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 48_000;
    const ALL: [Sound; 6] = [Sound::Throw, Sound::Step, Sound::Slide, Sound::Kick, Sound::Goal, Sound::Win];

    fn mix(sounds: &[Sound], rate: u32) -> Vec<f32> {
        let mut mixer = Mixer::new(rate);
        for &sound in sounds {
            mixer.add(sound);
        }
        std::iter::from_fn(|| (!mixer.voices.is_empty()).then(|| mixer.sample())).collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    fn pitch(samples: &[f32], rate: u32, from: f32, to: f32) -> f32 {
        let part = &samples[(from * rate as f32) as usize..(to * rate as f32) as usize];
        part.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count() as f32 / (to - from)
    }

    #[test]
    fn every_sound_is_short_and_audible_and_begins_and_ends_without_a_click() {
        for sound in ALL {
            let samples = mix(&[sound], RATE);
            assert!((RATE / 20..RATE * 3 / 2).contains(&(samples.len() as u32)), "{sound:?}");
            assert!((0.12..0.4).contains(&peak(&samples)), "{sound:?} peaks at {}", peak(&samples));
            assert!(peak(&samples[..3]) < 0.005 && peak(&samples[samples.len() - 20..]) < 0.001, "{sound:?}");
        }
    }

    #[test]
    fn a_slide_falls_by_an_octave_at_any_sample_rate() {
        for rate in [22_050, 44_100, 96_000] {
            let samples = mix(&[Sound::Slide], rate);
            assert!((660.0..690.0).contains(&pitch(&samples, rate, 0.0, 0.1)));
            assert!((350.0..380.0).contains(&pitch(&samples, rate, 0.79, 0.89)));
        }
    }

    #[test]
    fn a_sound_added_later_is_heard_on_top_of_the_first() {
        let (slide, step) = (mix(&[Sound::Slide], RATE), mix(&[Sound::Step], RATE));
        let mut mixer = Mixer::new(RATE);
        mixer.add(Sound::Slide);
        assert_eq!((0..1000).map(|_| mixer.sample()).collect::<Vec<_>>(), slide[..1000]);
        mixer.add(Sound::Step);
        for (slide, step) in slide[1000..].iter().zip(step) {
            assert!((mixer.sample() - (slide + step)).abs() < 0.02);
        }
    }

    #[test]
    fn a_pile_of_sounds_stays_in_range() {
        assert!((0.9..=1.0).contains(&peak(&mix(&[Sound::Kick; 16], RATE))));
    }

    #[test]
    fn it_goes_quiet_a_second_after_the_last_sound() {
        let mut mixer = Mixer::new(1000);
        for _ in 0..2 {
            mixer.add(Sound::Step);
            let samples = std::iter::from_fn(|| (!mixer.has_gone_quiet()).then(|| mixer.sample())).count();
            assert!((1069..=1071).contains(&samples), "{samples}");
        }
    }
}
