//! One file's text, with a bar to choose, search and save it.

use std::collections::HashMap;
use std::sync::Arc;

use authoring::{Edit, File, Keep, Snapshot};
use content::diagnostic::{Diagnostic, Place};
use eframe::egui::{Frame, Ui, vec2};

use crate::command::{Command, MenuAction};
use crate::form::from_right;
use crate::scope::Scope;
use crate::source::{Mark, SourceEditor, Surroundings, Vocabulary};
use crate::theme::{GAP, LIST_WIDTH, Palette};
use crate::widgets::{PickerItem, is_entered, main_button, opener, picker, tag, text_field};

/// More marks than this in one file would tell nothing more.
const MOST_MARKS: usize = 500;

/// What the panel has been asked to show.
pub enum SourceTarget {
    /// By the name that a problem's place gives it.
    File(String),
    /// By its path in the user's pack.
    OwnFile(String),
    Place(Place),
}

#[derive(Default)]
pub struct SourcePanel {
    current: Option<String>,
    destination: Option<SourceTarget>,
    /// Each with the load whose text it last took on.
    editors: HashMap<String, (SourceEditor, u64)>,
    vocabulary: (Arc<str>, Vocabulary),
    sought: String,
    is_missing: bool,
    wants_search: bool,
    /// The user has tried to type in a file that is not theirs.
    was_refused: bool,
}

impl SourcePanel {
    pub fn go_to(&mut self, destination: SourceTarget) {
        (self.destination, self.was_refused) = (Some(destination), false);
    }

    pub fn focus_search(&mut self) {
        self.wants_search = true;
    }

    /// The file asked for, or else the one last shown, or else the user's own with most in it.
    fn file<'a>(&mut self, scope: Scope<'_>, snapshot: &'a Snapshot) -> Option<&'a File> {
        let is_wanted = |file: &&File| match &self.destination {
            Some(SourceTarget::File(name)) => file.name == *name,
            Some(SourceTarget::OwnFile(path)) => file.is_own && file.path == *path,
            Some(SourceTarget::Place(place)) => file.name == place.file(),
            None => false,
        };
        let wanted = snapshot.files().iter().find(is_wanted);
        if wanted.is_none() && scope.session.is_settled() {
            self.destination = None;
        }
        let last = || snapshot.files().iter().find(|file| Some(&file.name) == self.current.as_ref());
        let fullest = || snapshot.files().iter().max_by_key(|file| (file.is_own, file.text().len()));
        wanted.or_else(last).or_else(fullest)
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let Some(file) = scope.snapshot().and_then(|snapshot| self.file(scope, snapshot)) else {
            Frame::NONE.inner_margin(GAP).show(ui, |ui| ui.weak("There is no file to show."));
            return Vec::new();
        };
        self.current = Some(file.name.clone());
        if !Arc::ptr_eq(&self.vocabulary.0, &scope.state.stubs) {
            self.vocabulary = (scope.state.stubs.clone(), Vocabulary::of_stubs(&scope.state.stubs));
        }
        let fresh = || (SourceEditor::new(&file.name, file.text()), scope.state.loads);
        let (mut editor, mut load) = self.editors.remove(&file.name).unwrap_or_else(fresh);
        // Until the session has caught up, the editor's text is the newer.
        if scope.session.is_settled() && std::mem::replace(&mut load, scope.state.loads) != scope.state.loads {
            editor.set_text(file.text());
        }
        if let Some(SourceTarget::Place(place)) = self.destination.take_if(|_| scope.session.is_settled()) {
            editor.go_to(place.line().saturating_sub(1), place.excerpt().1);
            ui.memory_mut(|memory| memory.request_focus(editor.id()));
        }
        let bar = Frame::NONE.inner_margin(vec2(GAP, GAP / 2.0));
        let mut commands = bar.show(ui, |ui| self.bar(ui, scope, file, &mut editor)).inner;
        let marks = marks(scope, file, &editor, Palette::of(ui));
        let typing =
            editor.show(ui, Surroundings { marks: &marks, vocabulary: &self.vocabulary.1, is_writable: file.is_own });
        self.was_refused |= typing.was_refused;
        if typing.has_changed {
            commands.push(Command::Edit(Edit::Type {
                path: file.path.clone(),
                text: editor.text().into(),
                joins: false,
            }));
        }
        self.editors.insert(file.name.clone(), (editor, load));
        commands
    }

    fn bar(&mut self, ui: &mut Ui, scope: Scope<'_>, file: &File, editor: &mut SourceEditor) -> Vec<Command> {
        let (palette, mut commands) = (Palette::of(ui), Vec::new());
        ui.horizontal(|ui| {
            commands.extend(file_picker(ui, scope, file));
            if !file.is_own {
                tag(ui, "read-only", palette.faint);
            } else if scope.state.unsaved().iter().any(|unsaved| unsaved.path == file.path) {
                commands.extend(ui.add(main_button(ui, "Save file")).clicked().then_some(MenuAction::Save.into()));
                let discard = ui.button("Discard").on_hover_text("Go back to what is on the disk");
                commands.extend(discard.clicked().then(|| Command::Resolve(file.path.clone(), Keep::Theirs)));
            }
            from_right(ui, |ui| self.search(ui, editor));
        });
        if self.was_refused && !file.is_own {
            let advice = format!(
                "This file belongs to {}. Change its entries in the Inspector, and your mod keeps the changes.",
                file.pack
            );
            ui.colored_label(palette.warning, advice);
        }
        commands
    }

    fn search(&mut self, ui: &mut Ui, editor: &mut SourceEditor) {
        let size = vec2(ui.available_width().min(22.0 * GAP), ui.available_height());
        let field = ui.allocate_ui(size, |ui| text_field(ui, &mut self.sought, "Find in this file")).inner;
        let is_again = is_entered(ui, &field);
        if field.changed() || is_again {
            self.is_missing = !editor.find(&self.sought, is_again);
        }
        if std::mem::take(&mut self.wants_search) || is_again {
            field.request_focus();
        }
        if self.is_missing {
            tag(ui, "not found", Palette::of(ui).warning);
        }
    }
}

fn file_picker(ui: &mut Ui, scope: Scope<'_>, file: &File) -> Option<Command> {
    let button = opener(ui, "Choose a file", Some(&scope.short_name(&file.name)), LIST_WIDTH);
    let choices = || {
        let mut files: Vec<&File> = scope.snapshot().into_iter().flat_map(Snapshot::files).collect();
        files.sort_by_key(|file| !file.is_own);
        files.into_iter().map(|file| PickerItem { name: file.path.clone(), note: file.pack.clone(), value: file })
    };
    picker(&button, choices).map(|file| Command::OpenFile(file.name.clone()))
}

/// A problem is marked only while its line is still as the load saw it.
fn marks(scope: Scope<'_>, file: &File, editor: &SourceEditor, palette: &Palette) -> Vec<Mark> {
    let mark = |(problem, _): (&Diagnostic, _)| {
        let place = problem.place.as_ref().filter(|place| place.file() == file.name)?;
        let (line, (text, bytes)) = (place.line().checked_sub(1)?, place.excerpt());
        let message =
            problem.help.as_ref().map_or(problem.message.clone(), |help| format!("{}\n{help}", problem.message));
        (editor.line(line) == text).then(|| Mark { line, bytes, colour: palette.of_problem(problem), message })
    };
    scope.state.problems().filter_map(mark).take(MOST_MARKS).collect()
}
