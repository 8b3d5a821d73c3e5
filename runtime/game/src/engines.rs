//! The engines, behind one face.

use std::marker::PhantomData;
use std::sync::Arc;

use battle::script::Library;
use battle::{Engine, EngineBattle, InstanceId, PieceId, Scripts, Special, probe, reference, stubs};
use content::diagnostic::{Code, Diagnostic, Outcome, Source};
use content::number::Fixed;
use content::{Content, Entry, Json, KindSpec};

use super::campaigns;
use super::testing::{self, Test, TestStep};

/// Which engine. Code that differs between the engines matches on this, or on a [`ByEngine`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EngineKind {
    Fleet,
    Ground,
}

/// Something that has a type of its own in each engine.
#[derive(Clone, Copy)]
pub enum ByEngine<F, G> {
    Fleet(F),
    Ground(G),
}

impl EngineKind {
    pub const ALL: [Self; 2] = [Self::Fleet, Self::Ground];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|engine| engine.name() == name)
    }

    /// As a manifest has it.
    pub fn name(self) -> &'static str {
        self.rules().name()
    }

    pub(crate) fn rules(self) -> &'static dyn AnyEngine {
        match self {
            Self::Fleet => &Of::<fleet::Battle>(PhantomData),
            Self::Ground => &Of::<ground::Battle>(PhantomData),
        }
    }
}

/// An engine that [`EngineKind`] has a case for.
trait KnownEngine: Engine {
    const KIND: EngineKind;

    fn as_case(&self) -> ByEngine<&fleet::Battle, &ground::Battle>;
}

impl KnownEngine for fleet::Battle {
    const KIND: EngineKind = EngineKind::Fleet;

    fn as_case(&self) -> ByEngine<&fleet::Battle, &ground::Battle> {
        ByEngine::Fleet(self)
    }
}

impl KnownEngine for ground::Battle {
    const KIND: EngineKind = EngineKind::Ground;

    fn as_case(&self) -> ByEngine<&fleet::Battle, &ground::Battle> {
        ByEngine::Ground(self)
    }
}

/// What [`Engine`] gives, for whoever does not know which it is.
pub trait AnyEngine: Sync {
    fn kind(&self) -> EngineKind;
    fn name(&self) -> &'static str;
    /// The last is that of its tests.
    fn kinds(&self) -> Vec<KindSpec>;
    fn lint(&self, content: &Content, diagnostics: &mut Vec<Diagnostic>);
    fn scripts(
        &self,
        content: Arc<Content>,
        library: Arc<Library>,
        tested: &[usize],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Scripts;
    /// The scenarios that can be started, in load order.
    fn scenarios<'a>(&self, content: &'a Content) -> Vec<&'a Entry>;
    /// The tests, in load order, each with its steps.
    fn tests<'a>(&self, content: &'a Content) -> Vec<(&'a Entry, &'a [TestStep])>;
    /// Opens a scenario, or the position of a test.
    fn open(&self, scripts: &Arc<Scripts>, entry: &Entry) -> Outcome<Box<dyn AnyBattle>>;
    /// Opens a scenario that has been changed in memory. It must have its entry's sides and map.
    fn open_changed(&self, scripts: &Arc<Scripts>, entry: &Entry, scenario: &Json) -> Outcome<Box<dyn AnyBattle>>;
    /// The kind that its pieces are of.
    fn pieces(&self) -> &'static str;
    /// As [`Engine::label`].
    fn label(&self, content: &Content, kind: &Entry) -> content::Text;
    /// As [`Engine::place_veteran`].
    fn place_veteran(
        &self,
        content: &Content,
        placement: &mut Json,
        damage: Fixed,
        experience: i32,
        stand_in: Option<&Json>,
    );
    /// Whether a special is a computer player.
    fn is_player(&self, special: &Special) -> bool;
    fn stubs(&self) -> String;
    fn reference(&self) -> String;
}

/// An [`EngineBattle`], with what only its own type can do.
pub trait AnyBattle: EngineBattle {
    fn by_engine(&self) -> ByEngine<&fleet::Battle, &ground::Battle>;
    fn copy(&self) -> Box<dyn AnyBattle>;
    /// The same position under the content of `fresh`.
    fn rebound_to(&self, fresh: &dyn AnyBattle) -> Outcome<Box<dyn AnyBattle>>;
    /// Its scenario, in the `state` that a save holds.
    fn restored_from(&self, save: &Arc<Source>) -> Outcome<Box<dyn AnyBattle>>;
    /// Before it starts, knocks out some of a piece's components, and mends it up to a share of its whole.
    fn ready_veteran(&mut self, piece: PieceId, knocked_out: &[InstanceId], health: Fixed);
    /// Runs a line of Lua in it, and gives the line's values.
    fn evaluate(&mut self, line: &str, instance: Option<InstanceId>) -> Outcome<Vec<String>>;
}

impl Clone for Box<dyn AnyBattle> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl<E: KnownEngine> AnyBattle for E {
    fn by_engine(&self) -> ByEngine<&fleet::Battle, &ground::Battle> {
        self.as_case()
    }

    fn copy(&self) -> Box<dyn AnyBattle> {
        Box::new(self.clone())
    }

    fn ready_veteran(&mut self, piece: PieceId, knocked_out: &[InstanceId], health: Fixed) {
        battle::components::knock_out(self, knocked_out);
        let (left, whole) = self.health(piece);
        self.mend(piece, (whole * health - left).max(Fixed::ZERO));
        battle::sentences::follow_position(self);
    }

