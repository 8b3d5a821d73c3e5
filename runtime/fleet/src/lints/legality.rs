//! A fleet keeps to its faction's roster, and to its hulls' limits and floors.

use std::collections::{BTreeMap, HashSet};

use content::diagnostic::{Code, Diagnostic, Severity};
use content::pack::{Name, bare};
use content::{Content, Entry, Typed};

use crate::kinds::{Faction, Fleet, ShipType};

/// Some ships of one type, and where they are asked for.
pub struct Purchase<'a> {
    pub ship: &'a Name,
    pub count: i32,
    pub holder: &'a Entry,
    pub path: Vec<&'a str>,
}

pub fn purchases<'a>(fleet: Typed<'a, Fleet>) -> impl Iterator<Item = Purchase<'a>> {
    fleet.fields.ships.iter().map(move |(ship, &count)| Purchase {
        ship,
        count,
        holder: fleet.entry,
        path: vec!["ships", ship],
    })
}

pub fn check_fleets(content: &Content, diagnostics: &mut Vec<Diagnostic>) {
    for fleet in content.all::<Fleet>().filter(|fleet| fleet.entry.is_sound()) {
        let faction = fleet.faction.as_ref().and_then(|faction| content.get(faction));
        let subject = format!("fleet `{}`", fleet.entry.bare_id());
        check(content, &subject, faction, &purchases(fleet).collect::<Vec<_>>(), Severity::Error, diagnostics);
    }
}

/// A fleet that is too small for a ship is a mistake of the severity `floor`.
pub fn check(
    content: &Content,
    subject: &str,
    faction: Option<Typed<'_, Faction>>,
    purchases: &[Purchase<'_>],
    floor: Severity,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let bought = purchases.iter().filter(|purchase| purchase.count > 0);
    if let Some(faction) = faction.filter(|faction| faction.entry.is_sound()) {
        let roster: HashSet<&Name> = faction.roster.iter().map(|ship| &**ship).collect();
        for purchase in bought.clone().filter(|purchase| !roster.contains(purchase.ship)) {
            let (ship, id) = (bare(purchase.ship), &faction.entry.id);
            let place = content
                .place(purchase.holder, &purchase.path)
                .filter(|_| content.is_written_after(purchase.holder, &purchase.path, faction.entry, &["roster"]));
            let problem = Diagnostic::error(
                Code::NotOnRoster,
                format!("{subject} has `{ship}`, which is not on the roster of `{}`", bare(id)),
            );
            let help = format!(
                "choose a ship from the roster, or add it: `factions: {{{id}: {{roster: {{$append: [{ship}]}}}}}}`"
            );
            diagnostics.push(problem.at(place.or_else(|| content.place(faction.entry, &["roster"]))).help(help));
        }
    }
    let ships = bought
        .map(|purchase| Some((purchase, content.get::<ShipType>(purchase.ship).filter(|ship| ship.entry.is_sound())?)));
    let Some(ships) = ships.collect::<Option<Vec<_>>>() else { return };
    let total: i64 =
        ships.iter().map(|(purchase, ship)| i64::from(purchase.count) * i64::from(ship.figures.points)).sum();
    let mut by_hull: BTreeMap<&Name, i64> = BTreeMap::new();
    for (purchase, ship) in &ships {
        let (figures, count) = (&ship.fields.figures, by_hull.entry(&ship.fields.hull).or_default());
        *count += i64::from(purchase.count);
        if let Some(limit) =
            figures.limit.filter(|&limit| *count > limit.into() && *count - i64::from(purchase.count) <= limit.into())
        {
            let message = format!("{subject} has {count} of the hull `{}`, whose limit is {limit}", bare(&ship.hull));
            let place = content.latest_place(&[(purchase.holder, &purchase.path), (ship.entry, &["limit"])]);
            diagnostics.push(
                Diagnostic::error(Code::OverLimit, message).at(place).help("take fewer, or raise the hull's `limit`"),
            );
        }
        if total < figures.min_fleet_points.into() {
            let message = format!(
                "{subject} is worth {total} points, and `{}` needs a fleet of at least {}",
                ship.entry.bare_id(),
                figures.min_fleet_points
            );
            let places: [(&Entry, &[&str]); 2] =
                [(purchase.holder, &purchase.path), (ship.entry, &["min-fleet-points"])];
            // A mod that makes one ship cheaper is to blame for another pack's fleet, not for its own.
            let prices = ships.iter().filter(|(_, other)| {
                !content.is_written_after(purchase.holder, &purchase.path, other.entry, &["points"])
            });
            let suspects: Vec<_> =
                places.into_iter().chain(prices.map(|(_, other)| (other.entry, &["points"][..]))).collect();
            let is_repriced = suspects.len() > places.len();
            let problem = Diagnostic {
                severity: if is_repriced { Severity::Warning } else { floor },
                ..Diagnostic::error(Code::UnderFloor, message)
            };
            diagnostics.push(
                problem
                    .at(content.latest_place(&suspects))
                    .help("add ships to the fleet, or lower the hull's `min-fleet-points`"),
            );
        }
    }
}
