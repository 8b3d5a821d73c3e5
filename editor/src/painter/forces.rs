//! The sides, what each has bought, and the tray of pieces that have no place yet.

use authoring::kinds::{FACTIONS, FLEETS};
use authoring::{EntryId, Sketch, StartingPiece, StartingSide, Trade};
use content::diagnostic::counted;
use eframe::egui::{Button, Frame, Label, Panel, Rect, Response, RichText, ScrollArea, Sense, Ui, Vec2, vec2};

use super::pieces::{Chosen, Hand};
use super::{Painting, is_own, own_colour};
use crate::board::{self, Mark};
use crate::form::{entry_choices, from_right};
use crate::scope::Scope;
use crate::theme::{GAP, ICON_SIZE, Palette, ROW_HEIGHT};
use crate::widgets::{Icon, ListRow, PickerItem, Query, in_words, opener, picker, text_field};

/// The tray scrolls past so many rows.
const MOST_IN_TRAY: usize = 6;

#[derive(Default)]
pub struct ForcesPage {
    /// Whose forces are listed.
    pub(super) side: usize,
    pub(super) hand: Option<Hand>,
    /// For so many frames more, what is in hand has been dragged from a list and let go.
    pub(super) falling: u8,
    pub(super) selected: Option<Chosen>,
    pub(super) is_dragging: bool,
    /// What the list of types is searched for.
    typed: String,
}

/// A row with a piece's picture, which can be clicked or dragged to the map.
fn piece_row(
    ui: &mut Ui,
    scope: Scope<'_>,
    painting: &Painting,
    (side, kind): (usize, &str),
    row: ListRow<'_>,
) -> Response {
    let response = ListRow { margins: [ROW_HEIGHT + GAP / 2.0, row.margins[1]], ..row }.show(ui);
    let square = Rect::from_min_size(response.rect.min + vec2(2.0, 0.0), Vec2::splat(ROW_HEIGHT));
    board::portrait(ui, scope, &painting.view, &painting.sketch.model(side, kind), square);
    response.interact(Sense::drag())
}

impl ForcesPage {
    pub fn is_dragging(&self) -> bool {
        self.is_dragging
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting) {
        ui.spacing_mut().item_spacing.y = 2.0;
        self.side = self.side.min(painting.sketch.sides().len().saturating_sub(1));
        self.sides(ui, scope, painting);
        let Some(side_info) = painting.sketch.sides().get(self.side).cloned() else { return };
        ui.add_space(GAP / 2.0);
        self.faction(ui, scope, painting, &side_info);
        self.team(ui, painting);
        legality(ui, &side_info);
        ui.separator();
        ui.strong("Pick one and click the map, or press +");
        text_field(ui, &mut self.typed, "Search the pieces");
        self.market(ui, scope, painting);
    }

    fn sides(&mut self, ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting) {
        let count = painting.sketch.sides().len();
        for (side, side_info) in painting.sketch.sides().to_vec().iter().enumerate() {
            let carried =
                painting.sketch.carried().filter(|carried| carried.side == side && !carried.figures.is_empty());
            let points = counted(painting.sketch.points(side) + carried.map_or(0, |carried| carried.points), "point");
            let note = carried.map_or(points.clone(), |it| format!("{points}, with {} carried over", it.figures.len()));
            let palette = Palette::of(ui);
            let colour = Some(board::colour_of(scope, &painting.view, side, palette));
            let (margins, is_selected) = ([0.0, if count > 2 { ICON_SIZE } else { GAP }], side == self.side);
            let note_colour = Some(palette.text);
            let row =
                ListRow { name: &side_info.name, note: &note, colour, note_colour, margins, is_selected }.show(ui);
            let corner = row.rect.with_min_x(row.rect.right() - ICON_SIZE);
            if count > 2 && Icon::Remove.button_at(ui, corner, &format!("Remove the side {}", side_info.name)).clicked()
            {
                painting.change("Remove a side", |sketch| sketch.remove_side(side));
            } else if row.clicked() {
                (self.side, self.hand) = (side, None);
            }
        }
        if count < battle::MOST_SIDES
            && let Some(faction) = picker(&ui.small_button("Add a side…"), || entry_choices(scope, FACTIONS, false))
            && painting.change("Add a side", |sketch| sketch.add_side(&faction)).is_some()
        {
            (self.side, self.hand) = (count, None);
        }
    }

