//! A battle as a side may see it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use battle::board::{Cell, Grid, Layout};
use battle::script::yaml_name;
use battle::view::{self, Area, Board, Gauge, Held, Likeness, Order, Piece, Rgb, Side, View};
use battle::{Author, Display, EngineBattle, InstanceId, PieceId, Shown, SideId, Thing};
use content::Text;
use content::diagnostic::{Outcome, phrase};
use content::text;

use super::Battle;
use super::buildings::Building;
use super::catalogue::Catalogue;
use super::effects::Status;
use super::hooks::Hook;
use super::kinds::{Faction, UnitType};
use super::orders::Recipient;
use super::sequence::Phase;
use super::unit::Post;

const STRENGTH: Rgb = [0x6C, 0xC2, 0x6C];
const EXPERIENCE: Rgb = [0xD8, 0xB8, 0x4A];
const MOVEMENT: Rgb = [0xA8, 0xB0, 0xBC];

/// The map, with the cells that `ground` gives a terrain for.
pub fn board(catalogue: &Catalogue, grid: Grid, ground: impl Fn(Cell) -> Option<u16>) -> Board {
    let mut areas: BTreeMap<usize, Vec<[i32; 2]>> = BTreeMap::new();
    for (cell, ground) in grid.cells().filter_map(|cell| Some((cell, ground(cell)?))) {
        areas.entry(ground.into()).or_default().push(cell.into());
    }
    let area = |(index, cells): (usize, Vec<[i32; 2]>)| {
        let ground = &catalogue.grounds[index];
        Area {
            name: ground.name.clone(),
            colour: ground.terrain.colour.rgb(),
            solid: catalogue.passages.values().all(|passages| passages[index].cost == 0),
            symbol: ground.terrain.symbol.as_deref().unwrap_or("").to_owned(),
            likeness: ground.likeness.clone(),
            layers: ground.layers.clone(),
            cells,
            style: view::Style::default(),
        }
    };
    let shape = if grid.layout == Layout::Hex { view::Grid::OffsetHex } else { view::Grid::Square };
    Board { grid: shape, width: grid.width, height: grid.height, terrain: areas.into_iter().map(area).collect() }
}

/// Makes the parts of one view.
struct Viewing<'a> {
    battle: &'a Battle,
    display: &'a Display,
    /// By carrier, and by building in the order that they were stored.
    held: BTreeMap<Thing, Vec<(u32, PieceId)>>,
}

impl Battle {
    /// What a side knows or, for `None`, everything.
    pub(super) fn seen_by(&self, viewer: Option<SideId>) -> Outcome<View> {
        let display = self.display_for(viewer)?;
        let known = viewer.map_or(Cow::Borrowed(self), |side| self.known_to(side));
        Ok(View { objectives: battle::story::objectives(self, viewer), ..known.view_with(&display) })
    }

    /// What the specials show a viewer. They see the whole battle, and say themselves who is to see what.
    pub(super) fn display_for(&self, viewer: Option<SideId>) -> Outcome<Box<Display>> {
        let display = Display::new(viewer, self);
        if self.wiring.listeners[Hook::Show as usize].is_empty() {
            return Ok(display);
        }
        let mut copy = Self { display: Some(display), ..self.without_history() };
        battle::begin_command();
        copy.announce(Hook::Show)?;
        Ok(copy.display.unwrap_or_default())
    }

