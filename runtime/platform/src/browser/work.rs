//! Work between the page's frames.

use std::io;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(work: JsValue);
}

pub fn spawn(_: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    set_timeout(Closure::once_into_js(work));
    Ok(())
}

pub fn spawn_fetching<T: 'static>(
    name: &str,
    work: impl Fn() -> T + Send + 'static,
    done: impl FnOnce(T) + Send + 'static,
) -> io::Result<()> {
    spawn(name, || wasm_bindgen_futures::spawn_local(async { done(super::fetch::until_fetched(work).await) }))
}
