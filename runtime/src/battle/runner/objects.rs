//! The battle's things as Lua objects. Each is only an index; every use goes back to the battle.

use foldhash::HashMap;
use mlua::{AnyUserData, Function, Lua, LuaString, MetaMethod, MultiValue, Table, UserDataMethods, UserDataRef, Value};

use super::Runner;
use crate::battle::api::Body;
use crate::battle::specials::Store;
use crate::battle::{Call, Datum, Engine, Thing, Timing, to_datum};
use crate::diagnostic::Code;
use crate::limits::FURTHEST_CELL as FURTHEST;
use crate::script::Fault;

/// What a field and a call into the engine count as, in Lua instructions, and each value that comes back.
const FIELD_WORK: u64 = 25;
const CALL_WORK: u64 = 30;
const VALUE_WORK: u64 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Handle {
    Thing(Thing),
    /// A store of an instance's state.
    State(usize, Store),
    /// The event of the hook at this depth.
    Event(usize),
}

impl Handle {
    /// Tells apart those that are kept, so that the same thing is the same Lua value.
    fn key(self) -> Option<i64> {
        let (tag, a, b) = match self {
            Self::Thing(thing @ (Thing::Side(index) | Thing::Piece(index))) => (thing.class(), index as i64, 0),
            Self::Thing(thing @ Thing::Mount(piece, mount)) => (thing.class(), piece as i64, mount as i64),
            Self::Thing(thing @ Thing::Cell([x, y])) => (thing.class(), (x + FURTHEST).into(), (y + FURTHEST).into()),
            Self::Thing(Thing::Battle) => (0, 0, 0),
            Self::Event(depth) => (5, depth as i64, 0),
            Self::State(..) => return None,
        };
        Some(b << 32 | a << 3 | tag as i64)
    }
}

pub(super) struct Objects {
    /// Weakly, by [`Handle::key`].
    known: Table,
    /// By class and the address of the name, which Lua interns: the member's place, its function if
    /// it is a call, and the name itself, to keep that address taken.
    members: HashMap<(usize, usize), (usize, Option<Function>, LuaString)>,
}

impl Objects {
    pub fn new<E: Engine>(lua: &Lua) -> mlua::Result<Self> {
        lua.register_userdata_type::<Handle>(|handles| {
            handles.add_meta_method(MetaMethod::Index, |lua, handle, key: Value| {
                Runner::<E>::within(lua)?.get(*handle, &key)
            });
            handles.add_meta_method(MetaMethod::NewIndex, |lua, handle, (key, value): (Value, Value)| {
                Runner::<E>::within(lua)?.set(*handle, &key, &value)
            });
            handles.add_meta_method(MetaMethod::ToString, |lua, handle, ()| match *handle {
                Handle::Thing(thing) => Runner::<E>::within(lua)?.read(|battle| battle.name_of(thing)),
                Handle::State(..) => Ok("state".into()),
                Handle::Event(_) => Ok("event".into()),
            });
        })?;
        let mut members = HashMap::default();
        for (class, described) in E::api().classes.iter().enumerate() {
            for (place, member) in described.members.iter().enumerate() {
                let call = move |lua: &Lua, arguments| Runner::<E>::within(lua)?.call(class, place, arguments);
                let function =
                    if matches!(member.body, Body::Field(_)) { None } else { Some(lua.create_function(call)?) };
                let name = lua.create_string(member.name())?;
                members.insert((class, name.to_pointer() as usize), (place, function, name));
            }
        }
        let known = lua.create_table()?;
        known.set_metatable(Some(lua.create_table_from([("__mode", "v")])?))?;
        Ok(Self { known, members })
    }
}

pub(super) fn name_in(key: &Value) -> String {
    key.as_string().map_or_else(
        || format!("[{}]", key.as_integer().map_or(key.type_name().to_owned(), |n| n.to_string())),
        LuaString::to_string_lossy,
    )
}

impl<E: Engine> Runner<E> {
    pub(super) fn object(&self, handle: Handle) -> mlua::Result<Value> {
        if matches!(handle, Handle::Thing(Thing::Cell([x, y])) if x.unsigned_abs().max(y.unsigned_abs()) > FURTHEST.unsigned_abs())
        {
            return Err(Fault::error("this place is far beyond any map").into());
        }
        let key = handle.key();
        if let Some(known @ Value::UserData(_)) = key.map(|key| self.objects.known.raw_get(key)).transpose()? {
            return Ok(known);
        }
        let object = self.sandbox.lua.create_any_userdata(handle)?;
        key.map(|key| self.objects.known.raw_set(key, &object)).transpose()?;
        Ok(Value::UserData(object))
    }