    fn faction(&mut self, ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting, side_info: &StartingSide) {
        let side = self.side;
        ui.horizontal(|ui| {
            ui.label("Faction");
            from_right(ui, |ui| {
                let list = painting.sketch.has_fleet_lists().then(|| ui.button("Stock fleet…"));
                let list =
                    list.map(|button| button.on_hover_text("Replace all this side's ships with a ready-made list"));
                if let Some(fleet) = list.and_then(|button| picker(&button, || entry_choices(scope, FLEETS, false))) {
                    painting.change("Take a fleet", |sketch| sketch.adopt_fleet(side, &EntryId::new(FLEETS, &fleet)));
                    self.hand = None;
                }
                let current =
                    Some(&side_info.likeness.id).filter(|id| !id.is_empty()).map(|id| scope.title_of(FACTIONS, id));
                let button = opener(ui, "Choose a faction", current.as_deref(), ui.available_width());
                if let Some(faction) = picker(&button, || entry_choices(scope, FACTIONS, false)) {
                    let words =
                        |lost| format!("The new faction has nothing like {lost} of the pieces, so they have gone.");
                    painting.change_mostly("Change a faction", |sketch| {
                        Ok(Some(sketch.set_faction(side, &faction)?).filter(|lost| *lost > 0).map(words))
                    });
                    self.hand = None;
                }
            });
        });
    }

    fn team(&self, ui: &mut Ui, painting: &mut Painting) {
        const NONE: &str = "No team";
        let choices = |sketch: &Sketch| {
            let members = |team: &str| {
                let sides = sketch.sides().iter().enumerate().filter(|(side, _)| sketch.team(*side) == Some(team));
                let names: Vec<&str> = sides.map(|(_, side_info)| side_info.name.as_str()).collect();
                if names.is_empty() { "a new team".to_owned() } else { names.join(", ") }
            };
            let item = |team: String| PickerItem { name: in_words(&team), note: members(&team), value: Some(team) };
            let none = PickerItem { name: NONE.into(), note: "everyone's enemy".into(), value: None };
            [none].into_iter().chain(sketch.teams_on_offer().into_iter().map(item)).collect::<Vec<_>>()
        };
        ui.horizontal(|ui| {
            ui.label("Team");
            let current = painting.sketch.team(self.side).map_or(NONE.into(), in_words);
            let button = opener(ui, "Choose a team", Some(&current), ui.available_width());
            if let Some(team) = picker(&button, || choices(&painting.sketch).into_iter()) {
                painting.change("Change a team", |sketch| sketch.set_team(self.side, team.as_deref()));
            }
        });
    }

    /// Takes up what a row stands for, when it is clicked or dragged.
    fn take_up(&mut self, row: &Response, hand: Hand) {
        if row.drag_started() || row.clicked() {
            self.hand = Some(hand).filter(|hand| !row.clicked() || self.hand.as_ref() != Some(hand));
            self.selected = None;
        }
        if row.drag_stopped() {
            self.falling = 2;
        }
    }

