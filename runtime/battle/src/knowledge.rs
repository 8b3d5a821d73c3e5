//! What a side knows of the parts of a battle that every engine has: the state of specials, the variables, the story
//! and the dice. An engine takes its own secrets out of a copy, and [`forget`] takes out these.

use std::collections::BTreeSet;
use std::sync::Arc;

use content::pack::Name;

use super::kinds::Hearing;
use super::story::{self, VariableValues};
use super::{
    Datum, Dice, Engine, EngineBattle, InstanceId, Marking, Owner, PieceId, SeenBy, SideId, SpecialKind, Thing,
};

/// The hooks by which a special takes part in a fight, in any engine.
const FIGHTING: [&str; 13] = [
    "can_attack",
    "before_attack",
    "attack_value",
    "defence_value",
    "before_losses",
    "after_attack",
    "choose_target",
    "before_shot",
    "to_hit",
    "to_be_hit",
    "interception",
    "before_hit",
    "after_hit",
];

/// The side whose knowledge a copy of a battle holds. No event happens in such a copy, and only its team's
/// objectives are judged.
pub struct Knower {
    pub side: SideId,
    /// The pieces that were taken out, in order.
    unknown: Vec<PieceId>,
    /// The variables as they stood, which only the specials that the side knows may read.
    variables: VariableValues,
    /// Whether so much was taken out that the copy cannot tell who wins.
    pub cannot_judge: bool,
}

impl Knower {
    pub fn has_forgotten(&self, piece: PieceId) -> bool {
        self.unknown.binary_search(&piece).is_ok()
    }
}

impl super::Core {
    /// A piece's place among those that are known. Its index would count the others too.
    pub fn rank(&self, piece: PieceId) -> usize {
        piece.0 - self.knower.as_ref().map_or(0, |knower| knower.unknown.partition_point(|&other| other < piece))
    }

    /// The number to put in the id of a piece that joins unseen, in place of one that counts those before it.
    /// With `stem` before it, it makes none of `ids`.
    pub fn uncounted_number<'a>(&self, at: [i32; 2], stem: &str, ids: impl Iterator<Item = &'a Name>) -> u64 {
        let taken: BTreeSet<u64> =
            ids.filter_map(|id| id.strip_prefix(stem)?.strip_prefix('-')?.parse().ok()).collect();
        let number = |attempt: u32| {
            let lot = [self.salt, self.turn as u32, at[0] as u32, at[1] as u32, attempt].map(u32::to_le_bytes);
            1000 + (content::number::digest(lot.as_flattened()) >> 16) % (9000 + u64::from(attempt))
        };
        (0..).map(number).find(|number| !taken.contains(number)).unwrap_or_default()
    }

    /// What players call the piece whose id has that number: a noun and two digits, like a regiment's, that none of
    /// `names` has. Once all are taken they repeat, since a third digit would tell how many there are.
    pub fn uncounted_name<'a>(noun: &str, number: u64, names: impl Iterator<Item = &'a Name>) -> Name {
        let taken: BTreeSet<u64> =
            names.filter_map(|name| name.strip_prefix(noun)?.strip_prefix(' ')?.parse().ok()).collect();
        // Each attempt is a fresh lot, so that neighbouring numbers tell nothing either.
        let lot = |attempt: u64| {
            10 + (content::number::digest([number, attempt].map(u64::to_le_bytes).as_flattened()) >> 16) % 90
        };
        format!("{noun} {}", (0..1000).map(lot).find(|lot| !taken.contains(lot)).unwrap_or(lot(0))).into()
    }
}

/// How much of a special's state is known to sides other than its own. It follows from what the special declares.
#[derive(Clone, Copy, Default)]
pub struct Openness {
    /// Whether its state is known where it is the battle's, a terrain's, an enemy side's, and a known enemy piece's.
    of_battle: bool,
    of_terrain: bool,
    of_side: bool,
    of_piece: bool,
    /// Whether that takes in what it remembers of every place, of buildings in sight, and of other sides' pieces.
    of_places: bool,
    of_buildings: bool,
    of_pieces: bool,
    /// Whether it takes part in attacks openly, so that what it remembers of a cell in sight is known.
    fights: bool,
    /// Whether it has a bonus, or a hook of a fight.
    pub takes_part_in_fights: bool,
    /// Whether it has a gauge or an overlay that only its side sees.
    pub shows_secrets: bool,
    /// Whether it says that only its side knows what it remembers.
    is_secret: bool,
    /// Whether it lies in wait, where a scenario gives it to the battle, and to an enemy side.
    is_battles_trap: bool,
    is_sides_trap: bool,
}

impl Openness {
    pub fn may_be_trap(&self) -> bool {
        self.is_battles_trap || self.is_sides_trap
    }

