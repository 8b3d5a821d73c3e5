//! The fleet engine, as the rest of the program sees it.

use std::sync::Arc;

use battle::board::Hex;
use battle::story::{self, Story};
use battle::view::View;
use battle::{
    Api, Command, Core, Engine, EngineBattle, Forecast, Journal, PieceId, Scripts, Seed, SideId, Teams, Thing, Wiring,
    refuse,
};
use content::diagnostic::{Diagnostic, Outcome, Source};
use content::number::Fixed;
use content::pack::Name;
use content::{Content, Entry, Json, KindSpec};
use content::{Text, text};

use super::kinds::{Faction, Fleet, Hull, Map, Rules, Scenario, ShipType, Terrain, Weapon};
use super::sequence::Phase;
use super::{Battle, Setup, State, api, lints};

impl Engine for Battle {
    type Scenario = Scenario;
    type Placement = super::kinds::Placement;
    const PIECES: &'static str = <ShipType as content::Definition>::KIND;
    const SHOWS_ENEMY_SPECIALS: bool = false;
    const HAS_BUILDINGS: bool = false;
    const ENERGY: &'static str = content::diagnostic::phrase("power");

    fn api() -> &'static Api<Self> {
        &api::API
    }

    fn kinds() -> Vec<KindSpec> {
        vec![
            KindSpec::of::<battle::resources::Resource>(),
            battle::special_kind::<Self>(),
            KindSpec::of::<Rules>(),
            KindSpec::of::<Weapon>(),
            KindSpec::of::<Hull>(),
            KindSpec::of::<ShipType>(),
            KindSpec::of::<Faction>(),
            KindSpec::of::<Fleet>(),
            KindSpec::of::<Terrain>(),
            KindSpec::of::<Map>(),
            KindSpec::of::<Scenario>(),
        ]
    }

    fn lint(content: &Content, tests: &[(&Entry, &Scenario)], diagnostics: &mut Vec<Diagnostic>) {
        lints::lint(content, diagnostics);
        diagnostics.extend(tests.iter().flat_map(|(entry, test)| lints::check_scenario(content, entry, test)));
    }

    fn open(scripts: &Arc<Scripts>, entry: &Entry, scenario: &Scenario) -> Outcome<Self> {
        let setup = Arc::new(Setup::new(scripts, entry, scenario));
        let state = State {
            core: Core { turn: 1, ..Core::default() },
            ships: setup.ships.clone(),
            is_engaged: vec![false; setup.sides.len()],
            stances: vec![Default::default(); setup.sides.len()],
            ..State::default()
        };
        let wiring = Arc::new(Wiring::empty(scripts));
        let mut battle =
            Self { setup, wiring, state, plot: Default::default(), journal: Journal::default(), display: None };
        battle::rewire(&mut battle)?;
        Ok(battle)
    }

    fn story_of(scenario: &Scenario) -> &Story {
        &scenario.story
    }

    fn place_veteran(_: &Content, placement: &mut Json, damage: Fixed, _: i32, stand_in: Option<&Json>) {
        placement["damage"] = damage.to_json();
        for (field, value) in ["at", "facing"].into_iter().filter_map(|field| Some((field, stand_in?.get(field)?))) {
            placement[field] = value.clone();
        }
    }

    fn label(content: &Content, kind: &Entry) -> Text {
        content
            .get(&kind.id)
            .map_or_else(|| content.name_of(Self::PIECES, kind), |ship| super::design::label(content, ship))
    }

    fn vacant(&self) -> Self {
        Self {
            setup: self.setup.clone(),
            wiring: self.wiring.clone(),
            state: State::default(),
            plot: Default::default(),
            journal: Journal::default(),
            display: None,
        }
    }

    fn rebound(&self, fresh: &Self) -> Outcome<Self> {
        self.with_setup(fresh.setup.clone())
    }

    fn restored(&self, save: &Arc<Source>) -> Outcome<Self> {
        self.with_state(battle::read_state(save)?)
    }
}

impl EngineBattle for Battle {
    battle::fight_fields!();

    fn side_of(&self, piece: PieceId) -> SideId {
        self.state.ships[piece].side
    }

    fn team_of(&self, side: SideId) -> Option<&str> {
        self.setup.sides[side].team.as_deref()
    }

    fn teams(&self) -> Teams {
        self.setup.teams
    }

