//! Numbers as people write them, with a point or a comma.

const SIGNS: [char; 2] = ['.', ','];

/// Without the spaces and apostrophes that part thousands, and with a plain minus.
fn compact(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '\'' | '’');
    let text = text.trim().replace(['−', '–'], "-");
    let whole = text.split(SIGNS).next().unwrap_or("");
    if whole.split(is_gap).skip(1).all(|group| group.len() == 3) { text.replace(is_gap, "") } else { text }
}

/// What it is if `decimal` is the decimal sign, and the other parts thousands.
fn read_as(text: &str, decimal: char) -> Option<f64> {
    let (whole, fraction) = text.split_once(decimal).unwrap_or((text, ""));
    let mut groups = whole.trim_start_matches(['-', '+']).split(SIGNS);
    let is_lead = groups.next().is_some_and(|lead| (1..=3).contains(&lead.len()) && !lead.starts_with('0'));
    let is_grouped = groups.all(|group| is_lead && group.len() == 3) && !fraction.contains(SIGNS);
    let plain = format!("{}{}{fraction}", whole.replace(SIGNS, ""), if fraction.is_empty() { "" } else { "." });
    plain.parse().ok().filter(|number: &f64| is_grouped && number.is_finite())
}

/// `3/4`, or `1 1/2`.
fn fraction(text: &str) -> Option<f64> {
    let (sign, text) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    let (whole, part) = text.split_once(' ').unwrap_or(("0", text));
    let (above, below) = part.split_once('/')?;
    // `03/04` is a date.
    let figure = |text: &str| text.trim().parse::<u32>().ok().filter(|it| it.to_string() == text.trim()).map(f64::from);
    Some(sign * (figure(whole)? + figure(above)? / figure(below)?)).filter(|number| number.is_finite())
}

/// The decimal sign that a text must have been written with, as `1,5` must and `1,500` need not.
pub fn sign_shown_by(text: &str) -> Option<char> {
    let text = compact(text);
    match SIGNS.map(|sign| read_as(&text, sign)) {
        [Some(_), None] => Some('.'),
        [None, Some(_)] => Some(','),
        _ => None,
    }
}

pub enum Reading {
    Number(f64),
    /// With a point as the decimal sign, and with a comma.
    Either(f64, f64),
    Words,
}

/// `decimal` is the sign that the rest of the sheet shows, if it shows one.
pub fn read(written: &str, decimal: Option<char>, has_points: bool) -> Reading {
    let text = compact(written);
    match (SIGNS.map(|sign| read_as(&text, sign)), decimal) {
        ([Some(point), Some(comma)], _) if point == comma => Reading::Number(point),
        ([Some(point), Some(_)], Some('.')) => Reading::Number(point),
        ([Some(_), Some(comma)], Some(_)) => Reading::Number(comma),
        ([Some(point), Some(_)], None) if has_points && !text.contains(',') => Reading::Number(point),
        ([Some(point), Some(comma)], None) => Reading::Either(point, comma),
        ([Some(number), None] | [None, Some(number)], _) => Reading::Number(number),
        ([None, None], _) => fraction(written).map_or(Reading::Words, Reading::Number),
    }
}
