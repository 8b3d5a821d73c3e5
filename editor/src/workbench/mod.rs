//! The window while packs are open: draws the panels round a session.

mod gesture;
mod perform;
mod place;

use std::path::PathBuf;

use authoring::kinds::{SPECIALS, STUDIES};
use authoring::{EntryId, FieldId, Setup, Sketch, StoryForm};
use content::diagnostic::Diagnostic;
use eframe::egui::{CentralPanel, Context, Frame, Ui};

use self::gesture::Gesture;
use crate::art::Gallery;
use crate::command::{Command, Pane, Question, UsesReason, Verb};
use crate::dialogs::{Dialog, Uses};
use crate::dock::Dock;
use crate::form::art::drop_target;
use crate::panels::{Banner, Toolbar, notices};
use crate::panes::Panels;
use crate::play::Pages;
use crate::scope::{Scope, bare};
use crate::session::{BattleRequest, FirstBattle, News, Probes, Session};
use crate::settings::Settings;

/// In seconds.
const LONGEST_FALL: f64 = 0.4;

pub struct Workbench {
    pub session: Session,
    pub dock: Dock,
    pub pages: Pages,
    /// Set when the layout is worth remembering.
    pub is_rearranged: bool,
    toolbar: Toolbar,
    banner: Banner,
    panels: Panels,
    gallery: Gallery,
    selected: Option<EntryId>,
    gesture: Option<Gesture>,
    /// What the user asked for before they had a mod to hold it.
    held: Option<Command>,
    /// Why the last edit was not made.
    refusal: Option<Diagnostic>,
    probes: Probes,
    /// While there are errors, the panel that the list of them came to the front of.
    displaced: Option<Pane>,
    /// A picture that has been dropped, and when. Where the pointer is may not be known until it next moves.
    falling: Option<(PathBuf, f64)>,
}

impl Workbench {
    /// Starts to load in the background. It fails only if no thread can be started.
    pub fn open(context: &Context, setup: Setup, battle: FirstBattle, settings: &Settings) -> std::io::Result<Self> {
        let (context, dock, is_asked_for) =
            (context.clone(), Dock::restore(&settings.layout), battle.scenario.is_some());
        let mut bench = Self {
            pages: Pages::new(&context, &setup),
            session: Session::open(setup, battle, move || context.request_repaint())?,
            dock,
            is_rearranged: false,
            toolbar: Toolbar::default(),
            banner: Banner::default(),
            panels: Panels::default(),
            gallery: Gallery::default(),
            selected: None,

            gesture: None,
            held: None,
            refusal: None,
            probes: Probes::default(),
            displaced: None,
            falling: None,
        };
        bench.go_to_place(settings, is_asked_for);
        Ok(bench)
    }

    pub fn scope<'a>(&'a self, settings: &'a Settings) -> Scope<'a> {
        let Self { session, selected, gallery, .. } = self;
        Scope { session, state: &session.state, selected: selected.as_ref(), gallery, settings }
    }

    /// What the open packs are called.
    pub fn name(&self) -> Option<String> {
        Some(self.session.state.snapshot.as_ref()?.packs().pop()?.name)
    }

    /// Takes in what was done in the background, which may call for a dialog.
    pub fn receive(&mut self, context: &Context) -> Option<Box<dyn Dialog>> {
        self.gallery.receive(context);
        let mut dialog: Option<Box<dyn Dialog>> = None;
        for news in self.session.receive() {
            match news {
                News::Made(_) if self.dock.shows(Pane::Faction) => {}
                News::Made(field) if self.dock.shows(Pane::Builder) => self.follow_builder(context, field),
                News::Made(field) if field.entry.kind == STUDIES && field.keys.is_empty() => {
                    self.panels.balance.measure(field.entry.clone());
                    self.inspect(field);
                }
                // The painter shows a new map by itself.
                News::Made(field)
                    if self.dock.shows(Pane::Painter) && Sketch::suits(&field.entry.kind) && field.keys.is_empty() => {}
                News::Made(field) if StoryForm::is_campaign(&field.entry.kind) && field.keys.is_empty() => {
                    self.perform(context, Command::Plan(field.entry));
                }
                News::Made(field) if self.dock.shows(Pane::Painter) && field.keys.is_empty() => {
                    self.panels.painter.take(&field.entry);
                    self.inspect(field);
                }
                News::Made(field) if self.dock.shows(Pane::Designer) => self.panels.designer.take(field),
                News::Made(field) => self.inspect(field),
                News::Refused(problem) => self.refusal = Some(problem),
                News::Mentions(uses) => dialog = Some(Box::new(Uses::new(UsesReason::Renaming, uses))),
            }
        }

        self.tend_panels();
        dialog
    }

