//! A battle as one side may question it, for a front end that a person plays through.

use battle::story::ObjectiveMark;
use battle::trying::Reason;
use battle::view::Rule;
use battle::{Aiming, Command, Forecast, InstanceId, Owner, SideId, Target};
use content::Text;
use content::diagnostic::Outcome;
use fleet::{Exchange, MountSheet, PlanOutcome, ShipPlan, ShipSheet};
use ground::{Prospects, ThreatRange, UnitSheet};

use super::{Battle, ByEngine, Game};

/// The entry that a choice of an order stands for.
pub struct ChosenEntry {
    pub kind: String,
    pub id: String,
    pub name: Text,
    /// The number that the order `choices-show`, with its unit.
    pub figure: Option<Text>,
}

/// Answers only with what its side knows.
#[derive(Clone)]
pub struct SideQueries {
    pub(crate) battle: Battle,
    pub(crate) side: SideId,
}

impl SideQueries {
    /// For the side with this index.
    pub fn new(battle: Battle, side: usize) -> Self {
        let side = side.min(battle.sides().len().saturating_sub(1));
        Self { battle, side: SideId(side) }
    }

    /// The questions that only the battle's own engine can answer.
    pub fn by_engine(&self) -> ByEngine<FleetQueries<'_>, GroundQueries<'_>> {
        match self.battle.engine.by_engine() {
            ByEngine::Fleet(battle) => ByEngine::Fleet(FleetQueries { battle, side: self.side }),
            ByEngine::Ground(battle) => ByEngine::Ground(GroundQueries { battle, side: self.side }),
        }
    }

    /// Whether the sides plan a turn at once, as against taking turns.
    pub fn is_planned(&self) -> bool {
        match self.battle.engine.by_engine() {
            ByEngine::Fleet(_) => true,
            ByEngine::Ground(_) => false,
        }
    }

    /// Whether two people at one screen have anything to keep from each other just now.
    pub fn has_secrets(&self) -> bool {
        match self.battle.engine.by_engine() {
            ByEngine::Fleet(_) => true,
            ByEngine::Ground(ground) => ground.is_secretive(),
        }
    }

    /// Whether the side has a command to take back, and one to give again.
    pub fn undo_and_redo(&self) -> [bool; 2] {
        match self.battle.engine.by_engine() {
            ByEngine::Fleet(_) => {
                let legal = self.battle.legal(self.side.0).unwrap_or_default();
                [Command::Undo, Command::Redo].map(|command| legal.contains(&command))
            }
            ByEngine::Ground(ground) => ground.undo_and_redo(),
        }
    }

    /// Whether the side may end its turn, or seal its bid. It lists every command, so it is not for every frame.
    pub fn may_end_turn(&self) -> bool {
        self.battle.legal(self.side.0).is_ok_and(|legal| legal.contains(&Command::EndTurn))
    }

    /// The commands that a computer player would give next in the side's place.
    pub fn hint(&self) -> Outcome<Vec<Command>> {
        if !self.battle.awaits(self.side.0) {
            return Ok(Vec::new());
        }
        match (self.battle.hint()?, self.battle.engine.by_engine()) {
            (hint, ByEngine::Fleet(fleet)) if hint.is_empty() => fleet.helm_plans(self.side),
            (hint, _) => Ok(hint),
        }
    }

    /// Why: the best few choices that a computer player sees for one of the side's pieces, with their scores and the
    /// best first. Without a piece they are those behind the [hint](Self::hint), which in a fleet battle come ship by ship.
    pub fn reasons(&self, piece: Option<&str>) -> Outcome<Vec<Reason>> {
        if self.battle.awaits(self.side.0) { self.battle.engine.reasons(self.side, piece) } else { Ok(Vec::new()) }
    }

    /// What may come of a command, after some others.
    pub fn forecast(&self, before: &[Command], last: &Command) -> Outcome<Forecast> {
        match self.battle.engine.by_engine() {
            ByEngine::Fleet(_) => self.battle.forecast(last),
            ByEngine::Ground(ground) => ground.foresee_after(self.side, before, last),
        }
    }

    /// Why a command would be refused, if it would.
    pub fn refusal(&self, command: &Command) -> Option<Text> {
        self.battle.clone().apply(command).err().map(|problem| problem.text())
    }

    /// Where an order of one of the side's pieces or buildings may be aimed. A ship will by then be in the hex `from`.
    /// Without `to` it is the side's own. It comes with those of its values that have been chosen.
    pub fn aiming(
        &self,
        to: Option<&Target>,
        order: (&str, &[content::Json]),
        from: Option<[i32; 2]>,
    ) -> Option<Aiming> {
        match (self.battle.engine.by_engine(), to) {
            (ByEngine::Fleet(fleet), Some(Target::Piece(ship))) => fleet.aiming(self.side, ship, order, from),
            (ByEngine::Fleet(fleet), None) => fleet.side_aiming(self.side, order),
            (ByEngine::Fleet(_), _) => None,
            (ByEngine::Ground(ground), _) => ground.aiming(self.side, to, order),
        }
    }

    /// Words that belong to an order, such as its key or a choice, as a text of a special that offers it.
    pub fn text_of_order(&self, order: &str, words: &str) -> Text {
        let mut specials = self.battle.game().0.scripts.specials.values();
        specials
            .find(|special| special.orders.contains_key(order))
            .map_or_else(|| Text::verbatim(words), |special| special.text(words))
    }

