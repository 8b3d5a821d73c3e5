//! The battle's things as Lua objects. Each is only an index; every use goes back to the battle.

use std::cell::RefCell;
use std::collections::BTreeSet;

use content::diagnostic::Code;
use content::limits::FURTHEST_CELL as FURTHEST;
use foldhash::HashMap;
use mlua::{
    AnyUserData, Function, Lua, LuaString, MetaMethod, Table, UserDataFields, UserDataMethods, UserDataRef, Value,
};

use super::Runner;
use crate::api::Body;
use crate::script::Fault;
use crate::specials::StateStore;
use crate::{Call, Class, Datum, Engine, InstanceId, Member, PieceId, SideId, Thing, Timing, to_datum};

/// What a field and a call into the engine count as, in Lua instructions, and each value that comes back.
const FIELD_WORK: u64 = 25;
const CALL_WORK: u64 = 30;
const VALUE_WORK: u64 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Handle {
    Thing(Thing),
    /// A store of an instance's state.
    State(InstanceId, StateStore),
    /// The event of the hook at this depth.
    Event(usize),
}

impl Handle {
    /// Tells apart those that are kept, so that the same thing is the same Lua value.
    fn key(self) -> Option<i64> {
        let (tag, a, b) = match self {
            Self::Thing(thing @ (Thing::Side(SideId(index)) | Thing::Piece(PieceId(index)))) => {
                (thing.class(), index as i64, 0)
            }
            Self::Thing(thing @ Thing::Mount(piece, mount)) => (thing.class(), piece.0 as i64, mount as i64),
            Self::Thing(thing @ Thing::Cell([x, y])) => (thing.class(), (x + FURTHEST).into(), (y + FURTHEST).into()),
            Self::Thing(Thing::Battle) => (0, 0, 0),
            Self::Event(depth) => (5, depth as i64, 0),
            Self::State(instance, StateStore::Own) => (6, instance.0 as i64, 0),
            Self::State(instance, StateStore::Piece(piece)) => (7, instance.0 as i64, piece.0 as i64),
            Self::State(_, StateStore::Cell(_)) => return None,
        };
        Some(b << 32 | a << 3 | tag as i64)
    }
}

/// A thing's own type of userdata, so that the name of a call is looked up without leaving Lua.
struct Object(Thing);

/// Finds the calls, and leaves the rest to Rust.
const LOOK_UP: &str = "local calls, field = ... return function(this, key) return calls[key] or field(this, key) end";
/// No more objects than this are held, each in a slot of Lua's.
const MOST_HELD: usize = 20_000;

pub(super) struct Objects {
    /// By [`Handle::key`], those that are not cells.
    held: RefCell<HashMap<i64, Value>>,
    /// The rest, weakly.
    known: Table,
    /// By the address of a name, which Lua interns.
    names: HashMap<usize, Named>,
}

/// The members that have one name.
struct Named {
    /// For each class, the member's place in it.
    places: [Option<usize>; 5],
    /// Unless all of them are fields.
    call: Option<Function>,
    /// Keeps its address taken.
    _name: LuaString,
}

impl Objects {
    pub fn new<E: Engine>(lua: &Lua) -> mlua::Result<Self> {
        let (classes, calls, mut names) = (&E::api().classes, lua.create_table()?, HashMap::default());
        for name in classes.iter().flat_map(|class| &class.members).map(Member::name).collect::<BTreeSet<_>>() {
            let places = classes.each_ref().map(|class| class.members.iter().position(|member| member.name() == name));
            let is_field =
                |(class, place): (&Class<E>, Option<usize>)| Some(matches!(class.members[place?].body, Body::Field(_)));
            let are_fields: Vec<bool> = classes.iter().zip(places).filter_map(is_field).collect();
            let call = move |lua: &Lua, arguments| Runner::<E>::within(lua)?.call(name, places, arguments);
            let call = are_fields.contains(&false).then(|| lua.create_function(call)).transpose()?;
            let name = lua.create_string(name)?;
            calls.raw_set(&name, call.as_ref().filter(|_| !are_fields.contains(&true)))?;
            names.insert(name.to_pointer() as usize, Named { places, call, _name: name });
        }
        let field = |lua: &Lua, (this, key): (UserDataRef<Object>, Value)| {
            Runner::<E>::within(lua)?.get(Handle::Thing(this.0), &key)
        };
        let look_up: Function = lua.load(LOOK_UP).set_name("=sandbox").call((calls, lua.create_function(field)?))?;
        lua.register_userdata_type::<Object>(|objects| {
            objects.add_meta_field(MetaMethod::Index, look_up);
            objects.add_meta_method(MetaMethod::NewIndex, |lua, object, (key, value): (Value, Value)| {
                Runner::<E>::within(lua)?.set(Handle::Thing(object.0), &key, &value)
            });
            objects.add_meta_method(MetaMethod::ToString, |lua, object, ()| {
                Runner::<E>::within(lua)?.read(|battle| battle.name_of(object.0).to_string())
            });
        })?;
        lua.register_userdata_type::<Handle>(|handles| {
            handles.add_meta_method(MetaMethod::Index, |lua, handle, key: Value| {
                Runner::<E>::within(lua)?.get(*handle, &key)
            });
            handles.add_meta_method(MetaMethod::NewIndex, |lua, handle, (key, value): (Value, Value)| {
                Runner::<E>::within(lua)?.set(*handle, &key, &value)
            });
            handles.add_meta_method(MetaMethod::ToString, |_, handle, ()| {
                Ok(if matches!(handle, Handle::Event(_)) { "event" } else { "state" })
            });
        })?;
        let known = lua.create_table()?;
        known.set_metatable(Some(lua.create_table_from([("__mode", "v")])?))?;
        Ok(Self { held: RefCell::default(), known, names })
    }
}

