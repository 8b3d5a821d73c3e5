//! Carries out the commands that concern the open packs.

use std::path::PathBuf;

use authoring::kinds::{CAMPAIGNS, FACTIONS, SPECIALS};
use authoring::{Edit, EntryId, FieldId, Setup, Sketch, is_picture, is_sound, measurement};
use eframe::egui::Context;

use super::Workbench;
use super::gesture::{Ending, Gesture};
use crate::board::Framing;
use crate::command::{Command, MenuAction, NewPackKind, Pane, Purpose, Question, UsesReason, Verb};
use crate::dock::Dock;
use crate::panels::SourceTarget;
use crate::session::{BattleRequest, FileRequest, Launch, PlayerRequest};

fn needs_a_mod(command: &Command) -> bool {
    matches!(
        command,
        Command::Edit(_)
            | Command::Import(..)
            | Command::Ask(Question::ModForImport(_))
            | Command::Emblem(..)
            | Command::Ask(
                Question::NewEntry(_)
                    | Question::NewMap(_)
                    | Question::NewMission(_)
                    | Question::Like(..)
                    | Question::Name(_)
                    | Question::Picture(_)
            )
    )
}

impl Workbench {
    /// Gives what must be asked of the user first, if anything.
    pub fn perform(&mut self, context: &Context, command: Command) -> Option<Question> {
        if needs_a_mod(&command) && self.session.state.own().is_none() {
            self.held = Some(command);
            return self.offer_a_mod();
        }
        match command {
            Command::Act(action) => return self.act(context, action),
            Command::OnEntry(verb, entry) => return self.act_on(context, verb, entry),
            Command::Ask(Question::NewEntry(Some(kind))) if kind == SPECIALS => {
                self.panels.builder.open(None);
                self.dock.reveal(Pane::Builder);
            }
            Command::Ask(Question::NewEntry(Some(kind))) if kind == FACTIONS => {
                self.panels.faction.open(None);
                self.dock.reveal(Pane::Faction);
            }
            // A map by itself cannot be played, and a scenario needs a map.
            Command::Ask(Question::NewEntry(Some(kind))) if Sketch::suits(&kind) => {
                return Some(Question::NewMap(None));
            }
            Command::Ask(Question::Import(Some(file)))
                if [is_picture, is_sound].iter().any(|is_it| is_it(&file.to_string_lossy())) =>
            {
                self.pages.is_shown &= !self.pages.has_editor;
                self.falling = Some((file, context.input(|input| input.time)));
            }
            Command::Emblem(field, emblem) => self.change(FileRequest::Emblem(field, emblem)),
            Command::Discard(paths) => self.change(FileRequest::Discard(paths)),
            Command::LeaveScreen => self.dock.leave_screen(),
            Command::Duel(pair, is_flown) => self.fight(FileRequest::Duel(pair, is_flown)),
            Command::Rehearse(special) => {
                self.change(FileRequest::Rehearse(special));
                self.panels.board.camera.frame(Framing::Forces);
            }
            Command::Ask(question) => return Some(question),
            Command::Cue(cue) => self.cue(cue),
            Command::Play(launch) => {
                self.pages.is_shown |= matches!(launch, Launch::Campaign(..)) || self.dock.shows(Pane::Painter);
                self.session.play(PlayerRequest::Launch(launch, None));
                self.reveal_game();
            }
            Command::Move(request) => self.session.play(request),
            Command::Reopen(setup) => self.change(FileRequest::Reopen(setup)),
            Command::Edit(edit) => self.change(FileRequest::Apply(edit)),
            Command::Drag(edit) => self.drag(context, edit),
            Command::Resolve(path, keep) => self.change(FileRequest::Resolve(path, keep)),
            Command::Import(field, picture) => self.change(FileRequest::Import(field, picture)),
            Command::Inspect(field) => self.inspect(field),
            Command::Tabulate(kind) => {
                self.panels.table.set_kind(kind);
                self.dock.reveal(Pane::Table);
            }
            Command::Paint(entry) => {
                self.panels.painter.open(entry);
                self.dock.reveal(Pane::Painter);
            }
            Command::PaintGoals(entry, pointing) => {
                self.perform(context, Command::Paint(entry));
                self.panels.painter.show_goals(pointing);
            }
            Command::Plan(entry) => {
                self.panels.planner.open(entry);
                self.dock.reveal(Pane::Planner);
            }
            Command::Replay(path) => {
                self.session.cue(BattleRequest::Pause);
                self.panels.replay.open(context, path);
                self.dock.reveal(Pane::Replay);
            }
            Command::Watch(game, battle) => {
                self.session.cue(BattleRequest::Pause);
                self.panels.replay.watch(context, game, battle);
                self.dock.reveal(Pane::Replay);
            }
            Command::Balance(faction) => {
                self.panels.balance.balance(faction);
                self.dock.reveal(Pane::Balance);
            }
            Command::OpenFile(name) => self.open_source(SourceTarget::File(name)),
            Command::OpenOwnFile(path) => self.open_source(SourceTarget::OwnFile(path)),
            Command::OpenPlace(place) => self.open_source(SourceTarget::Place(place)),
            Command::Dismiss => self.refusal = None,
            // The window's own.
            Command::Bases(..)
            | Command::Open(_)
            | Command::OpenToPlay(_)
            | Command::Install(_)
            | Command::Adopt(_) => {}
            Command::Read(_) | Command::Leave(_) | Command::Profile(_) | Command::Prefer(_) | Command::Language(_) => {}
        }
        None
    }

