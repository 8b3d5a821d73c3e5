//! The pictures that a special may have drawn with a line of its story.

use content::pack::Name;

use super::view::Effect;
use super::{Call, Colour, Datum, Thing};
use crate::script::Fault;

const EFFECTS: [(&str, Effect); 11] = [
    ("beam", Effect::Beam),
    ("cannon", Effect::Cannon),
    ("missile", Effect::Missile),
    ("shell", Effect::Shell),
    ("strike", Effect::Strike),
    ("tether", Effect::Tether),
    ("teleport", Effect::Teleport),
    ("explosion", Effect::Explosion),
    ("shield", Effect::Shield),
    ("pulse", Effect::Pulse),
    ("repair", Effect::Repair),
];

pub fn name_of(effect: Effect) -> &'static str {
    EFFECTS.iter().find(|(_, other)| *other == effect).map_or("", |(name, _)| name)
}

/// The type of the table that [`values`] reads, for LuaLS.
pub const EFFECT: &str = "\
---@class Effect What is drawn with a line of the story.
---@field effect \"beam\"|\"cannon\"|\"missile\"|\"shell\"|\"strike\"|\"tether\"|\"teleport\"|\"explosion\"|\"shield\"|\"pulse\"|\"repair\"
---@field at any The piece or place that it happens at.
---@field from? any The piece or place that it comes from.
---@field colour? string A name such as `gold`, or `#rrggbb`.
";

/// The event's values for the table at a place among a call's arguments, which may be nil.
pub fn values(call: &Call, place: usize) -> Result<Vec<(Name, Datum)>, Fault> {
    let options = call.options(place, &["effect", "at", "from", "colour"])?;
    if *options == Datum::Nil {
        return Ok(Vec::new());
    }
    let [effect, at, from, colour] = ["effect", "at", "from", "colour"].map(|field| options.field(field));
    if *effect == Datum::Nil {
        let names = content::diagnostic::listed(EFFECTS.map(|(name, _)| format!("`{name}`")));
        return Err(Fault::error("this table must name its `effect`").help(format!("the effects are {names}")));
    }
    call.choice(effect, &EFFECTS)?;
    let spot = |field: &str, datum: &Datum| match datum {
        Datum::Thing(Thing::Piece(_) | Thing::Cell(_)) => Ok(datum.clone()),
        Datum::List(pair) if pair.len() == 2 && pair.iter().all(|part| part.number().is_some()) => Ok(datum.clone()),
        _ => Err(call.wrong(&format!("a piece or a place for its effect's `{field}`"), datum)),
    };
    let rgb = |colour: &Datum| -> Result<Datum, Fault> {
        let known = Colour::read(call.text(colour)?).map_err(|names| {
            let fault = Fault::unknown("the list of colours", &colour.to_words(&|_| String::new()), names);
            let other = "use a name such as `gold`, or `#rrggbb`".into();
            Fault { help: fault.help.clone().or(Some(other)), ..fault }
        })?;
        Ok(known.rgb().map(i32::from).into_iter().collect())
    };
    let values = [
        ("effect", Some(effect.clone())),
        ("effect_at", Some(spot("at", at)?)),
        ("effect_from", Call::optional(from, |from| spot("from", from))?),
        ("effect_colour", Call::optional(colour, rgb)?),
    ];
    Ok(values.into_iter().filter_map(|(name, value)| Some((Name::new_static(name), value?))).collect())
}
