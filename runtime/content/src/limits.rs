//! The sizes past which input is refused. `docs/formats.md` lists them for modders.

pub const MB: usize = 1024 * 1024;
pub const FILE_BYTES: usize = 32 * MB;
/// Of all the packs loaded together.
pub const YAML_BYTES: usize = 64 * MB;
pub const PACK_BYTES: usize = 256 * MB;
/// A pack that does not compress, with room for its zip's own lists.
pub const ZIP_BYTES: usize = PACK_BYTES + 16 * MB;
pub const PACK_FILES: usize = 20_000;
/// One line sent to `play`.
pub const REQUEST_BYTES: usize = MB;
pub const NESTING: usize = 64;
/// Values that YAML aliases, or the `$ref`s of a pack's own schemas, may stand for.
pub const EXPANDED_VALUES: usize = 1_000_000;
/// What all entries take from their parents, their bases and `$all`, were it written out in each.
pub const REPEATED_BYTES: usize = 256 * MB;
pub const MAP_SIDE: i32 = 512;
/// No place is further than this from the origin, so that geometry cannot overflow.
pub const FURTHEST_CELL: i32 = 100_000;
/// In one spreadsheet.
pub const SHEET_CELLS: usize = 2_000_000;
/// In all the layers of a Tiled map.
pub const TILES: usize = 16 * 512 * 512;
pub const PIECES: usize = 5_000;
/// Questions that wait for their answers at one time.
pub const QUESTIONS: usize = 100;
/// Variables that scripts set in one battle, and the bytes of the name or the text of each.
pub const VARIABLES: usize = 10_000;
pub const VARIABLE_TEXT: usize = 1_000;
/// The events of one command. Those past it are not told.
pub const STORY_BYTES: usize = 32 * MB;
/// The `{names}` in one line of a script's.
pub const LINE_VALUES: usize = 100;
pub const LUA_BYTES: usize = 64 * MB;
/// Lua instructions for one hook, with all the hooks that it sets off.
pub const LUA_WORK: u64 = 10_000_000;
/// Lua instructions for all the hooks of one command.
pub const LUA_WORK_PER_COMMAND: u64 = 200_000_000;
/// Hooks set off by hooks.
pub const HOOK_DEPTH: usize = 24;
/// Sentences that are set off one by the next, and all that one sentence sets off.
pub const SENTENCE_DEPTH: usize = 128;
pub const SENTENCES_SET_OFF: usize = 100_000;
/// The last resort against work that counting cannot see.
pub const LUA_SECONDS: u64 = 4;
/// Values in one field of a special's state, with each 16 bytes of text counting as one.
pub const STATE_VALUES: usize = 100_000;