    /// `hooks` are those that its script has, each with whom it hears of.
    pub fn of(special: &SpecialKind, hooks: &[(&str, Hearing)]) -> Self {
        let has = |name: &str| hooks.iter().any(|(hook, _)| *hook == name);
        let is_secret = |marking: &Marking| marking.seen_by == SeenBy::Side;
        let overlays = || special.overlays.values().map(|overlay| &overlay.marking);
        let markings = || special.gauges.values().chain(overlays());
        let (fights, keeps_secrets) =
            (FIGHTING.into_iter().any(has) || !special.bonuses.is_empty(), markings().any(is_secret));
        let (is_rule, is_shown) = (fights || has("check_order"), markings().next().is_some());
        let declared = special.state_seen_by.map(|seen_by| seen_by == SeenBy::Everyone);
        let unless_secret = |is_open: bool| declared.unwrap_or(is_open && !keeps_secrets);
        let has_secret_places = overlays().any(is_secret);
        let has_only_state =
            !special.state.is_empty() && special.piece_state.is_empty() && special.cell_state.is_empty();
        let hears_enemies = hooks.iter().any(|(_, hears)| *hears == Hearing::Everyone);
        Self {
            of_battle: declared.unwrap_or(is_rule) || unless_secret(is_shown),
            of_terrain: declared.unwrap_or(is_rule || !keeps_secrets),
            of_side: unless_secret(is_shown || has("can_attack")),
            of_piece: unless_secret(is_shown || fights),
            of_places: unless_secret(overlays().next().is_some()),
            of_buildings: unless_secret(!special.gauges.is_empty()),
            of_pieces: unless_secret(true),
            fights: unless_secret(fights),
            takes_part_in_fights: fights,
            shows_secrets: keeps_secrets,
            is_secret: declared == Some(false),
            is_battles_trap: !is_rule && special.orders.is_empty() && (has_secret_places || has_only_state),
            is_sides_trap: !fights && (has_secret_places || hears_enemies),
        }
    }
}

/// Whether a side knows an instance's `state`.
fn knows_state<E: Engine>(battle: &E, side: SideId, instance: InstanceId) -> bool {
    let attachment = &battle.wiring().attachments[instance];
    let openness = &attachment.special.openness;
    match battle.core().instances[instance].owner {
        Owner::Battle | Owner::Cell(_) if attachment.source == *battle.scenario() => openness.of_battle,
        Owner::Battle | Owner::Cell(_) => openness.of_terrain,
        _ if battle.works_for_team(instance, side) => true,
        _ if !E::SHOWS_ENEMY_SPECIALS => false,
        Owner::Side(_) => openness.of_side,
        Owner::Piece(piece) | Owner::Mount(piece, _) => openness.of_piece && battle.knows_piece(side, piece),
    }
}

/// Whether a side knows how much a piece, a building or a side has used of an instance's sentences.
pub fn knows_count<E: Engine>(battle: &E, side: SideId, instance: InstanceId, bearer: Thing) -> bool {
    let is_friend = |other: SideId| !battle.teams().is_enemy(side, other);
    let is_open = !battle.wiring().attachments[instance].special.openness.is_secret;
    match bearer {
        Thing::Piece(piece) | Thing::Mount(piece, _) => {
            is_friend(battle.side_of(piece)) || (is_open && battle.knows_piece(side, piece) && battle.shows_details())
        }
        Thing::Side(owner) => is_friend(owner),
        Thing::Cell(at) => battle.owner_at(at).flatten().is_some_and(is_friend),
        Thing::Battle => is_open,
    }
}

/// Whether a side knows that an instance is there at all. It does not know those of an unseen piece, nor a trap that
/// the scenario has laid, whose very parameters may say where it is.
pub fn knows_special<E: Engine>(battle: &E, side: SideId, instance: InstanceId) -> bool {
    let attachment = &battle.wiring().attachments[instance];
    let is_trap = match battle.core().instances[instance].owner {
        Owner::Piece(piece) | Owner::Mount(piece, _) => return battle.knows_piece(side, piece),
        Owner::Side(_) => attachment.special.openness.is_sides_trap,
        Owner::Battle | Owner::Cell(_) => attachment.special.openness.is_battles_trap,
    };
    !(is_trap && attachment.source == *battle.scenario()) || knows_state(battle, side, instance)
}

/// Whether [`forget`] could take nothing but the dice from a side.
pub fn knows_all<E: Engine>(battle: &E, side: SideId) -> bool {
    let is_plain = |(place, instance): (InstanceId, &super::Instance)| {
        let is_empty = instance.state.is_empty() && instance.piece_state.is_empty() && instance.cell_state.is_empty();
        let is_empty = is_empty && instance.counts.is_empty();
        battle.works_for_team(place, side) || (is_empty && knows_special(battle, side, place))
    };
    battle.story().is_empty()
        && battle.core().stores.is_empty()
        && battle.core().story.variables.0.is_empty()
        && InstanceId::each(&battle.core().instances).all(is_plain)
}

