//! What a scenario fixes for the length of a battle, worked out once from the content.

use std::collections::HashMap;
use std::sync::Arc;

use battle::board::Hex;
use battle::story::{Arrivals, Story};
use battle::view::{Area, Board, Grid, Likeness, Rgb};
use battle::{Attachment, Colour, Owner, Scripts, Seed, SideId, Teams, briefing, side_letter};
use content::Text;
use content::diagnostic::capitalised;
use content::number::Fixed;
use content::pack::{Name, bare};
use content::{Content, Definition, Entry, Typed};

use super::chart::Chart;
use super::deployment::Zone;
use super::design::Design;
use super::face::{Face, PerFace};
use super::forces::{StartingShip, starting_ships};
use super::kinds::{Faction, Feature, Fleet, Helm, Map, Rules, Scenario, ShipType, Side, Terrain};
use super::ship::Ship;

/// What a hit that gets through can damage.
#[derive(Clone, PartialEq)]
pub enum System {
    Shield(Face),
    Core,
    Mount,
    Sensors,
    Inert,
}

impl System {
    pub fn named(name: &str) -> Self {
        match name {
            "core" => Self::Core,
            "weapon-mount" => Self::Mount,
            "sensors" => Self::Sensors,
            _ => name
                .strip_prefix("shield-")
                .and_then(|face| Face::numbered(face.parse().ok()?))
                .map_or(Self::Inert, Self::Shield),
        }
    }
}

#[derive(Clone)]
pub struct SideSetup {
    pub key: Name,
    pub name: Text,
    pub team: Option<Name>,
    pub faction: Option<Name>,
    pub faction_name: Option<Text>,
    pub colour: Rgb,
    pub reserve_fraction: Fixed,
    pub helm: Helm,
    pub player: super::kinds::Player,
    /// The id of its flagship's hull.
    pub flagship: Option<Name>,
}

#[derive(Clone)]
pub struct Setup {
    pub scripts: Arc<Scripts>,
    pub scenario: Name,
    pub title: Text,
    /// Told at the start.
    pub briefing: Vec<Text>,
    pub seed: Option<Seed>,
    pub story: Arc<Story>,
    pub rules: Rules,
    pub tables: PerFace<Vec<(Name, System)>>,
    /// How far each sensor rating sees, by rating.
    pub sensor_radii: Vec<(i32, i32)>,
    pub chart: Chart,
    pub board: Arc<Board>,
    pub sides: Vec<SideSetup>,
    pub teams: Teams,
    /// Where each side deploys.
    pub zones: Vec<Zone>,
    /// As they start.
    pub ships: Vec<Ship>,
    /// The specials of the battle and of its sides.
    pub attachments: Vec<(Owner, Arc<Attachment>)>,
    /// The specials that the scenario gives single ships, by their ids.
    pub piece_attachments: HashMap<Name, Vec<Arc<Attachment>>>,
    pub arrivals: Arrivals,
}

pub fn faction_of<'a>(content: &'a Content, side: &Side) -> Option<Typed<'a, Faction>> {
    let of_fleet = || content.get::<Fleet>(side.fleet.as_ref()?)?.fields.faction.as_ref();
    content.get(side.faction.as_ref().or_else(of_fleet)?)
}

/// The scenario's map. `misplaced` hears of each feature that does not fit, and of the hex at fault.
pub fn chart_of(
    content: &Content,
    entry: &Entry,
    scenario: &Scenario,
    mut misplaced: impl FnMut(&Entry, &Name, &Chart, Hex),
) -> Chart {
    let map = scenario.map.as_ref().and_then(|map| content.get::<Map>(map));
    let standard = &scenario.rules.0.map;
    let mut chart = Chart::new(
        map.and_then(|map| map.width).unwrap_or(standard.width),
        map.and_then(|map| map.height).unwrap_or(standard.height),
    );
    let features = map.map(|map| (map.entry, &map.fields.terrain)).into_iter().chain([(entry, &scenario.terrain)]);
    for (holder, features) in features {
        lay(content, &mut chart, features.iter(), |key, chart, hex| misplaced(holder, key, chart, hex));
    }
    chart
}

pub fn lay<'a>(
    content: &Content,
    chart: &mut Chart,
    features: impl Iterator<Item = (&'a Name, &'a Feature)>,
    mut misplaced: impl FnMut(&Name, &Chart, Hex),
) {
    for (key, feature) in features {
        let Some(terrain) = content.get::<Terrain>(&feature.terrain) else { continue };
        if let Err(hex) = chart.add(
            &terrain.entry.id,
            content.name_of(Terrain::KIND, terrain.entry),
            terrain.fields,
            feature.at.into(),
        ) {
            misplaced(key, chart, hex);
        }
    }
}

