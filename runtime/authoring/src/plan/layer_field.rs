//! The least that a definition or patch must say for a field to have a value.

use std::sync::Arc;

use content::diagnostic::{Code, Diagnostic, Outcome, suggestion};
use content::pack::rewrite::{Tree, YamlChange, YamlOperation};
use content::pack::yaml::{Body, Node};
use content::pack::{Name, bare};
use content::{Data, Outline, Value};

use super::spelling::Speller;
use crate::subject::Subject;

/// What is to happen to the value at the last of some keys.
pub enum WantedValue {
    Set(Value),
    /// Into a list.
    Insert(Value),
    Remove,
    Rename(Name),
    Move(usize),
}

/// A field, as one layer stands to it.
#[derive(Clone)]
pub struct LayerField<'a> {
    subject: &'a Subject<'a>,
    outline: Outline<'a>,
    /// Merged, or else the default.
    now: Option<&'a Value>,
    /// What it would be if the layer were silent.
    beneath: Option<&'a Value>,
    /// Whether that is more than a default.
    is_inherited: bool,
    is_definition: bool,
    written: Option<&'a Node>,
    /// Whether what is written has a mistake, so that `now` is not what it says.
    is_faulty: bool,
    /// In the layer's file.
    path: Vec<Name>,
    /// How many keys of the path mean something even with nothing under them, less its own.
    keep: usize,
    /// Whether its own key is one of those.
    is_significant: bool,
}

impl<'a> LayerField<'a> {
    /// The top of a layer, which need not be written yet.
    pub fn new(
        subject: &'a Subject<'a>,
        beneath: &'a Value,
        written: Option<&'a Node>,
        path: Vec<Name>,
        is_definition: bool,
    ) -> Self {
        let (outline, now, beneath) = (subject.outline, Some(&subject.value), Some(beneath));
        Self {
            subject,
            outline,
            now,
            beneath,
            is_inherited: true,
            is_definition,
            written,
            path,
            is_faulty: false,
            keep: 0,
            is_significant: is_definition,
        }
    }

