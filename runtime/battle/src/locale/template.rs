//! A text with `{names}` in it, which stand for values.

use content::pack::Name;
use content::text::parts;

/// The value that chooses a plural form.
pub const COUNT: &str = "count";

/// What a text is known by: a name may be shown with a capital, and an id in words.
pub fn key(text: &str) -> String {
    let mut letters = text.trim().chars();
    let spelt = letters.next().into_iter().flat_map(char::to_lowercase).chain(letters);
    spelt.map(|letter| if matches!(letter, '-' | '_') { ' ' } else { letter }).collect()
}

pub fn names(template: &str) -> impl Iterator<Item = &str> {
    parts(template).filter_map(|(_, name)| name)
}

pub fn letters(text: &str) -> usize {
    text.chars().filter(|letter| letter.is_alphabetic()).count()
}

/// The template of a string that a script joins together, such as `{1} aloft` for `count .. " aloft"`.
pub struct Join {
    pub template: String,
    /// What stands before, between and after the numbered values.
    fixed: Vec<String>,
}

impl Join {
    pub fn of(template: &str) -> Option<Self> {
        let (mut fixed, mut rest) = (Vec::new(), template.trim());
        while let Some((before, after)) = rest.split_once(&format!("{{{}}}", fixed.len() + 1)) {
            fixed.push(before.to_owned());
            rest = after;
        }
        fixed.push(rest.to_owned());
        let join = Self { template: template.to_owned(), fixed };
        (join.fixed.len() > 1 && join.letters() > 0).then_some(join)
    }

    pub fn letters(&self) -> usize {
        self.fixed.iter().map(|fixed| letters(fixed)).sum()
    }

    /// What was joined in, if the string has this shape.
    pub fn values<'a>(&self, string: &'a str) -> Option<Vec<(Name, &'a str)>> {
        let [first, between @ .., last] = &self.fixed[..] else { return None };
        let (mut rest, mut values) = (string.strip_prefix(first)?.strip_suffix(last)?, Vec::new());
        for fixed in between {
            let value;
            (value, rest) = rest.split_once(fixed)?;
            values.push(value);
        }
        Some((1..).map(|number: usize| number.to_string().into()).zip(values.into_iter().chain([rest])).collect())
    }
}
