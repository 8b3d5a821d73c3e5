//! What a person needs in order to plan: a ship's figures and arcs, and where its orders would take it.

use std::collections::{BTreeMap, BTreeSet};

use battle::board::{Direction, Hex};
use battle::view::Area;
use battle::{Aiming, Command, Datum, EngineBattle, Owner, Per, PieceId, SideId, Topic};
use content::Json;
use content::diagnostic::Outcome;
use content::number::Fixed;
use content::pack::Name;
use content::{Definition, Text};
use serde_json::{Map, json};

use super::Battle;
use super::face::Face;
use super::helm::duty::{self, Duty};
use super::kinds::{MovementMode, Weapon, WeaponKind};
use super::sequence::Phase;
use super::trying::HintNotes;

/// In hexes. No arc or run is listed further than this.
const FURTHEST: i32 = 80;
/// The ways that the dice can fall in a round that are followed for its notes. With more, as many are sampled.
const MOST_BRANCHES: usize = 100;

/// A ship, as far as a side knows it.
#[derive(Clone, Debug)]
pub struct ShipSheet {
    /// In hexsides for each action.
    pub turn_rate: i32,
    /// The damage that a face stops in a round.
    pub shield_cap: i32,
    /// The power that stopping one point takes.
    pub shield_cost: f64,
    /// In the order that they fire.
    pub mounts: Vec<MountSheet>,
}

/// One weapon of a ship.
#[derive(Clone, Debug)]
pub struct MountSheet {
    /// What its weapon is called.
    pub weapon: Text,
    /// The numbers of the faces that it fires through.
    pub faces: Vec<i32>,
    /// What a full shot costs.
    pub power: f64,
    /// Nearest first.
    pub bands: Vec<BandSheet>,
    /// Why it cannot fire, in a word or two.
    pub fault: Option<&'static str>,
}

/// One range band of a mount.
#[derive(Clone, Debug)]
pub struct BandSheet {
    /// Its key.
    pub name: Text,
    /// Its last hex.
    pub to: i32,
    /// Of a full shot.
    pub damage: f64,
    /// Added to the roll.
    pub to_hit: f64,
}

/// A ship's orders for a turn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShipPlan {
    /// For the first rounds. In the others it holds and fires.
    pub actions: Vec<PlannedAction>,
    /// Its standing order, which it follows in every turn that has no actions.
    pub duty: Option<Duty>,
    /// The id of the enemy to fire at first.
    pub target: Option<String>,
    /// The share of its power to keep for shields. Without one, the helm decides.
    pub reserve: Option<f64>,
    /// Specials' orders for the whole turn.
    pub standing: Map<String, Json>,
}

/// What a ship does in one round. With no move and no special's order, it fires.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlannedAction {
    /// In hexsides, counter-clockwise.
    pub turn: i32,
    /// In hexes.
    pub forward: i32,
    /// Where movement is free, the direction to go in.
    pub toward: Option<i32>,
    /// Specials' orders.
    pub specials: Map<String, Json>,
}

impl ShipPlan {
    /// Reads the `orders` of a command that the battle would take.
    pub fn of(orders: &Json) -> Self {
        let whole = |value: Option<Json>| value.and_then(|value| i32::try_from(value.as_i64()?).ok());
        let action = |action: &Json| {
            let mut specials = action.as_object().cloned().unwrap_or_default();
            let [turn, forward, toward] = ["turn", "forward", "toward"].map(|key| whole(specials.shift_remove(key)));
            PlannedAction { turn: turn.unwrap_or(0), forward: forward.unwrap_or(0), toward, specials }
        };
        let mut standing = orders.as_object().cloned().unwrap_or_default();
        let [plan, target, reserve] = ["plan", "target", "reserve"].map(|key| standing.shift_remove(key));
        let duty = standing.get(duty::KEY).and_then(|duty| serde::Deserialize::deserialize(duty).ok());
        standing.retain(|key, _| duty.is_none() || key != duty::KEY);
        Self {
            duty,
            actions: plan.iter().filter_map(Json::as_array).flatten().map(action).collect(),
            target: target.and_then(|target| Some(target.as_str()?.to_owned())),
            reserve: reserve.and_then(|share| share.as_f64()),
            standing,
        }
    }