/// The thing that a Lua value is, if it is one.
pub fn thing_in(value: &Value) -> Option<Thing> {
    value.as_userdata()?.borrow_scoped(|object: &Object| object.0).ok()
}

/// The thing that a call is made on, and what it is given.
type Arguments = (Value, Value, Value, Value, Value);

fn unknown_member<E>(class: &Class<E>, name: &str) -> mlua::Error {
    Fault::unknown(&format!("a {}", class.name.to_lowercase()), name, class.members.iter().map(Member::name)).into()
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
        let is_cell = matches!(handle, Handle::Thing(Thing::Cell(_)));
        if let Some(held) = key.filter(|_| !is_cell).and_then(|key| self.objects.held.borrow().get(&key).cloned()) {
            return Ok(held);
        }
        if let Some(known @ Value::UserData(_)) = key.map(|key| self.objects.known.raw_get(key)).transpose()? {
            return Ok(known);
        }
        let lua = &self.sandbox.lua;
        let object = Value::UserData(self.sandbox.build(|| match handle {
            Handle::Thing(thing) => lua.create_any_userdata(Object(thing)),
            _ => lua.create_any_userdata(handle),
        })?);
        match key {
            Some(key) if !is_cell && self.objects.held.borrow().len() < MOST_HELD => {
                drop(self.objects.held.borrow_mut().insert(key, object.clone()))
            }
            Some(key) => self.objects.known.raw_set(key, &object)?,
            None => {}
        }
        Ok(object)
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
            Datum::Message(text) => return lua.create_string(text.as_bytes()).map(Value::String),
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
        let named = self.objects.names.get(&(key.to_pointer() as usize));
        match named.and_then(|named| Some((&class.members[named.places[thing.class()]?].body, &named.call))) {
            Some((Body::Field(read), _)) => {
                let call =
                    Call { this: thing, arguments: Default::default(), instance: self.running().0, signature: "" };
                self.to_lua(&self.read(|battle| read(battle, &call))?, false)
            }
            Some((_, Some(call))) => Ok(Value::Function(call.clone())),
            _ => Err(unknown_member(class, &name_in(key))),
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
                let is_any = frames.get(depth).is_some_and(|frame| E::api().hooks[frame.hook].fields[field].1 == "any");
                match frames.get_mut(depth).and_then(|frame| frame.fields.get_mut(field)) {
                    Some(old) if !is_any && !old.admits(&value) => Err(Fault::error(format!(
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

    fn call(&self, name: &str, places: [Option<usize>; 5], (this, a, b, c, d): Arguments) -> mlua::Result<Value> {
        let with_dot = || {
            Fault::error(format!("`{name}` is called with a colon, not a dot")).help(format!("write `:{name}(...)`"))
        };
        let this = thing_in(&this).ok_or_else(with_dot)?;
        let class = &E::api().classes[this.class()];
        let member = &class.members[places[this.class()].ok_or_else(|| unknown_member(class, name))?];
        let read =
            |argument: Value| if argument.is_nil() { Ok(Datum::Nil) } else { to_datum(&self.sandbox, &argument) };
        let arguments = [read(a)?, read(b)?, read(c)?, read(d)?];
        let (instance, timing) = self.running();
        let call = Call { this, arguments, instance, signature: member.signature };
        let (reply, work) = match member.body {
            Body::Field(read) => (self.read(|battle| read(battle, &call))?, CALL_WORK),
            Body::Query(ask) => (self.read(|battle| ask(battle, &call))??, CALL_WORK),
            Body::Inquiry(ask) => (self.with_battle(|battle| ask(battle, &call))?, 4 * CALL_WORK),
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
    pub(super) fn fields_of(&self, object: &AnyUserData) -> mlua::Result<Table> {
        let thing = object.borrow_scoped(|object: &Object| Handle::Thing(object.0));
        let handle = thing.or_else(|_| object.borrow_scoped(|handle: &Handle| *handle))?;
        let names: Vec<content::pack::Name> = match handle {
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
            table.raw_set(&key, self.get(handle, &key)?)?;
        }
        Ok(table)
    }
}
