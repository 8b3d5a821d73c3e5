//! An actor on the page's own thread, which acts when its alarm goes off.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::sync::mpsc::Receiver;

use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::actor::{Actor, Signal, gather};

pub const HAS_THREAD: bool = false;

#[wasm_bindgen(raw_module = "./actor.js")]
extern "C" {
    #[wasm_bindgen(js_name = setAlarm)]
    fn set_alarm(actor: u32, milliseconds: f64, ring: JsValue);
}

/// Lets an actor act once, and says whether it lives on.
type Turn = Box<dyn FnMut() -> bool>;

thread_local! {
    static ACTORS: RefCell<BTreeMap<u32, Turn>> = RefCell::default();
    static COUNT: Cell<u32> = const { Cell::new(0) };
}

fn take_turn(actor: u32) {
    if let Some(mut turn) = ACTORS.with_borrow_mut(|actors| actors.remove(&actor))
        && turn()
    {
        ACTORS.with_borrow_mut(|actors| actors.insert(actor, turn));
    }
}

fn call_at(actor: u32, due: Instant) {
    let wait = due.saturating_duration_since(Instant::now()).as_secs_f64() * 1000.0;
    set_alarm(actor, wait.ceil(), Closure::<dyn Fn()>::new(move || take_turn(actor)).into_js_value());
}

pub struct Bell(u32);

impl Default for Bell {
    fn default() -> Self {
        Self(COUNT.replace(COUNT.get() + 1))
    }
}

impl Bell {
    pub fn ring(&self) {
        call_at(self.0, Instant::now());
    }
}

pub struct Life(u32);

impl Life {
    pub fn wait(&mut self) {
        take_turn(self.0);
    }
}

pub(crate) fn start<A: Actor>(
    _: &str,
    bell: &Bell,
    make: impl FnOnce() -> A + Send + 'static,
    signals: Receiver<Signal<A::Message>>,
) -> io::Result<Life> {
    let (id, mut make, mut living, mut inbox) = (bell.0, Some(make), None, VecDeque::new());
    let turn = move || {
        let Some(mut actor) = living.take().or_else(|| Some(make.take()?())) else { return false };
        if gather(signals.try_iter(), &mut inbox) {
            actor.close(std::mem::take(&mut inbox));
            return false;
        }
        actor.act(&mut inbox).into_iter().for_each(|due| call_at(id, due));
        living = Some(actor);
        true
    };
    ACTORS.with_borrow_mut(|actors| actors.insert(id, Box::new(turn)));
    bell.ring();
    Ok(Life(id))
}
