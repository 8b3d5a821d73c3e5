//! Every colour and size, by what it is for.

use battle::view::Rgb;
use content::diagnostic::Diagnostic;
use eframe::egui::{Color32, Context, FontId, Style, TextStyle, Theme, Ui, vec2};

pub const GAP: f32 = 8.0;
pub const PANEL_MARGIN: i8 = 8;
pub const CORNER: f32 = 3.0;
pub const BANNER_HEIGHT: f32 = 24.0;
pub const GAUGE_HEIGHT: f32 = 16.0;
pub const GAUGE_WIDTH: f32 = 116.0;
pub const CARD_WIDTH: f32 = 230.0;
pub const INDENT: f32 = 9.0;
pub const MAP_FONT: FontId = FontId::proportional(12.0);
pub const HEADLINE_FONT: FontId = FontId::proportional(20.0);
pub const TITLE_FONT: FontId = FontId::proportional(32.0);
pub const HEADING_FONT: FontId = FontId::proportional(17.0);
pub const CODE_FONT: FontId = FontId::monospace(13.0);
/// Of a row in a list, a form or a table.
pub const ROW_HEIGHT: f32 = 22.0;
pub const FOOTER_HEIGHT: f32 = 96.0;
pub const ICON_SIZE: f32 = 18.0;
pub const THUMBNAIL_SIZE: f32 = 44.0;
/// Of the box that a number is typed in.
pub const NUMBER_WIDTH: f32 = 58.0;
pub const COLUMN_WIDTH: f32 = 112.0;
pub const NAME_COLUMN_WIDTH: f32 = 240.0;
pub const DIALOG_WIDTH: f32 = 480.0;
pub const LIST_WIDTH: f32 = 280.0;
pub const LIST_HEIGHT: f32 = 280.0;
pub const TOOLTIP_WIDTH: f32 = 340.0;
pub const PAGE_WIDTH: f32 = 900.0;
/// On a narrower screen, such as a phone's, what would stand side by side is stacked.
pub const NARROW_WIDTH: f32 = 700.0;
/// How long the banner glows after a save, in seconds.
pub const FLASH_TIME: f32 = 1.2;

/// The colours of one theme. Good and bad news differ in their words too, never in colour alone.
pub struct Palette {
    pub text: Color32,
    pub strong: Color32,
    pub faint: Color32,
    pub panel: Color32,
    /// Behind source lines and empty gauges.
    pub well: Color32,
    pub beyond_map: Color32,
    pub map: Color32,
    pub grid: Color32,
    /// Cells that have never been seen, and the fog on those that are out of sight.
    pub unexplored: Color32,
    /// Behind words on the map.
    pub plate: Color32,
    pub shield: Color32,
    /// Where a weapon can fire, which is never the colour of where a piece can go.
    pub arc: Color32,
    pub info: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub error: Color32,
    pub fire: Color32,
    pub special: Color32,
    /// Behind what is selected.
    pub selection: Color32,
    /// Behind a card, a heading or every other row.
    pub raised: Color32,
    pub line: Color32,
    /// The sides' colours when a pack's own are set aside, which every kind of colour vision tells apart.
    pub sides: [Color32; 4],
    /// How far a pack's colours are moved toward black, so that they show on this theme's ground.
    shade: f32,
}

