//! The components of a type of piece, and the room that they take.

use battle::SpecialKind;
use battle::components::Component;
use battle::story::EntryPlace;
use content::diagnostic::{Code, Diagnostic};
use content::pack::Name;
use content::{Content, Entry, SCENARIOS, SPECIAL, Value};
use fleet::kinds::ShipType;
use ground::kinds::UnitType;

/// Each key under the `specials` of a type or a placement, with the id of its special.
pub(crate) fn attached(holder: &Value) -> impl Iterator<Item = (&Name, &Name)> {
    let specials = holder.get("specials").into_iter().flat_map(Value::fields);
    specials.map(|(key, attachment)| (key, attachment.get(SPECIAL).and_then(Value::text).unwrap_or(key)))
}

fn components<'a>(
    content: &'a Content,
    holder: &'a Value,
) -> impl Iterator<Item = (&'a Name, &'a Name, &'a Component)> {
    attached(holder).filter_map(|(key, id)| Some((key, id, content.get::<SpecialKind>(id)?.fields.component.as_ref()?)))
}

/// What a type of ship or unit is fitted with.
#[derive(Clone, Default)]
pub struct Fitting {
    /// What its components may take.
    pub room: i64,
    /// What they do take.
    pub used: i64,
    /// The key of each, and the id of its special.
    pub components: Vec<(Name, Name)>,
}

impl Fitting {
    /// For the type with this qualified id.
    pub fn of(content: &Content, id: &str) -> Option<Self> {
        let ship = content.get::<ShipType>(id).map(|ship| (ship.entry, ship.figures.room));
        let (entry, room) = ship.or_else(|| content.get::<UnitType>(id).map(|unit| (unit.entry, unit.figures.room)))?;
        let all = || components(content, entry.value());
        Some(Self {
            room: room.into(),
            used: all().map(|(.., component)| i64::from(component.room)).sum(),
            components: all().map(|(key, id, _)| (key.clone(), id.clone())).collect(),
        })
    }

    /// With the components that a scenario or a roster gives one piece.
    fn with(mut self, content: &Content, placement: &Value) -> Self {
        let added =
            components(content, placement).filter(|(key, ..)| self.components.iter().all(|(own, _)| own != *key));
        self.used += added.map(|(.., component)| i64::from(component.room)).sum::<i64>();
        self
    }

    fn complaint(&self, subject: &str, spot: EntryPlace<'_>) -> Option<Diagnostic> {
        (self.used > self.room).then(|| {
            let message = format!("the components of `{subject}` take {} room, and it has {}", self.used, self.room);
            let problem = Diagnostic::error(Code::NoRoom, message).help("take a component off, or raise its `room`");
            spot.under("specials").blame_key(problem)
        })
    }
}

/// No type, and no piece of a scenario or a roster, has more components than room.
pub(crate) fn lint(content: &Content, pieces: &str, diagnostics: &mut Vec<Diagnostic>) {
    if content.all::<SpecialKind>().all(|special| special.component.is_none()) {
        return;
    }
    let sound = |kind| content.kind(kind).into_iter().flat_map(|it| it.entries()).filter(|entry| entry.is_sound());
    for entry in sound(pieces) {
        let spot = EntryPlace::of(content, entry);
        diagnostics.extend(Fitting::of(content, &entry.id).and_then(|it| it.complaint(entry.bare_id(), spot)));
    }
    let mut check = |entry: &Entry, path: &[String]| {
        for (key, piece) in entry.value().at(path).into_iter().flat_map(Value::fields) {
            let fitting = piece.get("type").and_then(Value::text).and_then(|id| Fitting::of(content, id));
            let (spot, fitting) =
                (EntryPlace::of(content, entry).along(path).under(key), fitting.filter(|it| it.used <= it.room));
            diagnostics.extend(fitting.and_then(|it| it.with(content, piece).complaint(key, spot)));
        }
    };
    sound("campaigns").for_each(|entry| check(entry, &["roster".into()]));
    for entry in sound(SCENARIOS) {
        let sides = entry.value().get("sides").into_iter().flat_map(Value::fields);
        sides.for_each(|(side, _)| check(entry, &["sides".into(), side.to_string(), "pieces".into()]));
    }
}
