//! Sound through a device that needs no system package to build. A pack's files may be hostile, so they are decoded and
//! mixed in Rust, and the device is given only samples.

use std::io::Cursor;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Six minutes in stereo. The rest of a file is left out.
const MOST_SAMPLES: usize = 32_000_000;
const MOST_VOICES: usize = 16;
/// The device is given this many pairs of samples a second.
const RATE: u32 = 48_000;
/// After so long a silence the device is let go.
const PATIENCE: Duration = Duration::from_secs(20);

enum Request {
    Play(Arc<[u8]>, f32),
    Repeat(Option<Arc<[u8]>>, f32),
}

static REQUESTS: LazyLock<Sender<Request>> = LazyLock::new(|| {
    let (requests, inbox) = mpsc::channel();
    drop(std::thread::Builder::new().name("sound".into()).spawn(move || serve(&inbox)));
    requests
});

pub fn play(file: &Arc<[u8]>, volume: f32) {
    drop(REQUESTS.send(Request::Play(file.clone(), volume)));
}

pub fn repeat(file: Option<&Arc<[u8]>>, volume: f32) {
    drop(REQUESTS.send(Request::Repeat(file.cloned(), volume)));
}

struct Voice {
    file: Arc<[u8]>,
    sound: Decoded,
    /// How many of the device's pairs it has played.
    played: u64,
    volume: f32,
    is_music: bool,
}

impl Voice {
    fn new(file: Arc<[u8]>, volume: f32, is_music: bool) -> Option<Self> {
        let sound = std::panic::catch_unwind(|| wav(&file).or_else(|| vorbis(&file))).ok()??;
        let (channels, rate, samples) = &sound;
        let is_sound =
            (1..=8).contains(channels) && (1_000..=200_000).contains(rate) && samples.len() >= *channels as usize;
        is_sound.then_some(Self { file, sound, played: 0, volume, is_music })
    }

    /// Adds its next stretch to pairs of left and right, and says whether it goes on.
    fn mix_into(&mut self, out: &mut [f32]) -> bool {
        let (channels, rate) = (self.sound.0 as usize, u64::from(self.sound.1));
        let length = self.sound.2.len() / channels;
        for pair in out.chunks_mut(2) {
            let (moment, past) =
                ((self.played * rate / u64::from(RATE)) as usize, self.played * rate % u64::from(RATE));
            if moment >= length && !self.is_music {
                return false;
            }
            for (side, sample) in pair.iter_mut().enumerate() {
                let at =
                    |moment: usize| f32::from(self.sound.2[moment % length * channels + side % channels]) / 32_768.0;
                *sample += self.volume * (at(moment) + (at(moment + 1) - at(moment)) * past as f32 / RATE as f32);
            }
            self.played += 1;
        }
        true
    }
}

fn voices() -> MutexGuard<'static, Vec<Voice>> {
    static VOICES: Mutex<Vec<Voice>> = Mutex::new(Vec::new());
    VOICES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn mix(out: &mut [f32]) {
    out.fill(0.0);
    voices().retain_mut(|voice| voice.mix_into(out));
}

/// It plays until it is dropped.
#[cfg(unix)]
fn open() -> Option<impl Sized> {
    use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
    let (mut builder, rate) = (DeviceBuilder::playback().f32(), maudio::audio::sample_rate::SampleRate::Sr48000);
    let mut device = builder.playback_channels(2).sample_rate(rate).with_callback(|_, out| mix(out)).ok()?;
    device.device_start().ok().map(|()| device)
}

#[cfg(windows)]
fn open() -> Option<impl Sized> {
    let (sample_rate, channel_sample_count) = (RATE as usize, RATE as usize / 20);
    let form = tinyaudio::OutputDeviceParameters { channels_count: 2, sample_rate, channel_sample_count };
    tinyaudio::run_output_device(form, mix).ok()
}

fn serve(inbox: &Receiver<Request>) {
    let mut device = None;
    loop {
        let new = match inbox.recv_timeout(PATIENCE) {
            Ok(Request::Play(..)) if voices().len() >= MOST_VOICES => None,
            Ok(Request::Play(file, volume)) => Voice::new(file, volume, false),
            Ok(Request::Repeat(file, volume)) => {
                voices().retain(|voice| {
                    !voice.is_music || file.as_ref().is_some_and(|file| Arc::ptr_eq(&voice.file, file))
                });
                let goes_on =
                    voices().iter_mut().find(|voice| voice.is_music).map(|music| music.volume = volume).is_some();
                file.filter(|_| !goes_on).and_then(|file| Voice::new(file, volume, true))
            }
            Err(RecvTimeoutError::Timeout) => {
                // Closing it waits for the mixer, so the voices must not be held meanwhile.
                let is_silent = voices().is_empty();
                device.take_if(|_| is_silent);
                None
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if let Some(voice) = new {
            device = device.or_else(open);
            voices().extend(device.is_some().then_some(voice));
        }
    }
}

/// Its channels, its samples a second, and the samples.
type Decoded = (u32, u32, Vec<i16>);

fn wav(file: &[u8]) -> Option<Decoded> {
    let reader = hound::WavReader::new(Cursor::new(file)).ok()?;
    let spec = reader.spec();
    let samples = match spec.sample_format {
        hound::SampleFormat::Float => {
            let samples = reader.into_samples::<f32>().map_while(Result::ok);
            samples.map(|sample| (sample * f32::from(i16::MAX)) as i16).take(MOST_SAMPLES).collect()
        }
        hound::SampleFormat::Int => {
            let spare = 32_u16.checked_sub(spec.bits_per_sample).filter(|spare| *spare < 32)?;
            let samples = reader.into_samples::<i32>().map_while(Result::ok);
            samples.map(|sample| (sample << spare >> 16) as i16).take(MOST_SAMPLES).collect()
        }
    };
    Some((spec.channels.into(), spec.sample_rate, samples))
}

fn vorbis(file: &[u8]) -> Option<Decoded> {
    let mut reader = lewton::inside_ogg::OggStreamReader::new(Cursor::new(file)).ok()?;
    let (channels, rate) = (reader.ident_hdr.audio_channels.into(), reader.ident_hdr.audio_sample_rate);
    let packets = std::iter::from_fn(|| reader.read_dec_packet_itl().ok().flatten());
    Some((channels, rate, packets.flatten().take(MOST_SAMPLES).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mono_sound_at_half_the_rate_is_heard_on_both_sides_for_twice_as_many_samples() {
        let sound = (1, RATE / 2, vec![0, 16_384]);
        let mut voice = Voice { file: [].into(), sound, played: 0, volume: 0.5, is_music: false };
        let mut out = [0.0; 10];
        assert!(!voice.mix_into(&mut out));
        assert_eq!(out, [0.0, 0.0, 0.125, 0.125, 0.25, 0.25, 0.125, 0.125, 0.0, 0.0]);
    }
}
