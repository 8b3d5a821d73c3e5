//! The ground engine, as the rest of the program sees it.

use std::sync::Arc;

use battle::board::Cell;
use battle::story::{self, Story};
use battle::view::View;
use battle::{
    Api, Command, Core, Engine, EngineBattle, Forecast, Journal, PieceId, Scripts, Seed, SideId, Teams, Thing, Wiring,
};
use content::diagnostic::{Diagnostic, Outcome, Source};
use content::number::Fixed;
use content::pack::Name;
use content::{Content, Entry, Json, KindSpec};
use content::{Text, text};

use super::kinds::{Chassis, Faction, Map, Player, Rules, Scenario, Terrain, UnitType};
use super::sequence::Phase;
use super::{Battle, Setup, State, api, lints};

impl Battle {
    fn empty(setup: Arc<Setup>, wiring: Arc<Wiring>) -> Self {
        let (state, field, history, journal, display, foretold, overheard) = Default::default();
        Self { setup, wiring, state, field, history, journal, display, foretold, overheard }
    }
}

impl Engine for Battle {
    type Scenario = Scenario;
    type Placement = super::kinds::Placement;
    const PIECES: &'static str = <UnitType as content::Definition>::KIND;
    const SHOWS_ENEMY_SPECIALS: bool = true;
    const HAS_BUILDINGS: bool = true;
    const ENERGY: &'static str = content::diagnostic::phrase("movement");

    fn api() -> &'static Api<Self> {
        &api::API
    }

    fn kinds() -> Vec<KindSpec> {
        vec![
            KindSpec::of::<battle::resources::Resource>(),
            battle::special_kind::<Self>(),
            KindSpec::of::<Rules>(),
            KindSpec::of::<Chassis>(),
            KindSpec::of::<UnitType>(),
            KindSpec::of::<Faction>(),
            KindSpec::of::<Terrain>(),
            KindSpec::of::<Map>(),
            KindSpec::of::<Scenario>(),
        ]
    }

    fn lint(content: &Content, tests: &[(&Entry, &Scenario)], diagnostics: &mut Vec<Diagnostic>) {
        lints::lint(content, tests, diagnostics);
    }

    fn open(scripts: &Arc<Scripts>, entry: &Entry, scenario: &Scenario) -> Outcome<Self> {
        let setup = Arc::new(Setup::new(scripts, entry, scenario)?);
        let mut battle = Self::empty(setup.clone(), Arc::new(Wiring::empty(scripts)));
        battle.state = State {
            core: Core { turn: 1, ..Core::default() },
            is_out: vec![false; setup.sides.len()],
            units: setup.units.clone(),
            buildings: setup.buildings.clone(),
            stored: setup.units.len() as u32,
            ..State::default()
        };
        battle::rewire(&mut battle).map(|()| battle)
    }

    fn story_of(scenario: &Scenario) -> &Story {
        &scenario.story
    }

    fn place_veteran(content: &Content, placement: &mut Json, damage: Fixed, experience: i32, stand_in: Option<&Json>) {
        let whole = placement["type"]
            .as_str()
            .and_then(|id| content.get::<UnitType>(id))
            .map_or(1, |unit_type| unit_type.figures.strength);
        placement["strength"] = (i64::from(whole) - (damage * whole).round()).max(1).into();
        placement["experience"] = experience.into();
        if let Some(at) = stand_in.and_then(|stand_in| stand_in.get("at").or(stand_in.get("near"))) {
            placement["near"] = at.clone();
        }
    }

    fn vacant(&self) -> Self {
        Self::empty(self.setup.clone(), self.wiring.clone())
    }

    fn rebound(&self, fresh: &Self) -> Outcome<Self> {
        self.with_setup(fresh.setup.clone())
    }

    fn restored(&self, save: &Arc<Source>) -> Outcome<Self> {
        self.with_saved(battle::read_state(save)?)
    }
}

impl EngineBattle for Battle {
    battle::fight_fields!();

