//! The top of the inspector, and what it shows when there is no form.

use authoring::{EntryId, Listed};
use eframe::egui::{Label, RichText, Role, Sense, Ui, Vec2, WidgetInfo};

use crate::art;
use crate::command::{Command, MenuAction, Verb};
use crate::scope::Scope;
use crate::theme::{GAP, HEADING_FONT, Palette, THUMBNAIL_SIZE};
use crate::widgets::{Icon, heading, in_words, main_button};

pub fn show(ui: &mut Ui, scope: Scope<'_>, entry: &EntryId, previous: Option<&EntryId>) -> Vec<Command> {
    let (listed, mut commands) = (scope.listed(entry), Vec::new());
    let title = scope.title(entry);
    let flaw = ui.horizontal(|ui| {
        if let Some(previous) = previous
            && Icon::Back.button(ui, &format!("Back to {}", scope.title(previous))).clicked()
        {
            commands.push(Command::inspect(previous));
        }
        let flaw = thumbnail(ui, scope, entry);
        ui.vertical(|ui| {
            ui.add(Label::new(RichText::new(title).font(HEADING_FONT).strong()).truncate());
            let (noun, pack) =
                (scope.noun(&entry.kind), listed.zip(scope.snapshot()).map(|(it, packs)| packs.pack_title(&it.pack)));
            let id = format!("{noun} {}", entry.id);
            let subtitle = match pack {
                _ if *entry == EntryId::rules() => "The figures that the whole game runs on".into(),
                Some(pack) if !scope.settings.shows_ids => format!("{}, {pack}", in_words(&noun)),
                _ => id.clone(),
            };
            ui.add(Label::new(RichText::new(subtitle).weak()).truncate()).accessible_name(&id).on_hover_text(id);
        });
        flaw
    });
    if let Some(flaw) = flaw.inner {
        ui.colored_label(Palette::of(ui).error, format!("Its picture cannot be drawn: {flaw}"));
    }
    if let Some(listed) = listed.filter(|listed| !listed.is_deleted) {
        ui.add_space(GAP / 4.0);
        ui.horizontal_wrapped(|ui| commands.extend(verbs(ui, scope, entry)));
        ownership(ui, scope, listed);
    }
    ui.add_space(GAP / 2.0);
    commands
}

/// Gives why there is none to draw, if the entry names one.
fn thumbnail(ui: &mut Ui, scope: Scope<'_>, entry: &EntryId) -> Option<String> {
    let snapshot = scope.snapshot()?;
    let file = snapshot.value(entry, &[art::FIELD.into()])?;
    let picture = scope.gallery.get(ui.ctx(), snapshot, file.as_str()?)?;
    let draw = |picture: art::Picture| {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(THUMBNAIL_SIZE), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Its picture"));
        picture.paint(ui.painter(), art::Pose::upright(rect.center(), THUMBNAIL_SIZE), Palette::of(ui).info);
    };
    picture.map(draw).err()
}

fn verbs(ui: &mut Ui, scope: Scope<'_>, entry: &EntryId) -> Option<Command> {
    let mut command = None;
    if Verb::Try.suits(scope, entry) {
        let palette = Palette::of(ui);
        let fill = palette.tinted(palette.info, 0.4);
        command = MenuAction::OnSelected(Verb::Try).styled_button(ui, scope, |button| button.fill(fill));
    }
    for verb in [Verb::Build, Verb::Paint, Verb::Plan, Verb::Design, Verb::Measure]
        .into_iter()
        .filter(|verb| verb.suits(scope, entry))
    {
        command = MenuAction::OnSelected(verb).button(ui, scope).or(command);
    }
    if !Verb::Try.suits(scope, entry) {
        command = MenuAction::OnSelected(Verb::Derive).button(ui, scope).or(command);
    }
    let more = ui.menu_button("More…", |ui| Verb::menu(ui, scope, entry)).inner.flatten();
    let table = Icon::Table.button(ui, "Compare in a table").clicked();
    more.or(command).or(table.then(|| Command::Tabulate(entry.kind.clone())))
}

fn ownership(ui: &mut Ui, scope: Scope<'_>, listed: &Listed) {
    let note = match scope.state.own() {
        _ if listed.is_own => return,
        Some(_) => "Your changes go into your mod; the original is untouched.".to_owned(),
        None => "Change anything, and a mod is started for you to hold it.".into(),
    };
    ui.add(Label::new(RichText::new(note).small().weak()).truncate());
}

/// Why the selected entry has no form.
pub fn absence(ui: &mut Ui, scope: Scope<'_>, entry: &EntryId) -> Option<Command> {
    if scope.listed(entry).is_some_and(|listed| listed.is_deleted) {
        ui.label("Your mod deletes this.");
        return ui.button("Bring it back").clicked().then(|| Command::OnEntry(Verb::Revert, entry.clone()));
    }
    ui.weak(match scope.state.is_broken() {
        true => "This cannot be read just now. See Problems.",
        false => "This is not in the packs any more.",
    });
    None
}

pub fn welcome(ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
    heading(ui, "Change the game while it plays");
    ui.add_space(GAP / 2.0);
    for step in [
        "1.  Click a piece on the map, or anything in Content.",
        "2.  Drag one of its sliders here. The battle takes the change at once.",
        "3.  To make something new, press + beside its kind in Content, and then Try in battle.",
    ] {
        ui.label(step);
        ui.add_space(GAP / 2.0);
    }
    let [undo, search] = [MenuAction::Undo, MenuAction::Palette].map(|action| action.keys(ui.ctx()));
    ui.weak(format!("Changes are saved as you make them. {undo} takes one back, and {search} finds anything."));
    ui.add_space(GAP);
    let offers = [
        ("Make something new…", MenuAction::NewEntry),
        ("Make a faction…", MenuAction::NewFaction),
        ("Invent a rule…", MenuAction::NewSpecial),
        ("Paint a new map…", MenuAction::NewMap),
        ("Start a campaign…", MenuAction::NewCampaign),
    ];
    let is_clicked =
        |(name, _): &(&str, _)| ui.add_enabled(scope.snapshot().is_some(), main_button(ui, *name)).clicked();
    offers.into_iter().filter(is_clicked).reduce(|first, _| first).map(|(_, action)| action.into())
}
