//! The functions of `math` whose last digit would otherwise depend on the system, and its dice.

use mlua::{Function, Lua, Table, Value};

use super::Fault;
use super::arguments::{Arguments, library_function};

pub fn add_natives(lua: &Lua, natives: &Table) -> mlua::Result<()> {
    let of_one = [
        ("sin", libm::sin as fn(f64) -> f64),
        ("cos", libm::cos),
        ("tan", libm::tan),
        ("asin", libm::asin),
        ("acos", libm::acos),
        ("exp", libm::exp),
    ];
    for (name, function) in of_one {
        natives.set(name, library_function(lua, name, move |given| given.number(1).map(function))?)?;
    }
    let atan =
        |given: &Arguments<'_>| Ok(libm::atan2(given.number(1)?, given.optional(2, Arguments::number)?.unwrap_or(1.0)));
    natives.set("atan", library_function(lua, "atan", atan)?)?;
    let log = |given: &Arguments<'_>| Ok(logarithm(given.number(1)?, given.optional(2, Arguments::number)?));
    natives.set("log", library_function(lua, "log", log)?)?;
    natives.set("pow", lua.create_function(|_, (x, y)| Ok(libm::pow(x, y)))?)?;
    natives.set("hexadecimal", lua.create_function(|_, x| Ok(hexadecimal(x)))?)
}

fn logarithm(x: f64, base: Option<f64>) -> f64 {
    match base {
        None => libm::log(x),
        Some(2.0) => libm::log2(x),
        Some(10.0) => libm::log10(x),
        Some(base) => libm::log(x) / libm::log(base),
    }
}

/// A finite number as `%a` writes it on Linux. Other systems add zeros, or shift the smallest numbers.
fn hexadecimal(x: f64) -> Option<String> {
    let (exponent, fraction) = ((x.to_bits() >> 52 & 0x7FF).cast_signed(), x.to_bits() & ((1 << 52) - 1));
    let digits = format!("{}.{fraction:013x}", exponent.min(1));
    let power = if x == 0.0 { 0 } else { exponent.max(1) - 1023 };
    let sign = if x.is_sign_negative() { "-" } else { "" };
    x.is_finite().then(|| format!("{sign}0x{}p{power:+}", digits.trim_end_matches('0').trim_end_matches('.')))
}

/// `math.random`, from a `roll` that gives a number from 1 to a die's sides.
pub fn random(lua: &Lua, roll: impl Fn(&Lua, i32) -> mlua::Result<i32> + 'static) -> mlua::Result<Function> {
    const FINENESS: i32 = 10_000;
    library_function(lua, "random", move |given| {
        let (low, high) = match given.count() {
            0 => return Ok(Value::Number(f64::from(roll(given.lua, FINENESS)? - 1) / f64::from(FINENESS))),
            1 => (1, given.integer(1)?),
            2 => (given.integer(1)?, given.integer(2)?),
            _ => return Err(Fault::error("wrong number of arguments").into()),
        };
        let sides =
            high.checked_sub(low).and_then(|span| i32::try_from(span).ok()?.checked_add(1)).filter(|&sides| sides > 0);
        let sides = sides.ok_or_else(|| Fault::error(format!("`math.random` cannot choose from {low} to {high}")))?;
        Ok(Value::Integer(low + i64::from(roll(given.lua, sides)? - 1)))
    })
}