    fn name_of(&self, thing: Thing) -> Text {
        match thing {
            Thing::Battle => self.setup.title.clone(),
            Thing::Side(side) => self.setup.sides[side].name.clone(),
            Thing::Piece(ship) => {
                let ship = &self.state.ships[ship];
                let side = &self.setup.sides[ship.builder].name;
                match ship.name.strip_prefix(side.as_str()).and_then(|label| label.strip_prefix(' ')) {
                    Some(label) => text!("{side} {piece}", piece = self.label_text(label, &ship.design.name)),
                    None => self.scenario_text(&ship.name),
                }
            }
            Thing::Mount(ship, mount) => self.state.ships[ship]
                .design
                .mounts
                .get(mount)
                .map(|mount| mount.weapon_name.clone())
                .unwrap_or_default(),
            Thing::Cell(hex) => Hex::from(hex).to_string().into(),
        }
    }

    fn id_of(&self, thing: Thing) -> String {
        match thing {
            Thing::Side(side) => self.setup.sides[side].key.to_string(),
            Thing::Piece(ship) => self.state.ships[ship].id.to_string(),
            Thing::Mount(ship, mount) => {
                self.state.ships[ship].mounts.get(mount).map(|mount| mount.id.to_string()).unwrap_or_default()
            }
            Thing::Battle | Thing::Cell(_) => self.name_of(thing).into(),
        }
    }

    fn knows_piece(&self, side: SideId, piece: PieceId) -> bool {
        self.is_known_to(side, &self.state.ships[piece])
    }

    /// Space has no fog.
    fn sees_cell(&self, _: SideId, _: [i32; 2]) -> bool {
        true
    }

    fn apply(&mut self, command: &Command) -> Outcome<()> {
        battle::begin_command();
        if story::intercept(self, command)? {
            return self.close();
        }
        match command {
            Command::Advance => self.advance(),
            Command::Orders { piece, orders } => self.take_orders(piece, orders),
            Command::SideOrders { side, orders } => {
                self.give_side_orders(SideId(*side), orders).and_then(|()| story::look(self))?;
                self.close()
            }
            Command::Undo | Command::Redo => self.exchange_orders(*command == Command::Undo),
            _ => refuse("a fleet battle takes only `orders`, `side-orders`, `undo`, `redo` and `advance`", None),
        }
    }

    fn reasons(&self, side: SideId, piece: Option<&str>) -> Outcome<Vec<battle::trying::Reason>> {
        let ship = piece.map(|id| self.read_piece(side, &id.into())).transpose()?;
        let mut weighed = self.play_hint(side)?.1.weighed;
        weighed.retain(|(giver, _)| ship.is_none_or(|ship| *giver == ship.into()));
        Ok(weighed.into_iter().flat_map(|(_, reasons)| reasons).collect())
    }

    fn view(&self, viewer: Option<SideId>) -> Outcome<View> {
        self.seen_by(viewer)
    }

    fn run_event(&mut self, key: &str) -> Outcome<()> {
        story::run_event(self, key)?;
        self.close()
    }

    fn hash(&self) -> u64 {
        let ships = self.state.ships.iter().map(|ship| {
            let lost: Vec<bool> = ship.mounts.iter().map(|mount| mount.is_lost).collect();
            let systems = (ship.cores_lost, ship.sensor_hits, ship.shield_hits, &ship.inert_hits, lost);
            (ship.counted_id(), ship.side, ship.at, ship.facing, ship.structure(), ship.pool, ship.magazine(), systems)
        });
        self.state.core.digest(&ships.collect::<Vec<_>>())
    }

    fn saved(&self) -> Json {
        serde_json::to_value(&self.state).unwrap_or_default()
    }

    fn players(&self) -> Vec<(&'static str, Option<String>)> {
        super::kinds::Player::NAMES.iter().map(|&name| (name, Some(format!("player={name}")))).collect()
    }

    /// A side with no ships has nothing to order while others fight on.
    fn awaits(&self, side: SideId) -> bool {
        let is_in = || self.sides().any(|other| other == side && self.has_ships(side)) || self.is_decided();
        self.state.core.ending.is_none() && self.state.phase == Phase::Upkeep && is_in()
    }

    fn legal(&self, side: SideId) -> Outcome<Vec<Command>> {
        Ok(self.listed_side_orders(side)?.into_iter().chain(self.legal_commands(side)).collect())
    }

    fn limits(&self, side: SideId) -> Option<Json> {
        Some(self.limits_of(side))
    }

    fn forecast(&self, command: &Command) -> Outcome<Forecast> {
        match command {
            Command::Orders { piece, orders } => self.forecast_orders(piece, orders),
            _ => refuse("in a fleet battle, only `orders` have a forecast", None),
        }
    }
}
