//! A campaign can be played: its names exist, every mission can be reached, and every way through it can end.

use std::collections::BTreeSet;

use battle::Engine;
use battle::story::{EntryPlace, answers_to, lint_condition, lint_values};
use content::diagnostic::{Code, Diagnostic, quoted, suggestion};
use content::pack::Name;
use content::{Content, Typed, Value};

use super::{CampaignSpec, Gate, Mission, variables, war_lints};

pub fn lint<E: Engine>(content: &Content, diagnostics: &mut Vec<Diagnostic>) {
    for plan in content.all::<CampaignSpec>().filter(|plan| plan.entry.is_sound()) {
        let (spot, before) = (EntryPlace::of(content, plan.entry), diagnostics.len());
        let mut lint = CampaignLint { content, plan: plan.fields, diagnostics };
        lint.names(&spot);
        plan.missions.iter().for_each(|(key, mission)| lint.mission::<E>(&spot.under("missions").under(key), mission));
        for (key, special) in &plan.specials {
            lint.diagnostics.extend(war_lints::of_special(plan.fields, &spot.under("specials").under(key), special));
        }
        lint.diagnostics.extend(battle::misfits(
            content,
            plan.entry,
            &["piece-specials"],
            &[E::PIECES, "hulls"],
            &plan.piece_specials,
        ));
        match &plan.war {
            Some(war) => lint.diagnostics.extend(war_lints::of_war::<E>(content, &spot.under("war"), war)),
            None if plan.missions.is_empty() => {
                let message = format!("campaign `{}` needs `missions`, or a `war`", plan.entry.bare_id());
                lint.diagnostics.push(spot.blame_key(Diagnostic::error(Code::MissingField, message)));
            }
            None => {}
        }
        if !lint.diagnostics[before..].iter().any(|it| it.is_error() || plan.war.is_none()) {
            lint.ways(&spot.under("missions"));
        }
    }
    variables::lint::<E>(content, diagnostics);
}