const fn rgb(code: u32) -> Color32 {
    Color32::from_rgb((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

const DARK: Palette = Palette {
    text: rgb(0xD3D9E3),
    strong: rgb(0xFFFFFF),
    faint: rgb(0x939DAD),
    panel: rgb(0x1B1F27),
    well: rgb(0x0F1218),
    beyond_map: rgb(0x07090D),
    map: rgb(0x0D121C),
    grid: rgb(0x232E40),
    unexplored: rgb(0x12161F),
    plate: Color32::from_rgba_premultiplied(8, 10, 15, 205),
    shield: rgb(0xA9C8E8),
    arc: rgb(0xFF8A4C),
    info: rgb(0x6FB1F5),
    good: rgb(0x4FD6BE),
    warning: rgb(0xF0BE55),
    error: rgb(0xFF7F78),
    fire: rgb(0xF2C9A0),
    special: rgb(0xCDAAFF),
    selection: rgb(0x27466B),
    raised: rgb(0x232833),
    line: rgb(0x343B49),
    sides: [rgb(0x56B4E9), rgb(0xE69F00), rgb(0xF5F5F5), rgb(0xCC79A7)],
    shade: 0.0,
};

const LIGHT: Palette = Palette {
    text: rgb(0x1E242E),
    strong: rgb(0x000000),
    faint: rgb(0x596373),
    panel: rgb(0xF0F2F5),
    well: rgb(0xFFFFFF),
    beyond_map: rgb(0xD3D8DF),
    map: rgb(0xFBFAF6),
    grid: rgb(0xD9D8D0),
    unexplored: rgb(0x8D95A3),
    plate: Color32::from_rgba_premultiplied(220, 220, 220, 220),
    shield: rgb(0x4C6C90),
    arc: rgb(0xD4500F),
    info: rgb(0x1762B5),
    good: rgb(0x00705F),
    warning: rgb(0x8F5E00),
    error: rgb(0xBE2620),
    fire: rgb(0x86450B),
    special: rgb(0x6A34B8),
    selection: rgb(0xC3DBF7),
    raised: rgb(0xE6E9EE),
    line: rgb(0xCBD0D9),
    sides: [rgb(0x0060A8), rgb(0xD57A00), rgb(0x202020), rgb(0xB5558C)],
    shade: 0.3,
};

impl Palette {
    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }

    /// A colour that a pack chose.
    pub fn adopt(&self, colour: Rgb) -> Color32 {
        // It is made purer as it is darkened, or it would turn muddy.
        let most = f32::from(colour.into_iter().fold(1, u8::max));
        let deepened =
            |part: u8| most * (1.0 - 0.85 * self.shade) * (f32::from(part) / most).powf(1.0 + 2.0 * self.shade);
        let [red, green, blue] = colour.map(|part| deepened(part).round() as u8);
        Color32::from_rgb(red, green, blue)
    }

    /// What can be read on a colour that a pack chose.
    pub fn ink_on(&self, colour: Color32) -> Color32 {
        if colour.intensity() > 0.5 { Color32::BLACK } else { Color32::WHITE }
    }

    pub fn of_problem(&self, problem: &Diagnostic) -> Color32 {
        if problem.is_error() { self.error } else { self.warning }
    }

    /// A panel's ground with some of a colour in it, on which text can still be read.
    pub fn tinted(&self, colour: Color32, strength: f32) -> Color32 {
        self.panel.lerp_to_gamma(colour, strength)
    }

    fn dress(&self, style: &mut Style) {
        style.visuals.panel_fill = self.panel;
        style.visuals.window_fill = self.panel;
        style.visuals.extreme_bg_color = self.well;
        style.visuals.weak_text_color = Some(self.faint);
        style.visuals.widgets.noninteractive.fg_stroke.color = self.text;
        style.visuals.widgets.inactive.fg_stroke.color = self.text;
        style.visuals.widgets.inactive.weak_bg_fill = self.tinted(self.faint, 0.22);
        style.visuals.widgets.inactive.bg_fill = self.tinted(self.faint, 0.3);
        style.visuals.widgets.noninteractive.bg_stroke.color = self.line;
        style.visuals.widgets.active.fg_stroke.color = self.strong;
        style.visuals.window_stroke.color = self.line;
        style.visuals.faint_bg_color = self.raised;
        style.visuals.hyperlink_color = self.info;
        style.visuals.selection.bg_fill = self.selection;
        style.visuals.selection.stroke.color = self.strong;
        style.visuals.slider_trailing_fill = true;
        // A blinking caret would have an idle window draw for ever.
        style.visuals.text_cursor.blink = false;
        style.interaction.selectable_labels = false;
        style.spacing.tooltip_width = TOOLTIP_WIDTH;
        style.spacing.button_padding = vec2(GAP, 3.0);
        style.spacing.scroll = eframe::egui::style::ScrollStyle::thin();
        style.text_styles.insert(TextStyle::Small, FontId::proportional(11.5));
        style.text_styles.insert(TextStyle::Monospace, FontId::monospace(12.0));
    }
}

pub fn install(context: &Context) {
    // Zoom is among the editor's own commands, so that it is remembered.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.style_mut_of(Theme::Dark, |style| DARK.dress(style));
    context.style_mut_of(Theme::Light, |style| LIGHT.dress(style));
}
