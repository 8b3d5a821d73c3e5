//! Makes, renames and deletes whole entries.

use content::diagnostic::{Code, Diagnostic, Outcome, with_article};
use content::pack::rewrite::{Tree, YamlOperation};
use content::pack::{LIBRARY_ID, Name, bad_id, bare, is_kebab, library_script};
use content::{Entry, Json, Kind, RULES, SPECIAL, SPECIALS, Value};
use serde_json::json;

use super::fields::given;
use super::layer_field::deletion;
use super::spelling::Speller;
use super::{EditPlan, STARTER_SCRIPT, seed};
use crate::EntryId;
use crate::kinds::TERRAIN;
use crate::sketch::drawings::{SYMBOL, has_symbols, spare_symbol, symbols_in_use};
use crate::subject::Subject;
use crate::view::{Mention, Sense};

/// The field of a special that names its Lua file.
const SCRIPT: &str = "script";

fn text(text: &str) -> Value {
    Value::from_json(&text.into())
}

/// `value`, and after its fields those of `more` that it lacks.
fn filled(value: &Value, more: &Value) -> Value {
    let mut whole = value.clone();
    let fields = &mut whole.table_mut().fields;
    more.fields().for_each(|(key, inner)| _ = fields.entry(key.clone()).or_insert_with(|| inner.clone()));
    whole
}

/// The fields that a copy of the entry needs, with no parent and no name.
fn flattened(entry: &Entry) -> Value {
    let mut value = entry.own_value().clone();
    value.table_mut().fields.retain(|field, _| !matches!(field.as_str(), "extends" | "name"));
    value
}

impl<'a> EditPlan<'a> {
    pub(super) fn own_id(&self, id: &str) -> String {
        format!("{}:{id}", self.snapshot.own().unwrap_or_default())
    }

    /// A second entry of one name would change what the own pack's bare references mean.
    fn check_free(&self, kind: &Kind, id: &str) -> Outcome<()> {
        if kind.name == RULES {
            return Diagnostic::error(Code::BadPath, "the rules are one tree of settings, without entries").fail();
        }
        if !is_kebab(id) {
            return bad_id(id).fail();
        }
        if self.content.is_taken(kind, self.pack, id) {
            let free = self.snapshot.free_id(&kind.name, id);
            let problem =
                Diagnostic::error(Code::DuplicateId, format!("there is already {} `{id}`", with_article(&kind.noun)));
            return problem.help(format!("`{free}` is free")).fail();
        }
        Ok(())
    }

    fn whole_entry(&self, id: &EntryId) -> Outcome<(Subject<'a>, &'a Kind, &'a Entry)> {
        let subject = self.subject(id)?;
        match subject.entry.filter(|(kind, _)| kind.name != RULES) {
            Some((kind, entry)) => Ok((subject, kind, entry)),
            None => Diagnostic::error(
                Code::BadPath,
                format!("`{}` is not an entry, so only its fields can change", id.kind),
            )
            .fail(),
        }
    }

    fn define(mut self, kind: &Kind, id: &str, tree: Tree) -> Self {
        self.reclaim(kind, id);
        self.applied.made = Some(EntryId::new(&kind.name, &self.own_id(id)).field(&[]));
        self.change(self.home_of(&kind.name), vec![kind.name.clone(), id.into()], YamlOperation::Set(tree));
        self
    }

    fn spelt(&self, kind: &Kind, value: &Value) -> Tree {
        Speller { content: self.content, pack: self.pack, old: None }.tree(kind.outline(), value)
    }

    /// A new terrain has a symbol of its own, so that it takes no cells from another.
    fn free_symbol(&self, kind: &Kind, id: &str) -> Option<String> {
        let used = (kind.name == TERRAIN && has_symbols(self.content)).then(|| symbols_in_use(self.content))?;
        Some(spare_symbol(id, |symbol| used.contains(&symbol)).into())
    }

    /// A map of the game's first terrain, for a game that has no map to take after.
    fn plain_rows(&self, kind: &Kind) -> Option<Value> {
        let terrain = kind.outline().required().any(|it| it == "rows").then(|| self.content.kind(TERRAIN))??;
        let symbol = terrain.entries().find_map(|entry| entry.value().get(SYMBOL)?.text())?;
        Some(Value::from_json(&json!({"rows": format!("{}\n", [symbol.as_str(); 8].join(" ")).repeat(6)})))
    }

    /// Adds a script named for a special, and gives its path.
    fn add_script(&mut self, id: &str, text: &str) -> String {
        let path = |name: &str| format!("scripts/{name}.lua");
        let path = path(&seed::unused(id, |name| self.files.contains(&path(name))));
        self.scripts.insert(path.clone(), Some(text.to_owned()));
        path
    }