impl Setup {
    /// The content must have no errors.
    pub fn new(scripts: &Arc<Scripts>, entry: &Entry, scenario: &Scenario) -> Self {
        let (content, rules) = (&*scripts.content, scenario.rules.0.clone());
        let chart = chart_of(content, entry, scenario, |_, _, _, _| {});
        let table = |face: Face| {
            rules
                .damage
                .table_for_face
                .get(face.number().to_string().as_str())
                .and_then(|table| rules.damage.tables.get(table))
        };
        let systems =
            |face| table(face).into_iter().flatten().map(|name| (name.clone(), System::named(name))).collect();
        let mut sensor_radii: Vec<(i32, i32)> = rules
            .sensing
            .radius_by_rating
            .iter()
            .filter_map(|(rating, &radius)| Some((rating.parse().ok()?, radius)))
            .collect();
        sensor_radii.sort_unstable();

        let of_terrain =
            chart.grounds.iter().flat_map(|ground| Attachment::all(&ground.terrain.specials, &ground.id, scripts));
        let of_battle = of_terrain.chain(Attachment::all(&scenario.specials, &entry.id, scripts));
        let mut setup = Self {
            scripts: scripts.clone(),
            scenario: entry.id.clone(),
            title: content.name_of(content::SCENARIOS, entry).capitalised(),
            briefing: briefing(entry, scenario.objective.as_deref(), scenario.tutorial.as_ref()),
            seed: scenario.seed.clone(),
            story: Arc::new(scenario.story.clone()),
            arrivals: Arrivals::of(&scenario.story, &entry.id, scripts),
            tables: PerFace(Face::ALL.map(systems)),
            sensor_radii,
            attachments: of_battle.map(|attachment| (Owner::Battle, attachment)).collect(),
            board: Arc::new(board_of(content, &chart)),
            chart,
            rules,
            sides: Vec::new(),
            teams: scenario.teams(),
            zones: Zone::all(scenario.sides.len(), scenario.teams()),
            ships: Vec::new(),
            piece_attachments: HashMap::new(),
        };
        scenario.sides.iter().for_each(|(key, side)| setup.add_side(key, side, &entry.id));
        setup
    }

    fn add_side(&mut self, key: &Name, side: &Side, scenario: &Name) {
        let (scripts, index) = (self.scripts.clone(), SideId(self.sides.len()));
        let faction = faction_of(&scripts.content, side);
        let taken: Vec<Rgb> = self.sides.iter().map(|side| side.colour).collect();
        let colour = side.colour.as_ref().or(faction.map(|faction| &faction.fields.colour));
        self.sides.push(SideSetup {
            key: key.clone(),
            team: side.team.clone(),
            name: Text::of(
                content::SCENARIOS,
                scenario,
                &side.name.clone().unwrap_or_else(|| capitalised(&key.replace('-', " "))),
            ),
            faction: faction.map(|faction| faction.entry.id.clone()),
            faction_name: faction.map(|faction| scripts.content.name_of(Faction::KIND, faction.entry).capitalised()),
            colour: Colour::unlike(colour, &taken),
            reserve_fraction: faction
                .map_or_else(|| Faction::default().reserve_fraction, |faction| faction.reserve_fraction),
            helm: faction.map_or_else(|| self.rules.helm.clone(), |faction| faction.helm(&self.rules.helm)),
            player: side.player.unwrap_or_default(),
            flagship: side.flagship.as_deref().cloned(),
        });
        let inherited = faction.map(|faction| Attachment::all(&faction.specials, &faction.entry.id, &scripts));
        let specials =
            Attachment::overlay(&inherited.unwrap_or_default(), &Attachment::all(&side.specials, scenario, &scripts));
        self.attachments.extend(specials.into_iter().map(|attachment| (Owner::Side(index), attachment)));

        let mut designs: HashMap<&Name, Arc<Design>> = HashMap::new();
        let recruits = starting_ships(&scripts.content, side, self.zones[index], &self.rules);
        for recruit in &recruits {
            let design =
                designs.entry(&recruit.ship.entry.id).or_insert_with(|| self.design(recruit.ship, index)).clone();
            let ship = self.launch(recruit, &recruits, index, design);
            let specials =
                recruit.placement.map(|(_, placement)| Attachment::all(&placement.specials, scenario, &scripts));
            self.piece_attachments.insert(ship.id.clone(), specials.unwrap_or_default());
            self.ships.push(ship);
        }
    }

