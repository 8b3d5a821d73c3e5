//! Sandtable's own sounds, which are worked out, so that no file has to be carried.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::Arc;

use super::Cue;

/// Samples a second.
const RATE: u32 = 22_050;
/// In seconds: how long a voice takes to rise, so that it does not click.
const ATTACK: f32 = 0.004;

/// One tone or rush of noise, which dies away.
struct Voice {
    /// In seconds.
    start: f32,
    length: f32,
    /// In hertz, at its start and its end. Of noise, where it is cut off.
    pitch: [f32; 2],
    level: f32,
    is_noise: bool,
}

fn tone(start: f32, length: f32, pitch: [f32; 2], level: f32) -> Voice {
    Voice { start, length, pitch, level, is_noise: false }
}

fn noise(start: f32, length: f32, pitch: [f32; 2], level: f32) -> Voice {
    Voice { is_noise: true, ..tone(start, length, pitch, level) }
}

/// Notes one after another, in semitones from the A of 440 hertz.
fn tune(notes: &[i8], gap: f32, length: f32) -> Vec<Voice> {
    let pitch = |note: i8| [440.0 * (f32::from(note) / 12.0).exp2(); 2];
    (0_u8..).zip(notes).map(|(place, &note)| tone(f32::from(place) * gap, length, pitch(note), 0.3)).collect()
}

fn voices(cue: Cue) -> Vec<Voice> {
    match cue {
        Cue::Select => vec![tone(0.0, 0.06, [880.0, 990.0], 0.2)],
        Cue::Order => tune(&[3, 10], 0.05, 0.08),
        Cue::Refusal => tune(&[-14, -15], 0.09, 0.14),
        Cue::Turn => tune(&[-2, 5], 0.12, 0.45),
        Cue::Move => vec![noise(0.0, 0.25, [250.0, 500.0], 0.5)],
        Cue::Beam => vec![tone(0.0, 0.22, [1500.0, 260.0], 0.3)],
        Cue::Cannon => vec![tone(0.0, 0.3, [120.0, 700.0], 0.25), noise(0.25, 0.7, [2500.0, 90.0], 0.9)],
        Cue::Missile => vec![noise(0.0, 0.45, [500.0, 3500.0], 0.5)],
        Cue::Shot => vec![noise(0.0, 0.18, [4000.0, 400.0], 0.7), tone(0.0, 0.12, [170.0, 60.0], 0.4)],
        Cue::Hit => vec![noise(0.0, 0.14, [1400.0, 250.0], 0.6), tone(0.0, 0.1, [120.0, 70.0], 0.3)],
        Cue::Shield => vec![tone(0.0, 0.25, [620.0, 560.0], 0.15), tone(0.0, 0.25, [655.0, 590.0], 0.15)],
        Cue::Explosion => vec![noise(0.0, 0.9, [1800.0, 70.0], 1.0), tone(0.0, 0.5, [90.0, 35.0], 0.4)],
        Cue::Repair => tune(&[7, 11, 14], 0.06, 0.14),
        Cue::Special => vec![tone(0.0, 0.3, [400.0, 1100.0], 0.2)],
        Cue::GoodNews => tune(&[3, 7, 10], 0.09, 0.3),
        Cue::BadNews => tune(&[-2, -8], 0.15, 0.35),
        Cue::Victory => tune(&[-9, -5, -2, 3, -2, 3, 7], 0.15, 0.7),
        Cue::Defeat => tune(&[-5, -7, -9, -10, -12], 0.28, 0.8),
    }
}

fn samples(cue: Cue) -> Vec<f32> {
    let (mut mix, rate, mut dice) = (Vec::new(), RATE as f32, 1_u32);
    for Voice { start, length, pitch: [first, last], level, is_noise } in voices(cue) {
        let (skipped, count) = ((start * rate) as usize, (length * rate) as usize);
        mix.resize(mix.len().max(skipped + count), 0.0);
        let (mut phase, mut smoothed) = (0.0_f32, 0.0);
        for (index, sample) in mix.iter_mut().skip(skipped).take(count).enumerate() {
            let part = index as f32 / count as f32;
            let step = TAU * first * (last / first).powf(part) / rate;
            dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            smoothed += (dice as f32 / 2_f32.powi(31) - 1.0 - smoothed) * step / (1.0 + step);
            phase += step;
            let wave = if is_noise { 1.5 * smoothed } else { phase.sin() + 0.2 * (3.0 * phase).sin() };
            *sample += wave * level * (part * length / ATTACK).min(1.0) * (1.0 - part).powi(2);
        }
    }
    mix
}

/// A cue's sound, as a file of 16 bits and one channel.
pub fn wav(cue: Cue) -> Arc<[u8]> {
    thread_local!(static MADE: RefCell<BTreeMap<Cue, Arc<[u8]>>> = RefCell::default());
    let make = || {
        let data: Vec<u8> = samples(cue).iter().flat_map(|it| ((it.tanh() * 32_767.0) as i16).to_le_bytes()).collect();
        let size = data.len() as u32;
        let format = [16, 0x0001_0001, RATE, 2 * RATE, 0x0010_0002].map(u32::to_le_bytes).concat();
        [b"RIFF", &(36 + size).to_le_bytes()[..], b"WAVEfmt ", &format, b"data", &size.to_le_bytes(), &data]
            .concat()
            .into()
    };
    MADE.with_borrow_mut(|made| made.entry(cue).or_insert_with(make).clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_is_a_wav_file_that_is_heard_and_that_begins_and_ends_in_silence() {
        for &cue in Cue::ALL {
            let file = wav(cue);
            let reader = hound::WavReader::new(&file[..]).unwrap();
            assert_eq!((reader.spec().channels, reader.spec().sample_rate), (1, 22_050));
            let levels: Vec<i16> = reader.into_samples().map(|sample: Result<i16, _>| sample.unwrap().abs()).collect();
            assert!(*levels.iter().max().unwrap() > 3_000, "{cue:?}");
            assert!(levels[0] < 100 && levels[levels.len() - 1] < 100, "{cue:?}");
        }
    }
}