    pub(super) fn create(mut self, kind: &str, id: &str, fields: &Json) -> Outcome<Vec<Self>> {
        let kind = self.content.find_kind(kind)?;
        self.check_free(kind, id)?;
        if !fields.is_object() && !fields.is_null() {
            return Diagnostic::error(Code::WrongType, format!("the fields of `{id}` must be a map")).fail();
        }
        let mut fields = filled(&given(fields)?, &Value::default());
        let is_abstract = fields.get("abstract").is_some_and(Value::is_true);
        let is_whole = fields.get("extends").is_some() || is_abstract;
        if kind.name == SPECIALS && fields.get(SCRIPT).is_none() && !is_whole {
            let script = text(&self.add_script(id, STARTER_SCRIPT));
            fields.table_mut().fields.insert(SCRIPT.into(), script);
        }
        if let Some(symbol) = self.free_symbol(kind, id).filter(|_| !is_abstract) {
            fields.table_mut().fields.entry(SYMBOL.into()).or_insert_with(|| text(&symbol));
        }
        // The first of its kind is the likeliest to be an ordinary one.
        let model =
            kind.entries().find(|entry| entry.is_sound() && self.snapshot.sees(entry.pack())).filter(|_| !is_whole);
        let on_a_base = kind.base_field().and_then(|field| {
            let base = seed::least(kind.outline().child(field, None, self.content)?, self.content, Some(self.pack));
            Some(Value::from_json(&json!({field: base.to_json()})))
        });
        // A new formula changes nothing, and is for no piece until one is given its tag.
        let mut prices = [("ships", "points"), ("units", "value")].into_iter().filter(|_| kind.name == "formulas");
        let formula = prices.find(|(pieces, _)| self.content.kind(pieces).is_some());
        // A campaign needs missions or a war, so its schema requires neither.
        let scenarios = seed::usable(self.content, "scenarios", Some(self.pack));
        let first_mission = scenarios.first().filter(|_| kind.name == "campaigns");
        let fillings = [
            is_whole.then(Value::default),
            on_a_base,
            first_mission.map(|it| Value::from_json(&json!({"missions": {"first": {"scenario": it.id.as_str()}}}))),
            formula
                .map(|(kind, field)| Value::from_json(&json!({"kind": kind, "field": field, "is": field, "tag": id}))),
            self.plain_rows(kind).filter(|_| model.is_none() && !is_whole),
            model.map(|model| seed::essentials(kind.outline(), model.value())),
            Some(seed::least(kind.outline(), self.content, Some(self.pack))),
            model.filter(|_| kind.name != SPECIALS).map(flattened),
        ];
        let mut values: Vec<Value> = fillings.iter().flatten().map(|filling| filled(&fields, filling)).collect();
        values.dedup();
        Ok(values.iter().map(|value| self.clone().define(kind, id, self.spelt(kind, value))).collect())
    }

    pub(super) fn define_as_given(self, kind: &str, id: &str, fields: &Json) -> Outcome<Self> {
        let kind = self.content.find_kind(kind)?;
        self.check_free(kind, id)?;
        let tree = self.spelt(kind, &given(fields)?);
        Ok(self.define(kind, id, tree))
    }

    /// A special's copy gets a copy of its script, unless that cannot run from the own pack.
    pub(super) fn duplicate(self, original: &EntryId, id: &str) -> Outcome<Vec<Self>> {
        let (subject, kind, entry) = self.whole_entry(original)?;
        self.check_free(kind, id)?;
        let mut tree = match subject.layers.as_slice() {
            [only] if only.is_definition && only.node.get("extends").is_none_or(|_| !entry.has_name()) => {
                Tree::of_node(only.node)
            }
            _ => self.spelt(kind, &flattened(entry)),
        };
        tree.put("name", None);
        if let Some(symbol) = self.free_symbol(kind, id) {
            tree.put(SYMBOL, (!entry.is_abstract()).then(|| Tree::Text(symbol.into())));
        }
        let script =
            entry.value().get(SCRIPT).and_then(Value::text).filter(|_| kind.name == SPECIALS).and_then(|file| {
                let (pack, path) = file.split_once(':')?;
                match pack {
                    LIBRARY_ID => library_script(path.strip_suffix(".lua")?),
                    _ => self.snapshot.pack(self.content.packs.index_of(pack)?)?.files.text(path).cloned(),
                }
            });
        let with_script = script.map(|script| {
            let (mut plan, mut tree) = (self.clone(), tree.clone());
            tree.put(SCRIPT, Some(Tree::Text(plan.add_script(id, script.text()).into())));
            plan.define(kind, id, tree)
        });
        Ok(with_script.into_iter().chain([self.define(kind, id, tree)]).collect())
    }

