//! New entries, from a name alone. Their ids are made out of sight.

use battle::sketching::rules_of;
use content::Json;
use ground::sketching::Sketcher;
use serde_json::json;

use crate::kinds::{CHASSIS, FACTIONS, HULLS, TERRAIN, UNITS};
use crate::trial::piece_kind;
use crate::{Control, Edit, EntryId, FieldId, Listed, Snapshot};

/// What a new entry starts from.
#[derive(Clone, Copy, Debug)]
pub enum Model<'a> {
    /// An ordinary one of its kind.
    Blank,
    /// The entry with this qualified id, which it goes on following.
    Variant(&'a str),
    /// The same, going its own way.
    Copy(&'a str),
}

/// The figures of a first unit, which are also those that a later one takes from its peers.
const PLAIN_UNIT: [(&str, i64); 5] =
    [("move", 4), ("attack-ground", 40), ("defence", 20), ("strength", 8), ("sight", 2)];
/// For new factions, in the order to hand them out.
const COLOURS: [&str; 8] = ["orange", "cyan", "purple", "green", "gold", "red", "blue", "white"];

/// What one chassis pays to enter one terrain.
#[derive(Clone, Debug)]
pub struct Passage {
    /// 0 if it is closed.
    pub cost: u16,
    /// Where another cost is written, to have the last word.
    pub field: FieldId,
}

impl Snapshot {
    /// `ships` or `units`.
    pub fn piece_kind(&self) -> Option<&str> {
        piece_kind(self)
    }

    /// The entries that the own pack can put to use: its own, and then the others.
    pub fn usable(&self, kind: &str) -> Vec<&Listed> {
        let mut usable = self.choices(kind);
        usable.retain(|listed| !listed.is_abstract);
        usable.sort_by_key(|listed| !listed.is_own);
        usable
    }

    /// The entry that a name would become, and the edit that makes it.
    pub fn making(&self, kind: &str, name: &str, model: Model<'_>) -> (EntryId, Edit) {
        self.making_as(kind, (name, name), model)
    }

    /// The id is made from the second of `names`.
    fn making_as(&self, kind: &str, (name, stem): (&str, &str), model: Model<'_>) -> (EntryId, Edit) {
        let id = self.free_id(kind, stem);
        let made = EntryId::new(kind, &format!("{}:{id}", self.own().unwrap_or_default()));
        let first = match model {
            Model::Variant(model) => Edit::Derive { entry: EntryId::new(kind, model), id },
            Model::Copy(model) => Edit::Duplicate { entry: EntryId::new(kind, model), id },
            Model::Blank => return (made, Edit::Create { kind: kind.into(), id, fields: self.blank(kind, name) }),
        };
        let edits = vec![first, Edit::Set(vec![(made.field(&["name"]), name.into())])];
        (made, Edit::Together { label: format!("Make {name}"), edits })
    }

    fn values(&self, kind: &str) -> Vec<Json> {
        self.usable(kind).iter().filter_map(|listed| self.value(&listed.entry, &[])).collect()
    }

    /// A unit is in the middle of those that move and fight. A faction has a colour that no other has.
    fn blank(&self, kind: &str, name: &str) -> Json {
        let mut fields = json!({"name": name});
        if kind == FACTIONS {
            let others = self.values(FACTIONS);
            let known = self.columns(FACTIONS).into_iter().find_map(|column| match column.control {
                Control::Colour { names } => Some(names),
                _ => None,
            });
            let colours = COLOURS.into_iter().filter(|colour| known.iter().flatten().any(|name| name == colour));
            let rarest = colours.min_by_key(|colour| others.iter().filter(|other| other["colour"] == *colour).count());
            rarest.into_iter().for_each(|colour| fields["colour"] = colour.into());
        } else if kind == UNITS && piece_kind(self) == Some(UNITS) {
            let mut peers = self.values(UNITS);
            peers.retain(|peer| ["move", "attack-ground"].iter().all(|figure| peer[figure].as_i64() > Some(0)));
            for (figure, plain) in PLAIN_UNIT {
                let mut numbers: Vec<i64> = peers.iter().filter_map(|peer| peer[figure].as_i64()).collect();
                numbers.sort_unstable();
                fields[figure] = numbers.get(numbers.len() / 2).copied().unwrap_or(plain).into();
            }
            let share = |peer: &&Json| peers.iter().filter(|other| other["chassis"] == peer["chassis"]).count();
            peers
                .iter()
                .take(200)
                .max_by_key(share)
                .into_iter()
                .for_each(|peer| fields["chassis"] = peer["chassis"].clone());
        }
        fields
    }

    /// Gives a faction a ship or a unit of its own, as a variant of `template`. A ship is called for its hull.
    pub fn recruiting(&self, faction: &EntryId, template: &EntryId) -> (EntryId, Edit) {
        let has_name = self.value(template, &["name".into()]).is_some_and(|name| name != "");
        let hull = self.value(template, &["hull".into()]).filter(|_| !has_name);
        let stem =
            self.title(&hull.as_ref().and_then(Json::as_str).map_or(template.clone(), |id| EntryId::new(HULLS, id)));
        let others = self.entries(&template.kind);
        let mut names = (1..).map(|number| if number == 1 { stem.clone() } else { format!("{stem} {number}") });
        let name = names.find(|name| others.iter().all(|other| other.name != *name)).unwrap_or_default();
        let (made, making) = self.making_as(
            &template.kind,
            (&name, &format!("{} {stem}", self.title(faction))),
            Model::Variant(&template.id),
        );
        let listing = Edit::Add { to: faction.field(&["roster"]), key: None, value: Some(made.id.as_str().into()) };
        (made, Edit::Together { label: format!("Add {name} to {}", self.title(faction)), edits: vec![making, listing] })
    }

    /// Makes a hull of what a ship now is, less its weapons, and puts the ship on it.
    pub fn hull_making(&self, ship: &EntryId, name: &str) -> Option<Edit> {
        let hulls = self.content().kind(HULLS)?;
        let (whole, old) = (self.value(ship, &[])?, self.value(ship, &["hull".into()])?);
        let (hull, making) = self.making(HULLS, name, Model::Copy(old.as_str()?));
        let figures: Vec<&String> = hulls.field_names().filter(|field| whole[field].is_number()).collect();
        let edits = vec![
            making,
            Edit::Set(figures.iter().map(|field| (hull.field(&[field]), whole[field].clone())).collect()),
            Edit::Set(vec![(ship.field(&["hull"]), hull.id.as_str().into())]),
            Edit::Revert(figures.iter().map(|field| ship.field(&[field])).collect()),
        ];
        Some(Edit::Together { label: format!("Make {name}"), edits })
    }

    /// For each terrain and then each chassis, in the order of [`Self::usable`].
    pub fn passages(&self) -> Vec<Vec<Passage>> {
        let (hand, all_chassis) = (Sketcher::new(self.content(), rules_of(self.content(), None)), self.usable(CHASSIS));
        let passage = |terrain: &Listed, chassis: &Listed| {
            let by_chassis = chassis.entry.field(&["costs", &terrain.entry.id]);
            let is_said_there =
                self.value(&by_chassis.entry, &by_chassis.keys).is_some() || (chassis.is_own && !terrain.is_own);
            Passage {
                cost: hand.cost(&chassis.entry.id, &terrain.entry.id).unwrap_or(0),
                field: if is_said_there { by_chassis } else { terrain.entry.field(&["costs", &chassis.entry.id]) },
            }
        };
        let row = |terrain: &Listed| all_chassis.iter().map(|chassis| passage(terrain, chassis)).collect();
        self.usable(TERRAIN).into_iter().map(row).collect()
    }
}
