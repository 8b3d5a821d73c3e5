//! A game's pieces with their prices, and who builds them.

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::bare;
use content::{Content, Entry, Json};
use fleet::kinds::{Fleet, ShipType};
use game::study::fleet_for;
use game::{EngineKind, ForSale, Game, Market};
use ground::census::Census;

use super::shop::{self, Force, Item, Pieces, Shop};

pub(super) const FACTIONS: &str = "factions";
/// Where nothing names a budget, it is the price of so many middling pieces.
const USUAL_PIECES: i64 = 6;

/// The kind of a game's pieces, and the field that has their price.
pub fn pieces_and_price(game: &Game) -> [&'static str; 2] {
    match game.engine_kind() {
        EngineKind::Fleet => ["ships", "points"],
        EngineKind::Ground => ["units", "value"],
    }
}

/// The entries of a kind that are not templates.
pub(super) fn usable<'a>(content: &'a Content, kind: &str) -> impl Iterator<Item = &'a Entry> + use<'a> {
    content.kind(kind).into_iter().flat_map(|kind| kind.entries()).filter(|entry| !entry.is_abstract())
}

/// The entry that a user named, unless it is a template.
pub(super) fn find<'a>(content: &'a Content, kind: &str, id: &str) -> Outcome<&'a Entry> {
    let entry = content.find_entry(content.find_kind(kind)?, id)?;
    if entry.is_abstract() {
        let problem = Diagnostic::error(Code::AbstractReference, format!("`{}` is only a template", entry.id));
        return problem.at(content.place(entry, &["abstract"])).help("measure one that extends it").fail();
    }
    Ok(entry)
}

/// An id without its pack, unless another entry of the kind has that too.
pub(super) fn short<'a>(content: &Content, kind: &str, id: &'a str) -> &'a str {
    if content.kind(kind).is_some_and(|kind| content.find_entry(kind, bare(id)).is_ok()) { bare(id) } else { id }
}

pub(super) struct Stock<'a> {
    pub game: &'a Game,
    /// Any scenario of the game.
    pub model: String,
    /// Every piece, the cheapest first.
    pub items: Vec<Item>,
    /// Of a game on the ground.
    pub census: Option<Census>,
}

impl<'a> Stock<'a> {
    pub fn of(game: &'a Game) -> Outcome<Self> {
        let content = game.content();
        let Some(model) = game.scenarios().into_iter().next() else {
            return Diagnostic::error(Code::BadStudy, "this game has no scenario yet").help("make one first").fail();
        };
        game.start(&model, None)?;
        let item = |ForSale { id, price, limit, floor, .. }| {
            let group = content.get::<ShipType>(&id).map_or(id.clone(), |ship| ship.hull.to_string());
            Item { id, price, limit, group, floor }
        };
        let items = Market::of(game, &model, None).items.into_iter().map(item).collect();
        let census = (game.engine_kind() == EngineKind::Ground).then(|| Census::of(content));
        Ok(Self { game, model, items, census })
    }

    pub fn kind(&self) -> &'static str {
        pieces_and_price(self.game)[0]
    }

    pub fn item(&self, id: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.id == id)
    }

    pub fn roster(&self, faction: &str) -> Vec<String> {
        self.game.content().words(FACTIONS, faction, "roster").into_iter().flatten().map(String::from).collect()
    }

    /// Those that can field something. On the ground, a faction without a roster fields anything.
    pub fn factions(&self) -> Vec<String> {
        let ids = usable(self.game.content(), FACTIONS).map(|faction| faction.id.to_string());
        ids.filter(|id| self.census.is_some() || !self.roster(id).is_empty()).collect()
    }

    /// All that a faction may buy. Without one, everything.
    pub fn shop(&self, faction: Option<&str>, room: i32) -> Shop {
        let roster = faction.map(|id| self.roster(id)).filter(|roster| self.census.is_none() || !roster.is_empty());
        let is_sold = |item: &&Item| item.price > 0 && roster.as_ref().is_none_or(|roster| roster.contains(&item.id));
        Shop { faction: faction.map(str::to_owned), items: self.items.iter().filter(is_sold).cloned().collect(), room }
    }

    /// The first faction whose roster has a piece.
    fn seller(&self, piece: &str) -> Option<String> {
        self.factions().into_iter().find(|faction| self.roster(faction).iter().any(|id| id == piece))
    }

    /// The faction that a piece fights for: one whose roster has it, or else has the piece that is most like it.
    pub fn builder(&self, piece: &str) -> Option<String> {
        let kind = self.game.content().kind(self.kind())?;
        let own = kind.entry(piece)?.value();
        let likeness = |other: &String| {
            let other = kind.entry(other).map(Entry::value);
            own.fields().filter(|(field, value)| other.and_then(|other| other.get(field)) == Some(value)).count()
        };
        self.seller(piece).or_else(|| {
            let sold = self.factions().into_iter().flat_map(|faction| self.roster(&faction));
            self.seller(&sold.rev().max_by_key(likeness)?)
        })
    }

    /// The setting that lets its [`Self::builder`] field a piece, if that needs one.
    pub fn licence(&self, piece: &str) -> Option<String> {
        let faction = self.builder(piece).filter(|_| self.seller(piece).is_none())?;
        Some(format!("{FACTIONS}.{faction}.roster={{$append: [{}]}}", Json::from(piece)))
    }

    pub fn usual_budget(&self) -> i64 {
        let priced: Vec<i64> = self.items.iter().map(|item| item.price).filter(|price| *price > 0).collect();
        USUAL_PIECES * priced.get(priced.len() / 2).copied().unwrap_or(1)
    }

    /// A faction's fleet `FACTION-BUDGET` with its id, or why that will not do.
    pub fn written(&self, faction: &str, budget: i64) -> Result<(String, Force), String> {
        let content = self.game.content();
        let id = i32::try_from(budget).ok().and_then(|budget| fleet_for(content, faction, budget));
        let fleet = id.and_then(|id| content.get::<Fleet>(id)).ok_or("no fleet is written for it")?;
        let ships = fleet.fields.ships.iter().filter(|(_, count)| **count > 0);
        let pieces: Pieces = ships.map(|(ship, count)| (ship.to_string(), *count)).collect();
        match (shop::cost(&self.items, &pieces), fleet.entry.bare_id()) {
            (cost, id) if cost > budget => Err(format!("`{id}` now costs {cost}")),
            (_, id) if !shop::is_legal(&self.items, &pieces) => {
                Err(format!("`{id}` is too small for one of its ships"))
            }
            _ => Ok((fleet.entry.id.to_string(), Force { faction: Some(faction.into()), pieces })),
        }
    }
}
