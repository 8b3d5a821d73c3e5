//! What a player reads, in the language that they have chosen, and the fonts to draw it in.

use std::cell::RefCell;
use std::sync::Arc;

use battle::locale::{Language, WINDOW};
use content::Text;
#[allow(unused_imports)]
pub use content::diagnostic::phrase;
use content::text::PROGRAM;
use eframe::egui::{Context, FallbackRequest, FontData, FontInsert, FontProvider, Id};

use crate::background::BackgroundTask;
use crate::session::State;

const SYSTEM_FONTS: &str = "system fonts";

thread_local! {
    static LANGUAGE: RefCell<Language> = RefCell::default();
}

/// A literal of the window's own, or a text that says whose it is. Any other string is not enough to translate by.
pub trait Words {
    fn text(self) -> Text;
}

impl Words for &'static str {
    fn text(self) -> Text {
        Text::from(self).within(WINDOW)
    }
}

impl Words for &Text {
    fn text(self) -> Text {
        self.clone()
    }
}

/// In the player's language, which only the window's thread has.
pub fn tr(words: impl Words) -> String {
    LANGUAGE.with_borrow(|language| language.translate(&words.text()))
}

/// As [`tr`], for words that an entry of a kind has.
pub fn tr_of(kind: &str, id: &str, words: &str) -> String {
    tr(&Text::of(kind, id, words))
}

/// As [`tr`], for an engine's own name for something, such as a status.
pub fn tr_engine(words: &str) -> String {
    tr_of("", PROGRAM, words)
}

/// As [`tr`], for words about a computer player, which is an engine's own or a special.
pub fn tr_player(id: &str, words: &str) -> String {
    if id.contains(':') { tr_of(content::SPECIALS, id, words) } else { tr_engine(words) }
}

/// As `format!`, translated.
#[allow(unused_macros)]
macro_rules! translated {
    ($($text:tt)*) => {
        $crate::words::tr(&content::text!($($text)*).within(battle::locale::WINDOW))
    };
}
pub(crate) use translated as tr;

/// Keeps the language and the fonts in step with the packs and the settings.
#[derive(Default)]
pub struct Translator {
    /// The load and the language's code that were last looked at.
    followed: Option<(u64, Option<String>)>,
    reading: BackgroundTask<Option<Language>>,
    language: Language,
    /// Each font's name and stamp.
    fonts: Vec<(String, u64)>,
}

impl Translator {
    pub fn follow(&mut self, context: &Context, state: Option<&State>, code: Option<&String>) {
        if let Some(language) = self.reading.take() {
            self.language = language.unwrap_or_default();
        }
        let wanted = state.map(|state| (state.loads, code.cloned()));
        if wanted != self.followed && !self.reading.is_under_way() {
            self.followed = wanted;
            let snapshot = state.and_then(|state| state.snapshot.as_ref());
            match snapshot.zip(code.cloned()).map(|(snapshot, code)| (snapshot.game().cloned(), code)) {
                Some((Some(game), code)) => {
                    self.reading = BackgroundTask::start(context, move || game.language(&code).ok())
                }
                // While the packs have errors, the battle goes on as it was, and so do its words.
                Some((None, _)) => {}
                None => self.language = Language::default(),
            }
            let fonts = snapshot.map(|snapshot| snapshot.fonts()).unwrap_or_default();
            let stamps: Vec<_> = fonts.iter().map(|(name, font)| (name.clone(), font.stamp())).collect();
            if std::mem::replace(&mut self.fonts, stamps) != self.fonts {
                let read = fonts.iter().filter_map(|(name, font)| Some(fallback(name, font.read().ok()?.to_vec())));
                let system = context.data(|data| data.get_temp(Id::unique(SYSTEM_FONTS)));
                context.set_font_providers(read.chain(system).collect());
            }
        }
        LANGUAGE.set(self.language.clone());
    }
}

/// Has these draw the letters that neither the editor's fonts nor the packs' have. eframe would put the system's
/// fonts before the packs', and forget them when those change.
pub fn use_system_fonts(context: &Context, fonts: Arc<dyn FontProvider>) {
    context.data_mut(|data| data.insert_temp(Id::unique(SYSTEM_FONTS), fonts.clone()));
    context.add_font_provider(fonts);
}

/// Draws the letters that the editor's own fonts lack. egui passes over a damaged font that is offered this way,
/// and would panic at one that was installed.
fn fallback(name: &str, bytes: Vec<u8>) -> Arc<dyn FontProvider> {
    let font = FontInsert::new(name, FontData::from_owned(bytes), Vec::new());
    Arc::new(move |_: &FallbackRequest<'_>| Some(font.clone()))
}