    /// A new special opens in the builder, or in Source if it is a script. Attaching one leaves the page as it is.
    fn follow_builder(&mut self, context: &Context, made: FieldId) {
        if made.entry.kind != SPECIALS {
            if made.keys.is_empty() {
                self.inspect(made);
            }
            return;
        }
        let script =
            self.session.state.snapshot.as_ref().and_then(|packs| packs.value(&made.entry, &["script".into()]));
        let path = script.as_ref().and_then(|file| file.as_str()).map(|file| bare(file).to_owned());
        match path.filter(|_| self.panels.builder.special.is_none()) {
            Some(path) => {
                self.perform(context, Command::OpenOwnFile(path));
                self.inspect(made);
            }
            None if made.keys.is_empty() => drop(self.perform(context, Command::OnEntry(Verb::Build, made.entry))),
            None => {}
        }
    }

    /// Problems comes forward for an error and goes back after it, and only what is in sight is probed.
    fn tend_panels(&mut self) {
        let has_error = self.session.state.problems().next().is_some_and(|(worst, _)| worst.is_error());
        if has_error && self.displaced.is_none() && !self.dock.is_narrowed() {
            self.displaced = self.dock.front_of(Pane::Problems);
            self.dock.reveal(Pane::Problems);
        } else if let Some(pane) = self.displaced.take_if(|_| !has_error).filter(|_| self.dock.shows(Pane::Problems)) {
            self.dock.reveal(pane);
        }
        if !self.dock.shows(Pane::Balance) {
            self.panels.balance.rest();
        }
        let specials = self.dock.shows(Pane::Specials) || self.dock.shows(Pane::Console);
        let built = self.panels.builder.special.as_ref().filter(|_| self.dock.shows(Pane::Builder));
        let probes = Probes { specials, trace: self.dock.shows(Pane::Hooks), sentences: built.map(|it| it.id.clone()) };
        if std::mem::replace(&mut self.probes, probes.clone()) != probes {
            self.session.cue(BattleRequest::Probe(probes));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, settings: &Settings) -> Vec<Command> {
        let Self { session, selected, gallery, dock, panels, .. } = self;
        let scope = Scope { session, state: &session.state, selected: selected.as_ref(), gallery, settings };
        if self.pages.is_shown {
            return self.pages.show(ui, scope, &mut panels.game, &mut panels.board);
        }
        self.pages.music.stop();
        // The battle's controls would be taken for those of the map in sight.
        let is_away = dock.is_narrowed() && !(dock.shows(Pane::Builder) && panels.builder.is_at_work(scope));
        let mut commands = if is_away { Vec::new() } else { self.toolbar.show(ui, scope) };
        if !is_away || scope.state.is_broken() {
            commands.extend(self.banner.show(ui, scope.state, dock.shows(Pane::Problems)));
        }
        commands.extend(notices(ui, scope.state, self.refusal.as_ref()));
        let docked = CentralPanel::default().frame(Frame::NONE).show(ui, |ui| dock.show(ui, panels, scope));
        let (given, is_rearranged) = docked.inner;
        commands.extend(given);
        self.is_rearranged |= is_rearranged;
        let has_mod = session.is_settled() && session.state.own().is_some();
        commands.extend(self.held.take_if(|_| has_mod));
        commands.extend(self.land_picture(ui.ctx()));
        commands
    }

    /// A dropped picture or sound goes to what is under the pointer. If that is nothing for a moment, the user is asked.
    fn land_picture(&mut self, context: &Context) -> Option<Command> {
        let (target, now) = (drop_target(context), context.input(|input| input.time));
        self.falling.iter().for_each(|_| context.request_repaint());
        let (file, _) = self.falling.take_if(|(_, dropped)| target.is_some() || now > *dropped + LONGEST_FALL)?;
        if authoring::is_sound(&file.to_string_lossy()) {
            let field = target.map(|art| art.entry.field(&["sound"]));
            let field =
                field.filter(|field| self.session.state.snapshot.as_ref().is_some_and(|it| it.field(field).is_some()));
            if field.is_none() {
                self.dock.reveal(Pane::Art);
            }
            return Some(Command::Import(field.unwrap_or(EntryId::rules().field(&[])), file));
        }
        Some(match target {
            Some(field) => Command::Import(field, file),
            None => Command::Ask(Question::PictureOf(file)),
        })
    }
}