    /// Whole numbers are Lua's integers, so that they print without `.0`.
    pub(super) fn to_lua(&self, datum: &Datum, is_frozen: bool) -> mlua::Result<Value> {
        match datum {
            Datum::Text(_) | Datum::List(_) | Datum::Map(_) | Datum::Thing(Thing::Cell(_)) => {
                self.sandbox.build(|| self.make(datum, is_frozen))
            }
            _ => self.make(datum, is_frozen),
        }
    }

    fn make(&self, datum: &Datum, is_frozen: bool) -> mlua::Result<Value> {
        let lua = &self.sandbox.lua;
        let table = match datum {
            Datum::Nil => return Ok(Value::Nil),
            Datum::Bool(boolean) => return Ok(Value::Boolean(*boolean)),
            Datum::Number(number) if number.is_whole() => return Ok(Value::Integer(number.floor())),
            Datum::Number(number) => return Ok(Value::Number(number.to_f64())),
            Datum::Text(text) => return lua.create_string(text.as_bytes()).map(Value::String),
            Datum::Thing(thing) => return self.object(Handle::Thing(*thing)),
            Datum::Entry(entry) => return self.entry(entry).map(Value::Table),
            Datum::List(items) => {
                let table = lua.create_table_with_capacity(items.len(), 0)?;
                items
                    .iter()
                    .zip(1..)
                    .try_for_each(|(item, place)| table.raw_seti(place, self.make(item, is_frozen)?))?;
                table
            }
            Datum::Map(pairs) => {
                let table = lua.create_table_with_capacity(0, pairs.len())?;
                pairs
                    .iter()
                    .try_for_each(|(key, value)| table.raw_set(self.make(key, false)?, self.make(value, is_frozen)?))?;
                table
            }
        };
        Ok(Value::Table(if is_frozen { self.sandbox.freeze(table, None)? } else { table }))
    }

    fn get(&self, handle: Handle, key: &Value) -> mlua::Result<Value> {
        self.sandbox.charge(FIELD_WORK)?;
        let thing = match handle {
            Handle::Thing(thing) => thing,
            Handle::State(instance, store) => return self.get_state(instance, store, key),
            Handle::Event(depth) => {
                let field = self.event_field(depth, key)?.0;
                let value = self.frames.borrow().get(depth).and_then(|frame| frame.fields.get(field)).cloned();
                return self.to_lua(&value.unwrap_or_default(), false);
            }
        };
        let class = &E::api().classes[thing.class()];
        match self.objects.members.get(&(thing.class(), key.to_pointer() as usize)) {
            Some((_, Some(function), _)) => Ok(Value::Function(function.clone())),
            Some((place, ..)) if let Body::Field(read) = class.members[*place].body => {
                let call = Call { this: thing, arguments: Vec::new(), instance: self.running().0, signature: "" };
                self.to_lua(&self.read(|battle| read(battle, &call))?, false)
            }
            _ => Err(Fault::unknown(
                &format!("a {}", class.name.to_lowercase()),
                &name_in(key),
                class.members.iter().map(|member| member.name()),
            )
            .into()),
        }
    }

    /// The place of an event's field, and whether it can be set.
    fn event_field(&self, depth: usize, key: &Value) -> mlua::Result<(usize, bool)> {
        let hook = self
            .frames
            .borrow()
            .get(depth)
            .map(|frame| &E::api().hooks[frame.hook])
            .ok_or_else(|| Fault::error("this event is over"))?;
        let names = || hook.fields.iter().map(|(name, ..)| name.trim_end_matches('='));
        let place = key.as_string().and_then(|key| {
            let key = key.as_bytes();
            names().position(|name| name.as_bytes() == &*key)
        });
        let place =
            place.ok_or_else(|| Fault::unknown(&format!("the event of `{}`", hook.name), &name_in(key), names()))?;
        Ok((place, hook.fields[place].0.ends_with('=')))
    }