    fn evaluate(&mut self, line: &str, instance: Option<InstanceId>) -> Outcome<Vec<String>> {
        probe::evaluate(self, line, instance)
    }

    fn rebound_to(&self, fresh: &dyn AnyBattle) -> Outcome<Box<dyn AnyBattle>> {
        match (self.by_engine(), fresh.by_engine()) {
            (ByEngine::Fleet(old), ByEngine::Fleet(fresh)) => Ok(Box::new(old.rebound(fresh)?)),
            (ByEngine::Ground(old), ByEngine::Ground(fresh)) => Ok(Box::new(old.rebound(fresh)?)),
            (ByEngine::Fleet(_) | ByEngine::Ground(_), _) => {
                Diagnostic::error(Code::LiveEdit, "the game is now for another engine").fail()
            }
        }
    }

    fn restored_from(&self, save: &Arc<Source>) -> Outcome<Box<dyn AnyBattle>> {
        Ok(Box::new(self.restored(save)?))
    }
}

struct Of<E>(PhantomData<fn() -> E>);

impl<E: KnownEngine> AnyEngine for Of<E> {
    fn kind(&self) -> EngineKind {
        E::KIND
    }

    fn name(&self) -> &'static str {
        E::api().name
    }

    fn kinds(&self) -> Vec<KindSpec> {
        let (theme, test) = (KindSpec::of::<super::theme::Theme>(), KindSpec::of::<Test<E::Scenario>>());
        [
            E::kinds(),
            vec![KindSpec::of::<content::Formula>(), campaigns::kind::<E>(), super::study::kind(E::KIND), theme, test],
        ]
        .concat()
    }

    fn lint(&self, content: &Content, diagnostics: &mut Vec<Diagnostic>) {
        let tests = content.all::<Test<E::Scenario>>().filter(|test| test.entry.is_sound());
        E::lint(content, &tests.map(|test| (test.entry, &test.fields.position)).collect::<Vec<_>>(), diagnostics);
        campaigns::lint::<E>(content, diagnostics);
        super::fitting::lint(content, E::PIECES, diagnostics);
        testing::lint::<E>(content, diagnostics);
        super::study::lint(content, diagnostics);
    }

    fn scripts(
        &self,
        content: Arc<Content>,
        library: Arc<Library>,
        tested: &[usize],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Scripts {
        let scripts = Scripts::load::<E>(content, library, tested, diagnostics);
        super::campaign::check_scripts(&scripts, diagnostics);
        scripts
    }

    fn scenarios<'a>(&self, content: &'a Content) -> Vec<&'a Entry> {
        content.all::<E::Scenario>().map(|scenario| scenario.entry).collect()
    }

    fn tests<'a>(&self, content: &'a Content) -> Vec<(&'a Entry, &'a [TestStep])> {
        content.all::<Test<E::Scenario>>().map(|test| (test.entry, test.fields.steps.as_slice())).collect()
    }

    fn open(&self, scripts: &Arc<Scripts>, entry: &Entry) -> Outcome<Box<dyn AnyBattle>> {
        let content = &scripts.content;
        let test = content.get::<Test<E::Scenario>>(&entry.id).filter(|test| std::ptr::eq(test.entry, entry));
        let scenario = test.map(|test| &test.fields.position).or_else(|| Some(content.get(&entry.id)?.fields));
        let Some(scenario) = scenario else {
            let problem = Diagnostic::error(Code::AbstractReference, format!("`{}` is only a template", entry.id));
            return problem.at(content.place(entry, &["abstract"])).help("run one that extends it").fail();
        };
        let mut battle = E::open(scripts, entry, scenario)?;
        let keys: Vec<_> = battle.sides().map(|side| battle.side_key(side).clone()).collect();
        let held = test.map_or(&[][..], |test| &test.fields.held);
        if let Some(key) = held.iter().find(|key| !keys.contains(key)) {
            let problem = Diagnostic::error(Code::UnknownReference, format!("there is no side `{key}`"));
            return problem
                .at(content.place(entry, &["held"]))
                .maybe_help(content::diagnostic::suggestion(key, &keys))
                .fail();
        }
        battle.set_held(battle.sides().filter(|side| held.contains(&keys[side.0])).collect());
        Ok(Box::new(battle))
    }

    fn open_changed(&self, scripts: &Arc<Scripts>, entry: &Entry, scenario: &Json) -> Outcome<Box<dyn AnyBattle>> {
        let unfit =
            |cause| Diagnostic::error(Code::BadScenario, format!("`{}` cannot take this roster: {cause}", entry.id));
        Ok(Box::new(E::open(scripts, entry, &serde::Deserialize::deserialize(scenario).map_err(unfit)?)?))
    }

    fn pieces(&self) -> &'static str {
        E::PIECES
    }

    fn label(&self, content: &Content, kind: &Entry) -> content::Text {
        E::label(content, kind)
    }

    fn place_veteran(
        &self,
        content: &Content,
        placement: &mut Json,
        damage: Fixed,
        experience: i32,
        stand_in: Option<&Json>,
    ) {
        E::place_veteran(content, placement, damage, experience, stand_in);
    }

    fn is_player(&self, special: &Special) -> bool {
        special.hooks.iter().any(|&(hook, _)| E::api().hooks.get(hook).is_some_and(|hook| hook.name == "plan_turn"))
    }

    fn stubs(&self) -> String {
        stubs(E::api())
    }

    fn reference(&self) -> String {
        reference(E::api())
    }
}
