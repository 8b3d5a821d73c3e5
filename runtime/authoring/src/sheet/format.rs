//! What a workbook's number formats make of a number, for the person who looks at it.

use super::grid::CellValue;

#[derive(Clone, Copy, PartialEq)]
pub enum NumberFormat {
    Plain,
    Percent,
    /// At least so many digits before the point, and just so many after it.
    Padded(usize, usize),
    /// A fraction, a price, a number with a unit and so on.
    Other,
}

impl NumberFormat {
    pub fn of(code: &str) -> Self {
        let (whole, fraction) = code.split_once('.').unwrap_or((code, ""));
        match code {
            _ if code.eq_ignore_ascii_case("general") || matches!(code, "" | "@") => Self::Plain,
            _ if code.len() < 40 && whole.chars().chain(fraction.chars()).all(|c| c == '0') => {
                Self::Padded(whole.len(), fraction.len())
            }
            _ if multiplies_by_100(code) => Self::Percent,
            _ => Self::Other,
        }
    }

    pub fn datum(self, number: f64) -> CellValue {
        match self {
            Self::Plain => CellValue::Number(number),
            // Rounded, since 0.07 times 100 is not quite 7.
            Self::Percent => CellValue::Percent((number * 1e11).round() / 1e9),
            Self::Padded(whole, places) => {
                let width = usize::from(number < 0.0) + whole + places + usize::from(places > 0);
                CellValue::Formatted(number, Some(format!("{number:0width$.places$}")))
            }
            Self::Other => CellValue::Formatted(number, None),
        }
    }
}

/// A `%` does, unless it is in quotes or brackets, or follows a sign that makes it a mere letter.
fn multiplies_by_100(code: &str) -> bool {
    let mut signs = code.chars();
    while let Some(sign) = signs.next() {
        match sign {
            '%' => return true,
            '"' => drop(signs.find(|sign| *sign == '"')),
            '[' => drop(signs.find(|sign| *sign == ']')),
            '\\' | '_' | '*' => drop(signs.next()),
            _ => {}
        }
    }
    false
}
