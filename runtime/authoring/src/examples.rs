//! The specials that a new one can start from. They are no part of any load: choosing one copies it into the own pack.

use std::sync::LazyLock;

use battle::sketching::fields;
use content::Json;
use content::diagnostic::{Source, capitalised};
use content::pack::bare;
use content::pack::yaml::Document;

use super::kinds::SPECIALS;
use super::plan::seed::unused;
use super::{Edit, Listed, Snapshot};

/// The fields of a special that hold sentences.
pub const SECTIONS: [&str; 3] = ["bonuses", "events", "orders"];
const RESOURCES: &str = "resources";

static GALLERY: LazyLock<Json> = LazyLock::new(|| {
    let document = Document::parse(Source::new("examples.yaml", include_str!("templates/examples.yaml")));
    document.root.map(|root| root.to_json()).unwrap_or_default()
});

/// A special to start from, fitted to the engine and the packs.
#[derive(Clone, Debug)]
pub struct Example {
    /// What its copy is called, unless the user says.
    pub name: String,
    /// What it does.
    pub description: String,
    /// `bonuses`, `events` or `orders`.
    pub section: &'static str,
    written: &'static Json,
    fitted: Json,
}

impl Example {
    pub(super) fn first_sentence(&self) -> Option<(&String, &Json)> {
        fields(&self.fitted[self.section]).next()
    }
}

/// Fits an example to a schema, and gathers what it needs beside it.
struct Fitting<'a> {
    snapshot: &'a Snapshot,
    /// Each new entry's kind, id and fields.
    needs: Vec<(String, String, Json)>,
    /// The id of the example's own copy.
    id: &'a str,
}

impl Fitting<'_> {
    fn special(&mut self, written: &Json) -> Option<Json> {
        let mut special = self.fit(written, self.snapshot.content().kind(SPECIALS)?.outline().schema)?;
        // Its sentences describe it, and these words would go stale.
        special.as_object_mut()?.shift_remove("description");
        Some(special)
    }

    /// `None` if it has a word that the engine lacks. A bonus only loses the other engine's figures.
    fn fit(&mut self, value: &Json, schema: &Json) -> Option<Json> {
        match value {
            Json::Array(items) => items.iter().map(|item| self.fit(item, &schema["items"])).collect(),
            Json::Object(written) => {
                let mut fitted = serde_json::Map::new();
                for (key, inner) in written {
                    let other = schema.get("additionalProperties").filter(|other| other.is_object());
                    let inner_schema = schema["properties"].get(key).or(other)?;
                    let is_known = |(figure, _): &(&String, &Json)| inner_schema["properties"].get(figure).is_some();
                    let figures = || fields(inner).filter(is_known).map(|(figure, it)| (figure, it.clone())).collect();
                    let inner = match key.as_str() {
                        "modify" => Some(figures()).filter(|figures: &Json| fields(figures).next().is_some())?,
                        _ => self.fit(inner, inner_schema)?,
                    };
                    let kind = schema["propertyNames"]["x-ref"].as_str();
                    fitted.insert(kind.map_or_else(|| key.clone(), |kind| self.resource(kind, key)), inner);
                }
                Some(fitted.into())
            }
            Json::String(word) if let Some(kind) = schema["x-ref"].as_str() => self.entry(kind, word).map(Json::from),
            _ => schema["enum"].as_array().is_none_or(|words| words.contains(value)).then(|| value.clone()),
        }
    }

    /// The packs' own resource of that name, if they have one.
    fn resource(&mut self, kind: &str, id: &str) -> String {
        let known = self.snapshot.choices(kind).into_iter().find(|it| bare(&it.entry.id) == id && !it.is_abstract);
        known.map_or_else(|| self.need(kind, id, GALLERY[RESOURCES][id].clone()), |known| known.entry.id.clone())
    }

    fn need(&mut self, kind: &str, id: &str, fields: Json) -> String {
        let id = unused(id, |id| id == self.id || self.snapshot.free_id(kind, id) != id);
        self.needs.push((kind.to_owned(), id.clone(), fields));
        id
    }

    /// A status of the gallery's, or the `cheapest`, the `dearest` or `any` of the packs' entries.
    fn entry(&mut self, kind: &str, word: &str) -> Option<String> {
        if kind == SPECIALS {
            let status = self.special(&GALLERY["statuses"][word])?;
            return Some(self.need(kind, word, status));
        }
        let price = |listed: &&Listed| {
            let figure = |field: &&str| self.snapshot.value(&listed.entry, &[(*field).into()])?.as_i64();
            let price = ["points", "value", "attack-ground"].iter().find_map(figure).filter(|price| *price > 0);
            (price.is_none(), price.map(|price| if word == "dearest" { -price } else { price }))
        };
        let usable = self.snapshot.choices(kind).into_iter().filter(|listed| !listed.is_abstract);
        usable.min_by_key(price).map(|listed| listed.entry.id.clone())
    }
}

impl Snapshot {
    fn fitting(&self, part: &str) -> Vec<Example> {
        let example = |(id, written): (&String, &'static Json)| {
            Some(Example {
                name: capitalised(&id.replace('-', " ")),
                description: written["description"].as_str()?.to_owned(),
                section: SECTIONS.into_iter().find(|section| written.get(section).is_some())?,
                fitted: Fitting { snapshot: self, needs: Vec::new(), id }.special(written)?,
                written,
            })
        };
        fields(&GALLERY[part]).filter_map(example).collect()
    }

    /// The plainest bonus, event and order.
    pub fn blank_specials(&self) -> Vec<Example> {
        self.fitting("blanks")
    }

    /// Those that this engine has the words for.
    pub fn examples(&self) -> Vec<Example> {
        self.fitting("examples")
    }

    /// Copies an example into the own pack, with the statuses and resources that it needs.
    pub fn copy_example(&self, example: &Example, name: &str) -> Edit {
        let id = self.free_id(SPECIALS, name);
        let mut fitting = Fitting { snapshot: self, needs: Vec::new(), id: &id };
        let sentences = fitting.special(example.written).unwrap_or_default();
        let named = [("name".to_owned(), Json::from(name))].into_iter();
        let special = named.chain(fields(&sentences).map(|(key, value)| (key.clone(), value.clone()))).collect();
        let define = |(kind, id, fields)| Edit::Define { kind, entries: vec![(id, fields)] };
        // What an edit made is its first entry.
        let entries = [(SPECIALS.to_owned(), id.clone(), special)].into_iter().chain(fitting.needs);
        Edit::Together { label: format!("Make {name}"), edits: entries.map(define).collect() }
    }
}
