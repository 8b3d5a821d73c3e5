//! The JSON files that this program writes and reads back: saves and recordings.

use content::diagnostic::{Code, Help};
pub use content::pack::document::{DocumentKind, read, text_of};

pub const RECORDING: DocumentKind = DocumentKind {
    kind: "sandtable-recording",
    format: 2,
    noun: "recording",
    code: Code::BadRecording,
    help: || Help::command("`sandtable run SCENARIO --record FILE` makes one"),
};

pub const CAMPAIGN: DocumentKind = DocumentKind {
    kind: "sandtable-campaign",
    format: 1,
    noun: "saved campaign",
    code: Code::BadSave,
    help: || Help::from("playing a campaign with a profile makes one"),
};

pub const PROFILE: DocumentKind = DocumentKind {
    kind: "sandtable-profile",
    format: 1,
    noun: "profile",
    code: Code::BadSave,
    help: || Help::from("delete the file, and the profile is made again with its campaigns and saves"),
};

pub const SAVE: DocumentKind = DocumentKind {
    kind: "sandtable-save",
    format: 1,
    noun: "save",
    code: Code::BadSave,
    help: || Help::command("the command `save` of `sandtable play` makes one"),
};

pub const SWEEP: DocumentKind = DocumentKind {
    kind: "sandtable-sweep",
    format: 1,
    noun: "shard of a sweep",
    code: Code::BadShard,
    help: || Help::command("`sandtable sweep STUDY --shard 1/2 --json > FILE` makes one"),
};