    fn market(&mut self, ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting) {
        let (side, mut deal) = (self.side, None);
        let (query, mut trades) = (Query::new(&self.typed), painting.sketch.trades(side));
        trades.retain(|trade| query.matches(&[&trade.stock.name, &trade.stock.class]));
        trades.sort_by_key(|trade| !is_own(scope, trade.stock.id()));
        for Trade { stock, count } in trades {
            let (hand, note) = (Hand::New(stock.id().to_owned()), format!("{} pt", stock.points));
            let (is_selected, margins) = (self.hand.as_ref() == Some(&hand), [0.0, 3.5 * ROW_HEIGHT]);
            let row = ListRow {
                name: &stock.name,
                note: &note,
                is_selected,
                margins,
                colour: own_colour(ui, scope, stock.id()),
                ..ListRow::default()
            };
            let row = piece_row(ui, scope, painting, (side, stock.id()), row);
            self.take_up(&row, hand);
            let slot = |place: f32| {
                let centre = row.rect.right_center() - vec2(ROW_HEIGHT * place + GAP / 2.0, 0.0);
                Rect::from_center_size(centre, vec2(ROW_HEIGHT, ROW_HEIGHT - 2.0))
            };
            if count > 0 {
                ui.place(slot(1.5), Label::new(RichText::new(count.to_string()).strong()));
                let fewer = ui.place(slot(2.5), Button::new("−").small().frame(false));
                if fewer.accessible_name(format!("One {} fewer", stock.name)).clicked() {
                    deal = Some((stock.id().to_owned(), false));
                }
            }
            if Icon::Add.button_at(ui, slot(0.5), &format!("One more {}", stock.name)).clicked() {
                deal = Some((stock.id().to_owned(), true));
            }
        }
        match deal {
            Some((kind, true)) => painting.change(&painting.label("Add", &kind), |sketch| sketch.buy(side, &kind)),
            Some((kind, false)) => painting.change(&painting.label("Remove", &kind), |sketch| sketch.sell(side, &kind)),
            None => None,
        };
    }

    /// At the foot of the page, where no long roster hides it.
    pub fn tray(&mut self, ui: &mut Ui, scope: Scope<'_>, painting: &Painting) {
        let mut loose: Vec<(&StartingPiece, usize)> = Vec::new();
        for figure in painting.sketch.figures().iter().filter(|figure| figure.side == self.side && !figure.is_placed) {
            match loose.iter_mut().find(|(other, _)| other.kind == figure.kind) {
                Some((_, count)) => *count += 1,
                None => loose.push((figure, 1)),
            }
        }
        let list = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for &(figure, count) in &loose {
                let hand = Hand::Loose(figure.kind.clone());
                let name = format!("{} × {count}", painting.sketch.model(figure.side, &figure.kind).name);
                let row = ListRow { name: &name, is_selected: self.hand.as_ref() == Some(&hand), ..ListRow::default() };
                let row = piece_row(ui, scope, painting, (figure.side, &figure.kind), row);
                self.take_up(&row, hand);
            }
        };
        let height = (2.4 + loose.len().min(MOST_IN_TRAY) as f32) * ROW_HEIGHT;
        let frame = Frame::NONE.inner_margin(vec2(0.0, GAP / 2.0));
        Panel::bottom("tray").frame(frame).resizable(false).exact_size(height).show(ui, |ui| {
            ui.strong("Tray: not placed yet");
            let words = match loose.is_empty() {
                true => "Every piece of this side has its place.",
                false => "Drag them to the map, or the game deploys them.",
            };
            ui.label(RichText::new(words).small().weak());
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, list);
        });
    }
}

/// The roster that a campaign brings, where it would start.
pub fn carried_marks(ui: &Ui, scope: Scope<'_>, painting: &Painting) -> Vec<Mark> {
    let Some(carried) = painting.sketch.carried() else { return Vec::new() };
    let colour = board::colour_of(scope, &painting.view, carried.side, Palette::of(ui));
    let cells: Vec<_> = carried.figures.iter().map(|figure| figure.at).collect();
    let label = cells.first().map(|&cell| Mark::Label { cell, text: "Carried over".into(), colour });
    let ghost = |figure: &StartingPiece| {
        Mark::Ghost(battle::view::Piece {
            at: figure.at,
            facing: figure.facing,
            ..painting.sketch.model(figure.side, &figure.kind)
        })
    };
    [Mark::Tint { cells, colour, strength: 0.25 }]
        .into_iter()
        .chain(carried.figures.iter().map(ghost))
        .chain(label)
        .collect()
}

fn legality(ui: &mut Ui, side_info: &StartingSide) {
    let palette = Palette::of(ui);
    if side_info.faults.is_empty() {
        ui.colored_label(palette.good, "This force is legal.");
    }
    for (fault, is_error) in &side_info.faults {
        ui.colored_label(if *is_error { palette.error } else { palette.warning }, format!("Not legal: {fault}."));
    }
}
