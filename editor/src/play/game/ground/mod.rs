//! A turn on the ground: what is selected, what it may do, and what clicks and keys make of that.

mod attacks;
mod bidding;
mod forecast;
mod marks;
mod panel;
mod roster;
mod turn_order;

use std::sync::Arc;

use battle::view::Order;
use battle::{Command, Target};
use eframe::egui::{Key, Ui};
use ground::{AttackOption, Prospects, ReachableCell, ThreatRange};
use serde_json::{Value as Json, json};

use self::forecast::AttackForecast;
use super::aim::Aimed;
use super::orders;
use super::scope::{GameScope, GroundScope, after};
use crate::board::{Cell, Input, Pointed};
use crate::play::keys::is_pressed;
use crate::play::telling::perhaps;
use crate::session::Scene;
use crate::words::tr;

/// The status of a unit that is passed over until it is woken.
const RESTING: &str = "resting";

#[derive(Clone, PartialEq)]
enum Picked {
    Unit(String),
    Building(Cell),
}

/// An attack that is being weighed.
#[derive(Clone, PartialEq)]
struct Aim {
    target: Target,
    at: Cell,
    from: Cell,
    /// The key of the attack that the player has chosen. Without one, the unit uses its best.
    with: Option<String>,
}

/// What one more click will do.
#[derive(Clone, PartialEq)]
enum Pending {
    Attack(Aim),
    /// Go where a friend is, who might have been meant for selecting.
    Join(Cell, String),
    /// Make a move of which the game warns.
    Risk(Cell, Vec<String>),
}

/// What has been worked out for one position and one selection.
#[derive(Default)]
struct Known {
    scene: Option<Arc<Scene>>,
    picked: Option<Picked>,
    ready: Vec<String>,
    prospects: Prospects,
    /// The listed orders of the building in the selected cell.
    building_orders: Vec<Command>,
    /// Of the selected enemy, and of them all.
    threat: Option<ThreatRange>,
    all_threats: Option<ThreatRange>,
    may_skip_bidding: bool,
}

#[derive(Default)]
pub struct GroundControls {
    picked: Option<Picked>,
    known: Known,
    pending: Option<Pending>,
    /// The attack that is pointed at.
    pointed: Option<Aim>,
    /// The last cell in reach that was pointed at, which an attack is made from if it can be.
    approach: Option<Cell>,
    /// An order that waits for a click on the map, and who takes it.
    picking: Option<(orders::Picking, Picked)>,
    /// The order whose row is pointed at, in this frame.
    browsed: Option<(Order, Picked)>,
    attack_forecast: AttackForecast,
    pub shows_threats: bool,
    pub objection: Option<String>,
    /// To bring into sight.
    pub focus: Option<Cell>,
    /// Commands for the battle.
    pub given: Vec<Command>,
}

impl GroundControls {
    /// Works out again whatever the position or the selection has made stale.
    pub fn tend(&mut self, ground: GroundScope<'_>) {
        let (game, queries) = (*ground, ground.engine);
        self.picked.take_if(|picked| matches!(picked, Picked::Unit(id) if game.find(id).is_none()));
        let scene = &game.scope.state.scene;
        let is_new = !self.known.scene.as_ref().zip(scene.as_ref()).is_some_and(|(old, new)| Arc::ptr_eq(old, new));
        if is_new {
            let mut ready = if game.is_awaited() { queries.ready_units().unwrap_or_default() } else { Vec::new() };
            ready.retain(|id| !game.statuses(id).iter().any(|status| status == RESTING));
            let may_skip_bidding = game.view.offer.is_some() && game.queries().may_end_turn();
            self.known = Known { scene: scene.clone(), ready, may_skip_bidding, ..Known::default() };
            self.attack_forecast = AttackForecast::default();
            if let Some(id) = game.view.turn_order.as_ref().and_then(|it| it.now.as_ref()).filter(|_| game.is_awaited())
            {
                self.select(game, id);
            }
            // Where a game begins with nothing to move, it begins with what to build.
            if self.known.ready.is_empty() && game.is_awaited() && game.view.turn == 1 && !game.sitting.has_acted {
                let works =
                    game.view.buildings.iter().find(|it| it.owner == Some(game.sitting.side) && !it.orders.is_empty());
                works.into_iter().for_each(|building| self.select_prize(building.at));
            }
        }
        if is_new || self.known.picked != self.picked {
            (self.pending, self.pointed, self.approach, self.picking, self.objection) = (None, None, None, None, None);
            self.known.picked.clone_from(&self.picked);
            let prospects = self.in_hand(game).map(|id| queries.prospects(id)).transpose();
            self.objection = prospects.as_ref().err().map(|problem| tr(&problem.text()));
            self.known.prospects = prospects.ok().flatten().unwrap_or_default();
            let cell = self.cell(game).filter(|_| game.is_awaited());
            self.known.building_orders = cell.and_then(|at| queries.building_orders(at).ok()).unwrap_or_default();
            let enemy = self.unit().filter(|id| game.piece(id).is_some_and(|piece| game.is_enemy(piece.side)));
            self.known.threat = enemy.map(|id| queries.threat(Some(id)));
        }
        if self.shows_threats && self.known.all_threats.is_none() {
            self.known.all_threats = Some(queries.threat(None));
        }
    }

