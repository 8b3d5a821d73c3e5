//! The browser decodes and mixes.

use std::cell::RefCell;
use std::sync::Arc;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = playOnce)]
    fn play_once(file: &[u8], volume: f32);
    #[wasm_bindgen(js_name = changeMusic)]
    fn change_music(file: &[u8]);
    #[wasm_bindgen(js_name = setMusicVolume)]
    fn set_music_volume(volume: f32);
}

thread_local! {
    static MUSIC: RefCell<Option<Arc<[u8]>>> = const { RefCell::new(None) };
}

pub fn play(file: &Arc<[u8]>, volume: f32) {
    play_once(file, volume);
}

pub fn repeat(file: Option<&Arc<[u8]>>, volume: f32) {
    if MUSIC.replace(file.cloned()).as_ref() != file {
        change_music(file.map_or(&[], |file| file));
    }
    set_music_volume(volume);
}