/// A variable's value in this battle, as an instance may read it.
pub fn variable<'a, E: Engine>(battle: &'a E, instance: InstanceId, name: &str) -> Option<&'a content::Json> {
    let core = battle.core();
    let withheld = || core.knower.as_ref().filter(|knower| knows_state(battle, knower.side, instance));
    let value = core.story.variables.0.get(name).or_else(|| withheld()?.variables.0.get(name));
    value.or_else(|| battle.story().variables.0.get(name))
}

/// Leaves in a copy only what a side knows. The engine has taken out the `unknown` pieces, which are in order, and
/// says whether the copy can still tell who wins.
pub fn forget<E: Engine>(battle: &mut E, side: SideId, unknown: Vec<PieceId>, cannot_judge: bool) {
    let core = battle.core_mut();
    let (variables, is_whole) = (std::mem::take(&mut core.story.variables), unknown.is_empty());
    let has_variables = !variables.0.is_empty();
    (core.dice, core.knower) = (Dice::default(), Some(Arc::new(Knower { side, unknown, variables, cannot_judge })));
    for instance in InstanceId::all(battle.core().instances.len()) {
        if !battle.works_for_team(instance, side) && !battle.core().instances[instance].is_silent {
            forget_state(battle, side, instance, has_variables);
        }
    }
    super::resources::forget(battle, side);
    // An objective that seems to be met, and is not, is waiting on a piece that the side cannot see.
    if !is_whole && !cannot_judge && story::seems_met(battle) {
        let knower = battle.core_mut().knower.as_mut().and_then(Arc::get_mut);
        knower.into_iter().for_each(|knower| knower.cannot_judge = true);
    }
}

/// What the side does not know goes back to its starting value.
fn forget_state<E: Engine>(battle: &mut E, side: SideId, place: InstanceId, has_variables: bool) {
    if !knows_special(battle, side, place) {
        battle.core_mut().instances[place].is_silent = true;
        return;
    }
    let (instance, is_known) = (&battle.core().instances[place], knows_state(battle, side, place));
    let (special, is_battles) = (&battle.wiring().attachments[place].special, instance.owner == Owner::Battle);
    let is_friend = |other: SideId| !battle.teams().is_enemy(side, other);
    let knows_piece = |piece: PieceId| {
        (is_battles && is_friend(battle.side_of(piece)))
            || (is_known && special.openness.of_pieces && battle.knows_piece(side, piece))
    };
    let knows_cell = |cell: [i32; 2]| {
        let (openness, owner) = (&special.openness, battle.owner_at(cell));
        let is_in_plain_sight = openness.fights || (openness.of_buildings && owner.is_some());
        (is_battles && owner.flatten().is_some_and(is_friend))
            || (is_known && (openness.of_places || (is_in_plain_sight && battle.sees_cell(side, cell))))
    };
    let is_secret =
        |value: &Datum| !is_known || value.holds(&|thing| matches!(thing, Thing::Cell(at) if !knows_cell(at)));
    let fields = instance.state.iter().zip(&special.state).enumerate();
    let fields = fields.filter(|(_, (now, start))| is_secret(&now.1) && now != start);
    let fields: Vec<(usize, Datum)> = fields.map(|(field, (_, start))| (field, start.1.clone())).collect();
    let pieces: Vec<PieceId> = instance.piece_state.keys().copied().filter(|&piece| !knows_piece(piece)).collect();
    let cells: Vec<[i32; 2]> = instance.cell_state.keys().copied().filter(|&cell| !knows_cell(cell)).collect();

    let counts =
        instance.counts.iter().filter(|count| knows_count(battle, side, place, count.bearer)).cloned().collect();

    let instance = &mut battle.core_mut().instances[place];
    instance.counts = counts;
    instance.is_guessed = fields.len() + pieces.len() + cells.len() > 0 || (has_variables && !is_known);
    fields.into_iter().for_each(|(field, start)| instance.state[field].1 = start);
    pieces.iter().for_each(|piece| drop(instance.piece_state.remove(piece)));
    cells.iter().for_each(|cell| drop(instance.cell_state.remove(cell)));
}

/// Whether the specials of a side's team remember the same in two battles that have the same ones.
pub fn has_same_state(one: &impl EngineBattle, other: &impl EngineBattle, side: SideId) -> bool {
    let pairs = InstanceId::each(one.core().instances.iter().zip(&other.core().instances));
    pairs
        .filter(|(place, _)| one.works_for_team(*place, side))
        .all(|(_, (a, b))| (&a.state, &a.piece_state, &a.cell_state) == (&b.state, &b.piece_state, &b.cell_state))
}
