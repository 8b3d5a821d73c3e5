//! The gauges and overlays that `show` hooks mark for one viewer.

use std::collections::BTreeMap;

use content::Text;
use content::pack::Ordered;

use super::view::{Area, Gauge, Order, Rgb, Rule};
use super::{Call, Colour, Datum, EngineBattle, InstanceId, Marking, PieceId, SeenBy, SideId, Teams, Thing};
use crate::script::{Fault, yaml_name};

/// No more than this is drawn for the specials of one battle.
const MOST_MARKS: usize = 1_000_000;
const NEUTRAL: Rgb = [0xA8, 0xB0, 0xBC];

#[derive(Clone, Default)]
pub struct Display {
    pub viewer: Option<SideId>,
    teams: Teams,
    /// Each with the piece or cell that it is on.
    gauges: Vec<(Thing, Gauge)>,
    pub overlays: Vec<Area>,
    /// The specials of each piece, and of its weapons.
    specials: BTreeMap<PieceId, Vec<Rule>>,
    /// By piece and key, the `min`, `max` and `start` that orders are offered with, or `None` for one that is not.
    offers: BTreeMap<(Thing, String), Option<[Option<f64>; 3]>>,
    /// What buildings are called.
    labels: BTreeMap<Thing, Text>,
    marks: usize,
}

/// The instance that marks something.
pub struct Author {
    /// The side that it works for, with that side's colour.
    pub side: Option<(SideId, Rgb)>,
    /// Whether the viewer does not know of its owner.
    pub is_unseen: bool,
}

/// A battle that can be drawn on.
pub trait Shown: EngineBattle + Sized {
    fn display(&mut self) -> &mut Display;
    /// Of what an instance marks on a thing.
    fn author(&self, instance: InstanceId, on: Thing) -> Author;

    /// The call `gauge(name, value, max, note)`.
    fn show_gauge(&mut self, call: &Call) -> Result<(), Fault> {
        let note = Call::optional(call.argument(3), |note| call.text(note).cloned())?.unwrap_or_default();
        let note = if note.is_empty() { Text::default() } else { call.words(self, &note) };
        let (value, max) = (call.number(call.argument(1))?.to_f64(), call.number(call.argument(2))?.to_f64());
        let (special, author) =
            (self.wiring().attachments[call.instance].special.clone(), self.author(call.instance, call.this));
        let display = self.display();
        let (key, marking) = declared(call, &special.gauges, "gauges")?;
        if let Some((name, colour)) = display.marking(&author, &key, marking, note.len())? {
            display.gauges.push((call.this, Gauge { name: special.text(&name), value, max, colour, note }));
        }
        Ok(())
    }

    /// The call `offer(order, how)`.
    fn show_offer(&mut self, call: &Call) -> Result<(), Fault> {
        let (key, _) = declared(call, &self.wiring().attachments[call.instance].special.orders, "orders")?;
        let numbers = match call.argument(1) {
            Datum::Bool(is_offered) => is_offered.then_some([None; 3]),
            _ => {
                let options = call.options(1, &["min", "max", "start"])?;
                let number = |field| Call::optional(options.field(field), |it| Ok(call.number(it)?.to_f64()));
                Some([number("min")?, number("max")?, number("start")?])
            }
        };
        self.display().offers.insert((call.this, key), numbers);
        Ok(())
    }

    /// The call `label(name)`.
    fn show_label(&mut self, call: &Call) -> Result<(), Fault> {
        let name = call.words(self, call.text(call.argument(0))?);
        self.display().count(name.len())?;
        self.display().labels.insert(call.this, name);
        Ok(())
    }

    /// The call `overlay(name, places)`, with those of the places that are on the map.
    fn show_overlay(&mut self, call: &Call, cells: Vec<[i32; 2]>) -> Result<(), Fault> {
        let (special, author) =
            (self.wiring().attachments[call.instance].special.clone(), self.author(call.instance, call.this));
        let display = self.display();
        let (key, overlay) = declared(call, &special.overlays, "overlays")?;
        if let Some((name, colour)) = display.marking(&author, &key, &overlay.marking, cells.len())? {
            display.overlays.push(Area {
                name: special.text(&name),
                colour,
                solid: false,
                symbol: String::new(),
                likeness: Default::default(),
                cells,
                style: overlay.style,
                layers: Vec::new(),
            });
        }
        Ok(())
    }
}