    fn set(&self, handle: Handle, key: &Value, value: &Value) -> mlua::Result<()> {
        self.sandbox.charge(2 * FIELD_WORK)?;
        let read_only = |what: &str, help: &str| {
            Fault::new(Code::ScriptState, format!("`{}` of {what} cannot be set", name_in(key))).help(help).into()
        };
        match handle {
            Handle::State(instance, store) => self.set_state(instance, store, key, value),
            Handle::Thing(thing) => {
                let help = "change the battle through its calls, which the reference lists; what must last goes in `self.state`";
                Err(read_only(Datum::Thing(thing).describe(), help))
            }
            Handle::Event(depth) => {
                let (field, is_settable) = self.event_field(depth, key)?;
                if !is_settable {
                    return Err(read_only("this event", "the reference says which of an event's fields can be set"));
                }
                let value = to_datum(&self.sandbox, value)?;
                let mut frames = self.frames.borrow_mut();
                match frames.get_mut(depth).and_then(|frame| frame.fields.get_mut(field)) {
                    Some(old) if !old.admits(&value) => Err(Fault::error(format!(
                        "`{}` must be {}, not {}",
                        name_in(key),
                        old.describe(),
                        value.describe()
                    ))
                    .into()),
                    Some(old) => {
                        *old = value;
                        Ok(())
                    }
                    None => Ok(()),
                }
            }
        }
    }

    fn call(&self, class: usize, place: usize, (this, arguments): (Value, MultiValue)) -> mlua::Result<Value> {
        let member = &E::api().classes[class].members[place];
        let this = match this.as_userdata().map(AnyUserData::borrow::<Handle>) {
            Some(Ok(handle)) if let Handle::Thing(thing) = *handle => {
                Some(thing).filter(|thing| thing.class() == class)
            }
            _ => None,
        };
        let this = this.ok_or_else(|| {
            let name = member.name();
            Fault::error(format!("`{name}` is called with a colon, not a dot")).help(format!("write `:{name}(...)`"))
        })?;
        let arguments =
            arguments.iter().take(8).map(|argument| to_datum(&self.sandbox, argument)).collect::<mlua::Result<_>>()?;
        let (instance, timing) = self.running();
        let call = Call { this, arguments, instance, signature: member.signature };
        let (reply, work) = match member.body {
            Body::Field(read) => (self.read(|battle| read(battle, &call))?, CALL_WORK),
            Body::Query(ask) => (self.read(|battle| ask(battle, &call))??, CALL_WORK),
            Body::Action(act) => {
                self.expect_reaction(|| format!("call `{}`", member.name()))?;
                (self.change(|battle| act(battle, &call))?, 4 * CALL_WORK)
            }
            Body::Display(show) if timing == Timing::Display => {
                (self.change(|battle| show(battle, &call))?, 4 * CALL_WORK)
            }
            Body::Display(_) => {
                return Err(Fault::error(format!("`{}` can only be called from the hook `show`", member.name())).into());
            }
        };
        let size = if let Datum::List(items) = &reply { items.len() as u64 } else { 0 };
        self.sandbox.charge(work + VALUE_WORK * size)?;
        self.to_lua(&reply, false)
    }

    /// A state's or an event's fields as a table, for `pairs`.
    pub(super) fn fields_of(&self, handle: &UserDataRef<Handle>) -> mlua::Result<Table> {
        let names: Vec<crate::pack::Name> = match **handle {
            Handle::State(instance, store) => self.read(|battle| {
                battle.wiring().attachments[instance]
                    .special
                    .declared(store)
                    .iter()
                    .map(|(name, _)| name.clone())
                    .collect()
            })?,
            Handle::Event(depth) => {
                let fields = self.frames.borrow().get(depth).map_or(&[][..], |frame| E::api().hooks[frame.hook].fields);
                fields.iter().map(|(name, ..)| name.trim_end_matches('=').into()).collect()
            }
            Handle::Thing(thing) => {
                let members = E::api().classes[thing.class()].members.iter();
                members
                    .filter(|member| matches!(member.body, Body::Field(_)))
                    .map(|member| member.name().into())
                    .collect()
            }
        };
        let table = self.sandbox.lua.create_table()?;
        for name in names {
            let key = self.to_lua(&name.into(), false)?;
            table.raw_set(&key, self.get(**handle, &key)?)?;
        }
        Ok(table)
    }
}
