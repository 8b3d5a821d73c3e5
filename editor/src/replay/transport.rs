//! Where in a recording the viewer is, and the controls that move it.

use eframe::egui::{
    Align2, Button, ComboBox, Key, Modifiers, Rect, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::open_replay::OpenReplay;
use crate::theme::{CORNER, GAP, MAP_FONT, Palette};
use crate::words::{phrase, tr};

const PACES: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
/// In seconds at the normal pace: the least that a moment is shown for.
const REST: f32 = 0.2;
const BUTTON: Vec2 = vec2(30.0, 24.0);
/// In points. Turns that are nearer together than this are not all numbered.
const NUMERAL_ROOM: f32 = 24.0;

#[derive(Clone, Copy, PartialEq)]
enum Seek {
    Start,
    TurnBack,
    Back,
    PlayOrPause,
    On,
    TurnOn,
    End,
}

/// Each with its name and its key.
const MOVES: [(Seek, &str, Key); 7] = [
    (Seek::Start, phrase("To the start"), Key::Home),
    (Seek::TurnBack, phrase("Back a turn"), Key::PageUp),
    (Seek::Back, phrase("Step back"), Key::ArrowLeft),
    (Seek::PlayOrPause, phrase("Play the recording"), Key::Space),
    (Seek::On, phrase("Step on"), Key::ArrowRight),
    (Seek::TurnOn, phrase("On a turn"), Key::PageDown),
    (Seek::End, phrase("To the end"), Key::End),
];

pub struct Transport {
    /// The place among the replay's moments.
    pub moment: usize,
    /// Whether it came from the moment before, so that there is something to animate.
    pub has_stepped_on: bool,
    pub is_playing: bool,
    pub pace: f32,
    /// For how long this moment has been shown, in seconds at the normal pace.
    shown: f32,
}

impl Default for Transport {
    fn default() -> Self {
        Self { moment: 0, has_stepped_on: false, is_playing: false, pace: 1.0, shown: 0.0 }
    }
}

impl Transport {
    pub fn seek(&mut self, replay: &OpenReplay, moment: usize) {
        let moment = moment.min(replay.last());
        if moment != self.moment {
            (self.has_stepped_on, self.moment, self.shown) = (moment == self.moment + 1, moment, 0.0);
        }
    }

    /// Moves on, if it is playing and the last moment has been seen.
    pub fn tick(&mut self, ui: &Ui, replay: &OpenReplay, is_animating: bool) {
        self.is_playing &= self.moment < replay.last();
        if self.is_playing {
            self.shown += ui.input(|input| input.stable_dt).min(0.25) * self.pace;
            if !is_animating && self.shown >= REST {
                self.seek(replay, self.moment + 1);
            }
            ui.ctx().request_repaint();
        }
    }

    fn make(&mut self, replay: &OpenReplay, given: Seek) {
        let (now, starts) = (self.moment, || replay.turns.iter().map(|(_, start)| *start));
        self.is_playing = given == Seek::PlayOrPause && !self.is_playing;
        let moment = match given {
            Seek::Start => 0,
            Seek::TurnBack => starts().rfind(|&start| start < now).unwrap_or(0),
            Seek::Back => now.saturating_sub(1),
            Seek::PlayOrPause if self.is_playing && now == replay.last() => 0,
            Seek::PlayOrPause => now,
            Seek::On => now + 1,
            Seek::TurnOn => starts().find(|&start| start > now).unwrap_or(replay.last()),
            Seek::End => replay.last(),
        };
        self.seek(replay, moment);
    }

    pub fn take_keys(&mut self, ui: &Ui, replay: &OpenReplay) {
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        for (given, _, key) in MOVES {
            (0..presses(key)).for_each(|_| self.make(replay, given));
        }
        let place = PACES.iter().position(|&pace| pace == self.pace).unwrap_or(0);
        let place = (place + presses(Key::CloseBracket)).saturating_sub(presses(Key::OpenBracket));
        self.pace = PACES.get(place).copied().unwrap_or(self.pace);
    }

    pub fn show(&mut self, ui: &mut Ui, replay: &OpenReplay) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            MOVES.into_iter().for_each(|(given, name, key)| self.button(ui, replay, given, name, key));
            ui.add_space(GAP / 2.0);
            let list = ComboBox::from_id_salt("pace").width(7.0 * GAP).selected_text(format!("{}×", self.pace));
            let choices = |ui: &mut Ui| PACES.map(|pace| ui.selectable_value(&mut self.pace, pace, format!("{pace}×")));
            list.show_ui(ui, choices).response.accessible_name(tr("Replay speed")).on_hover_text(tr("Speed: [ and ]"));
            ui.add_space(GAP);
            self.scrubber(ui, replay);
        });
    }

    fn button(&mut self, ui: &mut Ui, replay: &OpenReplay, given: Seek, name: &'static str, key: Key) {
        let (palette, is_main) = (Palette::of(ui), given == Seek::PlayOrPause);
        let name = tr(if is_main && self.is_playing { phrase("Pause the recording") } else { name });
        let button = if is_main { Button::new("").fill(palette.tinted(palette.info, 0.4)) } else { Button::new("") };
        let response =
            ui.add(button.min_size(BUTTON * vec2(if is_main { 1.6 } else { 1.0 }, 1.0))).accessible_name(&name);
        // The middles of its arrowheads and of its bars, for a move forward.
        let (heads, bars): (&[f32], &[f32]) = match given {
            Seek::PlayOrPause if self.is_playing => (&[], &[-2.5, 2.5]),
            Seek::PlayOrPause => (&[0.5], &[]),
            Seek::Back | Seek::On => (&[2.5], &[-4.0]),
            Seek::TurnBack | Seek::TurnOn => (&[-3.5, 3.5], &[]),
            Seek::Start | Seek::End => (&[-2.0], &[3.5]),
        };
        let way = if matches!(given, Seek::Start | Seek::TurnBack | Seek::Back) { -1.0 } else { 1.0 };
        let at = |x: f32, y: f32| response.rect.center() + vec2(x, y) * way;
        let head = |&x: &f32| {
            Shape::convex_polygon(
                vec![at(x - 3.5, -5.0), at(x + 4.0, 0.0), at(x - 3.5, 5.0)],
                palette.strong,
                Stroke::NONE,
            )
        };
        let bar = |&x: &f32| Shape::line_segment([at(x, -5.0), at(x, 5.0)], Stroke::new(2.5, palette.strong));
        ui.painter().extend(heads.iter().map(head).chain(bars.iter().map(bar)));
        if response.on_hover_text(format!("{name} ({})", key.name())).clicked() {
            self.make(replay, given);
        }
    }

    /// A bar for the whole battle, with a mark at the start of each turn.
    fn scrubber(&mut self, ui: &mut Ui, replay: &OpenReplay) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), BUTTON.y + GAP), Sense::CLICK | Sense::DRAG);
        let (palette, last) = (Palette::of(ui), replay.last().max(1) as f32);
        let track = Rect::from_min_size(rect.min + vec2(GAP, GAP), vec2((rect.width() - 2.0 * GAP).max(1.0), 6.0));
        if let Some(pointer) = response.interact_pointer_pos() {
            self.is_playing = false;
            self.seek(replay, ((pointer.x - track.left()) / track.width() * last).round().max(0.0) as usize);
        }
        response.widget_info(|| WidgetInfo::slider(true, self.moment as f64, tr("Moment")));
        let (painter, x) = (ui.painter(), |moment: usize| track.left() + track.width() * moment as f32 / last);
        painter.rect_filled(track, CORNER, palette.line);
        painter.rect_filled(track.with_max_x(x(self.moment)), CORNER, palette.info);
        let mut free = f32::NEG_INFINITY;
        for &(turn, start) in &replay.turns {
            if x(start) >= free {
                free = x(start) + NUMERAL_ROOM;
                painter.vline(x(start), track.y_range().expand(2.0), Stroke::new(1.0, palette.faint));
                painter.text(pos2(x(start), track.bottom() + 3.0), Align2::CENTER_TOP, turn, MAP_FONT, palette.faint);
            }
        }
        painter.circle(pos2(x(self.moment), track.center().y), 7.0, palette.strong, Stroke::new(1.0, palette.panel));
    }
}