    /// The view of a battle that holds only what the display's viewer knows, but for its objectives.
    pub(super) fn view_with(&self, display: &Display) -> View {
        let viewer = display.viewer;
        let known = || self.living().filter(|(unit, _)| viewer.is_none_or(|side| self.knows(side, *unit)));
        let mut viewing = Viewing { battle: self, display, held: BTreeMap::new() };
        for (index, unit) in known() {
            match unit.post {
                Post::Carried(carrier) => viewing.held.entry(Thing::Piece(carrier)).or_default().push((0, index)),
                Post::Stored(order) => {
                    viewing.held.entry(Thing::Cell(unit.at.into())).or_default().push((order, index))
                }
                Post::Fielded | Post::Gone => {}
            }
        }
        viewing.held.values_mut().for_each(|held| held.sort_unstable());
        let side = |(index, side): (SideId, &super::setup::SideSetup)| Side {
            name: side.name.clone(),
            colour: side.colour,
            likeness: side
                .faction
                .as_ref()
                .map(|id| Likeness::of::<Faction>(&self.wiring.scripts.content, id))
                .unwrap_or_default(),
            team: self.team_of(index).map(str::to_owned),
            points: known().filter(|(_, unit)| unit.side == index).map(|(unit, _)| self.worth(unit)).sum(),
            gauges: battle::resources::gauges(self, viewer, index)
                .into_iter()
                .chain(display.gauges_on(index.into()))
                .collect(),
            orders: battle::side_orders::views(self, viewer, index),
        };
        let is_explored = |cell| viewer.is_none_or(|side| self.has_explored(side, cell));
        let foggy = viewer.filter(|_| self.state.explored.is_some());
        let unseen = foggy
            .into_iter()
            .flat_map(|side| self.grid().cells().filter(move |&cell| is_explored(cell) && !self.sees(side, cell)));
        let mut pieces: Vec<PieceId> = known().filter(|(_, unit)| unit.is_fielded()).map(|(unit, _)| unit).collect();
        pieces.sort_by_key(|&unit| viewer.and_then(|side| self.shown_order(side, unit)));
        let name = &self.setup.sides[self.state.side].name;
        View {
            title: self.setup.title.clone(),
            turn: self.state.core.turn,
            last_turn: self.setup.last_turn(),
            phase: match self.state.phase {
                Phase::Opening => phrase("opening").into(),
                Phase::Bidding => text!("{name} bids"),
                Phase::Playing => text!("{name} to move"),
                Phase::Over => phrase("over").into(),
            },
            active: Some(self.state.side).filter(|&side| self.awaits(side)).map(usize::from),
            board: match foggy.is_some() || !self.state.changed_terrain.is_empty() {
                true => Arc::new(board(&self.setup.catalogue, self.grid(), |cell| {
                    is_explored(cell).then(|| self.field.tiles[cell].ground)
                })),
                false => self.setup.board.clone(),
            },
            unseen: unseen.map(Into::into).collect(),
            buildings: self.state.buildings.iter().map(|building| viewing.building(building)).collect(),
            offer: self.offer(viewer),
            turn_order: self.turn_order(viewer),
            sides: SideId::each(&self.setup.sides).map(side).collect(),
            pieces: pieces.into_iter().map(|unit| viewing.piece(unit)).collect(),
            overlays: display.overlays.clone(),
            markers: Vec::new(),
            objectives: Vec::new(),
            question: battle::story::question(self),
            ending: self.state.core.ending,
        }
    }

    /// The value of a unit's type, for the share of its strength that it has left.
    pub(super) fn worth(&self, unit: PieceId) -> i64 {
        i64::from(self.design(unit).value) * i64::from(self.unit(unit).strength) / i64::from(self.design(unit).strength)
    }

    /// Those that specials have given it, and `spent` in its own side's turn, or the round where units take turns.
    pub(super) fn statuses(&self, index: PieceId) -> Vec<String> {
        let (unit, inborn) = (self.unit(index), self.design(index).stats.statuses);
        let given = Status::NAMES.iter().filter(|(_, status)| unit.has(*status) && inborn & status.bit() == 0);
        let spent = (unit.used.is_spent && (self.awaits(unit.side) || self.state.queue.is_some()))
            .then(|| phrase("spent").to_owned());
        given.map(|(name, _)| yaml_name(name)).chain(spent).collect()
    }
}

