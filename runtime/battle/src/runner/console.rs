//! Runs a line from the console as if it were a reaction.

use content::diagnostic::Outcome;
use mlua::{MultiValue, Value};

use super::{Handle, HookFrame, Runner, broken};
use crate::probe::words;
use crate::{Datum, Engine, InstanceId, Thing, Timing, to_datum};

impl<E: Engine> Runner<E> {
    /// Gives the line's values, in words.
    pub fn evaluate(&self, battle: &mut E, instance: InstanceId, line: &str) -> Outcome<Vec<String>> {
        let (attachment, owner) =
            (battle.wiring().attachments[instance].clone(), battle.core().instances[instance].owner);
        let script =
            Some(&attachment.special.script).filter(|script| !script.is_empty()).unwrap_or(&attachment.special.id);
        let module = if attachment.special.hooks.is_empty() || attachment.special.script.is_empty() {
            Value::Nil
        } else {
            self.sandbox.module(script)?
        };
        let function = self.sandbox.line(script, "self, battle", line)?;
        let arguments = self.sandbox.uncounted(|| {
            Ok((
                self.introduce(&module, &attachment, owner, instance)?.this,
                self.object(Handle::Thing(Thing::Battle))?,
            ))
        });
        let arguments = arguments.map_err(|error| broken(&error))?;
        let hook = E::api().hooks.iter().position(|hook| hook.timing == Timing::Reaction).unwrap_or(0);

        self.exchange(battle);
        self.frames.borrow_mut().push(HookFrame { hook, instance, fields: Vec::new() });
        let values = self.sandbox.call::<MultiValue>(&function, arguments, || "the line".into()).and_then(|values| {
            let described =
                self.take_back_state(true).and_then(|()| values.iter().map(|value| self.describe(value)).collect());
            described.map_err(|error| self.sandbox.explain(&error, &function, "the line"))
        });
        self.frames.borrow_mut().pop();
        self.lent.borrow_mut().clear();
        self.exchange(battle);
        values
    }

    fn describe(&self, value: &Value) -> mlua::Result<String> {
        let handle = value.as_userdata().and_then(|data| data.borrow::<Handle>().ok()).map(|handle| *handle);
        let datum = match handle {
            Some(Handle::State(instance, store)) => self.read(|battle| {
                let declared = battle.wiring().attachments[instance].special.declared(store);
                Datum::map(battle.core().instances[instance].store(store).unwrap_or(declared).clone())
            })?,
            _ => to_datum(&self.sandbox, value).unwrap_or_else(|_| format!("a {}", value.type_name()).into()),
        };
        self.read(|battle| words(battle, &datum))
    }
}
