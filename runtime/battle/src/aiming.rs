//! Where an order may be aimed and what it would reach, for a person who is about to give it.

use content::{Json, Text};

use super::sentences::orders::Offer;
use super::{At, Datum, Engine, PieceId, SideId, Takes, Thing, refuse};

type Preview = dyn Fn(At, Option<&str>) -> Result<Vec<At>, Text> + Send + Sync;

/// One order of one piece or building, in one position.
pub struct Aiming {
    /// The cells that it may be aimed at, or those of the pieces. Empty if its sentence does not say.
    pub targets: Vec<At>,
    preview: Box<Preview>,
}

impl Aiming {
    /// `known` holds only what the side knows, and `find` picks the order in it. Of an order that takes several
    /// values, `chosen` has those that the person has given, with null for the others. The first of those is aimed.
    pub fn of<E: Engine>(
        known: E,
        side: SideId,
        chosen: &[Json],
        find: impl FnOnce(&E) -> Option<Offer<'_>>,
    ) -> Option<Self> {
        let offer = find(&known)?;
        let thing = |takes, json: &Json| match takes {
            Takes::Piece => Some(known.pieces().find(|&it| *json == known.id_of(it.into())).into()),
            _ => serde_json::from_value(json.clone()).ok().map(|at| Thing::Cell(at).into()),
        };
        let thing = |takes, json: &Json| thing(takes, json).map_or_else(|| refuse("that is not a cell", None), Ok);
        let given = offer.spec.all_takes().zip(chosen).filter(|(_, json)| !json.is_null());
        let given: Vec<Datum> =
            given.filter_map(|(takes, json)| offer.spec.read_one(takes, offer.key, json, &thing).ok()).collect();
        let open = offer.spec.all_takes().zip(chosen).find(|(_, json)| json.is_null());
        let takes = open.map_or(offer.spec.takes, |(takes, _)| takes);
        let with = move |value: Datum| given.iter().cloned().chain([value]).collect::<Datum>();
        let cell = |value: &Datum| match value {
            Datum::Thing(Thing::Cell(at)) => Some(*at),
            value => value.as_piece().map(|piece| known.at(piece)),
        };
        // What a script would refuse is not known here.
        let is_stated = !offer.spec.sentence.items.is_empty() || offer.spec.sentence.within.is_some();
        let candidates = if is_stated { offer.candidates(&known, side, takes) } else { Vec::new() };
        let allowed = candidates.iter().filter(|&value| offer.allows(&known, &with(value.clone())).is_ok());
        let targets = allowed.filter_map(cell).collect();
        let (instance, key, spec, to) = (offer.instance, offer.key.clone(), offer.spec.clone(), offer.to);
        let preview = move |at: At, id: Option<&str>| {
            let offer = Offer { instance, key: &key, spec: &spec, to };
            let is_meant = |&piece: &PieceId| known.knows_piece(side, piece) && Some(&*known.id_of(piece.into())) == id;
            let value = with(match takes {
                Takes::Cell => Thing::Cell(at).into(),
                Takes::Piece => match known.pieces().find(is_meant) {
                    Some(piece) => Datum::from(piece),
                    None => return Ok(Vec::new()),
                },
                _ => return Ok(offer.area(&known, &Datum::Nil)),
            });
            offer.allows(&known, &value).map_err(|hindrance| hindrance.words(&known.scripts().content))?;
            Ok(offer.area(&known, &value))
        };
        Some(Self { targets, preview: Box::new(preview) })
    }

    /// The cells that it would act on if it were aimed at a cell, or at the piece there with this id; or why it cannot be.
    pub fn at(&self, cell: At, piece: Option<&str>) -> Result<Vec<At>, Text> {
        (self.preview)(cell, piece)
    }
}
