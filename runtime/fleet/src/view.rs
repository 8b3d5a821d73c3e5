//! A battle as a side may see it.

use battle::script::yaml_name;
use battle::sentences::orders::Offer;
use battle::view::{Gauge, Likeness, Marker, Order, Piece, Rgb, Side, View};
use battle::{Author, Display, EngineBattle, InstanceId, PieceId, Shown, SideId, Thing};
use content::Definition;
use content::Text;
use content::diagnostic::{Outcome, phrase};
use content::number::Fixed;
use content::pack::bare;
use content::text;

use super::Battle;
use super::effects::Status;
use super::face::Face;
use super::hooks::Hook;
use super::kinds::{Faction, Hull, ShipType};
use super::sequence::Phase;
use super::ship::Ship;

const STRUCTURE: Rgb = [0x6C, 0xC2, 0x6C];
const POWER: Rgb = [0xD8, 0xB8, 0x4A];
const MISSILES: Rgb = [0xA8, 0xB0, 0xBC];

impl Battle {
    /// What a side knows or, for `None`, everything.
    pub(super) fn seen_by(&self, viewer: Option<SideId>) -> Outcome<View> {
        let mut display = Display::new(viewer, self);
        if !self.wiring.listeners[Hook::Show as usize].is_empty() {
            let mut copy = Self {
                display: Some(display),
                state: self.state.clone(),
                plot: self.plot.clone(),
                ..battle::Engine::vacant(self)
            };
            battle::begin_command();
            copy.announce(Hook::Show)?;
            display = copy.display.unwrap_or_default();
        }
        let is_shown = |ship: &Ship| viewer.is_none_or(|side| self.is_known_to(side, ship));
        let mut pieces: Vec<_> = self.living().filter(|(_, ship)| is_shown(ship)).collect();
        // Their order is not to tell when an enemy's later waves came.
        pieces.sort_by_key(|(_, ship)| {
            ship.serial
                .as_ref()
                .filter(|_| viewer.is_some_and(|side| self.setup.teams.is_enemy(side, ship.side)))
                .and(Some(&ship.id))
        });
        let pieces = pieces.into_iter().map(|(index, ship)| self.piece(index, ship, &display));
        let content = &self.setup.scripts.content;
        let side = |(index, side): (SideId, &super::setup::SideSetup)| Side {
            team: self.team_of(index).map(str::to_owned),
            name: side.name.clone(),
            colour: side.colour,
            likeness: side.faction.as_ref().map(|id| Likeness::of::<Faction>(content, id)).unwrap_or_default(),
            points: self
                .fleet(index)
                .filter(|(_, ship)| is_shown(ship))
                .map(|(_, ship)| i64::from(ship.design.points))
                .sum(),
            gauges: battle::resources::gauges(self, viewer, index)
                .into_iter()
                .chain(display.gauges_on(index.into()))
                .collect(),
            orders: battle::side_orders::views(self, viewer, index),
        };
        let is_tracked = |missile: &&super::missiles::Missile| {
            [missile.launcher, missile.target].iter().all(|&ship| is_shown(&self.state.ships[ship]))
        };
        let markers = self.state.missiles.iter().filter(is_tracked).map(|missile| Marker {
            name: self.name_of_missile(missile),
            side: missile.side.0,
            at: missile.place().map(Fixed::to_f64),
            toward: self.state.ships[missile.target].at.into(),
        });
        Ok(View {
            title: self.setup.title.clone(),
            turn: self.state.core.turn,
            last_turn: self.setup.rules.battle.max_turns,
            phase: match self.state.phase {
                _ if self.state.core.ending.is_some() => phrase("over").into(),
                Phase::Opening | Phase::Arrival | Phase::Upkeep => phrase("orders").into(),
                Phase::RoundStart => text!("round {round}", round = self.state.round + 1),
                Phase::Action | Phase::RoundEnd => text!("round {round}", round = self.state.round),
                Phase::TurnEnd => phrase("end of turn").into(),
            },
            active: None,
            board: self.setup.board.clone(),
            unseen: Vec::new(),
            buildings: Vec::new(),
            offer: None,
            sides: SideId::each(&self.setup.sides).map(side).collect(),
            pieces: pieces.collect(),
            markers: markers.collect(),
            overlays: display.overlays.clone(),
            objectives: battle::story::objectives(self, viewer),
            question: battle::story::question(self),
            turn_order: None,
            ending: self.state.core.ending,
        })
    }

