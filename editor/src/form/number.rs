//! Sliders, and the row of toggles for a few small numbers.

use std::ops::RangeInclusive;

use authoring::{Control, Field};
use eframe::egui::{Align, Button, DragValue, Id, Layout, Slider, SliderClamping, Ui, vec2};
use serde_json::Value as Json;

use super::{Input, Slot, from_right};
use crate::theme::{GAP, ICON_SIZE, NUMBER_WIDTH};

/// A range no wider than this is the slider's too. A wider one would leave the usual values in a corner.
const WIDEST_WHOLE_RANGE: f64 = 20.0;
const MOST_TOGGLES: f64 = 8.0;
/// Packs keep ten-thousandths.
const FINENESS: f64 = 10_000.0;

#[derive(Clone, Copy)]
pub struct Scale {
    pub is_whole: bool,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

/// How one number is drawn.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub id: Id,
    /// What a screen reader calls it.
    pub name: &'a str,
    /// What is written before it, and after it.
    pub affixes: [&'a str; 2],
    /// Of its box.
    pub width: f32,
    /// Dragging moves it by no less than this. Any number can still be typed.
    pub least_step: f64,
}

pub fn to_json(number: f64, is_whole: bool) -> Json {
    let number = if is_whole { (number + 0.5).floor() } else { (number * FINENESS).round() / FINENESS };
    if number.fract() == 0.0 { (number as i64).into() } else { number.into() }
}

fn singular(unit: &str) -> &str {
    unit.strip_suffix("es").filter(|stem| stem.ends_with('x')).or(unit.strip_suffix('s')).unwrap_or(unit)
}

impl Scale {
    fn limits(self) -> RangeInclusive<f64> {
        self.min.unwrap_or(f64::NEG_INFINITY)..=self.max.unwrap_or(f64::INFINITY)
    }

    fn clamp(self, number: f64) -> f64 {
        number.min(*self.limits().end()).max(*self.limits().start())
    }

    /// What the slider spans: all that its `peers` have and a little more, or else round figures with room either side
    /// of the value.
    fn reach(self, number: f64, peers: Option<[f64; 2]>) -> [f64; 2] {
        if let Some((min, max)) = self.min.zip(self.max).filter(|(min, max)| max - min <= WIDEST_WHOLE_RANGE) {
            return [min, max];
        }
        if let Some([least, most]) = peers.map(|[least, most]| [least.min(number), most.max(number)]) {
            let room = ((most - least) / 4.0).ceil();
            return [self.clamp(if least < 0.0 { least.floor() - room } else { 0.0 }), self.clamp(most.ceil() + room)];
        }
        let least = if self.is_whole || number.fract() == 0.0 { 10.0 } else { 3.0 };
        let wanted = (number.abs() * 1.5).max(least);
        let power = 10_f64.powf(wanted.log10().floor());
        let round = [power, 3.0 * power].into_iter().find(|&round| round >= wanted).unwrap_or(10.0 * power);
        [self.clamp(if number < 10.0 { -round } else { 0.0 }), self.clamp(round)]
    }

    fn step(self, [low, high]: [f64; 2]) -> f64 {
        let step = 10_f64.powf(((high - low).max(0.1) / 30.0).log10().floor());
        match high - low {
            _ if self.is_whole => step.max(1.0),
            15.0..=100.0 => 0.5,
            _ => step,
        }
    }

    pub fn show(self, ui: &mut Ui, slot: Slot<'_>, unit: Option<&str>) -> Option<Input> {
        let Some(before) = slot.value().and_then(Json::as_f64) else {
            let unset = ui.add(Button::new("not set").small()).accessible_name(slot.name);
            let is_wanted = unset.on_hover_text("Click to give it a value").clicked();
            return is_wanted.then(|| Input::Set(to_json(self.clamp(1.0), self.is_whole)));
        };
        let look = Look {
            id: ui.make_persistent_id(&slot.field.id),
            name: slot.name,
            affixes: [
                "",
                &unit.map(|unit| format!(" {}", if before == 1.0 { singular(unit) } else { unit })).unwrap_or_default(),
            ],
            width: if slot.is_cramped { ui.available_width() } else { NUMBER_WIDTH },
            least_step: 0.0,
        };
        from_right(ui, |ui| self.slide_among(ui, before, look, slot.field.peers)).map(Input::Drag)
    }

    /// A box to type in and, in the width that is left, a slider. Gives the number if it has been changed.
    pub fn slide(self, ui: &mut Ui, before: f64, look: Look<'_>) -> Option<Json> {
        self.slide_among(ui, before, look, None)
    }