    fn speller(&self) -> Speller<'a> {
        Speller { content: self.subject.content, pack: self.subject.pack, old: self.written }
    }

    fn change(&self, action: YamlOperation) -> Vec<YamlChange> {
        vec![YamlChange { path: self.path.clone(), action }]
    }

    /// Inside its `$replace`, if it has one, where nothing lies beneath.
    fn opened(&self) -> Self {
        let Some(whole) = self.written.and_then(|written| written.get("$replace")) else { return self.clone() };
        let path = [self.path.as_slice(), &["$replace".into()]].concat();
        Self { written: Some(whole), path, beneath: None, is_inherited: false, is_significant: true, ..self.clone() }
    }

    fn is_list(&self) -> bool {
        self.now.is_some_and(|now| matches!(now.data, Data::List(_)))
    }

    /// The spot must be open.
    fn child(&self, key: &str) -> Outcome<Self> {
        let (subject, content) = (self.subject, self.subject.content);
        let Some((outline, now)) = self.outline.step(self.now, key, content) else {
            let problem = Diagnostic::error(Code::UnknownField, format!("there is no field `{key}` here"));
            return problem.maybe_help(suggestion(key, self.outline.fields(content))).fail();
        };
        let (is_item, is_declared) = (self.is_list(), self.outline.declares(key, content));
        let pair = self.written.and_then(|written| subject.pair_in(written, self.outline, key));
        let item = self.written.and_then(|written| written.items().get(key.parse::<usize>().ok()?));
        let unwanted = self.written.and_then(|written| written.get("$remove")).map_or(&[][..], Node::one_or_many);
        let is_removed = unwanted.iter().filter_map(Node::text).any(|name| name == key || name == bare(key));
        let inherited = self.beneath.and_then(|beneath| beneath.get(key)).filter(|_| !is_item && !is_removed);
        let mut path = self.path.clone();
        path.push(pair.map_or_else(|| self.speller().key(self.outline, key), |pair| pair.key.clone()));
        Ok(Self {
            outline,
            now,
            beneath: inherited.or_else(|| outline.shape.default_value(content).filter(|_| is_declared)),
            is_inherited: inherited.is_some_and(|value| !is_declared || content.writer_of(value).is_some()),
            is_faulty: self
                .now
                .and_then(Value::table)
                .is_some_and(|table| table.excused.iter().any(|name| name == key)),
            written: pair.map(|pair| &pair.value).or(item),
            path,
            keep: if self.is_significant || is_item { self.path.len() } else { self.keep },
            is_significant: inherited.is_none() && !is_declared,
            ..self.clone()
        })
    }

    /// Removes what the layer writes at `keys`.
    pub fn erase(&self, keys: &[String]) -> Vec<YamlChange> {
        match keys {
            _ if self.written.is_none() => Vec::new(),
            [] => self.change(YamlOperation::Remove { keep: self.keep }),
            _ if self.is_list() => Vec::new(),
            // A key that no schema knows.
            [key] if self.child(key).is_err() && self.written.is_some_and(|written| written.get(key).is_some()) => {
                let path = [&self.path[..], &[key.as_str().into()]].concat();
                vec![YamlChange { path, action: YamlOperation::Remove { keep: self.path.len() } }]
            }
            [key, deeper @ ..] => self.opened().child(key).map_or_else(|_| Vec::new(), |child| child.erase(deeper)),
        }
    }

    /// How many of `keys` the layer writes, and whether it settles what is at the last of them.
    pub fn reach(&self, keys: &[String]) -> (bool, usize) {
        let Some(written) = self.written else { return (false, 0) };
        let is_open = written.is_map() && written.pairs().iter().all(|pair| !pair.key.starts_with('$'));
        match keys {
            [key, deeper @ ..] if is_open && !self.is_list() => {
                let (settles, depth) = self.child(key).map_or((false, 0), |child| child.reach(deeper));
                (settles, depth + 1)
            }
            _ => (true, 1),
        }
    }

    pub fn grant(&self, keys: &[String], wanted: &WantedValue) -> Outcome<Vec<YamlChange>> {
        let [key, deeper @ ..] = keys else {
            return match wanted {
                WantedValue::Set(value) => self.set(value),
                _ => Diagnostic::error(Code::BadPath, "this can be done to a field, but not to a whole entry").fail(),
            };
        };
        let open = self.opened();
        let whole = || {
            let mut whole = self.now.cloned().unwrap_or_default();
            let missing =
                || Diagnostic::error(Code::BadPath, format!("there is no `{}` here to change", keys.join(".")));
            alter(&mut whole, keys, wanted).map(|()| whole).ok_or_else(missing)
        };
        if !open.is_written_by_child() || (self.is_list() && self.is_inherited && self.beneath == Some(&whole()?)) {
            return Ok(self.assign(Some(&whole()?)));
        }
        let mut child = open.child(key)?;
        if let (WantedValue::Set(value), []) = (wanted, deeper) {
            // A new attachment's parameters are those of the special that it names.
            child.outline = open.outline.child(key, Some(value), self.subject.content).unwrap_or(child.outline);
        }
        let is_own_key = |spot: &Self| spot.written.is_some() && !spot.is_inherited;
        Ok(match (wanted, deeper) {
            (WantedValue::Insert(item), []) => {
                child.change(YamlOperation::Insert(child.speller().tree(child.outline, item)))
            }
            (WantedValue::Remove, []) => child.assign(None),
            (WantedValue::Rename(new), []) if is_own_key(&child) && open.child(new)?.written.is_none() => {
                child.change(YamlOperation::Rename(open.speller().key(open.outline, new)))
            }
            (WantedValue::Rename(new), []) => [open.child(new)?.assign(child.now), child.assign(None)].concat(),
            (&WantedValue::Move(to), []) if self.is_list() => child.change(YamlOperation::Move(to)),
            (&WantedValue::Move(to), []) => match open.written_place(to).filter(|_| is_own_key(&child)) {
                Some(place) => child.change(YamlOperation::Move(place)),
                None => self.reorder(&whole()?),
            },
            _ => child.grant(deeper, wanted)?,
        })
    }

    /// Whether each key or item can be changed by itself in what the layer writes, or would write.
    fn is_written_by_child(&self) -> bool {
        match (self.now.map(|now| &now.data), self.written) {
            (Some(Data::List(items)), Some(Node { body: Body::List(written), .. })) => items.len() == written.len(),
            (Some(Data::Map(_)) | None, written) => {
                written.is_none_or(|node| node.is_map() && node.get("$delete").is_none())
            }
            _ => false,
        }
    }

    /// Where the layer writes the key that is now at `place`, if that is a key which it adds.
    fn written_place(&self, place: usize) -> Option<usize> {
        let (key, _) = self.now?.fields().take(place + 1).last()?;
        let other = self.child(key).ok().filter(|other| !other.is_inherited)?;
        self.written?.pairs().iter().position(|pair| other.path.last() == Some(&pair.key))
    }

    /// Inherited keys keep their order, unless the whole map is replaced.
    fn reorder(&self, wanted: &Value) -> Vec<YamlChange> {
        let tree = self.speller().tree(self.outline, wanted);
        self.change(YamlOperation::Set(if self.is_inherited { Tree::pair("$replace", tree) } else { tree }))
    }

    /// A map is set key by key, so that what stays the same stays as it is written.
    fn set(&self, wanted: &Value) -> Outcome<Vec<YamlChange>> {
        let open = self.opened();
        match self.now {
            Some(now) if now == wanted && !self.is_faulty => Ok(Vec::new()),
            Some(now) if now.table().is_some() && wanted.table().is_some() && open.is_written_by_child() => {
                let kept = wanted.fields().map(|(key, value)| open.child(key)?.set(value));
                let gone = now.fields().filter(|(key, _)| wanted.get(key).is_none());
                let changes = kept.chain(gone.map(|(key, _)| Ok(open.child(key)?.assign(None))));
                Ok(changes.collect::<Outcome<Vec<_>>>()?.concat())
            }
            _ => Ok(self.assign(Some(wanted))),
        }
    }

    fn assign(&self, wanted: Option<&Value>) -> Vec<YamlChange> {
        // A definition's line is its author's, even when it comes to say the default.
        let is_kept = self.is_definition && !self.is_inherited && self.written.is_some();
        let tree = match wanted {
            None => self.is_inherited.then(deletion),
            Some(wanted) if self.beneath == Some(wanted) && !is_kept => None,
            Some(wanted) => Some(self.over_beneath(wanted)),
        };
        tree.map_or_else(|| self.erase(&[]), |tree| self.change(YamlOperation::Set(tree)))
    }

    fn over_beneath(&self, wanted: &Value) -> Tree {
        let whole = self.speller().tree(self.outline, wanted);
        let has_own_keys =
            |beneath: &Value| beneath.fields().any(|(key, _)| !self.outline.declares(key, self.subject.content));
        match &wanted.data {
            Data::Map(_)
                if self.beneath.is_some_and(|beneath| {
                    beneath.table().is_some() && (self.is_inherited || has_own_keys(beneath))
                }) =>
            {
                Tree::pair("$replace", whole)
            }
            Data::List(items) => self.list_operators(items).unwrap_or(whole),
            _ => whole,
        }
    }

    /// `$remove` and `$append`, which let other mods change the list too. They suit a list of
    /// names that the layer has not written out, if they can give the order wanted.
    fn list_operators(&self, wanted: &[Value]) -> Option<Tree> {
        let old = self.beneath?.items();
        let is_written_out = self.written.is_some_and(|written| written.pairs().is_empty());
        let is_open_to_others = self.is_inherited || !self.is_definition;
        if is_written_out || !is_open_to_others || old.iter().chain(wanted).any(|item| item.text().is_none()) {
            return None;
        }
        let (kept, removed): (Vec<Value>, Vec<Value>) = old.iter().cloned().partition(|item| wanted.contains(item));
        let appended = wanted.strip_prefix(kept.as_slice())?.to_vec();
        let operator = |(name, items): (&str, Vec<Value>)| {
            let list = Value { data: Data::List(Arc::new(items)), ..Value::default() };
            (!list.items().is_empty()).then(|| (name.into(), self.speller().tree(self.outline, &list)))
        };
        Some(Tree::Map([("$remove", removed), ("$append", appended)].into_iter().filter_map(operator).collect()))
    }
}