    /// The entry that a choice of an order stands for, if it stands for one.
    pub fn entry_chosen(&self, order: &str, choice: &str) -> Option<ChosenEntry> {
        let game = self.battle.game();
        let offered = game.0.scripts.specials.values().flat_map(|special| special.orders.iter());
        offered.filter(|(id, _)| id.as_str() == order).find_map(|(_, order)| {
            let [_, id] = order.entries.iter().find(|ids| ids.iter().any(|id| id.as_str() == choice))?;
            let (content, kind) = (game.content(), order.choices_from.as_ref()?);
            let name = content.name_of(kind, content.kind(kind)?.entry(id)?).capitalised();
            let figure = order.choices_show.as_ref().and_then(|field| game.figure(kind, id, field));
            Some(ChosenEntry { kind: kind.to_string(), id: id.to_string(), name, figure })
        })
    }

    /// The packs that the battle is fought under.
    pub fn game(&self) -> &Game {
        self.battle.game()
    }

    /// The pieces and the places that the side's open objectives are about, where its view does not say.
    pub fn objective_marks(&self) -> Vec<ObjectiveMark> {
        battle::story::objective_marks(&*self.battle.engine, self.side)
    }

    /// The specials that a side has as a whole, but for its computer player. Of an enemy's, those that it began with.
    pub fn rules_of_side(&self, side: usize) -> Vec<Rule> {
        let (battle, game) = (&self.battle.engine, self.battle.game());
        let is_enemy = battle.teams().is_enemy(self.side, SideId(side));
        let of = |side| InstanceId::each(&battle.core().instances).filter(move |(_, it)| it.owner == Owner::Side(side));
        let special = |id: InstanceId| &battle.wiring().attachments[id].special.id;
        // That an enemy's has retired is a secret, unless the side's own has too.
        let is_gone = |id| of(self.side).any(|(own, it)| it.is_silent && special(own) == special(id));
        let instances = of(SideId(side))
            .filter(|(id, it)| if is_enemy { it.given.is_none() && !is_gone(*id) } else { !it.is_silent });
        instances.filter_map(|(id, _)| game.rule_of(&battle.wiring().attachments[id])).collect()
    }

    /// As [`Battle::casualties`], once the battle is over.
    pub fn casualties(&self) -> Vec<(usize, String)> {
        self.battle.ending().map(|_| self.battle.casualties()).unwrap_or_default()
    }
}

/// What a side may ask of a fleet battle.
#[derive(Clone, Copy)]
pub struct FleetQueries<'a> {
    battle: &'a fleet::Battle,
    side: SideId,
}

impl FleetQueries<'_> {
    /// The figures of a ship that the side knows of.
    pub fn ship(&self, id: &str) -> Option<ShipSheet> {
        self.battle.sheet(self.side, id)
    }

    /// For each band of a mount, the hexes that it could fire into from a hex and a facing.
    pub fn arc(&self, mount: &MountSheet, from: ([i32; 2], i32)) -> Vec<Vec<[i32; 2]>> {
        self.battle.arc(mount, from)
    }

    /// The orders that one of the side's ships has.
    pub fn plan(&self, ship: &str) -> Option<ShipPlan> {
        self.battle.plan(self.side, ship)
    }

    /// Where a plan would take one of the side's ships, and what it would cost.
    pub fn passage(&self, ship: &str, plan: &ShipPlan) -> Outcome<PlanOutcome> {
        self.battle.passage(self.side, ship, plan)
    }

    /// What a ship with that plan could do to each known enemy, and each to it.
    pub fn exchanges(&self, ship: &str, plan: &ShipPlan) -> Outcome<Vec<Exchange>> {
        self.battle.exchanges(self.side, ship, plan)
    }
}

/// What a side may ask of a ground battle.
#[derive(Clone, Copy)]
pub struct GroundQueries<'a> {
    battle: &'a ground::Battle,
    side: SideId,
}

impl GroundQueries<'_> {
    /// The figures of a unit that the side knows of.
    pub fn unit(&self, id: &str) -> Option<UnitSheet> {
        self.battle.sheet(self.side, id)
    }

    /// The percentage that a cell adds to a unit's defence.
    pub fn shelter(&self, at: [i32; 2]) -> Option<i32> {
        self.battle.shelter_at(self.side, at)
    }

    /// The height of a cell, and the percentage that it adds to the defence of a unit behind it.
    pub fn relief(&self, at: [i32; 2]) -> Option<[i32; 2]> {
        self.battle.relief_at(self.side, at)
    }

    /// All that one of the side's units may do now.
    pub fn prospects(&self, unit: &str) -> Outcome<Prospects> {
        self.battle.prospects(self.side, unit)
    }

    /// What a known unit could do in its next turn or, for `None`, what all known enemies could.
    pub fn threat(&self, unit: Option<&str>) -> ThreatRange {
        self.battle.threat(self.side, unit)
    }

    /// The ids of the side's units that still have something to do.
    pub fn ready_units(&self) -> Outcome<Vec<String>> {
        self.battle.ready_units(self.side)
    }

    /// The orders that a building may be given now, of those whose values can be listed.
    pub fn building_orders(&self, at: [i32; 2]) -> Outcome<Vec<Command>> {
        self.battle.building_orders(self.side, at)
    }
}
