//! All of an editor that lies below its widgets. It works from schemas, and only `sketch` knows the engines.
//!
//! A [`Workspace`] takes [`Edit`]s and gives [`Snapshot`]s. `view` reads a snapshot for showing,
//! `plan` turns an edit into new texts for files, and `workspace` loads, saves and remembers those.

#![cfg_attr(
    not(test),
    warn(clippy::disallowed_methods, clippy::disallowed_types, clippy::unwrap_used, clippy::expect_used)
)]

mod dry_run;
mod edit;
mod emblems;
mod examples;
mod ids;
mod importing;
pub mod kinds;
mod making;
mod measuring;
mod plan;
mod rehearsal;
mod repair;
mod setup;
mod sheet;
mod sketch;
mod snapshot;
mod start;
mod story;
mod subject;
mod trial;
mod view;
mod workspace;
mod written_value;

pub use edit::{Applied, Edit, parse_value};
pub use emblems::Emblem;
pub use examples::Example;
pub use ids::{EntryId, FieldId};
pub use importing::import_sheets;
pub use importing::{Import, is_importable, packs_for};
pub use making::{Model, Passage};
pub use measuring::{can_measure, measurement};
pub use rehearsal::Rehearsal;
pub use repair::Remedy;
pub use setup::{AvailablePack, Setup, shelf};
pub use sheet::SheetOptions;
pub use sheet::{export, is_sheet};
pub use sketch::{Anchor, Blank, Building, Carried, Landing, Lattice, PaintedRegion, Sketch, Stamp, Symmetry, Trade};
pub use snapshot::{File, PackInfo, Snapshot};
pub use start::{Sample, name_pack, start_game, start_mod};
pub use story::{
    FieldEdit, Figure, LinkKind, Menu, MenuItem, MissionLink, MissionNode, Paragraph, Sentence, SentencePart, StoryForm,
};
pub use trial::can_try;
pub use view::{
    Asset, Attachable, Bearer, Column, Control, Field, FieldOption, Fix, KindInfo, Listed, Problem, Provenance, Source,
    Use,
};
pub use workspace::{Conflict, Keep, PackWatcher, Unsaved, Workspace, WorkspaceStatus};

pub use battle::sketching::{PieceType, StartingPiece, StartingSide, Swatch};
pub use content::pack::{Picture, data_folder as user_home};
pub use exchange::assets::{is_picture, is_sound};
pub use exchange::game_engines;
