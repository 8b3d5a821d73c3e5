//! The JSON files that this program writes and reads back: saves and recordings.

use crate::diagnostic::Code;
pub use crate::pack::document::{Sort, read};

pub const RECORDING: Sort = Sort {
    kind: "sandtable-recording",
    format: 1,
    noun: "recording",
    code: Code::BadRecording,
    help: "`sandtable run SCENARIO --record FILE` makes one",
};

pub const SAVE: Sort = Sort {
    kind: "sandtable-save",
    format: 1,
    noun: "save",
    code: Code::BadSave,
    help: "the command `save` of `sandtable play` makes one",
};

pub const SWEEP: Sort = Sort {
    kind: "sandtable-sweep",
    format: 1,
    noun: "shard of a sweep",
    code: Code::BadShard,
    help: "`sandtable sweep STUDY --shard 1/2 --json > FILE` makes one",
};
