//! The ship designs of the game that the fleet engine follows, as a pack's weapons and ships.

use content::diagnostic::{Code, Diagnostic, Span, suggestion};
use content::pack::yaml::Node;
use content::pack::{is_kebab, to_kebab};
use content::{RULES, SPECIALS, Typed};
use fleet::kinds::{Faction, Hull, Rules};

use super::json::{JsonReader, given};
use super::tree::{Converted, Fields, list, plain, text};

const FORMAT: &str = "orion-drydock";
const PROFILE: &str = "six-face-residual-power-v1";
const BANDS: [&str; 4] = ["short", "medium", "long", "extreme"];
/// The special that governs a spinal weapon.
const CHARGING: &str = "photonic-cannon";

/// Each figure of a design, with the field that it is here.
type Figures = [(&'static str, &'static str)];

const HULL: &Figures = &[
    ("points", "points"),
    ("points", "weight"),
    ("cores", "cores"),
    ("corePower", "core-power"),
    ("impulsePower", "impulse-power"),
    ("magazine", "magazine"),
    ("superstructure", "structure"),
    ("maxShieldPower", "shield-cap"),
    ("shieldPointRatio", "shield-cost"),
    ("movementPointRatio", "move-cost"),
    ("screen", "screen"),
    ("pointDefence", "point-defence"),
    ("sensorRating", "sensors"),
    ("weaponReach", "reach"),
    ("explosionYield", "explosion-yield"),
];
const BEAM: &Figures = &[("maxPower", "max-power")];
const MISSILE: &Figures = &[("powerToArm", "arming-power"), ("damage", "damage"), ("spreadPer", "spread")];
const SPINAL: &Figures = &[
    ("firePower", "firing-power"),
    ("damage", "damage"),
    ("spreadPer", "spread"),
    ("bypassShield", "bypasses-shields"),
];
const CHARGE: &Figures = &[
    ("chargeRequired", "charge-needed"),
    ("chargeDrawPerTurn", "draw-per-turn"),
    ("holdDrawPerTurn", "hold-draw-per-turn"),
    ("cooldownTurns", "cooldown-turns"),
    ("toHitBonus", "to-hit"),
    ("evasionMultiplier", "evasion-multiplier"),
    ("holdForCapitalTurns", "wait-for-heavy-turns"),
    ("chargeStartRangeHexes", "start-range"),
    ("aimWeight", "helm-weight"),
];
const BAND: &Figures = &[("damageBonus", "damage"), ("damageMod", "damage"), ("toHitMod", "to-hit")];
/// The keys of a weapon's `spec` that are read one by one.
const SPEC: [&str; 8] = [
    "kind",
    "maxRange",
    "rangeBands",
    "vsLightPenalty",
    "vsMediumPenalty",
    "capitalPoints",
    "battleLinePoints",
    "immobileWhileCharging",
];

/// Whether it is a design, or a catalogue of them.
pub fn is_its_format(root: &Node) -> bool {
    root.get("designs").is_some() || root.get("format").and_then(Node::text).is_some_and(|format| format == FORMAT)
}

pub fn convert(json: &mut JsonReader<'_>, root: &Node, id: &str) -> Option<Converted> {
    let mut designs = Designs::default();
    match given(root, "designs") {
        None => drop(designs.add(json, root, id.trim_end_matches("-drydock"), None)?),
        Some(catalogue) => {
            for item in json.list(catalogue, "`designs`")? {
                let key = given(item, "key").and_then(Node::text).map_or(id.to_owned(), |key| to_kebab(key));
                let pack = json.object(item, "a design").and_then(|item| json.required(item, "pack", "a design"));
                pack.and_then(|pack| designs.add(json, pack, &key, None));
            }
        }
    }
    Some(Converted { designs: designs.sections(root.span), ..Converted::default() })
}

/// The designs that a file has, so far.
#[derive(Default)]
pub struct Designs {
    weapons: Fields,
    ships: Fields,
    /// Each ship's text in the file, its id, its faction's, and whether it can cloak.
    made: Vec<(content::Json, String, content::pack::Name, bool)>,
}

fn copied(from: &Node, figures: &Figures, mut fields: Fields) -> Fields {
    figures.iter().for_each(|(theirs, ours)| fields.add(ours, given(from, theirs).cloned()));
    fields
}