    fn act(&mut self, context: &Context, action: MenuAction) -> Option<Question> {
        match action {
            MenuAction::StartMod => return self.offer_a_mod(),
            MenuAction::NewFile => return Some(Question::Name(Purpose::NewFile)),
            MenuAction::NewEntry => return self.perform(context, Command::Ask(Question::NewEntry(None))),
            MenuAction::NewSpecial => {
                return self.perform(context, Command::Ask(Question::NewEntry(Some(SPECIALS.into()))));
            }
            MenuAction::NewFaction => {
                return self.perform(context, Command::Ask(Question::NewEntry(Some(FACTIONS.into()))));
            }
            MenuAction::NewMap => return self.perform(context, Command::Ask(Question::NewMap(None))),
            MenuAction::NewCampaign => {
                return self.perform(context, Command::Ask(Question::NewEntry(Some(CAMPAIGNS.into()))));
            }
            MenuAction::OnSelected(verb) => {
                return self.perform(context, Command::OnEntry(verb, self.selected.clone()?));
            }
            MenuAction::Save => self.change(FileRequest::Save),
            MenuAction::Reload => self.change(FileRequest::Reload),
            MenuAction::Undo => self.change(FileRequest::Undo),
            MenuAction::Redo => self.change(FileRequest::Redo),
            MenuAction::Find if self.dock.shows(Pane::Source) => self.panels.source.focus_search(),
            MenuAction::Find => {
                self.dock.reveal(Pane::Content);
                self.panels.browser.focus_search();
            }
            MenuAction::PlayOrPause => self.cue(BattleRequest::PlayOrPause),
            MenuAction::Step => [BattleRequest::Pause, BattleRequest::Step].into_iter().for_each(|cue| self.cue(cue)),
            MenuAction::ChangeHands => {
                self.session.play(PlayerRequest::ChangeHands);
                self.dock.reveal(Pane::Battle);
            }
            MenuAction::PlayPages => {
                self.pages.is_shown ^= true;
                self.reveal_game();
                if self.session.state.sitting.is_none() {
                    self.cue(BattleRequest::Pause);
                }
            }
            MenuAction::Restart => self.cue(BattleRequest::Restart),
            MenuAction::NewSeed => self.cue(BattleRequest::NewSeed),
            MenuAction::Faster => self.cue(BattleRequest::Faster),
            MenuAction::Slower => self.cue(BattleRequest::Slower),
            MenuAction::FollowForces => self.panels.board.camera.frame(Framing::Forces),
            MenuAction::WholeMap => self.panels.board.camera.frame(Framing::Map),
            MenuAction::Show(pane) => self.dock.reveal(pane),
            MenuAction::ResetLayout => (self.dock, self.is_rearranged) = (Dock::default(), true),
            // The window's own.
            _ => {}
        }
        None
    }