    fn side_of(&self, piece: PieceId) -> SideId {
        self.unit(piece).side
    }

    fn team_of(&self, side: SideId) -> Option<&str> {
        self.setup.sides.get(side.0)?.team.as_deref()
    }

    #[inline]
    fn teams(&self) -> Teams {
        self.setup.teams
    }

    fn name_of(&self, thing: Thing) -> Text {
        match thing {
            Thing::Battle => self.setup.title.clone(),
            Thing::Side(side) => {
                self.setup.sides.get(side.0).map_or_else(|| text!("Neutral"), |side| side.name.clone())
            }
            Thing::Piece(unit) | Thing::Mount(unit, _) => {
                let piece = self.label_text(&self.unit(unit).label, &self.design(unit).name);
                text!("{side} {piece}", side = self.name_of(Thing::Side(self.unit(unit).side)))
            }
            Thing::Cell(cell) => Cell::from(cell).to_string().into(),
        }
    }

    fn id_of(&self, thing: Thing) -> String {
        match thing {
            Thing::Side(side) => self.setup.sides.get(side.0).map(|side| side.key.to_string()).unwrap_or_default(),
            Thing::Piece(unit) | Thing::Mount(unit, _) => self.unit(unit).id.to_string(),
            Thing::Battle | Thing::Cell(_) => self.name_of(thing).into(),
        }
    }

    fn knows_piece(&self, side: SideId, piece: PieceId) -> bool {
        self.knows(side, piece)
    }

    fn sees_cell(&self, side: SideId, cell: [i32; 2]) -> bool {
        self.grid().contains(cell.into()) && self.sees(side, cell.into())
    }

    fn apply(&mut self, command: &Command) -> Outcome<()> {
        if story::intercept(self, command)? { self.after_answer() } else { self.obey_and_keep(command) }
    }

    fn apply_for_good(&mut self, command: &Command) -> Outcome<()> {
        self.history = Default::default();
        if story::intercept(self, command)? { self.after_answer() } else { self.obey_as_known(command) }
    }

    fn hint(&self) -> Outcome<Vec<Command>> {
        self.suggest()
    }

    fn reasons(&self, _: SideId, piece: Option<&str>) -> Outcome<Vec<battle::trying::Reason>> {
        self.give_reasons(piece)
    }

    fn view(&self, viewer: Option<SideId>) -> Outcome<View> {
        self.seen_by(viewer)
    }

    fn run_event(&mut self, key: &str) -> Outcome<()> {
        story::run_event(self, key)?;
        self.after_answer()
    }

    fn hash(&self) -> u64 {
        let state = &self.state;
        let units = self.living().map(|(_, unit)| {
            (unit.counted_id(), unit.side, unit.at, unit.post, unit.strength, unit.experience, unit.used)
        });
        let owners = state.buildings.iter().map(|building| (building.at, building.owner));
        let turn = (state.phase, state.side, state.first_side, state.active, &state.is_out);
        let bids = state.auction.as_ref().map(|auction| auction.bids);
        let position = (turn, bids, units.collect::<Vec<_>>(), owners.collect::<Vec<_>>(), &state.changed_terrain);
        match &state.queue {
            Some(queue) => state.core.digest(&(position, queue)),
            None => state.core.digest(&position),
        }
    }

    fn saved(&self) -> Json {
        serde_json::to_value(self.to_saved()).unwrap_or_default()
    }

    fn players(&self) -> Vec<(&'static str, Option<String>)> {
        Player::NAMES.iter().map(|&name| (name, Some(format!("player={name}")))).collect()
    }

    fn awaits(&self, side: SideId) -> bool {
        matches!(self.state.phase, Phase::Bidding | Phase::Playing) && self.state.side == side && !self.is_over()
    }

    fn legal(&self, side: SideId) -> Outcome<Vec<Command>> {
        self.legal_commands(side)
    }

    fn forecast(&self, command: &Command) -> Outcome<Forecast> {
        self.foresee(command)
    }
}