struct CampaignLint<'a> {
    content: &'a Content,
    plan: &'a CampaignSpec,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl<'a> CampaignLint<'a> {
    fn leads(&mut self, spot: EntryPlace<'_>, key: Option<&Name>) {
        self.diagnostics.extend(key.and_then(|key| spot.unknown("mission", key, self.plan.missions.keys())));
    }

    fn gate(&mut self, spot: &EntryPlace<'_>, gate: &Gate) {
        gate.needs.iter().enumerate().for_each(|(place, key)| self.leads(spot.under("needs").under(place), Some(key)));
        lint_condition(&spot.under("if"), &gate.condition, self.diagnostics);
    }

    fn names(&mut self, spot: &EntryPlace<'_>) {
        let plan = self.plan;
        self.leads(spot.under("start"), plan.start.as_ref());
        lint_values(&spot.under("variables"), &plan.variables, self.diagnostics);
        plan.recruits.iter().for_each(|(id, offer)| self.gate(&spot.under("recruits").under(id), &offer.gate));
        for (key, level) in &plan.difficulties {
            lint_values(&spot.under("difficulties").under(key).under("variables"), &level.variables, self.diagnostics);
        }
        let unknown =
            |key: &Name| spot.under("default-difficulty").unknown("difficulty", key, plan.difficulties.keys());
        self.diagnostics.extend(plan.default_difficulty.as_ref().and_then(unknown));
    }

    fn mission<E: Engine>(&mut self, spot: &EntryPlace<'_>, mission: &Mission) {
        self.leads(spot.under("victory"), mission.victory.as_ref());
        self.leads(spot.under("defeat"), mission.defeat.as_ref());
        for (key, branch) in &mission.branches {
            let spot = spot.under("branches").under(key);
            self.leads(spot.under("next"), Some(&branch.next));
            lint_condition(&spot.under("if"), &branch.condition, self.diagnostics);
        }
        for (key, choice) in &mission.choices {
            let spot = spot.under("choices").under(key);
            self.leads(spot.under("next"), Some(&choice.next));
            self.gate(&spot, &choice.gate);
            lint_values(&spot.under("set"), &choice.set, self.diagnostics);
        }
        match mission.scenario.as_ref().map(|id| self.content.get::<E::Scenario>(id)) {
            Some(Some(scenario)) if scenario.entry.is_sound() => self.battle::<E>(spot, mission, scenario),
            Some(_) => {}
            None => self.interlude(spot, mission),
        }
    }

    fn interlude(&mut self, spot: &EntryPlace<'_>, mission: &Mission) {
        let fields = [
            ("defeat", mission.defeat.is_some()),
            ("debriefing", mission.debriefing.is_some()),
            ("bonuses", !mission.bonuses.is_empty()),
            ("joins", !mission.joins.is_empty()),
        ];
        for (field, _) in fields.into_iter().filter(|(_, is_given)| *is_given) {
            let problem = Diagnostic::warning(Code::UnusedField, format!("`{field}` has no effect without a battle"));
            self.diagnostics.push(spot.under(field).blame_key(problem.help("give this mission a `scenario`")));
        }
    }

    fn battle<E: Engine>(&mut self, spot: &EntryPlace<'_>, mission: &Mission, scenario: Typed<'_, E::Scenario>) {
        let (story, value) = (E::story_of(&scenario), scenario.entry.value());
        let met = mission
            .branches
            .iter()
            .filter_map(|(key, branch)| Some((spot.under("branches").under(key).under("met"), branch.met.as_ref()?)));
        for (spot, key) in met.chain(mission.bonuses.keys().map(|key| (spot.under("bonuses").under(key), key))) {
            self.diagnostics.extend(spot.unknown("objective", key, story.objectives.keys()));
        }

        fn fields<'v>(holder: &'v Value, field: &str) -> impl Iterator<Item = (&'v Name, &'v Value)> + use<'v> {
            holder.get(field).into_iter().flat_map(Value::fields)
        }
        let Some((_, played)) =
            fields(value, "sides").find(|(key, _)| self.plan.side.as_ref().is_none_or(|side| side == *key))
        else {
            let side = self.plan.side.as_deref().unwrap_or("");
            let message =
                format!("scenario `{}` has no side `{side}`, which is the player's", scenario.entry.bare_id());
            let help = format!("its sides are {}", quoted(fields(value, "sides").map(|(key, _)| key)));
            let problem = Diagnostic::error(Code::BadCampaign, message).help(help);
            return self.diagnostics.push(spot.under("scenario").blame(problem));
        };
        for (place, key) in mission.deploy.stand_ins.iter().enumerate() {
            let spot = spot.under("deploy").under("stand-ins").under(place);
            self.diagnostics.extend(spot.unknown(
                "piece of the player's",
                key,
                fields(played, "pieces").map(|(key, _)| key),
            ));
        }
        let placed = fields(value, "sides").flat_map(|(_, side)| fields(side, "pieces"));
        let stored = fields(value, "buildings").flat_map(|(_, building)| fields(building, "stored"));
        let arrivals = story.reinforcements().flat_map(|wave| wave.pieces.keys());
        let keys: Vec<&Name> = placed.chain(stored).map(|(key, _)| key).chain(arrivals).collect();
        for (place, key) in
            mission.joins.iter().enumerate().filter(|(_, key)| !keys.iter().any(|other| answers_to(key, other)))
        {
            let problem = Diagnostic::error(Code::UnknownReference, format!("its scenario has no piece `{key}`"));
            self.diagnostics.push(spot.under("joins").under(place).blame(problem.maybe_help(suggestion(key, &keys))));
        }
    }

    /// The missions that `from` leads to by way of `next`, itself among them.
    fn closure(&self, from: impl IntoIterator<Item = usize>, next: &[Vec<usize>]) -> BTreeSet<usize> {
        let mut open: Vec<usize> = from.into_iter().collect();
        let mut found: BTreeSet<usize> = open.iter().copied().collect();
        while let Some(mission) = open.pop() {
            open.extend(next[mission].iter().copied().filter(|&next| found.insert(next)));
        }
        found
    }

    fn ways(&mut self, spot: &EntryPlace<'_>) {
        let missions = &self.plan.missions;
        let index = |key: &Name| missions.get_index_of(key);
        let next: Vec<Vec<usize>> =
            missions.values().map(|mission| mission.successors().filter_map(index).collect()).collect();
        let mut earlier = vec![Vec::new(); next.len()];
        next.iter().enumerate().for_each(|(from, next)| next.iter().for_each(|&to| earlier[to].push(from)));
        let is_begun =
            |key: &&Name| self.plan.begun().any(|begun| begun == *key) || self.content.is_named_by_a_special(key);
        let starts: Vec<&Name> = match self.plan.war {
            Some(_) => missions.keys().filter(is_begun).collect(),
            None => self.plan.first().into_iter().collect(),
        };
        let reached = self.closure(starts.into_iter().filter_map(index), &next);

        // Choices run out as their battles are won, or may be closed by the variables.
        let is_always_open = |choice: &super::ChoiceSpec| {
            let is_interlude = missions.get(&choice.next).is_some_and(|next| next.scenario.is_none());
            is_interlude && choice.gate.needs.is_empty() && choice.gate.condition.0.is_empty()
        };
        let is_last = |mission: &Mission| {
            let always_branches = |branch: &super::Branch| {
                branch.after.admits(true) && branch.met.is_none() && branch.condition.0.is_empty()
            };
            mission.victory.is_none()
                && !mission.branches.values().any(always_branches)
                && !mission.choices.values().any(is_always_open)
        };
        let can_end = self.closure((0..missions.len()).filter(|&mission| is_last(&missions[mission])), &earlier);
        let mut trapped = reached.difference(&can_end).copied().collect::<BTreeSet<_>>();
        while let Some(entrance) = trapped.pop_first() {
            // Those that only lead into a loop are not at fault, so walk on until a mission comes round again.
            let (mut trail, mut mission) = (BTreeSet::new(), entrance);
            while trail.insert(mission) {
                mission = next[mission].first().copied().unwrap_or(mission);
            }
            let circle = self.closure([mission], &next);
            let feeders = self.closure(circle.iter().copied(), &earlier);
            trapped.retain(|other| !feeders.contains(other));
            let keys: Vec<&Name> = circle.iter().filter_map(|&index| Some(missions.get_index(index)?.0)).collect();
            let message =
                format!("the campaign can never be won from {}: every way on leads back", quoted(keys.iter().take(8)));
            let problem = Diagnostic::error(Code::BadCampaign, message)
                .help("a mission with no `victory` ends the campaign; lead to one, or take a `victory` out");
            self.diagnostics.extend(keys.last().map(|key| spot.under(key).blame_key(problem)));
        }
        for (_, key) in missions.keys().enumerate().filter(|(mission, _)| !reached.contains(mission)) {
            let problem = Diagnostic::warning(Code::Unreachable, format!("nothing leads to mission `{key}`"));
            let help = match self.plan.war {
                Some(_) => format!("have one of the campaign's `specials` do `begin: {key}`"),
                None => format!("give a mission that is played `victory: {key}`, or a branch or a choice to it"),
            };
            self.diagnostics.push(spot.under(key).blame_key(problem.help(help)));
        }
    }
}