    fn piece(&self, index: PieceId, ship: &Ship, display: &Display) -> Piece {
        let gauge = |name: &'static str, value: Fixed, max: Fixed, colour| Gauge {
            name: name.into(),
            value: value.to_f64(),
            max: max.to_f64(),
            colour,
            note: Text::default(),
        };
        let is_own = display.viewer.is_none_or(|side| side == ship.side);
        // An enemy with finite sensing has only a report of it.
        let reporter =
            display.viewer.filter(|&side| self.is_sensing_finite() && self.setup.teams.is_enemy(side, ship.side));
        let is_detailed = reporter.is_none();
        let mut gauges = Vec::new();
        if let Some(side) = reporter {
            gauges.push(Gauge {
                note: self.report(side, index).1.into(),
                ..gauge("structure", self.reported_structure(side, index), ship.design.stats.structure, STRUCTURE)
            });
        } else {
            gauges.extend([
                gauge("structure", ship.structure(), ship.stats().structure, STRUCTURE),
                gauge("power", ship.pool, ship.full_pool(), POWER),
            ]);
            gauges.extend(
                (ship.design.magazine > 0)
                    .then(|| gauge("missiles", ship.magazine().into(), ship.design.magazine.into(), MISSILES)),
            );
            gauges.extend(display.gauges_on(Thing::Piece(index)));
        }
        let shield = |way: i32| (Fixed::ONE - ship.derived.hole[Face::toward(ship.facing, Some(way.into()))]) * 100;
        let order = |offer: Offer<'_>| Order {
            refusal: self.may_plan(&offer).err().map(|hindrance| hindrance.words(&self.setup.scripts.content)),
            ..offer.view(self)
        };
        let offers = self.offers(index).filter(|_| is_own);
        Piece {
            id: ship.id.to_string(),
            name: self.name_of(Thing::Piece(index)),
            class: Text::of(Hull::KIND, &ship.design.hull, &bare(&ship.design.hull).replace('-', " ")),
            kind: ship.design.name.clone(),
            likeness: Likeness::of::<ShipType>(&self.setup.scripts.content, &ship.kind),
            side: ship.side.0,
            at: ship.at.into(),
            facing: Some(ship.facing.into()),
            size: (ship.design.weight.clamp(0, 1_000_000) * 100
                / self.setup.rules.weight_classes.battle_line_from.max(1))
            .min(100),
            gauges,
            statuses: Status::NAMES
                .iter()
                .filter(|(_, status)| is_detailed && ship.has(*status))
                .map(|(name, _)| yaml_name(name))
                .collect(),
            shields: (0..6).filter(|_| is_detailed).map(|way| shield(way).floor() as i32).collect(),
            orders: offers.filter_map(|offer| display.offered(Thing::Piece(index), order(offer))).collect(),
            specials: if is_detailed { display.specials_on(index) } else { Vec::new() },
            rules: if is_detailed { display.rules_on(index) } else { Vec::new() },
            cargo: Vec::new(),
        }
    }
}

impl Shown for Battle {
    fn display(&mut self) -> &mut Display {
        self.display.get_or_insert_default()
    }

    fn author(&self, instance: InstanceId, on: Thing) -> Author {
        let holder = if let Thing::Side(side) = on { Some(side) } else { None };
        let owner = self.state.core.instances[instance].owner;
        let viewer = self.display.as_ref().and_then(|display| display.viewer);
        let is_unseen = |ship: PieceId| viewer.is_some_and(|side| !self.is_known_to(side, &self.state.ships[ship]));
        Author {
            side: self.side_of_instance(instance).or(holder).map(|side| (side, self.setup.sides[side].colour)),
            is_unseen: matches!(owner, Thing::Piece(ship) | Thing::Mount(ship, _) if is_unseen(ship)),
        }
    }
}