    pub(super) fn derive(self, parent: &EntryId, id: &str) -> Outcome<Self> {
        let (_, kind, entry) = self.whole_entry(parent)?;
        self.check_free(kind, id)?;
        let mut value = Value::default();
        let fields = &mut value.table_mut().fields;
        fields.insert("extends".into(), text(&entry.id));
        // It would otherwise go by its parent's.
        fields.extend(entry.has_name().then(|| ("name".into(), text(&id.replace('-', " ")))));
        fields.extend(self.free_symbol(kind, id).map(|symbol| (SYMBOL.into(), text(&symbol))));
        let tree = self.spelt(kind, &value);
        Ok(self.define(kind, id, tree))
    }

    /// The own pack's mentions of an entry, the last first, so that changing one does not move the next.
    fn own_mentions(&self, entry: &EntryId) -> Outcome<(Vec<Mention<'a>>, Vec<Mention<'a>>)> {
        let hides_it = |(pack, document): &(usize, &content::pack::yaml::Document)| {
            *pack == self.pack && document.root.is_none() && document.source.text().contains(bare(&entry.id))
        };
        if let Some((_, broken)) = self.content.documents().find(hides_it) {
            let message =
                format!("`{}` cannot be read, and may use `{}`", self.path_of(&broken.source), bare(&entry.id));
            let place = broken.problems.first().and_then(|problem| problem.place.clone());
            return Diagnostic::error(Code::Syntax, message).at(place).help("mend that file first").fail();
        }
        Ok(self
            .snapshot
            .mentions(entry)
            .into_iter()
            .rev()
            .partition(|mention| mention.found.is_own && mention.sense != Sense::Guess))
    }

    pub(super) fn rename(mut self, old: &EntryId, id: &str) -> Outcome<Self> {
        let (_, kind, entry) = self.whole_entry(old)?;
        if entry.pack() != self.pack {
            return Diagnostic::error(
                Code::Unwritable,
                format!("`{}` is another pack's, so its id cannot change", old.id),
            )
            .help("change its `name`, or duplicate it")
            .fail();
        }
        if id == entry.bare_id() {
            return Ok(self);
        }
        self.check_free(kind, id)?;
        let (own, others) = self.own_mentions(old)?;
        self.redirect(kind, entry, Some(id));
        self.reclaim(kind, id);
        for mention in own {
            let mut steps: Vec<&str> = mention.spelling.split('.').collect();
            let qualified = self.own_id(id);
            for (_, step) in steps.iter_mut().enumerate().filter(|(place, _)| mention.steps.contains(place)) {
                *step = if step.contains(':') { &qualified } else { id };
            }
            let new = Name::from(steps.join("."));
            let action = if mention.is_key { YamlOperation::Rename(new) } else { YamlOperation::Set(Tree::Text(new)) };
            self.change(self.path_of(mention.source), mention.path, action);
        }
        self.applied.made = Some(EntryId::new(&old.kind, &self.own_id(id)).field(&[]));
        let others = others.into_iter().rev().map(|mention| mention.found);
        self.applied.mentions =
            others.chain(self.snapshot.budgets(old)).chain(self.snapshot.script_mentions(old)).collect();
        Ok(self)
    }

    pub(super) fn delete(mut self, id: &EntryId) -> Outcome<Self> {
        let (subject, kind, entry) = self.whole_entry(id)?;
        if entry.pack() != self.pack {
            let mut patches = subject.layers.iter().rev().map(|layer| (self.path_of(layer.source), layer.path.clone()));
            let (file, path) = patches.next().unwrap_or_else(|| (self.home_of(&id.kind), Self::heading(id)));
            for (file, path) in patches.collect::<Vec<_>>() {
                self.change(file, path, YamlOperation::Remove { keep: 0 });
            }
            self.change(file, path, YamlOperation::Set(deletion()));
            return Ok(self);
        }
        let (own, _) = self.own_mentions(id)?;
        self.redirect(kind, entry, None);
        for mut mention in own.into_iter().filter(|mention| mention.sense == Sense::Heading || mention.found.drops_out)
        {
            mention.path.pop_if(|key| key == SPECIAL && !mention.is_key);
            let keep = kept_keys(&mention.path, mention.is_key);
            self.change(self.path_of(mention.source), mention.path, YamlOperation::Remove { keep });
        }
        Ok(self)
    }
}

/// How much of the way to a removed mention stays. An emptied attachment map or operator says nothing,
/// and then neither may its patch. A definition stays, and so does an empty list.
fn kept_keys(path: &[Name], is_key: bool) -> usize {
    let operator = path.iter().position(|key| key == "$append" || key == "$remove");
    let is_patch = path.get(1).is_some_and(|heading| heading.contains(':'));
    match operator.or(is_key.then(|| path.len() - 1)) {
        _ if path.len() <= 2 => 0,
        Some(3) if is_patch => 0,
        Some(holder) => holder - 1,
        None => path.len() - 1,
    }
}
