//! A game's sounds and music: its theme's, or else Sandtable's own.

mod synth;

use std::sync::Arc;

use content::Sound;
use eframe::egui::{Id, Ui};
pub use game::theme::Cue;

use crate::scope::Scope;

/// In seconds: one sound is not begun again sooner, however many guns fire.
const LEAST_GAP: f64 = 0.07;
/// Music is this much quieter than the rest.
const MUSIC_SHARE: f32 = 0.5;

/// A window with no animation is being driven by a program, and keeps quiet.
fn loudness(ui: &Ui, scope: Scope<'_>) -> f32 {
    if ui.style().animation_time == 0.0 { 0.0 } else { scope.settings.play.loudness() }
}

/// The same bytes for as long as the file stays as it is.
fn read(ui: &Ui, scope: Scope<'_>, sound: &Sound) -> Option<Arc<[u8]>> {
    let (file, id) = (scope.snapshot()?.picture(sound.path())?, Id::unique(("sound", sound.path())));
    let kept = ui.data(|data| data.get_temp::<(u64, Arc<[u8]>)>(id)).filter(|(stamp, _)| *stamp == file.stamp());
    let bytes = kept.map(|(_, bytes)| bytes).or_else(|| file.read().ok())?;
    ui.data_mut(|data| data.insert_temp(id, (file.stamp(), bytes.clone())));
    Some(bytes)
}

pub fn play(ui: &Ui, scope: Scope<'_>, cue: Cue) {
    play_own(ui, scope, cue, None);
}

/// Plays a piece's or a weapon's own sound, if it has one, in place of a cue's.
pub fn play_own(ui: &Ui, scope: Scope<'_>, cue: Cue, own: Option<&Sound>) {
    let (volume, now, id) = (loudness(ui, scope), ui.input(|input| input.time), Id::unique(("cue", cue as u8)));
    if volume == 0.0 || ui.data(|data| data.get_temp::<f64>(id)).is_some_and(|last| now - last < LEAST_GAP) {
        return;
    }
    ui.data_mut(|data| data.insert_temp(id, now));
    let theme = scope.theme();
    let file = own.or(theme.sounds.of(cue)).and_then(|sound| read(ui, scope, sound));
    platform::sound::play(&file.unwrap_or_else(|| synth::wav(cue)), volume);
}

/// What is playing over and over, and how loud.
#[derive(Default)]
pub struct Music(Option<(Arc<[u8]>, f32)>);

impl Music {
    pub fn follow(&mut self, ui: &Ui, scope: Scope<'_>, sound: Option<&Sound>) {
        let volume = MUSIC_SHARE * loudness(ui, scope);
        let Some(file) = sound.filter(|_| volume > 0.0).and_then(|sound| read(ui, scope, sound)) else {
            return self.stop();
        };
        if !self.0.as_ref().is_some_and(|(playing, at)| Arc::ptr_eq(playing, &file) && *at == volume) {
            platform::sound::repeat(Some(&file), volume);
            self.0 = Some((file, volume));
        }
    }

    pub fn stop(&mut self) {
        if self.0.take().is_some() {
            platform::sound::repeat(None, 0.0);
        }
    }
}

impl Drop for Music {
    fn drop(&mut self) {
        self.stop();
    }
}
