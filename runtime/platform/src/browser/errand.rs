//! An errand in a Web Worker.

use std::sync::mpsc::Sender;

use wasm_bindgen::prelude::*;

use crate::errand::Errand;

#[wasm_bindgen(raw_module = "./errand.js")]
extern "C" {
    #[wasm_bindgen(js_name = send)]
    fn send_texts(name: &str, texts: Vec<String>, hear: JsValue) -> u32;
    fn stop(errand: u32);
    #[wasm_bindgen(js_name = sideBySide)]
    pub fn side_by_side() -> usize;
}

pub fn send<E: Errand>(
    errand: E,
    sender: Sender<E::News>,
    wake: impl Fn() + Send + Sync + 'static,
) -> Box<dyn Fn() + Send> {
    let (texts, mut listening) = (errand.write(), Some((errand, sender)));
    let hear = Closure::<dyn FnMut(Option<String>)>::new(move |text: Option<String>| {
        match text.zip(listening.as_ref()) {
            Some((text, (errand, sender))) => drop(errand.read_news(text).map(|news| sender.send(news))),
            None => listening = None,
        }
        wake();
    });
    let id = send_texts(E::NAME, texts, hear.into_js_value());
    Box::new(move || stop(id))
}