    fn act_on(&mut self, context: &Context, verb: Verb, entry: EntryId) -> Option<Question> {
        let uses = |entry| self.session.state.snapshot.as_ref().map(|snapshot| snapshot.uses(entry));
        let question = match verb {
            Verb::Try => {
                self.fight(FileRequest::Try(entry));
                return None;
            }
            Verb::Build => {
                self.selected = Some(entry.clone());
                self.panels.builder.open(Some(entry));
                self.dock.reveal(Pane::Builder);
                return None;
            }
            Verb::Paint => return self.perform(context, Command::Paint(entry)),
            Verb::Plan => return self.perform(context, Command::Plan(entry)),
            Verb::Design if entry.kind == FACTIONS => {
                self.panels.faction.open(Some(entry));
                self.dock.reveal(Pane::Faction);
                return None;
            }
            Verb::Design => {
                self.panels.designer.open(entry);
                self.dock.reveal(Pane::Designer);
                return None;
            }
            Verb::Measure => return self.measure(entry),
            Verb::Duplicate | Verb::Derive => Question::Like(entry, verb == Verb::Derive),
            Verb::Revert => return self.perform(context, Command::Edit(Edit::Revert(vec![entry.field(&[])]))),
            Verb::Rename => Question::Name(Purpose::Rename(entry)),
            Verb::ChangeId => Question::Name(Purpose::ChangeId(entry)),
            Verb::FindUses => Question::Uses(uses(&entry)?, UsesReason::Asked(entry.clone())),
            Verb::Delete => Question::Uses(uses(&entry)?, UsesReason::Deletion(entry.clone())),
        };
        self.perform(context, Command::Ask(question))
    }

    fn measure(&mut self, entry: EntryId) -> Option<Question> {
        match measurement(self.session.state.snapshot.as_ref()?, &entry) {
            Ok(subject) => {
                self.panels.balance.measure(subject);
                self.dock.reveal(Pane::Balance);
            }
            Err(problem) => self.refusal = Some(*problem),
        }
        None
    }

    fn fight(&mut self, trial: FileRequest) {
        self.change(trial);
        self.panels.board.camera.frame(Framing::Forces);
        self.dock.reveal(Pane::Battle);
    }

    /// A map that is played from the painter has the whole window, and the painter is there to come back to.
    fn reveal_game(&mut self) {
        if !self.dock.shows(Pane::Painter) {
            self.dock.reveal(Pane::Battle);
        }
    }

    fn cue(&mut self, cue: BattleRequest) {
        if matches!(cue, BattleRequest::Scenario(_)) {
            self.panels.board.camera.frame(Framing::Forces);
        }
        self.session.cue(cue);
    }

    pub(super) fn inspect(&mut self, field: FieldId) {
        self.selected = Some(field.entry.clone());
        self.panels.inspector.reveal(field);
        self.dock.reveal(Pane::Inspector);
    }

    fn open_source(&mut self, destination: SourceTarget) {
        self.panels.source.go_to(destination);
        self.dock.reveal(Pane::Source);
    }

    fn change(&mut self, change: FileRequest) {
        self.finish_gesture();
        self.refusal = None;
        self.session.change(change);
    }

    pub fn finish_gesture(&mut self) {
        if self.gesture.take().is_some() && self.session.state.own().is_some() {
            self.session.change(FileRequest::Commit);
        }
    }

    /// Without a mod, the value is only shown until the gesture ends.
    fn drag(&mut self, context: &Context, edit: Edit) {
        if self.gesture.as_ref().is_some_and(|gesture| !gesture.goes_on_with(&edit)) {
            self.finish_gesture();
        }
        self.refusal = None;
        match self.session.state.own() {
            Some(_) => self.session.change(FileRequest::Preview(edit.clone())),
            None => self.session.draft(&edit),
        }
        self.gesture = Some(Gesture::new(context, edit));
    }

    /// Ends the gesture under way, if the user has let go.
    pub fn watch_gesture(&mut self, context: &Context) -> Option<Question> {
        match (self.gesture.as_ref()?.ending(context)?, self.session.state.own()) {
            (Ending::Released, Some(_)) => self.finish_gesture(),
            (Ending::Released, None) => {
                let edit = self.gesture.take()?.latest;
                return self.perform(context, Command::Edit(edit));
            }
            (Ending::Escaped, _) => {
                self.gesture = None;
                self.session.change(FileRequest::Cancel);
            }
        }
        None
    }

    fn offer_a_mod(&self) -> Option<Question> {
        Some(Question::NewPack(NewPackKind::Mod(self.session.state.setup.clone(), self.name()?)))
    }

    /// Goes on with the same battle, under the mod that has just been made.
    pub fn adopt(&mut self, folder: PathBuf) {
        let setup = Setup { own: Some(folder), ..self.session.state.setup.clone() };
        self.change(FileRequest::Reopen(setup));
    }

    /// The user has turned down the offer of a mod.
    pub fn let_go(&mut self) {
        if self.held.take().is_some() {
            self.session.drop_drafts();
        }
    }
}