    /// One of a side's `recruits`, as it starts.
    pub fn launch(
        &self,
        recruit: &StartingShip<'_>,
        recruits: &[StartingShip<'_>],
        side: SideId,
        design: Arc<Design>,
    ) -> Ship {
        // The only ship of its hull needs no number in the story.
        let stem = recruit.label.strip_suffix("-1").filter(|stem| *stem == bare(&design.hull));
        let is_alone =
            stem.is_some_and(|_| recruits.iter().filter(|other| *other.ship.hull == design.hull).nth(1).is_none());
        let (placement, number) =
            (recruit.placement.map(|(_, placement)| placement), recruit.label.rsplit('-').next().unwrap_or(""));
        let words = match (stem.filter(|_| is_alone), placement.map(|placement| (&placement.name, placement.count))) {
            (_, Some((Some(name), 1))) => name.to_string(),
            (_, Some((Some(name), _))) => format!("{name} {number}"),
            (_, Some(_)) if let Some(words) = self.name_by_type(recruit, recruits, &design) => words,
            (Some(_), None) => design.name.to_string(),
            (None, None) => format!("{} {number}", design.name),
            (stem, Some(_)) => stem.unwrap_or(&recruit.label).replace('-', " "),
        };
        let id = Name::from_iter([side_letter(side), "-", &recruit.label]);
        let (name, kind) = (format!("{} {words}", self.sides[side].name).into(), recruit.ship.entry.id.clone());
        let damage = placement.and_then(|placement| placement.damage).unwrap_or_default() * design.stats.structure;
        Ship { damage, ..Ship::new(id, name, kind, side, (recruit.at, recruit.facing), design) }
    }

    /// A key that only repeats the id of a ship's type or hull gives way to the type's name, if it has one.
    fn name_by_type(
        &self,
        recruit: &StartingShip<'_>,
        recruits: &[StartingShip<'_>],
        design: &Design,
    ) -> Option<String> {
        let (kind, key) = (recruit.ship.entry, recruit.placement?.0);
        let repeats = |id: &&str| battle::story::answers_to(key, id);
        [kind.bare_id(), bare(&design.hull)].into_iter().find(repeats).filter(|_| kind.has_name())?;
        // The first edition's recordings hold the names that they were made with.
        self.scripts.content.first_edition().is_empty().then_some(())?;
        let alike = || recruits.iter().filter(|other| other.ship.entry.id == kind.id);
        Some(match alike().position(|other| other.label == recruit.label).filter(|_| alike().nth(1).is_some()) {
            Some(place) => format!("{} {}", design.name, place + 1),
            None => design.name.to_string(),
        })
    }

    /// With terrain laid over its own. The specials of terrain that is new to the map come last.
    pub fn repainted(this: &Arc<Self>, changes: &[(Hex, Option<Name>)]) -> Arc<Self> {
        if changes.is_empty() {
            return this.clone();
        }
        let (mut setup, content) = (Self::clone(this), &*this.scripts.content);
        for (centre, id) in changes {
            let terrain = id.as_ref().and_then(|id| content.get::<Terrain>(content.renamed(Terrain::KIND, id)));
            setup.chart.clear(*centre, terrain.map_or(0, |terrain| terrain.radius));
            terrain.into_iter().for_each(|terrain| {
                setup.chart.fill(
                    &terrain.entry.id,
                    content.name_of(Terrain::KIND, terrain.entry),
                    terrain.fields,
                    *centre,
                )
            });
        }
        for ground in &setup.chart.grounds[this.chart.grounds.len()..] {
            let specials = Attachment::all(&ground.terrain.specials, &ground.id, &this.scripts);
            setup.attachments.extend(specials.into_iter().map(|attachment| (Owner::Battle, attachment)));
        }
        setup.board = Arc::new(board_of(content, &setup.chart));
        Arc::new(setup)
    }

    /// A ship type as the faction of a side builds it.
    pub fn design(&self, ship: Typed<'_, ShipType>, side: SideId) -> Arc<Design> {
        let faction =
            self.sides[side].faction.as_ref().and_then(|faction| self.scripts.content.get::<Faction>(faction));
        Arc::new(Design::new(
            ship,
            faction.map(|faction| faction.fields),
            &self.rules,
            &self.scripts,
            &self.sides[side].helm,
        ))
    }

    pub fn sensor_radius(&self, rating: i32) -> Option<i32> {
        self.sensor_radii
            .iter()
            .rev()
            .find(|&&(listed, _)| listed <= rating)
            .map(|&(_, radius)| radius)
            .filter(|_| rating > 0)
    }
}

fn board_of(content: &Content, chart: &Chart) -> Board {
    let area = |ground: &super::chart::Ground| Area {
        name: ground.name.clone(),
        colour: ground.terrain.colour.rgb(),
        solid: !ground.terrain.passable,
        symbol: String::new(),
        likeness: Likeness::of::<Terrain>(content, &ground.id),
        layers: Terrain::layers(content, &ground.id),
        cells: ground.cells.iter().map(|&hex| hex.into()).collect(),
        style: Default::default(),
    };
    Board {
        grid: Grid::AxialHex,
        width: chart.width,
        height: chart.height,
        terrain: chart.grounds.iter().map(area).collect(),
    }
}
