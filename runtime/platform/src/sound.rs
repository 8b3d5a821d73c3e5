//! Plays WAV and Ogg Vorbis files. No call waits, and none fails: with no device, or a damaged file, there is silence.

use std::sync::Arc;

use crate::side::sound as device;

/// Plays a file once, over whatever else is playing. The volume is from 0 to 1.
pub fn play(file: &Arc<[u8]>, volume: f32) {
    device::play(file, volume);
}

/// Plays a file over and over, in place of the last that was. `None` ends that, and the same `Arc` again changes only
/// the volume.
pub fn repeat(file: Option<&Arc<[u8]>>, volume: f32) {
    device::repeat(file, volume);
}