fn keys<'a>(figures: &[&'a Figures], others: &[&'a str]) -> Vec<&'a str> {
    figures.iter().flat_map(|figures| figures.iter().map(|(theirs, _)| *theirs)).chain(others.iter().copied()).collect()
}

/// The first id like `wanted` that `taken` has not.
fn free(wanted: &str, fallback: &str, taken: &Fields) -> String {
    let stem = Some(to_kebab(wanted)).filter(|id| is_kebab(id)).unwrap_or(fallback.into());
    let ids = [stem.clone()].into_iter().chain((2_u64..).map(|number| format!("{stem}-{number}")));
    ids.into_iter().find(|id| taken.0.iter().all(|pair| pair.key != id)).unwrap_or_default()
}

impl Designs {
    /// Adds one, unless it has been already, and gives its ship's id. It is for the faction `of`, or else its own.
    pub fn add(
        &mut self,
        json: &mut JsonReader<'_>,
        pack: &Node,
        name: &str,
        of: Option<Typed<'_, Faction>>,
    ) -> Option<String> {
        json.only(pack, "a design's file", &["format", "version", "profile", "weapons", "design"])?;
        for (key, wanted) in [("format", FORMAT), ("version", "1"), ("profile", PROFILE)] {
            let found = json.required(pack, key, "a design's file")?;
            if found.text().is_none_or(|found| found != wanted) {
                let message =
                    format!("only a design whose `{key}` is `{wanted}` can be read, and this is {}", found.describe());
                return json.report(found.span, Diagnostic::error(Code::Unsupported, message));
            }
        }
        let known = [
            "id",
            "revision",
            "name",
            "notes",
            "faction",
            "className",
            "canCloak",
            "detectionBonusAgainst",
            "turnRate",
            "hull",
            "mounts",
        ];
        let design =
            json.required(pack, "design", "a design's file").and_then(|it| json.only(it, "a design", &known))?;
        let own = json
            .required(design, "faction", "a design")
            .and_then(|it| json.entry::<Faction>(it, |it| it.code.iter().collect()));
        let class = json.required(design, "className", "a design");
        let hull = class.and_then(|class| json.entry::<Hull>(class, |hull| hull.imported_as.iter().collect()));
        let figures =
            json.required(design, "hull", "a design").and_then(|it| json.only(it, "`hull`", &keys(&[HULL], &[])));
        let (faction, written) = (of.map(|it| it.entry).or(own.map(|it| it.entry))?, pack.to_json());
        if let Some((_, id, ..)) =
            self.made.iter().find(|(other, _, whose, _)| *other == written && *whose == faction.id)
        {
            return Some(id.clone());
        }
        let scanning = json.content.number("factions", &faction.id, "scan-range-against").unwrap_or_default();
        if let Some(bonus) = given(design, "detectionBonusAgainst").filter(|it| it.number() != Some(scanning.to_f64()))
        {
            let message = format!("`detectionBonusAgainst` is the whole faction's here, so it stays at {scanning}");
            json.warn(bonus.span, message, None);
        }

        let id = free(name, "design", &self.ships);
        let mounts = self.mounts(json, pack, design, &id);
        let fields = Fields::default()
            .with("name", given(design, "name").and_then(|name| json.text(name, "name")))
            .with(
                "description",
                given(design, "notes")
                    .filter(|it| it.text().is_none_or(|it| !it.is_empty()))
                    .and_then(|it| json.text(it, "notes")),
            )
            .with("hull", plain(&hull?.entry.id, class?.span))
            .with("ignores-multipliers", plain(true, design.span))
            .with("turn-rate", given(design, "turnRate").cloned());
        self.ships.add(&id, copied(figures?, HULL, fields).with("mounts", mounts.at(design.span)).at(design.span));
        let can_cloak = given(design, "canCloak").is_some_and(|it| it.strict_boolean() == Some(true));
        self.made.push((written, id.clone(), faction.id.clone(), can_cloak));
        Some(id)
    }

    /// Also adds the weapons that they hold.
    fn mounts(&mut self, json: &mut JsonReader<'_>, pack: &Node, design: &Node, ship: &str) -> Fields {
        let identity = |weapon: &Node| ["id", "revision"].map(|key| weapon.get(key).and_then(Node::text).cloned());
        let (weapons, mut mounts, mut ids) = (json.items(pack, "weapons"), Fields::default(), Vec::new());
        for mount in json.items(design, "mounts").iter().take(1001) {
            let known = ["id", "weapon", "faces", "position", "orientation"];
            let Some(wanted) =
                json.only(mount, "a mount", &known).and_then(|it| json.required(it, "weapon", "a mount"))
            else {
                continue;
            };
            let Some(place) = weapons.iter().position(|weapon| identity(weapon) == identity(wanted)) else {
                let [id, revision] = identity(wanted).map(Option::unwrap_or_default);
                let problem = Diagnostic::error(
                    Code::UnknownReference,
                    format!("`weapons` has no revision {revision} of `{id}`"),
                );
                json.report::<()>(
                    wanted.span,
                    problem.maybe_help(suggestion(&id, weapons.iter().filter_map(|it| it.get("id")?.text()))),
                );
                continue;
            };
            if ids.iter().all(|(known, _)| *known != place) {
                let theirs = identity(wanted)[0].clone().unwrap_or_default();
                let id = free(&format!("{ship}-{}", content::pack::bare(&theirs)), "weapon", &self.weapons);
                let weapon = weapon(json, &weapons[place]);
                ids.push((place, weapon.is_some().then(|| id.clone())));
                self.weapons.add(&id, weapon);
            }
            let Some(id) = ids.iter().find(|(known, _)| *known == place).and_then(|(_, id)| id.as_ref()) else {
                continue;
            };
            let fields = Fields::default()
                .with("weapon", plain(id, wanted.span))
                .with("faces", json.required(mount, "faces", "a mount").cloned());
            let key = free(given(mount, "id").and_then(Node::text).map_or("", |id| id), "mount", &mounts);
            mounts.add(&key, fields.at(mount.span));
        }
        mounts
    }

    /// The sections of a pack that hold them, and that put each on its faction's roster.
    pub fn sections(self, span: Span) -> Fields {
        let mut factions = Fields::default();
        for (_, _, faction, _) in &self.made {
            let appended = |is_meant: fn(bool) -> bool| {
                let own = self.made.iter().filter(|(_, _, whose, can_cloak)| whose == faction && is_meant(*can_cloak));
                let ids: Vec<Node> = own.map(|(_, id, ..)| text(id, span)).collect();
                (!ids.is_empty()).then(|| Fields::default().with("$append", list(ids, span)).at(span))
            };
            let patch = Fields::default().with("roster", appended(|_| true)).with("cloaked-types", appended(|can| can));
            factions.add(faction, factions.0.iter().all(|pair| pair.key != *faction).then(|| patch.at(span)));
        }
        let sections = [("weapons", self.weapons), ("ships", self.ships), ("factions", factions)];
        sections.into_iter().fold(Fields::default(), |all, (kind, entries)| all.with(kind, entries.unless_empty(span)))
    }
}

fn weapon(json: &mut JsonReader<'_>, weapon: &Node) -> Option<Node> {
    let spec = json
        .only(weapon, "a weapon", &["id", "revision", "name", "spec"])
        .and_then(|it| json.required(it, "spec", "a weapon"))?;
    let kind = json.object(spec, "`spec`").and_then(|spec| json.required(spec, "kind", "`spec`"))?;
    let figures: &[&Figures] = match kind.text().map(|kind| kind.as_str()) {
        Some("beam") => &[BEAM],
        Some("missile") => &[MISSILE],
        Some("spinal") => &[SPINAL, CHARGE],
        _ => return json.wrong(kind, "`kind`", "`beam`, `missile` or `spinal`"),
    };
    json.only(spec, "`spec`", &keys(figures, &SPEC));
    let fields = Fields::default()
        .with("name", given(weapon, "name").and_then(|name| json.text(name, "name")))
        .with("kind", kind.clone());
    let fields = copied(spec, figures[0], fields).with("bands", bands(json, spec)?);
    Some(fields.with("specials", (figures.len() > 1).then(|| charging(json, spec)).flatten()).at(weapon.span))
}

/// No shot goes past `maxRange`, and one past the last band has no bonus.
fn bands(json: &mut JsonReader<'_>, spec: &Node) -> Option<Node> {
    let range = json.required(spec, "maxRange", "`spec`")?;
    let (furthest, mut bands, mut reached) = (json.whole(range, "maxRange", 1, 1000)?, Fields::default(), 0);
    let mut add = |fields: Fields, span| {
        let key = BANDS.get(bands.0.len()).map_or_else(|| format!("band-{}", bands.0.len() + 1), |key| (*key).into());
        bands.add(&key, fields.at(span));
    };
    for band in json.items(spec, "rangeBands") {
        let to =
            json.only(band, "a band", &keys(&[BAND], &["to"])).and_then(|band| json.required(band, "to", "a band"))?;
        if reached < furthest {
            reached = json.whole(to, "to", 1, 1000)?.min(furthest);
            add(copied(band, BAND, Fields::default().with("to", plain(reached, to.span))), band.span);
        }
    }
    if reached < furthest {
        add(Fields::default().with("to", range.clone()), range.span);
    }
    Some(bands.at(spec.span))
}

/// The `specials` of a spinal weapon.
fn charging(json: &mut JsonReader<'_>, spec: &Node) -> Option<Node> {
    let Some(special) = json.content.kind(SPECIALS)?.entries().find(|entry| entry.bare_id() == CHARGING) else {
        json.warn(
            spec.span,
            format!("this game has no special `{CHARGING}`, so the weapon fires with no charging"),
            None,
        );
        return None;
    };
    let classes = &json.content.get::<Rules>(RULES)?.fields.weight_classes;
    for (key, ours) in [("capitalPoints", classes.heavy_from), ("battleLinePoints", classes.battle_line_from)] {
        if let Some(theirs) = given(spec, key).filter(|theirs| theirs.number() != Some(ours.into())) {
            json.warn(theirs.span, format!("`{key}` is the whole game's here, so it stays at {ours}"), None);
        }
    }
    if let Some(free) = given(spec, "immobileWhileCharging").filter(|it| it.strict_boolean() == Some(false)) {
        json.warn(free.span, "here a ship never moves while its cannon charges".into(), None);
    }
    let mut penalty = |key: &str| {
        let node = given(spec, key)?;
        node.number()
            .map(|number| plain(0.0 - number.abs(), node.span))
            .or_else(|| json.wrong(node, &format!("`{key}`"), "a number"))
    };
    let by_target =
        Fields::default().with("heavy", penalty("vsMediumPenalty")).with("light", penalty("vsLightPenalty"));
    let params = copied(spec, CHARGE, Fields::default()).with("to-hit-by-target", by_target.unless_empty(spec.span));
    Some(Fields::default().with(&special.id, params.at(spec.span)).at(spec.span))
}
