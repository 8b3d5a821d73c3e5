//! Counts a script's work.

use std::cell::Cell;

use content::diagnostic::Code;
use content::limits::{LUA_SECONDS, LUA_WORK, LUA_WORK_PER_COMMAND};
use platform::clock::Instant;

use super::Fault;
use super::clock::Clock;

/// Instructions between two counts.
pub const TICK: u32 = 500;

#[derive(Default)]
pub struct Budget {
    /// By the outermost call that is running.
    pub call: Cell<u64>,
    command: Cell<u64>,
    /// The clock is read only by commands that do real work, and then not on every charge.
    clock: Cell<Clock>,
    next_look: Cell<u64>,
    /// Something has failed that `pcall` must not hide.
    pub is_fatal: Cell<bool>,
}

impl Budget {
    pub fn begin_command(&self) {
        self.command.set(0);
        self.clock.take();
        self.next_look.set(TICK.into());
    }

    /// Since the command began.
    pub fn work_done(&self) -> u64 {
        self.command.get()
    }

    pub fn restart_clock(&self) {
        self.clock.take();
    }

    pub fn begin_call(&self) {
        self.call.set(0);
        self.is_fatal.set(false);
    }

    pub fn charge(&self, work: u64) -> mlua::Result<()> {
        let (call, command) = (self.call.get().saturating_add(work), self.command.get().saturating_add(work));
        self.call.set(call);
        self.command.set(command);
        if call > LUA_WORK {
            return Err(self.spent(
                format!("it took more than the limit of {LUA_WORK} steps"),
                "look for a loop that never ends, or a pattern that tries too many ways",
            ));
        }
        if command > LUA_WORK_PER_COMMAND {
            let message = format!("the hooks of one command took more than the limit of {LUA_WORK_PER_COMMAND} steps");
            return Err(self.spent(message, "do less in hooks that run for every piece"));
        }
        if command >= self.next_look.get() {
            self.next_look.set(command + u64::from(TICK));
            let mut clock = self.clock.get();
            let has_run_out = clock.has_run_out(Instant::now(), command, platform::clock::processor_time);
            self.clock.set(clock);
            if has_run_out {
                return Err(self.spent(
                    format!("it ran for more than the limit of {LUA_SECONDS} seconds"),
                    "look for a loop that copies very long texts",
                ));
            }
        }
        Ok(())
    }

    pub fn spent(&self, message: String, help: &str) -> mlua::Error {
        self.is_fatal.set(true);
        Fault::new(Code::ScriptBudget, message).help(help).into()
    }
}
