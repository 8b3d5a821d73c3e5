//! Every colour and size, by what it is for.

use eframe::egui::{Color32, Context, FontId, Style, TextStyle, Theme, Ui, vec2};
use sandtable::view::Rgb;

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
    /// Behind words on the map.
    pub plate: Color32,
    pub shield: Color32,
    pub info: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub error: Color32,
    pub fire: Color32,
    pub special: Color32,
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
    grid: rgb(0x1E2736),
    plate: Color32::from_rgba_premultiplied(8, 10, 15, 205),
    shield: rgb(0xA9C8E8),
    info: rgb(0x6FB1F5),
    good: rgb(0x62D39A),
    warning: rgb(0xF0BE55),
    error: rgb(0xFF7F78),
    fire: rgb(0xF2C9A0),
    special: rgb(0xCDAAFF),
    shade: 0.0,
};

const LIGHT: Palette = Palette {
    text: rgb(0x1E242E),
    strong: rgb(0x000000),
    faint: rgb(0x596373),
    panel: rgb(0xF6F7F9),
    well: rgb(0xE3E6EB),
    beyond_map: rgb(0xD9DDE3),
    map: rgb(0xFBFAF6),
    grid: rgb(0xE0DFD8),
    plate: Color32::from_rgba_premultiplied(220, 220, 220, 220),
    shield: rgb(0x4C6C90),
    info: rgb(0x1762B5),
    good: rgb(0x0E7645),
    warning: rgb(0x8F5E00),
    error: rgb(0xBE2620),
    fire: rgb(0x86450B),
    special: rgb(0x6A34B8),
    shade: 0.3,
};

impl Palette {
    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }

    /// A colour that a pack chose.
    pub fn adopt(&self, [red, green, blue]: Rgb) -> Color32 {
        Color32::from_rgb(red, green, blue).lerp_to_gamma(Color32::BLACK, self.shade)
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
        style.spacing.button_padding = vec2(GAP, 3.0);
        style.spacing.scroll = eframe::egui::style::ScrollStyle::thin();
        style.text_styles.insert(TextStyle::Small, FontId::proportional(11.5));
        style.text_styles.insert(TextStyle::Monospace, FontId::monospace(12.0));
    }
}

pub fn install(context: &Context) {
    context.style_mut_of(Theme::Dark, |style| DARK.dress(style));
    context.style_mut_of(Theme::Light, |style| LIGHT.dress(style));
}
