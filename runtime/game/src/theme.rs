//! How a game looks and sounds, apart from its pieces. No rule reads any of it.

use battle::Colour;
use battle::locale::MANIFEST;
use battle::view::{Likeness, View};
use content::pack::{Name, Ordered};
use content::{Art, Definition, Sound, Text};
use fleet::kinds::{ShipType, Weapon, WeaponKind};
use ground::kinds::UnitType;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Game;

/// A game's title screen, portraits, sounds and music. Where several themes are loaded, the later one's fields win.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
#[schemars(extend("x-since" = 2))]
pub struct Theme {
    /// A PNG or SVG for the title screen, about four times as wide as it is high. The title is written over its left.
    pub art: Option<Art>,
    /// The colour of the title screen and of the bar above a battle: a name such as `gold`, or `"#rrggbb"` in quotes.
    pub colour: Option<Colour>,
    /// The scenario that the title screen offers to a new player.
    #[schemars(extend("x-ref" = "scenarios"))]
    pub first_mission: Option<Name>,
    /// A PNG or SVG for each `speaker`, by that name as it is written. A line's own `picture` comes first.
    #[schemars(extend("x-keys" = "any", "default" = {}))]
    pub portraits: Ordered<Art>,
    /// A WAV or Ogg Vorbis file that is played over and over outside battles.
    pub music: Option<Sound>,
    /// The same, in battles.
    pub battle_music: Option<Sound>,
    /// WAV or Ogg Vorbis files to play in place of Sandtable's own sounds.
    #[schemars(extend("default" = {}))]
    pub sounds: Sounds,
}

impl Definition for Theme {
    const KIND: &'static str = "themes";
    const NOUN: &'static str = "theme";
}

macro_rules! cues {
    ($($(#[$about:meta])* $cue:ident $field:ident,)*) => {
        /// Something that has a sound.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Cue { $($(#[$about])* $cue,)* }

        impl Cue {
            pub const ALL: &[Self] = &[$(Self::$cue,)*];
        }

        #[derive(Clone, Default, Deserialize, JsonSchema)]
        #[serde(default, rename_all = "kebab-case")]
        pub struct Sounds { $($(#[$about])* $field: Option<Sound>,)* }

        impl Sounds {
            pub fn of(&self, cue: Cue) -> Option<&Sound> {
                match cue { $(Cue::$cue => self.$field.as_ref(),)* }
            }

            fn over(self, under: Self) -> Self {
                Self { $($field: self.$field.or(under.$field),)* }
            }
        }
    };
}

cues! {
    /// A piece is selected.
    Select select,
    /// An order is given.
    Order order,
    /// An order is refused.
    Refusal refusal,
    /// The player's turn begins.
    Turn turn,
    /// A piece moves.
    Move r#move,
    /// A ship fires a beam.
    Beam beam,
    /// A ship fires a spinal weapon.
    Cannon cannon,
    /// A missile or a strike is launched.
    Missile missile,
    /// A unit attacks.
    Shot shot,
    /// A piece is damaged.
    Hit hit,
    /// A shield stops a hit.
    Shield shield,
    /// A piece is destroyed.
    Explosion explosion,
    /// A piece is repaired.
    Repair repair,
    /// Any other effect of a special's.
    Special special,
    /// Good news, such as a capture.
    GoodNews good_news,
    /// Bad news, such as an enemy in sight.
    BadNews bad_news,
    /// The player has won.
    Victory victory,
    /// The player has not.
    Defeat defeat,
}

impl Game {
    /// All of its themes, laid over one another.
    #[doc(hidden)]
    pub fn theme(&self) -> Theme {
        self.content().all::<Theme>().map(|theme| theme.fields.clone()).fold(Theme::default(), |under, over| Theme {
            art: over.art.or(under.art),
            colour: over.colour.or(under.colour),
            first_mission: over.first_mission.or(under.first_mission),
            portraits: under.portraits.into_iter().chain(over.portraits).collect(),
            music: over.music.or(under.music),
            battle_music: over.battle_music.or(under.battle_music),
            sounds: over.sounds.over(under.sounds),
        })
    }

    /// The name and the description of its last pack that is more than a translation.
    #[doc(hidden)]
    pub fn title(&self) -> [Text; 2] {
        let packs = &self.content().packs.packs;
        let pack = packs.iter().rfind(|pack| pack.files.content().next().is_some()).or(packs.last());
        pack.map(|it| [it.manifest.title(), &it.manifest.description].map(|words| Text::of(MANIFEST, it.id(), words)))
            .unwrap_or_default()
    }

    /// The sound of a unit's attack, or of the weapon in one of a ship's mounts, if that has its own.
    #[doc(hidden)]
    pub fn sound_of(&self, piece: &Likeness, mount: Option<&str>) -> Option<&Sound> {
        let content = self.content();
        match content.get::<ShipType>(&piece.id) {
            Some(ship) => content.get::<Weapon>(&ship.fields.mounts.get(mount?)?.weapon)?.fields.sound.as_ref(),
            None => content.get::<UnitType>(&piece.id)?.fields.figures.sound.as_ref(),
        }
    }

    /// Takes out of a view what would only puzzle a player: the missiles of a ship that has no launcher.
    #[doc(hidden)]
    pub fn tidy(&self, view: &mut View) {
        for piece in &mut view.pieces {
            if self.content().get::<ShipType>(&piece.likeness.id).is_some_and(|ship| !self.has_launcher(&ship)) {
                let is_magazine = |name: &Text| name.as_str() == "missiles" && name.message().is_some_and(is_ours);
                piece.gauges.retain(|gauge| !is_magazine(&gauge.name));
            }
        }
    }

    pub(crate) fn has_launcher(&self, ship: &ShipType) -> bool {
        let mut weapons = ship.mounts.values().filter_map(|mount| self.content().get::<Weapon>(&mount.weapon));
        weapons.any(|weapon| weapon.kind == WeaponKind::Missile)
    }
}

fn is_ours(message: &content::text::Message) -> bool {
    message.pack == content::text::PROGRAM
}
