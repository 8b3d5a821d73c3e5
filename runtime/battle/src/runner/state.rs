//! `self.state`, which lives in the battle. A number or a text is read and written in place. A
//! table is lent to Lua as a real one, so that it behaves as any other, and taken back afterwards.

use content::diagnostic::Code;
use content::limits::{LUA_BYTES, MB};
use content::pack::bare;
use mlua::{Table, Value};

use super::objects::name_in;
use super::{Handle, Runner};
use crate::script::Fault;
use crate::specials::StateStore;
use crate::{Datum, Engine, InstanceId, Thing, to_datum};

/// No more tables than this are lent at once; each holds a slot of Lua's that cannot grow for ever.
const MOST_LENT: usize = 20_000;

#[derive(Clone, Copy, PartialEq)]
struct StatePath {
    instance: InstanceId,
    store: StateStore,
    field: usize,
}

pub(super) struct Lent {
    spot: StatePath,
    table: Table,
}

impl<E: Engine> Runner<E> {
    /// `self:state_of(piece)` and `self:state_at(place)`.
    pub(super) fn state_of(&self, instance: InstanceId, of: &Value, is_piece: bool) -> mlua::Result<Value> {
        let store = match to_datum(&self.sandbox, of)? {
            Datum::Thing(Thing::Piece(piece)) if is_piece => StateStore::Piece(piece),
            Datum::Thing(Thing::Cell(cell)) if !is_piece => StateStore::Cell(cell),
            other => {
                let call = if is_piece { "self:state_of(piece)" } else { "self:state_at(place)" };
                return Err(Fault::error(format!("`{call}` was given {}", other.describe())).into());
            }
        };
        self.object(Handle::State(instance, store))
    }

    fn spot(&self, instance: InstanceId, store: StateStore, key: &Value) -> mlua::Result<StatePath> {
        let name = key.as_string().map(|name| name.as_bytes());
        let field = self.read(|battle| {
            let special = &battle.wiring().attachments[instance].special;
            let names = || special.declared(store).iter().map(|(name, _)| name);
            names().position(|declared| Some(declared.as_bytes()) == name.as_deref()).ok_or_else(|| {
                let (what, section) = store.names();
                unknown_field(&format!("`{what}` of `{}`", bare(&special.id)), &name_in(key), section, names())
            })
        })??;
        Ok(StatePath { instance, store, field })
    }

    fn stored(battle: &E, spot: StatePath) -> &Datum {
        let declared = battle.wiring().attachments[spot.instance].special.declared(spot.store);
        &battle.core().instances[spot.instance].store(spot.store).unwrap_or(declared)[spot.field].1
    }

    pub(super) fn get_state(&self, instance: InstanceId, store: StateStore, key: &Value) -> mlua::Result<Value> {
        let spot = self.spot(instance, store, key)?;
        let lent = self.lent.borrow().len();
        if lent > 8 {
            self.sandbox.charge(lent as u64 / 8)?;
        }
        if let Some(lent) = self.lent.borrow().iter().find(|lent| lent.spot == spot) {
            return Ok(Value::Table(lent.table.clone()));
        }
        let value = self.to_lua(&self.read(|battle| Self::stored(battle, spot).clone())?, false)?;
        self.lend(spot, &value)?;
        Ok(value)
    }

    fn lend(&self, spot: StatePath, value: &Value) -> mlua::Result<()> {
        let mut lent = self.lent.borrow_mut();
        lent.extend(value.as_table().map(|table| Lent { spot, table: table.clone() }));
        if lent.len() > MOST_LENT {
            return Err(self.sandbox.fatal(Fault::new(
                Code::ScriptBudget,
                format!("it used more than {MOST_LENT} tables of state at once"),
            )));
        }
        Ok(())
    }

    pub(super) fn set_state(
        &self,
        instance: InstanceId,
        store: StateStore,
        key: &Value,
        value: &Value,
    ) -> mlua::Result<()> {
        let spot = self.spot(instance, store, key)?;
        self.expect_reaction(|| format!("change `{}`", name_in(key)))?;
        self.keep(spot, to_datum(&self.sandbox, value)?)?;
        self.lent.borrow_mut().retain(|lent| lent.spot != spot);
        match value.as_table() {
            // A copy of a read-only table, such as a parameter, is the special's own to change.
            Some(table) if self.sandbox.contents(table)? != *table => Ok(()),
            _ => self.lend(spot, value),
        }
    }

    fn keep(&self, spot: StatePath, value: Datum) -> mlua::Result<()> {
        let mut battle = self.battle.borrow_mut();
        let Some(battle) = battle.as_mut() else { return Ok(()) };
        let special = battle.wiring().attachments[spot.instance].special.clone();
        let (declared, core) = (special.declared(spot.store), battle.core_mut());
        let (name, starting) = &declared[spot.field];
        if !starting.admits(&value) {
            let fault = Fault::error(format!(
                "the state field `{name}` holds {}, and cannot be set to {}",
                starting.describe(),
                value.describe()
            ));
            return Err(fault
                .help("a field keeps the type of its starting value; one that starts as `null` may hold anything")
                .into());
        }
        let instance = &mut core.instances[spot.instance];
        let new_store = if instance.store(spot.store).is_none() {
            declared.iter().map(|(_, value)| 2 + value.size()).sum()
        } else {
            0
        };
        let stored = &mut instance.store_mut(spot.store, declared)[spot.field].1;
        core.remembered = (core.remembered + new_store + value.size()).saturating_sub(stored.size());
        *stored = value;
        if core.remembered > LUA_BYTES / size_of::<Datum>() {
            let message = format!("the state of this battle's specials is over the limit of {} MB", LUA_BYTES / MB);
            return Err(self.sandbox.fatal(Fault::new(Code::ScriptBudget, message)));
        }
        Ok(())
    }

    /// Stores what has become of the tables that were lent. If not `may_change`, nothing may have.
    pub(super) fn take_back_state(&self, may_change: bool) -> mlua::Result<()> {
        let count = self.lent.borrow().len();
        for place in 0..count {
            let Some((spot, table)) = self.lent.borrow().get(place).map(|lent| (lent.spot, lent.table.clone())) else {
                break;
            };
            let value = to_datum(&self.sandbox, &Value::Table(table))?;
            if self.read(|battle| *Self::stored(battle, spot) != value)? {
                if !may_change {
                    self.expect_reaction(|| "change a table of its state".into())?;
                }
                self.keep(spot, value)?;
            }
        }
        Ok(())
    }
}

impl StateStore {
    /// How a script reaches it, and the field of a special that declares it.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Own => ("self.state", "state"),
            Self::Piece(_) => ("self:state_of(...)", "piece-state"),
            Self::Cell(_) => ("self:state_at(...)", "cell-state"),
        }
    }
}

/// A parameter or state field that `section` of the special does not declare.
pub fn unknown_field<S: AsRef<str>>(holder: &str, name: &str, section: &str, names: impl Iterator<Item = S>) -> Fault {
    let declare = || format!("declare `{}` under the special's `{section}`", crate::script::yaml_name(name)).into();
    Fault::new(Code::UnknownName, format!("{holder} has no `{name}`"))
        .help(content::diagnostic::did_you_mean(name, names).unwrap_or_else(declare))
}