impl Viewing<'_> {
    fn is_own(&self, side: Option<SideId>) -> bool {
        self.display.viewer.is_none() || self.display.viewer == side
    }

    fn orders(&self, recipient: Recipient, side: Option<SideId>) -> Vec<Order> {
        let offers = self.battle.offers_to(recipient).filter(|_| side.is_some() && self.is_own(side));
        offers.map(|offer| offer.view(self.battle)).collect()
    }

    fn held_by(&self, holder: Thing) -> Vec<Held> {
        self.held.get(&holder).into_iter().flatten().map(|&(_, unit)| self.unit(unit)).collect()
    }

    fn unit(&self, index: PieceId) -> Held {
        let (battle, unit, design) = (self.battle, self.battle.unit(index), self.battle.design(index));
        let gauge = |name: &'static str, value: i32, max: i32, colour| Gauge {
            name: name.into(),
            value: value.into(),
            max: max.into(),
            colour,
            note: Text::default(),
        };
        let (highest, movement) = (battle.rules().experience.highest(), unit.stats().movement);
        let points = if battle.awaits(unit.side) && battle.is_in_turn(index) { unit.points_left() } else { movement };
        let gauges = [
            Some(gauge("strength", unit.strength, unit.derived.whole, STRENGTH)),
            (highest > 0).then(|| gauge("experience", unit.experience, highest, EXPERIENCE)),
            (movement > 0).then(|| gauge("move", points, movement, MOVEMENT)),
        ];
        let offered = self.orders(Recipient::Unit(index), Some(unit.side)).into_iter();
        Held {
            id: unit.id.to_string(),
            name: battle.name_of(Thing::Piece(index)),
            class: Text::of(<UnitType as content::Definition>::KIND, &unit.kind, &design.class.replace('-', " ")),
            kind: design.name.clone(),
            gauges: gauges.into_iter().flatten().chain(self.display.gauges_on(Thing::Piece(index))).collect(),
            statuses: battle.statuses(index),
            orders: offered.filter_map(|order| self.display.offered(Thing::Piece(index), order)).collect(),
        }
    }

    fn piece(&self, index: PieceId) -> Piece {
        let (Held { id, name, class, kind, gauges, statuses, orders }, unit) =
            (self.unit(index), self.battle.unit(index));
        let (side, at, cargo) = (unit.side, unit.at.into(), self.held_by(Thing::Piece(index)));
        let size = (self.battle.design(index).value / 2).min(100);
        Piece {
            id,
            name,
            class,
            kind,
            likeness: Likeness::of::<UnitType>(&self.battle.wiring.scripts.content, &unit.kind),
            side: side.0,
            at,
            facing: None,
            size,
            gauges,
            statuses,
            shields: Vec::new(),
            orders,
            specials: self.display.specials_on(index),
            rules: self.display.rules_on(index),
            cargo,
        }
    }

    fn building(&self, building: &Building) -> view::Building {
        let (battle, owner) = (self.battle, building.owner);
        let (viewer, cell) = (self.display.viewer, Thing::Cell(building.at.into()));
        let is_seen = viewer.is_none_or(|side| battle.sees(side, building.at));
        view::Building {
            name: self.display.label_on(cell).unwrap_or_else(|| battle.terrain_name(building.at).to_owned()),
            at: building.at.into(),
            owner: owner.map(usize::from),
            decisive: building.is_decisive,
            stored: self.held_by(cell),
            gauges: self.display.gauges_on(cell).filter(|_| is_seen).collect(),
            orders: self.orders(Recipient::Building(building.at), owner),
        }
    }
}

impl Shown for Battle {
    fn display(&mut self) -> &mut Display {
        self.display.get_or_insert_default()
    }

    /// What the battle's own special shows on a unit or a building is on behalf of that one's side.
    fn author(&self, instance: InstanceId, on: Thing) -> Author {
        let viewer = self.display.as_ref().and_then(|display| display.viewer);
        let holder = match on {
            Thing::Piece(unit) => Some(self.side_of(unit)),
            Thing::Side(side) => Some(side),
            Thing::Cell(cell) if self.grid().contains(cell.into()) => Some(self.field.tiles[cell.into()].owner()),
            _ => None,
        };
        let owner = self.state.core.instances[instance].owner;
        Author {
            side: self
                .side_of_instance(instance)
                .or(holder)
                .and_then(|side| Some((side, self.setup.sides.get(side.0)?.colour))),
            is_unseen: matches!((owner, viewer), (Thing::Piece(unit), Some(side)) if !self.knows(side, unit)),
        }
    }
}