    /// The command that gives it to a ship.
    pub fn command(&self, ship: &str) -> Command {
        let action = |action: &PlannedAction| {
            let mut fields = action.specials.clone();
            let figures = [("turn", action.turn), ("forward", action.forward)];
            let figures = figures.into_iter().filter(|(_, figure)| *figure != 0);
            let figures = figures.chain(action.toward.map(|way| ("toward", way)));
            fields.extend(figures.map(|(key, figure)| (key.into(), figure.into())));
            Json::Object(fields)
        };
        let mut orders = self.standing.clone();
        orders.insert("plan".into(), self.actions.iter().map(action).collect());
        orders.extend(self.target.iter().map(|target| ("target".into(), json!(target))));
        orders.extend(self.reserve.map(|share| ("reserve".into(), json!(share))));
        orders.extend(self.duty.iter().map(|duty| (duty::KEY.into(), json!(duty))));
        Command::Orders { piece: ship.into(), orders: orders.into() }
    }
}

/// What a plan comes to by the real rules, if no other ship acts.
#[derive(Clone, Debug, Default)]
pub struct PlanOutcome {
    /// The ship's whole pool.
    pub power: f64,
    /// What specials take from it before the first round.
    pub drawn: f64,
    /// What is kept for shields.
    pub reserve: f64,
    /// One for each round.
    pub legs: Vec<Leg>,
    /// What the ship's own specials will then mark on the map.
    pub overlays: Vec<Area>,
}

/// One round of a passage.
#[derive(Clone, Debug, Default)]
pub struct Leg {
    /// The ship's hex and facing before it.
    pub from: ([i32; 2], i32),
    /// And after it.
    pub to: ([i32; 2], i32),
    /// The power that it takes.
    pub cost: f64,
    /// The places of the mounts that would fire.
    pub fired: Vec<usize>,
    /// What the story may say of an order that is cut short, or of a special's, each with its chance from 0 to 1.
    pub notes: Vec<(Text, f64)>,
    /// Where a move in this round could end.
    pub reach: Vec<ReachableHex>,
}

/// A hex that one action can bring a ship to.
#[derive(Clone, Debug)]
pub struct ReachableHex {
    /// The hex.
    pub at: [i32; 2],
    /// The action.
    pub action: PlannedAction,
    /// In power.
    pub cost: f64,
}

impl Battle {
    /// A ship that a side knows of.
    fn known_ship(&self, side: SideId, id: &str) -> Option<PieceId> {
        self.living().find(|(_, ship)| ship.id == id && self.is_known_to(side, ship)).map(|(index, _)| index)
    }

    pub fn sheet(&self, side: SideId, id: &str) -> Option<ShipSheet> {
        let index = self.known_ship(side, id)?;
        let ship = &self.state.ships[index];
        let is_detailed = !self.setup.teams.is_enemy(side, ship.side) || !self.is_sensing_finite();
        let stats = if is_detailed { ship.stats() } else { &self.known(index).stats };
        let mounts = ship.design.mounts.iter().zip(&ship.mounts).map(|(mount, state)| {
            let weapon = self.setup.scripts.content.get::<Weapon>(&mount.weapon);
            let mut names: Vec<_> = weapon.iter().flat_map(|weapon| weapon.fields.bands.iter()).collect();
            names.sort_by_key(|(_, band)| band.to);
            let bands = names.into_iter().zip(&mount.bands).map(|((name, _), band)| BandSheet {
                name: Text::of(Weapon::KIND, &mount.weapon, &name.replace('-', " ")),
                to: band.to,
                damage: (mount.damage + band.damage).max(Fixed::ZERO).to_f64(),
                to_hit: band.to_hit.to_f64(),
            });
            let faults = content::diagnostic::phrase([
                (state.is_lost, "destroyed"),
                (mount.kind == WeaponKind::Missile && ship.magazine() == 0, "empty"),
                (state.is_held, "not ready"),
            ]);
            MountSheet {
                weapon: mount.weapon_name.clone(),
                faces: (1..=6).filter(|&number| Face::numbered(number).is_some_and(|face| mount.arc[face])).collect(),
                power: mount.power.to_f64(),
                bands: bands.collect(),
                fault: faults.into_iter().find(|(is_so, _)| *is_so && is_detailed).map(|(_, fault)| fault),
            }
        });
        Some(ShipSheet {
            turn_rate: stats.turn_rate,
            shield_cap: stats.shield_cap,
            shield_cost: stats.shield_cost.to_f64(),
            mounts: mounts.collect(),
        })
    }