/// The gauge or overlay that a call names first, with its key.
fn declared<'a, T>(call: &Call, all: &'a Ordered<T>, section: &str) -> Result<(String, &'a T), Fault> {
    let key = yaml_name(call.text(call.argument(0))?);
    let found = all
        .get(key.as_str())
        .ok_or_else(|| Fault::unknown(&format!("this special's `{section}`"), &key, all.keys()))?;
    Ok((key, found))
}

impl Display {
    pub fn new(viewer: Option<SideId>, battle: &impl super::Engine) -> Box<Self> {
        let mut specials: BTreeMap<PieceId, Vec<Rule>> = BTreeMap::new();
        for (instance, attachment) in battle.core().instances.iter().zip(&battle.wiring().attachments) {
            if let (Thing::Piece(piece) | Thing::Mount(piece, _), false) = (instance.owner, instance.is_silent) {
                let (rules, rule) = (specials.entry(piece).or_default(), attachment.rule(battle.scripts()));
                rules.extend((!rules.contains(rule)).then(|| rule.clone()));
            }
        }
        let gauges = super::sentences::gauges(battle, viewer);
        Box::new(Self { viewer, teams: battle.teams(), gauges, specials, ..Self::default() })
    }

    pub fn specials_on(&self, piece: PieceId) -> Vec<Text> {
        let mut names = Vec::new();
        for Rule { name, .. } in self.specials.get(&piece).into_iter().flatten() {
            names.extend((!names.contains(name)).then(|| name.clone()));
        }
        names
    }

    pub fn rules_on(&self, piece: PieceId) -> Vec<Rule> {
        self.specials.get(&piece).into_iter().flatten().filter(|rule| !rule.sentences.is_empty()).cloned().collect()
    }

    pub fn gauges_on(&self, thing: Thing) -> impl Iterator<Item = Gauge> {
        self.gauges.iter().filter(move |(owner, _)| *owner == thing).map(|(_, gauge)| gauge.clone())
    }

    pub fn label_on(&self, thing: Thing) -> Option<Text> {
        self.labels.get(&thing).cloned()
    }

    /// An order as its special would have it offered to a piece, if at all. Its bounds can only be narrowed.
    pub fn offered(&self, to: Thing, order: Order) -> Option<Order> {
        let Some(numbers) = self.offers.get(&(to, order.id.clone())) else { return Some(order) };
        let ([min, max, start], [least, most]) = ((*numbers)?, order.range);
        let min = min.unwrap_or(least).max(least).min(most);
        Some(Order { range: [min, max.unwrap_or(most).min(most).max(min)], start: start.or(order.start), ..order })
    }

    fn count(&mut self, size: usize) -> Result<(), Fault> {
        self.marks += 10 + size;
        if self.marks > MOST_MARKS { Err(Fault::error("there is too much to draw")) } else { Ok(()) }
    }

    /// The name and colour of a declared gauge or overlay, unless the viewer may not see it.
    fn marking(
        &mut self,
        author: &Author,
        key: &str,
        marking: &Marking,
        size: usize,
    ) -> Result<Option<(String, Rgb)>, Fault> {
        self.count(size)?;
        let (side, own_colour) = author.side.unzip();
        let is_secret = marking.seen_by == SeenBy::Side || author.is_unseen;
        let colour = marking.colour.as_ref().map(Colour::rgb).or(own_colour).unwrap_or(NEUTRAL);
        let is_friend = |viewer| side.is_some_and(|side| !self.teams.is_enemy(viewer, side));
        Ok((!is_secret || self.viewer.is_none_or(is_friend))
            .then(|| (marking.name.clone().unwrap_or(key.replace('-', " ")), colour)))
    }
}
