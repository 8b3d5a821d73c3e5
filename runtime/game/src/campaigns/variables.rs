//! Every variable that is tested can change, and every one that is set is of use.

use std::collections::{BTreeMap, BTreeSet};

use battle::Engine;
use battle::actions::Action;
use battle::story::{Condition, EntryPlace, Story, Variables};
use content::diagnostic::{Code, Diagnostic, did_you_mean};
use content::pack::Name;
use content::{Content, Json};

use super::{CampaignAction, CampaignSpec, POINTS};

/// Where a scenario or a campaign names variables.
#[derive(Default)]
struct VariableUses<'a> {
    declared: BTreeMap<&'a str, &'a Json>,
    /// Each with a value that it is set to or compared with.
    set: Vec<(&'a Name, EntryPlace<'a>, Json)>,
    tested: Vec<(&'a Name, EntryPlace<'a>, Json)>,
}

impl<'a> VariableUses<'a> {
    fn declaring(variables: &'a Variables) -> Self {
        Self { declared: variables.0.iter().map(|(name, value)| (name.as_str(), value)).collect(), ..Self::default() }
    }

    fn sets(&mut self, spot: EntryPlace<'a>, values: &'a Variables) {
        self.set.extend(values.0.iter().map(|(name, value)| (name, spot.under(name), value.clone())));
    }

    fn adds(&mut self, spot: EntryPlace<'a>, names: impl Iterator<Item = &'a Name>) {
        self.set.extend(names.map(|name| (name, spot.under(name), 0.into())));
    }

    fn tests(&mut self, spot: EntryPlace<'a>, condition: &'a Condition) {
        // What a list or a table `has` tells nothing of the variable's type.
        let sample = |wanted: &Json| match wanted.as_object().and_then(|tests| tests.iter().next()) {
            Some((test, _)) if test == "has" => Json::Null,
            first => first.map_or(wanted, |(_, bound)| bound).clone(),
        };
        self.tested.extend(condition.0.iter().map(|(name, wanted)| (name, spot.under(name), sample(wanted))));
    }

    fn of_story(spot: &EntryPlace<'a>, story: &'a Story) -> Self {
        let mut uses = Self::declaring(&story.variables);
        for (key, event) in &story.events {
            let spot = spot.under("events").under(key);
            uses.tests(spot.under("if"), &event.condition);
            for (place, item) in event.items.iter().enumerate() {
                let spot = spot.under("do").under(place);
                for action in item.actions.iter() {
                    match action {
                        Action::Set(values) => uses.sets(spot.under(action.field()), values),
                        Action::Add(amounts) => uses.adds(spot.under(action.field()), amounts.keys()),
                        _ => {}
                    }
                }
                for (key, answer) in item.answers.iter().flatten() {
                    uses.sets(spot.under("answers").under(key).under("set"), &answer.set);
                }
            }
        }
        uses
    }

    fn of_plan(spot: &EntryPlace<'a>, plan: &'a CampaignSpec) -> Self {
        let mut uses = Self::declaring(&plan.variables);
        for (key, level) in &plan.difficulties {
            uses.sets(spot.under("difficulties").under(key).under("variables"), &level.variables);
        }
        plan.recruits.iter().for_each(|(id, recruit)| {
            uses.tests(spot.under("recruits").under(id).under("if"), &recruit.gate.condition)
        });
        for (spot, special) in plan.specials.iter().map(|(key, special)| (spot.under("specials").under(key), special)) {
            uses.tests(spot.under("if"), &special.condition);
            for (place, action) in
                special.items.iter().enumerate().flat_map(|(at, it)| it.actions.iter().map(move |it| (at, it)))
            {
                let spot = spot.under("do").under(place).under(action.field());
                match action {
                    CampaignAction::Set(values) => uses.sets(spot, values),
                    CampaignAction::Add(amounts) => uses.adds(spot, amounts.keys()),
                    CampaignAction::Append(items) => {
                        uses.set.extend(items.0.keys().map(|name| (name, spot.under(name), Json::Array(Vec::new()))))
                    }
                    _ => {}
                }
            }
        }
        for (spot, mission) in plan.missions.iter().map(|(key, mission)| (spot.under("missions").under(key), mission)) {
            mission
                .branches
                .iter()
                .for_each(|(key, branch)| uses.tests(spot.under("branches").under(key).under("if"), &branch.condition));
            for (spot, choice) in mission.choices.iter().map(|(key, choice)| (spot.under("choices").under(key), choice))
            {
                uses.tests(spot.under("if"), &choice.gate.condition);
                uses.sets(spot.under("set"), &choice.set);
                uses.adds(spot.under("add"), choice.add.keys());
            }
        }
        uses
    }

    fn changes(&self) -> impl Iterator<Item = &'a str> {
        self.set.iter().map(|(name, ..)| name.as_str())
    }
}

/// What the variables of a scenario or a campaign are judged by.
#[derive(Default)]
struct VariableScope<'a> {
    declared: BTreeMap<&'a str, &'a Json>,
    changed: BTreeSet<&'a str>,
}