    /// For each band of a mount, the hexes that it could fire into from a hex and a facing.
    pub fn arc(&self, mount: &MountSheet, (at, facing): ([i32; 2], i32)) -> Vec<Vec<[i32; 2]>> {
        let (at, chart, mut bands) = (Hex::from(at), &self.setup.chart, vec![Vec::new(); mount.bands.len()]);
        for hex in at.within(mount.bands.last().map_or(0, |band| band.to).min(FURTHEST)) {
            let bears = mount.faces.contains(&Face::toward(facing.into(), at.bearing(hex)).number());
            let band = mount.bands.iter().position(|band| band.to >= at.distance(hex));
            if let Some(band) = band.filter(|_| hex != at && bears && chart.contains(hex) && chart.is_visible(at, hex))
            {
                bands[band].push(hex.into());
            }
        }
        bands
    }

    /// The orders that a side's ship has for this turn.
    pub fn plan(&self, side: SideId, id: &str) -> Option<ShipPlan> {
        let index = self.known_ship(side, id).filter(|&index| self.side_of(index) == side)?;
        let ship = &self.state.ships[index];
        let written = |given: &[(Name, Datum)]| {
            given.iter().map(|(key, value)| (key.to_string(), value.to_json(&|thing| self.id_of(thing)))).collect()
        };
        let orders = ship.orders.as_ref()?;
        let actions = orders.plan.iter().map(|action| PlannedAction {
            turn: action.turn,
            forward: action.forward,
            toward: action.toward,
            specials: written(&action.specials),
        });
        Some(ShipPlan {
            actions: actions.collect(),
            duty: orders.duty.clone().and_then(|duty| duty.naming(|ward| Ok(self.id_of(ward.into()))).ok()),
            target: self.ordered_target(index).map(|target| self.id_of(target.into())),
            reserve: orders.reserve.map(Fixed::to_f64),
            standing: written(&orders.standing),
        })
    }

    /// A copy that holds only what a side knows, just before the first round, with a plan given to one of its ships.
    pub(super) fn about_to_fly(&self, side: SideId, id: &str, plan: &ShipPlan) -> Outcome<(Self, PieceId)> {
        let mut known = self.clone();
        known.apply(&plan.command(id))?;
        let index = known.find_ship(id)?;
        known.forget_secrets(side)?;
        known.advance()?;
        known.set_narrated(true);
        known.take_events();
        Ok((known, index))
    }

    /// Flies one ship through its plan, on a copy that holds only what its side knows.
    pub fn passage(&self, side: SideId, id: &str, plan: &ShipPlan) -> Outcome<PlanOutcome> {
        let (mut known, index) = self.about_to_fly(side, id, plan)?;
        let (ship, power) = (&known.state.ships[index], self.state.ships[index].full_pool());
        let (drawn, reserve) = ((power - ship.pool).to_f64(), ship.reserve.to_f64());
        let legs = (1..=self.setup.rules.battle.rounds_per_turn).map(|round| known.charted_leg(index, round));
        let legs = legs.collect::<Outcome<_>>()?;
        let is_own = |owner| matches!(owner, Owner::Piece(own) | Owner::Mount(own, _) if own == index);
        let mut overlays = Vec::new();
        if known.state.core.instances.iter().any(|instance| is_own(instance.owner)) {
            battle::silence(&mut known, |_, owner| !is_own(owner));
            overlays = known.seen_by(Some(side))?.overlays;
        }
        Ok(PlanOutcome { power: power.to_f64(), drawn, reserve, legs, overlays })
    }

