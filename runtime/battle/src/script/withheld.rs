//! The parts of Lua's library that scripts do not get, and why.

const OUTSIDE: &str = "a script cannot reach files, clocks or the program; it sees only the battle";
const CODE: &str = "a script runs only the code in its pack's files; `require` loads another";

/// Testing for one of these globals gives `nil`; using one is a mistake.
pub fn withheld_global(name: &str) -> Option<&'static str> {
    match name {
        "io" | "os" | "debug" | "package" | "collectgarbage" => Some(OUTSIDE),
        "load" | "loadfile" | "loadstring" | "dofile" => Some(CODE),
        "coroutine" => Some("a save could not hold a function that is half done; keep its progress in `self.state`"),
        "rawset" | "rawget" | "rawlen" => {
            Some("it would get round read-only tables; keep the values in a second table that has no metatable")
        }
        "warn" => Some("use `print`"),
        "_G" => Some("globals are read-only; use `local`, or `self.state`"),
        _ => None,
    }
}

/// Why a function of this name is missing, whether it is a global or belongs to `string` or `math`.
pub fn withheld(name: &str) -> Option<&'static str> {
    withheld_global(name).or(match name {
        "dump" => Some(CODE),
        "pack" | "unpack" | "packsize" => Some(
            "`string.pack`, `string.unpack` and `string.packsize` differ between systems; \
             for a list, use `table.pack` and `table.unpack`",
        ),
        "randomseed" => Some("`math.random` uses the battle's dice, which the battle's seed fixes"),
        _ => None,
    })
}