    pub fn ready(&self) -> &[String] {
        &self.known.ready
    }

    /// Something that differs for each unit and building, if one is selected.
    pub fn selection(&self) -> Option<String> {
        Some(match self.picked.as_ref()? {
            Picked::Unit(id) => id.clone(),
            Picked::Building(at) => format!("{at:?}"),
        })
    }

    pub fn select_nothing(&mut self) {
        self.picked = None;
    }

    /// A building that is new to the player, and takes orders.
    pub fn select_prize(&mut self, at: Cell) {
        self.picked = Some(Picked::Building(at));
    }

    /// Whether the panel has the forecast of an attack, which nothing must cover.
    pub fn has_forecast(&self) -> bool {
        self.weighed().is_some()
    }

    pub fn is_picking(&self) -> bool {
        self.picking.is_some()
    }

    pub fn stop_picking(&mut self) {
        self.picking = None;
    }

    /// Moves at once, unless the game foretells something of the move, such as that there will be no way back.
    fn go(&mut self, game: GameScope<'_>, cell: Cell, command: Command) {
        let notes = game.queries().forecast(&[], &command).map(|forecast| forecast.notes).unwrap_or_default();
        match notes.is_empty() {
            true => self.given = vec![command],
            false => {
                self.pending =
                    Some(Pending::Risk(cell, notes.iter().map(|(note, chance)| perhaps(note, *chance)).collect()))
            }
        }
    }

    fn unit(&self) -> Option<&str> {
        if let Some(Picked::Unit(id)) = &self.picked { Some(id) } else { None }
    }

    /// The selected unit, if it is the player's to command.
    fn in_hand(&self, game: GameScope<'_>) -> Option<&str> {
        let is_own = |id: &&str| game.find(id).is_some_and(|found| found.side == Some(game.sitting.side));
        self.unit().filter(is_own).filter(|_| game.is_awaited() && game.view.offer.is_none())
    }

    fn cell(&self, game: GameScope<'_>) -> Option<Cell> {
        match self.picked.as_ref()? {
            Picked::Unit(id) => Some(game.find(id)?.at),
            Picked::Building(at) => Some(*at),
        }
    }

    fn way_to(&self, cell: Cell) -> Option<&ReachableCell> {
        self.known.prospects.ways.iter().find(|way| way.path.last() == Some(&cell))
    }

    pub fn select(&mut self, game: GameScope<'_>, id: &str) {
        self.picked = Some(Picked::Unit(id.to_owned()));
        self.focus = self.cell(game);
    }

    pub fn select_next(&mut self, game: GameScope<'_>) {
        let ready: Vec<&str> = self.known.ready.iter().map(String::as_str).collect();
        if let Some(id) = after(&ready, self.unit()).map(str::to_owned) {
            self.select(game, &id);
        }
    }

    fn strike_at(&self, pointed: &Pointed) -> Option<&AttackOption> {
        let here = || self.known.prospects.strikes.iter().filter(|strike| strike.at == pointed.cell);
        let is_named =
            |strike: &&AttackOption| matches!(&strike.target, Target::Piece(id) if pointed.piece.as_ref() == Some(id));
        here().find(is_named).or_else(|| here().next())
    }

    fn aim(&self, strike: &AttackOption) -> Option<Aim> {
        let from = self.approach.filter(|cell| strike.from.contains(cell)).or(strike.from.first().copied())?;
        Some(Aim { target: strike.target.clone(), at: strike.at, from, with: None })
    }

    /// The attack that the forecast is of.
    fn weighed(&self) -> Option<&Aim> {
        if let Some(Pending::Attack(aim)) = &self.pending { Some(aim) } else { self.pointed.as_ref() }
    }

    /// The move, if there is one, and then the attack.
    fn commands_of(&self, game: GameScope<'_>, aim: &Aim) -> Vec<Command> {
        let way = self.way_to(aim.from).filter(|_| self.cell(game) != Some(aim.from));
        let attack = self.unit().map(|id| match (id.into(), aim.target.clone(), aim.with.clone()) {
            (piece, target, Some(with)) => Command::AttackWith { piece, target, with },
            (piece, target, None) => Command::Attack { piece, target },
        });
        way.map(|way| way.command.clone()).into_iter().chain(attack).collect()
    }

    fn confirm(&mut self, game: GameScope<'_>) {
        self.given = match self.pending.take() {
            Some(Pending::Attack(aim)) => self.commands_of(game, &aim),
            Some(Pending::Join(cell, _) | Pending::Risk(cell, _)) => {
                self.way_to(cell).map(|way| way.command.clone()).into_iter().collect()
            }
            None => Vec::new(),
        };
    }

    fn order(&mut self, to: &Picked, key: &str, value: Json) {
        self.given = vec![order_for(to, key, value)];
    }

    pub fn read_keys(&mut self, ui: &Ui) {
        if is_pressed(ui, Key::Escape) && self.picking.take().is_none() && self.pending.take().is_none() {
            self.picked = None;
        }
    }

