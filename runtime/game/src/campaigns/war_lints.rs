//! A war can be fought, and a campaign's specials name what there is.

use battle::story::{EntryPlace, lint_condition, lint_values};
use battle::{Engine, SpecialKind};
use content::diagnostic::{Code, Diagnostic};
use content::limits::PIECES;
use content::pack::{Name, bare};
use content::{Content, SCENARIOS};

use super::{ANY, CampaignAction, CampaignActionSpec, CampaignSpec, CampaignSpecial, PLAYER, WarSpec, distances};

/// The problems of one war.
pub fn of_war<E: Engine>(content: &Content, spot: &EntryPlace<'_>, war: &WarSpec) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    let tags: Vec<Name> =
        content.kind(E::PIECES).into_iter().flat_map(|it| it.entries()).flat_map(|it| it.tags()).collect();
    let tag = |spot: EntryPlace<'_>, tag: &Option<Name>| spot.unknown("type with the tag", tag.as_ref()?, &tags);
    let battlefield = |spot: EntryPlace<'_>, id: &Option<Name>| {
        let sides = content.kind(SCENARIOS)?.entry(id.as_ref()?)?.value().get("sides")?.fields().count();
        let message = format!("a battlefield has two sides, and `{}` has {sides}", bare(id.as_ref()?));
        let problem = Diagnostic::error(Code::BadCampaign, message).help("the first attacks, and the second defends");
        (sides != 2).then(|| spot.under("battlefield").blame(problem))
    };
    found.extend(tag(spot.under("taken-by"), &war.taken_by));
    found.extend(battlefield(spot.clone(), &war.battlefield));
    for (key, place) in &war.places {
        let spot = spot.under("places").under(key);
        let routes = place.routes.iter().enumerate();
        found.extend(
            routes.filter_map(|(at, to)| spot.under("routes").under(at).unknown("place", to, war.places.keys())),
        );
        found.extend(place.owner.as_ref().and_then(|key| spot.under("owner").unknown("power", key, war.powers.keys())));
        found.extend(battlefield(spot, &place.battlefield));
    }
    for (index, id) in war.refits.iter().enumerate() {
        if content.get::<SpecialKind>(id).is_some_and(|special| special.component.is_none()) {
            let problem = Diagnostic::error(Code::BadAttachment, format!("`{}` is not a component", bare(id)));
            found.push(spot.under("refits").under(index).blame(problem.help("give that special a `component`")));
        }
    }
    if war.places.values().flat_map(|place| place.forces.values()).map(|&count| count as usize).sum::<usize>() > PIECES
    {
        let problem = Diagnostic::error(Code::Limit, format!("this war starts with over the limit of {PIECES} pieces"));
        found.push(spot.under("places").blame_key(problem));
    }
    for (key, power) in &war.powers {
        let spot = spot.under("powers").under(key);
        found.extend(tag(spot.under("shows-only"), &power.shows_only));
        if [PLAYER, ANY].contains(&key.as_str()) {
            let problem = Diagnostic::error(Code::BadId, format!("a power cannot be called `{key}`"));
            found.push(spot.blame_key(problem.help("specials use that word; choose another")));
        }
    }
    if found.is_empty() { of_map(spot, war) } else { found }
}

/// What is unwise in a map whose names are all sound.
fn of_map(spot: &EntryPlace<'_>, war: &WarSpec) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for key in war.powers.keys().filter(|key| war.places.values().all(|place| place.owner.as_ref() != Some(key))) {
        let problem =
            Diagnostic::warning(Code::BadCampaign, format!("power `{key}` owns no place, so it is out at once"));
        found.push(spot.under("powers").under(key).blame_key(problem.help(format!("give a place `owner: {key}`"))));
    }
    if let Some(count) = war.places_to_win.filter(|&count| count as usize > war.places.len()) {
        let message = format!("nobody can own {count} places: there are {}", war.places.len());
        found.push(spot.under("places-to-win").blame(Diagnostic::warning(Code::BadCampaign, message)));
    }
    let neighbours = war.neighbours();
    let reaches = (0..neighbours.len()).map(|start| distances(&neighbours, [start], |_| true));
    let mainland = reaches.min_by_key(|reach| reach.iter().filter(|distance| distance.is_none()).count());
    for (key, _) in war.places.keys().zip(mainland.unwrap_or_default()).filter(|(_, distance)| distance.is_none()) {
        let problem =
            Diagnostic::warning(Code::Unreachable, format!("no route leads to `{key}` from the rest of the map"));
        let help = "join it to another place, in the editor or under its `routes`";
        found.push(spot.under("places").under(key).blame_key(problem.help(help)));
    }
    found
}