    /// An order of one of a side's ships, given from a hex once its pool is full, if no other ship has moved.
    pub fn aiming(
        &self,
        side: SideId,
        id: &str,
        (key, chosen): (&str, &[Json]),
        from: Option<[i32; 2]>,
    ) -> Option<Aiming> {
        let index = self.known_ship(side, id).filter(|&index| self.state.ships[index].side == side)?;
        let mut known = self.clone();
        known.apply(&ShipPlan::default().command(id)).ok()?;
        known.forget_secrets(side).ok()?;
        battle::unheard(|| known.advance()).ok()?;
        if let Some(at) = from.map(Hex::from).filter(|&at| self.setup.chart.contains(at)) {
            known.state.ships[index].at = at;
        }
        Aiming::of(known, side, chosen, |known| known.offers(index).find(|offer| offer.key == key))
    }

    /// As [`Self::aiming`], for an order of the side as a whole.
    pub fn side_aiming(&self, side: SideId, (key, chosen): (&str, &[Json])) -> Option<Aiming> {
        let mut known = self.clone();
        known.forget_secrets(side).ok()?;
        Aiming::of(known, side, chosen, |known| battle::side_orders::offers(known, side).find(|offer| offer.key == key))
    }

    /// A leg with where it could have gone, and with the chance of each of its notes.
    fn charted_leg(&mut self, index: PieceId, round: i32) -> Outcome<Leg> {
        let (before, reach) = (self.clone(), self.reachable_hexes(index));
        let mut leg = self.leg(index, round)?;
        let planned = before.state.ships[index].orders.as_ref().and_then(|it| it.plan.get(round as usize - 1));
        if !leg.notes.is_empty() || planned.is_some_and(|action| !action.specials.is_empty()) {
            let told = |copy: &mut Self| Ok(copy.leg(index, round)?.notes.into_iter().map(|(note, _)| note).collect());
            let (ways, _) =
                battle::unheard(|| battle::branches_up_to::<_, BTreeSet<Text>>(MOST_BRANCHES, &before, told))?;
            let mut chances = BTreeMap::<Text, f64>::new();
            for (notes, chance) in ways {
                notes.into_iter().for_each(|note| *chances.entry(note).or_default() += chance);
            }
            leg.notes = chances.into_iter().collect();
            leg.notes.sort_by(|one, other| other.1.total_cmp(&one.1));
        }
        Ok(Leg { reach, ..leg })
    }

    /// Has one ship take its action of a round.
    pub(super) fn leg(&mut self, index: PieceId, round: i32) -> Outcome<Leg> {
        let before = self.state.ships[index].clone();
        (self.state.round, self.state.phase) = (round, Phase::Action);
        self.take_action(index)?;
        self.drift()?;
        let is_note = |event: &battle::Event| event.kind == "trimmed" || event.topic == Topic::Special;
        let notes = self.take_events().into_iter().filter(is_note).map(|event| (event.text, 1.0)).collect();
        let after = &self.state.ships[index];
        let mounts = before.mounts.iter().zip(&after.mounts).enumerate();
        Ok(Leg {
            from: (before.at.into(), before.facing.into()),
            to: (after.at.into(), after.facing.into()),
            cost: (before.pool - after.pool).to_f64(),
            fired: mounts.filter(|(_, (was, now))| now.has_fired && !was.has_fired).map(|(place, _)| place).collect(),
            notes,
            reach: Vec::new(),
        })
    }

