//! The types of unit that a file defines. Each becomes a new entry, so no other battle is changed. One
//! that replaces a type of the game's extends it, and so rides in whatever carries that.

use std::collections::BTreeSet;

use content::diagnostic::{Code, Diagnostic, Help, Span, suggestion};
use content::pack::yaml::Node;
use content::{Definition, Json, Typed};
use ground::kinds::{Chassis, Figures, Terrain, UnitType};

use super::{Converter, free_id, id_part};
use crate::json::given;
use crate::tree::{Fields, list, plain, text};

#[rustfmt::skip]
const KEYS: [&str; 19] = [
    "id", "name", "cls", "move", "moveType", "atkG", "atkA", "def", "rngG", "rngA", "rmax", "capture", "moveOrFire",
    "moveAfterAttack", "placeByTransport", "cargo", "cargoTypes", "cargoFactoryTypes", "cannotEnter",
];
const MOST_FIGURE: i32 = 1000;
const MOST_RANGE: i32 = 100;

/// One definition of a type.
#[derive(Clone)]
pub struct CustomUnit<'n> {
    /// What the file calls it, in upper case.
    code: String,
    /// The bare id of its entry.
    id: String,
    written: &'n Node,
    /// The levels that define it so.
    definers: Vec<Span>,
}

/// The type of a unit in a level.
pub struct Kind {
    pub reference: Node,
    /// What its units are numbered by.
    pub stem: String,
    pub strength: i32,
}

fn stem_of(code: &str) -> String {
    id_part(code).unwrap_or("unit".into())
}

