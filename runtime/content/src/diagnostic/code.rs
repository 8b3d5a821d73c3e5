//! The stable name of each kind of problem.

macro_rules! codes {
    ($($variant:ident = $name:literal: $meaning:literal,)*) => {
        /// A kind of problem. Its [name](Self::name) never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Code {
            $(#[doc = $meaning] $variant,)*
        }

        impl Code {
            pub const ALL: &[Code] = &[$(Code::$variant,)*];

            /// As shown in brackets, in JSON and in `mute`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Code::$variant => $name,)*
                }
            }

            pub fn meaning(self) -> &'static str {
                match self {
                    $(Code::$variant => $meaning,)*
                }
            }
        }
    };
}

codes! {
    Unreadable = "unreadable": "A file or folder cannot be read.",
    Unwritable = "unwritable": "A file or folder cannot be written, or is in the way.",
    Encoding = "encoding": "Warning: a file is not UTF-8 and its charset had to be guessed, or it has bytes that are not letters of the charset that it declares.",
    Limit = "limit": "Something is larger, deeper or more numerous than the limits allow.",
    OutsidePack = "outside-pack": "A path, link or `$ref` leads out of its pack.",
    Syntax = "syntax": "A file is not well-formed YAML or JSON.",
    DuplicateKey = "duplicate-key": "One map has the same key twice.",
    MissingManifest = "missing-manifest": "A folder or zip has no `pack.yaml`.",
    BadVersion = "bad-version": "A version or a version range is not semver.",
    NewerFormat = "newer-format": "A pack, save, recording, index or set of mods was made for a later release.",
    MissingPack = "missing-pack": "A pack that is named or depended on cannot be found.",
    VersionMismatch = "version-mismatch": "A dependency's version is outside the range asked for.",
    PackConflict = "pack-conflict": "Two packs cannot be loaded together.",
    Unsolvable = "unsolvable": "No choice of versions gives every pack what it needs.",
    StillNeeded = "still-needed": "A pack cannot be removed, as another depends on it.",
    Download = "download": "A file cannot be fetched from the web.",
    Checksum = "checksum": "A file is not the one that its index, link or set of mods describes.",
    BadIndex = "bad-index": "An index of packs is damaged, or cannot be made.",
    BadModSet = "bad-mod-set": "A set of mods is damaged, or does not exist.",
    UnportableName = "unportable-name": "A file's name would not work on every system.",
    HiddenBreak = "hidden-break": "Warning: saves cannot move to a new version, and its number does not say so.",
    Cycle = "cycle": "Packs depend on one another, entries extend one another, or ids are renamed, in a circle.",
    Engine = "engine": "A pack has no engine, an unknown one, or not that of the other packs.",
    UnknownSection = "unknown-section": "A file has a section that is not a kind.",
    UnknownField = "unknown-field": "A field or parameter does not exist.",
    MissingField = "missing-field": "A field that has no default is not given.",
    WrongType = "wrong-type": "A value is of the wrong type, such as text for a number.",
    OutOfRange = "out-of-range": "A number, or the length of a list or a text, is outside its range.",
    BadValue = "bad-value": "A value is not one of those allowed.",
    BadId = "bad-id": "An id or key is not kebab-case.",
    DuplicateId = "duplicate-id": "A pack defines the same entry, kind or field twice.",
    ShadowedId = "shadowed-id": "Warning: a bare id defines a new entry although a dependency has one of that name.",
    UnknownReference = "unknown-reference": "A reference names no entry that its pack can see.",
    AmbiguousReference = "ambiguous-reference": "A bare reference fits entries of several packs.",
    AbstractReference = "abstract-reference": "A template is used as if it were a whole entry.",
    DeletedInUse = "deleted-in-use": "A deleted entry is still used.",
    MissingFile = "missing-file": "A path names no file of its pack.",
    DamagedFile = "damaged-file": "Warning: a picture or a sound is cut short, or is not what its name says.",
    UnusedFile = "unused-file": "Warning: nothing in a pack names one of its pictures or sounds, so its zip leaves that out.",
    BadOperator = "bad-operator": "An operator is unknown, or does not suit its field.",
    UnmatchedPatch = "unmatched-patch": "A patch finds nothing to change. For `$all` this is a warning.",
    PatchConflict = "patch-conflict": "Warning: two packs, neither ordered after the other, set one field differently.",
    SheetConflict = "sheet-conflict": "A spreadsheet's cell is at odds with a value of the pack's own. Unless the cell has just been edited, this is a warning, and the pack's value stays.",
    BadSchema = "bad-schema": "A pack's own JSON Schema is faulty.",
    BadFormula = "bad-formula": "A formula is not arithmetic on fields that its kind has, or divides by 0.",
    BadPath = "bad-path": "A path given to `show`, `explain` or `--set` leads nowhere.",
    BadWeapon = "bad-weapon": "A weapon's bands are out of order, or it lacks a figure that its kind needs.",
    UnusedField = "unused-field": "Warning: a field is set where it has no effect.",
    BadAttachment = "bad-attachment": "A special is attached to a kind that it does not fit.",
    NotOnRoster = "not-on-roster": "A fleet has a ship that is not on its faction's roster. For a unit this is a warning.",
    NoRoom = "no-room": "A ship or a unit has components that take more room than it has.",
    OverLimit = "over-limit": "A fleet has more ships of a hull than the hull's `limit`.",
    UnderFloor = "under-floor": "A fleet is too small for a ship's `min-fleet-points`. In a scenario this is a warning, and a duel of two ships is exempt.",
    BadUnit = "bad-unit": "A unit's nearest range is beyond its furthest.",
    BadMap = "bad-map": "A map's rows differ in length, or have a symbol that no terrain has.",
    BadPlacement = "bad-placement": "A piece, building or terrain lies off the map, or where it may not.",
    BadScenario = "bad-scenario": "A scenario's sides or flagships cannot make a battle.",
    BadEvent = "bad-event": "An event or an objective says two things at once. For one that can never come about, this is a warning.",
    BadCampaign = "bad-campaign": "A campaign has a loop with no way out, a mission that lacks the player's side, or a war that cannot be fought.",
    Unreachable = "unreachable": "Warning: no way through a campaign leads to one of its missions, or no route to one of a war's places.",
    UnsetVariable = "unset-variable": "A condition tests a variable that nothing sets. If it is declared, this is a warning.",
    UnreadVariable = "unread-variable": "Warning: a variable is set, and is neither declared nor tested.",
    BadStudy = "bad-study": "A study has nothing to compare, or a band or a dial that cannot be used.",
    BadShard = "bad-shard": "The files given to `merge` are not all the shards of one sweep.",
    OutOfBand = "out-of-band": "A study's win rates lie outside its band.",
    Unmeasured = "unmeasured": "Warning: something took no part in the battles of a sweep, so its figures say nothing of it.",
    ScriptSyntax = "script-syntax": "A script is not well-formed Lua.",
    UnknownHook = "unknown-hook": "A special's script defines a hook that does not exist.",
    UnknownName = "unknown-name": "A script uses a global, parameter, state field or call that does not exist.",
    ScriptState = "script-state": "A script keeps state outside `self.state`, or writes to what is read-only.",
    ScriptError = "script-error": "A script failed while it ran.",
    ScriptBudget = "script-budget": "A script used too much work, memory or time, or set off too long a chain of hooks.",
    IllegalCommand = "illegal-command": "An order or command cannot be carried out.",
    LiveEdit = "live-edit": "A running battle cannot take the edited content.",
    BadRecording = "bad-recording": "A recording is damaged, or differs from the battle that it claims to hold.",
    BadSave = "bad-save": "A save is damaged, or a battle cannot be saved.",
    BadRequest = "bad-request": "A line sent to `play` is not a request of its protocol.",
    Unsupported = "unsupported": "An imported file holds something that cannot be carried over.",
    MissingTranslation = "missing-translation": "Warning: a translation lacks some of its texts. It is an error to ask for a language that no pack has.",
    StaleTranslation = "stale-translation": "Warning: a translation is of a text that has changed or gone.",
    BadTranslation = "bad-translation": "Warning: a translation has a `{name}` that its text has not, or the wrong number of forms, or its file is misnamed.",
    TestFailed = "test-failed": "A pack's test did not find what it expected.",
}

impl Code {
    #[doc(hidden)]
    pub fn named(name: &str) -> Option<Code> {
        Self::ALL.iter().copied().find(|code| code.name() == name)
    }
}
