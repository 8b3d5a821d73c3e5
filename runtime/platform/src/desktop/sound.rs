//! Sound through miniaudio, which finds the system's sound library as it runs. A pack's files may be hostile, so they
//! are decoded in Rust, and miniaudio is given only samples.

use std::io::Cursor;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use maudio::data_source::sources::buffer::{AudioBuffer, AudioBufferBuilder};
use maudio::engine::Engine;
use maudio::sound::Sound;

/// Six minutes in stereo. The rest of a file is left out.
const MOST_SAMPLES: usize = 32_000_000;
const MOST_VOICES: usize = 16;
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

/// The sound reads from its samples, so it is dropped before them.
struct Voice {
    sound: Sound,
    _samples: AudioBuffer<i16>,
}

fn serve(inbox: &Receiver<Request>) {
    let (mut engine, mut voices, mut music) = (None, Vec::<Voice>::new(), None::<(Arc<[u8]>, Voice)>);
    loop {
        let request = inbox.recv_timeout(PATIENCE);
        voices.retain(|voice| voice.sound.is_playing());
        match request {
            Ok(Request::Play(..)) if voices.len() >= MOST_VOICES => {}
            Ok(Request::Play(file, volume)) => voices.extend(start(&mut engine, &file, volume, false)),
            Ok(Request::Repeat(file, volume)) => {
                music.take_if(|(playing, _)| file.as_ref().is_none_or(|file| !Arc::ptr_eq(playing, file)));
                match (&music, file) {
                    (Some((_, voice)), _) => voice.sound.set_volume(volume),
                    (None, Some(file)) => music = start(&mut engine, &file, volume, true).map(|voice| (file, voice)),
                    (None, None) => {}
                }
            }
            Err(RecvTimeoutError::Timeout) => drop(engine.take_if(|_| voices.is_empty() && music.is_none())),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

fn start(engine: &mut Option<Engine>, file: &[u8], volume: f32, is_looped: bool) -> Option<Voice> {
    let (channels, rate, samples) = std::panic::catch_unwind(|| wav(file).or_else(|| vorbis(file))).ok()??;
    if !(1..=8).contains(&channels) || !(1_000..=200_000).contains(&rate) || samples.len() < channels as usize {
        return None;
    }
    *engine = engine.take().or_else(|| Engine::new().ok());
    let (engine, samples) = (engine.as_ref()?, AudioBufferBuilder::build_i16(channels, &samples).ok()?);
    let sound = engine.new_sound_from_source(&samples).ok()?;
    // A buffer has no rate of its own.
    sound.set_pitch(rate as f32 / u32::from(engine.sample_rate().ok()?) as f32);
    sound.set_spatialization(false);
    sound.set_volume(volume);
    sound.set_looping(is_looped);
    sound.play_sound().ok()?;
    Some(Voice { sound, _samples: samples })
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