    /// The straight runs that a ship could make with its action, each as a heading and a length.
    pub(super) fn runs(&self, index: PieceId) -> impl Iterator<Item = (Direction, i32)> {
        let (ship, is_free) = (&self.state.ships[index], self.setup.rules.movement.mode == MovementMode::Free);
        let turns = Direction::TURNS.into_iter().filter(move |turn| is_free || turn.abs() <= ship.stats().turn_rate);
        let runs = turns.map(|turn| ship.facing.turned(turn)).flat_map(move |heading| {
            (1..=self.plot(index, heading, false, |_, _, hexes| hexes < FURTHEST).hexes).map(move |it| (heading, it))
        });
        runs.filter(|&(heading, hexes)| !self.holds_enemy(ship.at.ahead(heading, hexes), ship.side))
    }

    fn reachable_hexes(&self, index: PieceId) -> Vec<ReachableHex> {
        let (ship, is_free) = (&self.state.ships[index], self.setup.rules.movement.mode == MovementMode::Free);
        let rate = ship.stats().turn_rate;
        let reachable = |(heading, forward): (Direction, i32)| {
            let (turn, toward) = (ship.facing.turn_to(heading).clamp(-rate, rate), is_free.then_some(heading.into()));
            ReachableHex {
                at: ship.at.ahead(heading, forward).into(),
                action: PlannedAction { turn, forward, toward, specials: Map::new() },
                cost: self.run_cost(index, heading, forward).to_f64(),
            }
        };
        self.runs(index).map(reachable).collect()
    }

    /// The moves that the helm would make this turn with what a side knows, as near as orders can give them. A side
    /// whose player is `captain` gets those of `captain`.
    pub fn helm_plans(&self, side: SideId) -> Outcome<Vec<Command>> {
        let (plans, notes) = self.play_hint(side)?;
        let duty = |id: &str| self.plan(side, id).and_then(|plan| plan.duty);
        let plans =
            self.fleet(side).map(|(index, it)| ShipPlan { duty: duty(&it.id), ..plans[index].clone() }.command(&it.id));
        Ok(notes.side_orders.into_iter().chain(plans).collect())
    }

    /// Has the computer play the turn on what a side knows, and gives a plan for every ship.
    pub(super) fn play_hint(&self, side: SideId) -> Outcome<(Vec<ShipPlan>, HintNotes)> {
        let mut known = self.clone();
        known.forget_secrets(side)?;
        known.state.ships.iter_mut().for_each(|ship| ship.orders = None);
        known.state.hint = Some(Box::default());
        let mut plans = vec![ShipPlan::default(); known.state.ships.len()];
        while known.state.core.ending.is_none() && known.state.phase != Phase::TurnEnd {
            let next = known.state.queue.last().filter(|_| known.state.phase == Phase::Action);
            let before = next.map(|&index| (index, known.state.ships[index].at, known.state.ships[index].facing));
            known.apply(&Command::Advance)?;
            let Some(((index, from, facing), plan)) =
                before.and_then(|earlier @ (index, ..)| Some((earlier, plans.get_mut(index.0)?)))
            else {
                continue;
            };
            let ship = &known.state.ships[index];
            let turn = facing.turn_to(from.bearing(ship.at).unwrap_or(ship.facing));
            let rate = ship.stats().turn_rate;
            let (turn, forward) = (turn.clamp(-rate, rate), from.distance(ship.at));
            let given = known.plan(side, &ship.id).filter(|_| !ship.is_ordered()).unwrap_or_default();
            let specials = given.actions.into_iter().nth(known.state.round as usize - 1).unwrap_or_default().specials;
            // An order that takes the whole action may have moved the ship itself.
            let is_alone = known.offers(index).any(|it| it.spec.per == Per::Action && specials.contains_key(&**it.key));
            let (turn, forward) = if is_alone { (0, 0) } else { (turn, forward) };
            plan.actions.push(PlannedAction { turn, forward, toward: None, specials });
            plan.standing = given.standing;
        }
        Ok((plans, *known.state.hint.unwrap_or_default()))
    }
}