/// `{$delete: true}`.
pub fn deletion() -> Tree {
    Tree::pair("$delete", Tree::Plain("true".into()))
}

/// Makes a merged value what is wanted. `None` if the keys lead nowhere.
pub fn alter(value: &mut Value, keys: &[String], wanted: &WantedValue) -> Option<()> {
    let [key, deeper @ ..] = keys else {
        let WantedValue::Set(new) = wanted else { return None };
        *value = new.clone();
        return Some(());
    };
    if let Data::List(items) = &mut value.data {
        let (items, place) = (Arc::make_mut(items), key.parse::<usize>().ok()?);
        match (wanted, deeper) {
            (WantedValue::Insert(item), []) if place <= items.len() => items.insert(place, item.clone()),
            (WantedValue::Remove, []) if place < items.len() => drop(items.remove(place)),
            (&WantedValue::Move(to), []) if place < items.len() => {
                let moved = items.remove(place);
                items.insert(to.min(items.len()), moved);
            }
            _ => alter(items.get_mut(place)?, deeper, wanted)?,
        }
        return Some(());
    }
    let fields = &mut value.table_mut().fields;
    match (wanted, deeper) {
        (WantedValue::Remove, []) => drop(fields.shift_remove(key.as_str())),
        (&WantedValue::Move(to), []) => fields.move_index(fields.get_index_of(key.as_str())?, to.min(fields.len() - 1)),
        (WantedValue::Rename(new), []) => {
            drop(fields.replace_index(fields.get_index_of(key.as_str())?, new.clone()).ok()?)
        }
        _ => alter(fields.entry(key.into()).or_default(), deeper, wanted)?,
    }
    Some(())
}