impl<'r> Converter<'r, '_> {
    /// Takes note of the types that a level, or the file as a whole, defines. The first with a code is
    /// named after the file, and any that differs from it after its level.
    pub(super) fn gather_custom_units(&mut self, definer: &'r Node, file: &str, level: &str) {
        let types = given(definer, "customUnits").and_then(|types| self.json.object(types, "`customUnits`"));
        let content = self.json.content;
        for pair in types.map(Node::pairs).unwrap_or_default() {
            let (code, known) = (pair.key.to_uppercase(), &mut self.custom_units);
            let is_same =
                |unit: &&mut CustomUnit<'_>| unit.code == code && unit.written.to_json() == pair.value.to_json();
            if let Some(same) = known.iter_mut().find(is_same) {
                same.definers.push(definer.span);
                continue;
            }
            let owner = if known.iter().any(|unit| unit.code == code) { level } else { file };
            let entries = || content.kind(UnitType::KIND).into_iter().flat_map(|kind| kind.entries());
            let id = free_id(format!("{owner}-{}", stem_of(&code)), |id| {
                known.iter().any(|unit| unit.id == id) || entries().any(|entry| entry.bare_id() == id)
            });
            known.push(CustomUnit { code, id, written: &pair.value, definers: vec![definer.span] });
        }
    }

    /// The level's own definition, or else the file's first, or else the game's type.
    pub(super) fn unit_type(&mut self, level: &Node, named: &Node) -> Option<Kind> {
        let Some(code) = named.text().map(|code| code.to_uppercase()) else {
            return self.json.wrong(named, "a unit's type", "text");
        };
        let mut defined = self.custom_units.iter().filter(|unit| unit.code == code);
        let custom = defined.clone().rfind(|unit| unit.definers.contains(&level.span)).or(defined.next());
        let stock = self.json.find::<UnitType>(&code);
        let reference = custom.map(|unit| text(&unit.id, named.span));
        let Some(reference) = reference.or(stock.map(|stock| self.json.reference(stock, named.span))) else {
            let problem = Diagnostic::error(Code::UnknownReference, format!("there is no type of unit `{code}`"));
            return self.json.report(named.span, problem.maybe_help(self.suggest_type(&code)));
        };
        let strength = stock.map_or_else(|| Figures::default().strength, |stock| stock.figures.strength);
        Some(Kind { reference, stem: stem_of(&code), strength })
    }

    fn suggest_type(&self, code: &str) -> Option<Help> {
        let stock = self.json.content.all::<UnitType>().map(|unit| unit.entry.bare_id().to_uppercase());
        suggestion(code, self.custom_units.iter().map(|unit| unit.code.clone()).chain(stock).collect::<BTreeSet<_>>())
    }

    /// A type with a mistake keeps its entry, so that its units are not reported too.
    pub(super) fn custom_unit_entries(&mut self) -> Fields {
        let mut entries = Fields::default();
        for unit in self.custom_units.clone() {
            entries.add(&unit.id, self.custom_unit(&unit).at(unit.written.span));
        }
        entries
    }

    fn custom_unit(&mut self, CustomUnit { code, written, .. }: &CustomUnit<'_>) -> Fields {
        let (span, stock) = (written.span, self.json.find::<UnitType>(code));
        self.object(written, "a custom unit", &KEYS);
        let mut words = |key: &str| given(written, key).and_then(|words| self.json.text(words, key));
        let mut fields = Fields::default()
            .with("name", words("name").unwrap_or(text(code, span)))
            .with("class", words("cls").unwrap_or(text(&Figures::default().class, span)))
            .with("chassis", self.chassis(written))
            .with("move", plain(self.movement(code, written), span));
        self.weapons(written, &mut fields);
        fields.add("defence", plain(self.figure(written, "def", MOST_FIGURE).unwrap_or(0), span));
        let abilities =
            [("capture", "captures"), ("moveOrFire", "move-or-fire"), ("moveAfterAttack", "move-after-attack")];
        for (key, field) in abilities {
            fields.add(field, self.flag(written, key).then(|| plain(true, span)));
        }
        if let Some(slots) = self.figure(written, "cargo", MOST_FIGURE).filter(|&slots| slots > 0) {
            fields.add("cargo-slots", plain(slots, span));
            fields.add("carries", self.passengers(written, "cargoTypes"));
            fields.add("carries-from-factory", self.passengers(written, "cargoFactoryTypes"));
        } else {
            for key in ["cargoTypes", "cargoFactoryTypes"] {
                if let Some(listed) = given(written, key).filter(|listed| !listed.items().is_empty()) {
                    self.leave_out(key, "a custom unit without `cargo`", listed.span);
                }
            }
        }
        fields.add("cannot-enter", self.closed_terrain(written));
        match stock {
            Some(stock) => self.in_place_of(stock, fields, span),
            None => fields,
        }
    }

    /// It takes from the stock type only what the format has no words for.
    fn in_place_of(&self, stock: Typed<'_, UnitType>, custom: Fields, span: Span) -> Fields {
        #[rustfmt::skip]
        const REPLACED: [&str; 15] = [
            "description", "designation", "attack-ground", "attack-air", "range-ground-min", "range-ground-max",
            "range-air-min", "range-air-max", "captures", "move-or-fire", "move-after-attack", "cargo-slots", "carries",
            "carries-from-factory", "cannot-enter",
        ];
        let (content, usual) = (self.json.content, serde_json::json!(Figures::default()));
        let inherited = content.kind(UnitType::KIND).map(|kind| content.json(kind, stock.entry)).unwrap_or_default();
        let differs =
            |field: &&str| inherited[*field] != usual[*field] && custom.0.iter().all(|pair| pair.key != *field);
        let mut fields = Fields::default().with("extends", text(&stock.entry.id, span));
        fields.0.extend(custom.0.iter().cloned());
        for field in REPLACED.into_iter().filter(differs) {
            let reset = match &usual[field] {
                Json::Null => Fields::default().with("$delete", plain(true, span)).at(span),
                Json::String(words) => text(words, span),
                Json::Array(_) => list([], span),
                figure => plain(figure, span),
            };
            fields.add(field, reset);
        }
        fields
    }

    fn figure(&mut self, unit: &Node, key: &str, most: i32) -> Option<i32> {
        self.json.whole(given(unit, key)?, key, 0, most)
    }

    fn flag(&mut self, unit: &Node, key: &str) -> bool {
        let read =
            |flag: &Node| flag.strict_boolean().or_else(|| self.json.wrong(flag, &format!("`{key}`"), "true or false"));
        given(unit, key).and_then(read).unwrap_or(false)
    }

    /// Without one of its own, it has that of the game's first unit of the default class.
    fn chassis(&mut self, unit: &Node) -> Option<Node> {
        let (content, class) = (self.json.content, Figures::default().class);
        let named = given(unit, "moveType").and_then(|named| self.json.text(named, "moveType"));
        let usual = content.all::<UnitType>().find(|unit| unit.figures.class == class);
        let chassis = named
            .and_then(|named| self.json.entry::<Chassis>(&named, |_| Vec::new()))
            .or_else(|| content.get(&usual?.chassis))
            .or_else(|| content.all().next())?;
        Some(self.json.reference(chassis, unit.span))
    }

    fn movement(&mut self, code: &str, unit: &Node) -> i32 {
        let (points, is_immobile) = (self.figure(unit, "move", MOST_FIGURE), self.flag(unit, "placeByTransport"));
        match given(unit, "move") {
            Some(written) if is_immobile && points > Some(0) => {
                let message = format!("`{code}` has `placeByTransport`, so its `move` is not carried over");
                self.json.warn(written.span, message, None);
            }
            None if !is_immobile && unit.is_map() => {
                self.json.warn(unit.span, format!("`{code}` has no `move`, so it will not move by itself"), None);
            }
            _ => {}
        }
        points.filter(|_| !is_immobile).unwrap_or(0)
    }

    /// A weapon that reaches beyond the next cell cannot fire at that cell.
    fn weapons(&mut self, unit: &Node, fields: &mut Fields) {
        let usual = self.figure(unit, "rmax", MOST_RANGE).unwrap_or(1);
        for (attack_key, range_key, domain) in [("atkG", "rngG", "ground"), ("atkA", "rngA", "air")] {
            let attack = self.figure(unit, attack_key, MOST_FIGURE).unwrap_or(0);
            let range = self.figure(unit, range_key, MOST_RANGE).unwrap_or(if attack > 0 { usual } else { 0 });
            let span = given(unit, attack_key).unwrap_or(unit).span;
            fields.add(&format!("attack-{domain}"), (attack > 0).then(|| plain(attack, span)));
            fields.add(&format!("range-{domain}-min"), (range > 1).then(|| plain(2, span)));
            fields.add(&format!("range-{domain}-max"), (range > 0 || attack > 0).then(|| plain(range, span)));
        }
    }

    /// A code stands for the game's type, which those that replace it extend, or else for each definition.
    fn passengers(&mut self, unit: &Node, key: &str) -> Option<Node> {
        let (written, mut types) = (given(unit, key)?, Vec::new());
        for named in self.json.items(unit, key) {
            let Some(code) = self.json.text(named, key).and(named.text()).map(|code| code.to_uppercase()) else {
                continue;
            };
            let defined = self.custom_units.iter().filter(|unit| unit.code == code);
            let defined: Vec<_> = defined.map(|unit| text(&unit.id, named.span)).collect();
            match self.json.find::<UnitType>(&code) {
                Some(stock) => types.push(self.json.reference(stock, named.span)),
                None if defined.is_empty() => {
                    let message = format!("there is no type of unit `{code}`, so it is left out of `{key}`");
                    self.json.warn(named.span, message, self.suggest_type(&code));
                }
                None => types.extend(defined),
            }
        }
        Some(list(types, written.span))
    }

    fn closed_terrain(&mut self, unit: &Node) -> Option<Node> {
        let mut closed = Vec::new();
        for named in self.json.items(unit, "cannotEnter") {
            let Some(id) = self.json.text(named, "cannotEnter").and(named.text()) else { continue };
            if let Some(terrain) = self.json.find::<Terrain>(id) {
                closed.push(self.json.reference(terrain, named.span));
            } else {
                let known = self.json.content.all::<Terrain>().map(|terrain| terrain.entry.bare_id());
                let message = format!("there is no terrain `{id}`, so it is left out of `cannotEnter`");
                self.json.warn(named.span, message, suggestion(id, known));
            }
        }
        (!closed.is_empty()).then(|| list(closed, unit.span))
    }
}