    fn slide_among(self, ui: &mut Ui, before: f64, look: Look<'_>, peers: Option<[f64; 2]>) -> Option<Json> {
        // The slider keeps its span until the value leaves it or is let go at its end.
        let (id, [prefix, suffix]) = (look.id.with("reach"), look.affixes.map(str::to_owned));
        let is_held = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
        let kept = ui.data(|data| data.get_temp::<[f64; 2]>(id));
        let reach = kept.filter(|&[low, high]| is_held || (low <= before && before < high));
        let reach @ [low, high] = reach.unwrap_or_else(|| self.reach(before, peers));
        ui.data_mut(|data| data.insert_temp(id, reach));

        let (mut typed, mut slid, step) = (before, before, self.step(reach).max(look.least_step));
        let figure = DragValue::new(&mut typed).range(self.limits()).clamp_existing_to_range(false).speed(step / 4.0);
        let figure =
            figure.prefix(prefix).suffix(suffix).custom_formatter(|number, _| to_json(number, false).to_string());
        let figure = figure.max_decimals(if self.is_whole { 0 } else { 4 }).min_size(vec2(look.width, 0.0));
        let is_dragged = ui.add(figure).accessible_name(look.name).dragged();
        if low < high && ui.available_width() > 3.0 * GAP {
            ui.spacing_mut().slider_width = ui.available_width();
            let slider = Slider::new(&mut slid, low..=high).show_value(false).clamping(SliderClamping::Never);
            ui.add(slider.drag_value_speed(step).smart_aim(false)).accessible_name(look.name);
        }
        let stepped = |number: f64| self.clamp((number / step).round() * step);
        let after = match slid == before {
            true if is_dragged && typed != before && look.least_step > 0.0 => stepped(typed),
            true => typed,
            false => stepped(slid),
        };
        Some(to_json(after, self.is_whole)).filter(|after| *after != to_json(before, self.is_whole))
    }
}

/// The numbers that a list may hold, if they are few and it holds none twice.
fn members(field: &Field) -> Option<RangeInclusive<i64>> {
    let Control::List { min: fewest, max: most, item } = &field.control else { return None };
    let Control::Number { is_whole: true, min: Some(min), max: Some(max), .. } = **item else { return None };
    let items = field.value.as_ref()?.as_array().filter(|items| items.len() as f64 <= MOST_TOGGLES)?;
    let is_single = |item: &Json| items.iter().filter(|other| *other == item).count() == 1;
    (Some(fewest) != most.as_ref() && max - min < MOST_TOGGLES && items.iter().all(is_single))
        .then_some(min as i64..=max as i64)
}

pub fn is_set_of_numbers(field: &Field) -> bool {
    members(field).is_some()
}

pub fn set(ui: &mut Ui, slot: Slot<'_>) -> Option<Input> {
    let (members, items) = (members(slot.field)?, slot.value()?.as_array()?);
    let toggles = |ui: &mut Ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) = (2.0, vec2(GAP / 2.0, 1.0));
        let is_clicked = |number: &i64| {
            let toggle = Button::new(number.to_string()).selected(items.contains(&(*number).into()));
            ui.add(toggle.min_size(vec2(ICON_SIZE, 0.0))).accessible_name(format!("{} {number}", slot.name)).clicked()
        };
        members.filter(is_clicked).reduce(|first, _| first)
    };
    let clicked = ui.with_layout(Layout::left_to_right(Align::Center), toggles).inner?;
    let mut numbers: Vec<i64> = items.iter().filter_map(Json::as_i64).filter(|&number| number != clicked).collect();
    if numbers.len() == items.len() {
        numbers.insert(numbers.iter().take_while(|&&number| number < clicked).count(), clicked);
    }
    Some(Input::Set(numbers.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slider_spans_a_small_range_whole_and_otherwise_the_neighbourhood_of_its_value() {
        let scale = |min, max| Scale { is_whole: true, min, max };
        assert_eq!(scale(Some(0.0), Some(6.0)).reach(2.0, None), [0.0, 6.0]);
        assert_eq!(scale(Some(1.0), Some(1000.0)).reach(12.0, None), [1.0, 30.0]);
        assert_eq!(scale(None, None).reach(-3.0, None), [-10.0, 10.0]);
    }

    #[test]
    fn a_slider_spans_its_peers_and_a_quarter_of_their_spread_more() {
        let scale = Scale { is_whole: true, min: Some(0.0), max: Some(1000.0) };
        assert_eq!([0.0, 170.0].map(|own| scale.reach(own, Some([10.0, 90.0]))), [[0.0, 113.0], [0.0, 210.0]]);
    }

    #[test]
    fn one_of_a_unit_is_singular() {
        assert_eq!(["cells", "hexes", "hexsides", "power"].map(singular), ["cell", "hex", "hexside", "power"]);
    }

    #[test]
    fn a_figure_is_written_without_the_dust_of_floating_point() {
        assert_eq!([to_json(0.1 + 0.2, false), to_json(3.0, false)].map(|json| json.to_string()), ["0.3", "3"]);
    }
}
