//! The standing orders that have a building make one unit after another, each over some turns.

use std::cell::OnceCell;
use std::sync::Arc;

use battle::board::Cell;
use battle::sentences::orders::{Offer, carry_out};
use battle::{Datum, PieceId, SideId, Subject, Takes};
use content::Json;
use content::pack::Name;

use crate::Battle;
use crate::hooks::Hook;
use crate::orders::Recipient;

/// What takes more turns than this is never ordered.
const LONGEST: i32 = 100;
/// How many of an order's choices are tried, and how many of them if none brings anything.
const MOST_TRIED: usize = 48;
const FIRST_TRIED: usize = 4;

#[derive(Clone, Copy)]
pub struct Delivery {
    pub design: usize,
    pub turns: i32,
}

/// An order with its value, and what comes of it.
pub struct Project {
    pub key: Name,
    pub orders: Json,
    pub delivery: Delivery,
}

impl Battle {
    /// What a side can set its buildings of one terrain to make.
    pub(in crate::players) fn projects(&self, ground: u16, side: SideId) -> Arc<[Project]> {
        let (sides, grounds) = (self.setup.sides.len(), self.setup.catalogue.grounds.len());
        let find = || self.try_projects(ground, side).unwrap_or_default().into();
        self.setup.lore.projects.get(usize::from(ground) * sides + side.0, grounds * sides, find)
    }

    fn try_projects(&self, ground: u16, side: SideId) -> Option<Vec<Project>> {
        self.setup.terrain_attachments[usize::from(ground)].0.iter().find(|it| !it.special.orders.is_empty())?;
        let (mut start, at) = (self.proving_ground(side).ok()?, Cell::default());
        start.join_specials_of(ground)?;
        start.lay_own(ground, at)?;
        let unbidden = OnceCell::new();
        let is_free = |offer: &Offer<'_>| offer.spec.tried && offer.spec.sentence.limits.cost.is_none();
        let mut projects = Vec::new();
        for offer in start.offers_to(Recipient::Building(at)).filter(|it| it.spec.takes == Takes::Choice && is_free(it))
        {
            let mut tried = offer
                .values(&start, side)
                .into_iter()
                .take(MOST_TRIED)
                .map(|value| start.try_project(&offer, at, value));
            let mut found: Vec<Project> = tried.by_ref().take(FIRST_TRIED).flatten().collect();
            found.extend(tried.take(if found.is_empty() { 0 } else { MOST_TRIED }).flatten());
            // It may be an order for something else, in a building that makes units whatever it is told.
            let unbidden = || *unbidden.get_or_init(|| start.clone().deliveries(&[at])[0].map(|it| it.design));
            if found.iter().any(|project| Some(project.delivery.design) != unbidden()) {
                projects.extend(found);
            }
        }
        Some(projects)
    }

    /// `check_order` may ask for what only a real map has, such as a shore. It has its say when the order is given in play.
    fn try_project(&self, offer: &Offer<'_>, at: Cell, value: Datum) -> Option<Project> {
        let (mut tried, key, written) = (self.clone(), offer.key.clone(), offer.spec.written(self, &value));
        battle::begin_command();
        let heard = carry_out(&mut tried, offer.to, &key, &value, &[offer.instance]).ok()?;
        let mut event = tried.order_event(Recipient::Building(at), &key, value);
        let hears = |_: &Self, instance, _: &[Datum]| heard.contains(&instance);
        battle::react_if(&mut tried, Hook::OrderGiven as usize, Subject::Everyone, &mut event, hears).ok()?;
        let delivery = tried.state.units.is_empty().then(|| tried.deliveries(&[at])[0])??;
        // The order stands if another follows, or the battle would be over by then.
        let stands = tried.deliveries(&[at])[0].map_or(tried.is_over(), |next| next.design == delivery.design);
        stands.then(|| Project { orders: serde_json::json!({key.as_str(): written}), key, delivery })
    }

    /// Those of a terrain that the map does not start with.
    fn join_specials_of(&mut self, ground: u16) -> Option<()> {
        let (specials, is_on_map) = self.setup.terrain_attachments[usize::from(ground)].clone();
        battle::join(self, specials.into_iter().filter(|_| !is_on_map).map(|it| (battle::Owner::Battle, it))).ok()
    }

    /// Lets time pass, and gives the first unit that each of some buildings brings the side in turn.
    pub(in crate::players) fn deliveries(&mut self, buildings: &[Cell]) -> Vec<Option<Delivery>> {
        let (mut found, side, grid) = (vec![None; buildings.len()], self.state.side, self.grid());
        for turns in 1..=LONGEST {
            let count = self.state.units.len();
            if found.iter().all(Option::is_some) || self.let_round_pass().is_none() {
                break;
            }
            for unit in (count..self.state.units.len()).map(PieceId) {
                let piece = self.unit(unit);
                let nearest =
                    buildings.iter().map(|&at| grid.distance(at, piece.at)).zip(&mut found).min_by_key(|it| it.0);
                if let Some((0..=1, delivery)) = nearest.filter(|_| piece.side == side) {
                    delivery.get_or_insert(Delivery { design: piece.derived.design, turns });
                }
                self.remove(unit);
            }
        }
        found
    }
}