    pub fn read_board(&mut self, ui: &Ui, game: GameScope<'_>, input: &Input) {
        let pointed = input.clicked.as_ref().or(input.pointed.as_ref()).filter(|_| self.picking.is_none());
        let aim = pointed.and_then(|pointed| self.aim(self.strike_at(pointed)?));
        if let Some(pointed) = pointed.filter(|_| aim.is_none()) {
            self.approach = Some(pointed.cell);
        }
        if std::mem::replace(&mut self.pointed, aim) != self.pointed {
            ui.ctx().request_repaint();
        }
        if input.secondary_clicked.is_some() {
            self.picked = None;
        }
        // A second click must not act on a position that the first has already changed.
        if let Some(clicked) = input.clicked.as_ref().filter(|_| game.scope.session.is_answered()) {
            self.click(game, clicked);
        }
    }

    fn click(&mut self, game: GameScope<'_>, clicked: &Pointed) {
        if let Some((picking, to)) = &mut self.picking {
            if let Some(value) = picking.click(clicked) {
                self.given = vec![order_for(to, &picking.order.id, value)];
                self.picking = None;
            }
            return;
        }
        let is_again = match &self.pending {
            Some(Pending::Attack(aim)) => aim.at == clicked.cell,
            Some(Pending::Join(cell, _) | Pending::Risk(cell, _)) => *cell == clicked.cell,
            None => false,
        };
        let standing = || game.view.pieces.iter().find(|piece| piece.at == clicked.cell).map(|piece| piece.id.clone());
        let (piece, is_here) = (clicked.piece.clone().or_else(standing), self.cell(game) == Some(clicked.cell));
        let way = self.way_to(clicked.cell).filter(|_| !is_here).map(|way| way.command.clone());
        match (self.pointed.clone(), way, piece) {
            _ if is_again => self.confirm(game),
            (Some(aim), ..) => self.pending = Some(Pending::Attack(aim)),
            (_, Some(_), Some(friend)) => self.pending = Some(Pending::Join(clicked.cell, friend)),
            (_, Some(command), None) => self.go(game, clicked.cell, command),
            (_, None, Some(piece)) => self.picked = Some(Picked::Unit(piece)),
            (_, None, None) => {
                let is_building = game.view.buildings.iter().any(|building| building.at == clicked.cell);
                self.picked = is_building.then_some(Picked::Building(clicked.cell));
            }
        }
    }

    pub fn aimed(&mut self) -> Option<Aimed> {
        let browsed = self.browsed.take().map(|(order, to)| (orders::Picking::of(order), to));
        let (picking, to) = self.picking.clone().or(browsed)?;
        let to = match to {
            Picked::Unit(id) => Target::Piece(id),
            Picked::Building(at) => Target::Cell(at),
        };
        Some(Aimed { picking, to: Some(to), from: None, is_picking: self.picking.is_some() })
    }

    /// What to do next, in a sentence.
    pub fn prompt(&self, game: GameScope<'_>) -> String {
        let Prospects { ways, strikes, .. } = &self.known.prospects;
        let has_works = || {
            game.view
                .buildings
                .iter()
                .any(|building| building.owner == Some(game.sitting.side) && !building.orders.is_empty())
        };
        match (&self.picking, &self.pending) {
            _ if game.view.offer.is_some() => tr("Bid in secret for who moves second. Answer on the right."),
            (Some((picking, _)), _) => orders::prompt(picking),
            (_, Some(Pending::Attack(_))) => tr("Read the forecast on the right. Click the target again to attack."),
            (_, Some(Pending::Join(..))) => tr("Click there again to go there, or select that unit on the right."),
            (_, Some(Pending::Risk(_, notes))) => {
                tr!("{warning}. Click there again to go anyway.", warning = notes.join(". "))
            }
            _ if matches!(self.picked, Some(Picked::Building(_))) && !self.known.building_orders.is_empty() => {
                tr("Choose this building's orders, or leave them as they are.")
            }
            _ if !strikes.is_empty() && ways.is_empty() => tr("Click an enemy in red crosshairs to attack it."),
            _ if !strikes.is_empty() => tr("Click a blue cell to move, or an enemy in red crosshairs to attack."),
            _ if !ways.is_empty() => tr("Click a blue cell to move there."),
            _ if self.known.ready.is_empty() && has_works() => {
                tr("No unit has anything left to do. Click a building of yours to give it orders, or end the turn.")
            }
            _ if self.known.ready.is_empty() => tr("No unit has anything left to do. End the turn."),
            _ if game.view.turn_order.as_ref().is_some_and(|order| order.now.as_deref() == self.unit()) => {
                tr("Give it an order on the right, or end its turn.")
            }
            _ => tr("Click a unit with a green ring, or press N for the next."),
        }
    }
}

fn order_for(to: &Picked, key: &str, value: Json) -> Command {
    let orders = json!({key: value});
    match to {
        Picked::Unit(id) => Command::Orders { piece: id.clone(), orders },
        Picked::Building(at) => Command::OrdersAt { at: *at, orders },
    }
}
