//! Which field a column holds, and the columns that a kind is written in.

use content::diagnostic::{Help, did_you_mean, suggestion};
use content::pack::{bare, to_kebab};
use content::{Content, Form, Json, Kind, Outline, Value};
use indexmap::IndexSet;

/// Every entry has these, and they are seldom what a sheet is opened for.
const LAST: [&str; 4] = ["description", "tags", "extends", "abstract"];
/// A map with more keys than this in all is kept in one cell.
const MOST_ITEMS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ColumnStep {
    /// A field that the schema names, or a key of the user's choosing.
    Key(String),
    /// Whatever is at this place, from 1, in a map whose keys differ from entry to entry. A column that ends
    /// here holds the key.
    Slot(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SheetColumn(pub Vec<ColumnStep>);

impl SheetColumn {
    /// `mounts.#2.weapon`.
    pub fn title(&self, content: &Content, kind: &Kind) -> String {
        let mut outline = kind.outline();
        let words = |step: &ColumnStep| {
            let word = match (step, outline.key_kind()) {
                (ColumnStep::Key(id), Some(kind)) => super::cell::speller(content).reference(kind, id).to_string(),
                (ColumnStep::Key(key), None) => key.clone(),
                (ColumnStep::Slot(number), _) => format!("#{number}"),
            };
            outline = step.outline(outline, content);
            word
        };
        self.0.iter().map(words).collect::<Vec<_>>().join(".")
    }

    pub fn field(&self) -> &str {
        if let Some(ColumnStep::Key(field)) = self.0.first() { field } else { "" }
    }

    /// How many steps come before its first slot.
    pub fn slot_depth(&self) -> Option<usize> {
        self.0.iter().position(|step| matches!(step, ColumnStep::Slot(_)))
    }

    pub fn holds_key(&self) -> bool {
        matches!(self.0.last(), Some(ColumnStep::Slot(_)))
    }

    pub fn outline<'a>(&self, content: &'a Content, kind: &'a Kind) -> Outline<'a> {
        self.0.iter().fold(kind.outline(), |outline, step| step.outline(outline, content))
    }

    /// The column with this heading, in any case and spacing. The error has a spelling to suggest, if one is near.
    pub fn named(title: &str, content: &Content, kind: &Kind) -> Result<Self, Option<Help>> {
        let (mut steps, mut outline) = (Vec::new(), kind.outline());
        for part in title.split('.').map(str::trim) {
            let (word, fields) = (to_kebab(part), || outline.fields(content));
            let field =
                fields().find(|field| *field == part).or_else(|| fields().find(|field| to_kebab(field) == word));
            let slot =
                part.strip_prefix('#').and_then(|number| number.trim().parse().ok()).filter(|number| *number > 0);
            let step = match (field, slot, outline.key_kind()) {
                (Some(field), ..) => ColumnStep::Key(field.into()),
                _ if !is_keyed(outline) || part.is_empty() => return Err(did_you_mean(part, fields())),
                (_, Some(number), _) => ColumnStep::Slot(number),
                (.., Some(kind)) => ColumnStep::Key(
                    super::cell::find(content, kind, part).map(|entry| entry.id.to_string()).ok_or_else(|| {
                        suggestion(
                            part,
                            content.kind(kind).into_iter().flat_map(Kind::entries).map(|entry| entry.bare_id()),
                        )
                    })?,
                ),
                _ => ColumnStep::Key(if outline.has_id_keys() { word } else { part.into() }),
            };
            outline = step.outline(outline, content);
            steps.push(step);
        }
        Ok(Self(steps))
    }
}

impl ColumnStep {
    pub fn outline<'a>(&self, above: Outline<'a>, content: &'a Content) -> Outline<'a> {
        above.child(if let Self::Key(key) = self { key } else { "#" }, None, content).unwrap_or(Outline::ANY)
    }
}

/// Whether it is a map whose keys are the user's to choose.
fn is_keyed(outline: Outline<'_>) -> bool {
    matches!(&outline.shape.form, Form::Map(map) if map.fields.is_empty() && map.others.is_some())
}

fn is_record(outline: Outline<'_>) -> bool {
    matches!(&outline.shape.form, Form::Map(map) if !map.fields.is_empty() && map.others.is_none())
}

/// The columns that hold all that these values of a kind's entries say.
pub fn layout(content: &Content, kind: &Kind, values: &[&Value]) -> Vec<SheetColumn> {
    let mut fields: Vec<&str> = kind.outline().fields(content).collect();
    fields.sort_by_key(|field| LAST.iter().position(|last| last == field));
    let mut columns = Vec::new();
    let spread = Spread { content, is_in_item: false };
    fields
        .iter()
        .for_each(|field| spread.under(&[], ColumnStep::Key((*field).into()), kind.outline(), values, &mut columns));
    columns
}

#[derive(Clone, Copy)]
struct Spread<'a> {
    content: &'a Content,
    /// Only the outermost map of the user's keys is spread over columns.
    is_in_item: bool,
}

impl<'a> Spread<'a> {
    fn under(
        self,
        path: &[ColumnStep],
        step: ColumnStep,
        above: Outline<'a>,
        holders: &[&'a Value],
        columns: &mut Vec<SheetColumn>,
    ) {
        let (content, outline) = (self.content, step.outline(above, self.content));
        let values: Vec<&Value> = match &step {
            ColumnStep::Key(key) => {
                holders.iter().filter_map(|holder| holder.get(key)).chain(&outline.shape.default).collect()
            }
            ColumnStep::Slot(_) => Vec::new(),
        };
        let path = [path, &[step]].concat();
        let keys: IndexSet<&str> =
            values.iter().flat_map(|value| value.fields()).map(|(key, _)| key.as_str()).collect();
        let most = values.iter().map(|value| value.fields().count()).max().unwrap_or(0);
        let (item, inner) = (ColumnStep::Slot(1).outline(outline, content), Self { is_in_item: true, ..self });
        let is_plain = |key: &&str| !key.contains(['.', '#']) && key.trim() == *key && !bare(key).is_empty();
        if matches!(path.last(), Some(ColumnStep::Slot(_))) {
            columns.push(SheetColumn(path.clone()));
        }
        if is_record(outline) {
            outline
                .fields(content)
                .for_each(|field| self.under(&path, ColumnStep::Key(field.into()), outline, &values, columns));
        } else if self.is_in_item || !is_keyed(outline) || most > MOST_ITEMS {
            columns.push(SheetColumn(path));
        } else if is_record(item) && (keys.len() > most || most == 0) {
            // One more than any entry has, for adding to.
            (1..=most + 1).for_each(|number| inner.under(&path, ColumnStep::Slot(number), outline, &values, columns));
        } else if (1..=MOST_ITEMS).contains(&keys.len())
            && keys.iter().all(is_plain)
            && item.schema.get("type").is_some_and(Json::is_string)
            && !matches!(item.shape.form, Form::Schema)
            && outline.schema["x-keys"] != "any"
        {
            keys.iter().for_each(|key| inner.under(&path, ColumnStep::Key((*key).into()), outline, &values, columns));
        } else {
            columns.push(SheetColumn(path));
        }
    }
}
