//! The apostrophe that keeps a spreadsheet from taking text for something else.

use content::pack::is_formula;

/// Excel shows a longer number with an exponent, and saves it so.
const MOST_DIGITS: usize = 11;

/// Whether a spreadsheet would make a formula, a number, a date or a truth value of it, once its apostrophes are off.
fn is_mistakable(text: &str) -> bool {
    let core = text.trim_start_matches('\'');
    let is_figures = core.trim_start_matches('.').starts_with(|c: char| c.is_ascii_digit())
        && core.chars().all(|c| c.is_ascii_digit() || ".,:/-+%eE".contains(c));
    is_formula(text) || is_figures || ["true", "false"].iter().any(|word| core.eq_ignore_ascii_case(word))
}

/// For CSV. Text that would come back from being a number just as it was needs no guard.
pub fn guarded(text: &str) -> String {
    let comes_back = text.len() <= MOST_DIGITS && text.parse::<f64>().is_ok_and(|number| number.to_string() == text);
    if is_formula(text) || (is_mistakable(text) && !comes_back) { format!("'{text}") } else { text.to_owned() }
}

/// For a workbook, whose cells say that they are text. Only what would be read as guarded needs a guard.
pub fn guarded_in_workbook(text: &str) -> String {
    if unguarded(text) == text { text.to_owned() } else { format!("'{text}") }
}

/// In either form, since a spreadsheet keeps the apostrophes when it saves one as the other.
pub fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| is_mistakable(rest)).unwrap_or(text)
}