/// The names in a special or in one of its actions.
struct Names<'a, 'b> {
    plan: &'a CampaignSpec,
    spot: EntryPlace<'a>,
    found: &'b mut Vec<Diagnostic>,
}

impl Names<'_, '_> {
    fn needs_a_war(&mut self, field: &str, is_so: bool) {
        let problem = || Diagnostic::error(Code::BadEvent, format!("this `{field}` needs a campaign that has a `war`"));
        self.found.extend((is_so && self.plan.war.is_none()).then(|| self.spot.under(field).blame_key(problem())));
    }

    fn power(&mut self, key: Option<&Name>, words: &[&str]) {
        self.needs_a_war("power", key.is_some());
        if let Some((key, war)) = key.zip(self.plan.war.as_ref()) {
            let known = war.powers.keys().map(Name::as_str).chain(words.iter().copied());
            self.found.extend(self.spot.under("power").unknown("power", key, known));
        }
    }

    fn place(&mut self, field: &str, key: Option<&Name>) {
        self.needs_a_war(field, key.is_some());
        let unknown = |(key, war): (&Name, &WarSpec)| self.spot.under(field).unknown("place", key, war.places.keys());
        self.found.extend(key.zip(self.plan.war.as_ref()).and_then(unknown));
    }

    fn mission(&mut self, field: &str, key: Option<&Name>) {
        self.found
            .extend(key.and_then(|key| self.spot.under(field).unknown("mission", key, self.plan.missions.keys())));
    }

    fn action(&mut self, item: &CampaignActionSpec) {
        self.power(item.power.as_ref(), &[PLAYER]);
        self.place("place", item.place.as_ref());
        if item.actions.is_empty() {
            self.found.push(self.spot.blame(Diagnostic::error(Code::BadEvent, "this item of `do` does nothing")));
        }
        for action in item.actions.iter() {
            match action {
                CampaignAction::HandOver(key) => self.place(action.field(), Some(key)),
                _ => self.needs_a_war(action.field(), action.needs_a_war()),
            }
            match action {
                CampaignAction::Begin(key) => self.mission(action.field(), Some(key)),
                CampaignAction::Set(values) | CampaignAction::Append(values) => {
                    lint_values(&self.spot.under(action.field()), values, self.found)
                }
                _ => {}
            }
        }
    }
}

/// The problems of one of a campaign's specials.
pub fn of_special(plan: &CampaignSpec, spot: &EntryPlace<'_>, special: &CampaignSpecial) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    if special.when.is_some() == special.items.is_empty() {
        let problem = Diagnostic::warning(Code::BadEvent, "a special's `when` and its `do` go together");
        found.push(spot.blame_key(problem.help("give it both; a script's hooks need neither")));
    }
    lint_condition(&spot.under("if"), &special.condition, &mut found);
    let mut names = Names { plan, spot: spot.clone(), found: &mut found };
    names.needs_a_war("when", special.when.is_some_and(|when| when.needs_a_war()));
    names.needs_a_war("turn", special.turn.is_some());
    names.needs_a_war("every", special.every.is_some());
    names.power(special.power.as_ref(), &[PLAYER, ANY]);
    names.place("place", special.place.as_ref());
    names.mission("mission", special.mission.as_ref());
    for (index, item) in special.items.iter().enumerate() {
        Names { plan, spot: spot.under("do").under(index), found: &mut found }.action(item);
    }
    found
}