pub fn lint<E: Engine>(content: &Content, diagnostics: &mut Vec<Diagnostic>) {
    // What an entry at fault sets is not known.
    let kinds = [<CampaignSpec as content::Definition>::KIND, content::SCENARIOS].map(|kind| content.kind(kind));
    if kinds
        .into_iter()
        .flatten()
        .flat_map(|kind| kind.entries())
        .any(|entry| !entry.is_abstract() && !entry.is_sound())
    {
        return;
    }
    let stories: BTreeMap<&Name, VariableUses<'_>> = (content.all::<E::Scenario>())
        .map(|scenario| {
            (
                &scenario.entry.id,
                VariableUses::of_story(&EntryPlace::of(content, scenario.entry), E::story_of(scenario.fields)),
            )
        })
        .collect();
    let mut scopes: BTreeMap<&Name, VariableScope<'_>> = BTreeMap::new();
    for plan in content.all::<CampaignSpec>() {
        let uses = VariableUses::of_plan(&EntryPlace::of(content, plan.entry), plan.fields);
        let scenarios: BTreeSet<&Name> = plan.fields.scenarios().collect();
        let in_battle = scenarios.iter().filter_map(|id| stories.get(*id)).flat_map(VariableUses::changes);
        let changed = uses.changes().chain(in_battle).filter(|name| plan.keeps(name)).collect();
        let scope = VariableScope { declared: uses.declared.clone(), changed };
        for id in scenarios {
            let inner = scopes.entry(id).or_default();
            inner.declared.extend(&scope.declared);
            inner.changed.extend(&scope.changed);
        }
        for (name, spot, _) in uses.set.iter().chain(&uses.tested).filter(|(name, ..)| !plan.keeps(name)) {
            let problem = Diagnostic::error(Code::UnsetVariable, format!("the campaign has no variable `{name}`"));
            let help = did_you_mean(name, scope.declared.keys().chain([&POINTS]));
            let help = help.unwrap_or("give it a starting value under the campaign's `variables`".into());
            diagnostics.push(spot.blame_key(problem.help(help)));
        }
        let tested = uses.tested.into_iter().filter(|(name, ..)| plan.keeps(name)).collect();
        judge(content, &VariableUses { tested, ..uses }, &scope, false, diagnostics);
    }
    for (&id, uses) in &stories {
        let mut scope = scopes.remove(id).unwrap_or_default();
        // What it declares for itself may be a switch, for `--set` or for a scenario that extends it.
        let switches = uses.declared.keys().copied().filter(|name| !scope.declared.contains_key(name));
        scope.changed.extend(uses.changes().chain(switches));
        scope.declared.extend(&uses.declared);
        judge(content, uses, &scope, true, diagnostics);
    }
}

fn noun(value: &Json) -> &'static str {
    match value {
        Json::Bool(_) => "`true` or `false`",
        Json::Number(_) => "a number",
        Json::Array(_) => "a list",
        Json::Object(_) => "a table",
        _ => "a text",
    }
}

fn judge(
    content: &Content,
    uses: &VariableUses<'_>,
    scope: &VariableScope<'_>,
    is_scenario: bool,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let known = || scope.declared.keys().chain(&scope.changed).copied();
    let is_loose = |name: &str| name != POINTS && !content.is_named_by_a_special(name);
    for (name, spot, _) in
        uses.tested.iter().filter(|(name, ..)| !scope.changed.contains(name.as_str()) && is_loose(name))
    {
        let message = format!("nothing ever sets the variable `{name}`");
        diagnostics.push(
            spot.blame_key(match scope.declared.get(name.as_str()) {
                Some(start) => Diagnostic::warning(Code::UnsetVariable, message)
                    .help(format!("it is always `{start}`; have an event or a choice `set` it")),
                None => Diagnostic::error(Code::UnsetVariable, message).help(
                    did_you_mean(name, known())
                        .unwrap_or("have an event `set` it, or declare it under `variables`".into()),
                ),
            }),
        );
    }
    let is_tested = |name: &Name| uses.tested.iter().any(|(tested, ..)| *tested == name);
    for (name, spot, _) in
        uses.set.iter().filter(|(name, ..)| is_scenario && !scope.declared.contains_key(name.as_str()))
    {
        if !is_tested(name) && is_loose(name) {
            let problem = Diagnostic::warning(Code::UnreadVariable, format!("nothing reads the variable `{name}`"));
            let help = did_you_mean(name, scope.declared.keys())
                .unwrap_or("to keep it for later missions, declare it under the campaign's `variables`".into());
            diagnostics.push(spot.blame_key(problem.help(help)));
        }
    }
    for (name, spot, value) in uses.set.iter().chain(&uses.tested).filter(|(.., value)| battle::story::is_value(value))
    {
        let start =
            scope.declared.get(name.as_str()).map(|start| noun(start)).or((*name == POINTS).then_some("a number"));
        if let Some(start) = start.filter(|start| *start != noun(value)) {
            let message = format!("the variable `{name}` holds {start}, and this is {}", noun(value));
            diagnostics.push(spot.blame(Diagnostic::error(Code::WrongType, message)));
        }
    }
}
