//! A text with `{names}` in it, which stand for values.

/// The template cut into plain stretches, each with the name that follows it, if one does.
pub fn parts(template: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    template.split_inclusive('}').map(|part| {
        let is_name = |name: &str| !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_');
        match part.strip_suffix('}').and_then(|part| part.rsplit_once('{')) {
            Some((plain, name)) if is_name(name) => (plain, Some(name)),
            _ => (part, None),
        }
    })
}

pub fn names(template: &str) -> impl Iterator<Item = &str> {
    parts(template).filter_map(|(_, name)| name)
}

pub fn letters(text: &str) -> usize {
    text.chars().filter(|letter| letter.is_alphabetic()).count()
}

/// A template, ready to be laid against a finished text.
pub struct Template {
    /// What comes before the first value.
    pub opening: String,
    /// Each value's name, and what follows it.
    pub gaps: Vec<(String, String)>,
    /// Outside its names.
    pub letters: usize,
}

impl Template {
    pub fn of(text: &str) -> Self {
        let mut template = Self { opening: String::new(), gaps: Vec::new(), letters: 0 };
        for (plain, name) in parts(text) {
            template.letters += letters(plain);
            template.gaps.last_mut().map_or(&mut template.opening, |(_, after)| after).push_str(plain);
            template.gaps.extend(name.map(|name| (name.to_owned(), String::new())));
        }
        template
    }

    /// The bytes outside its names.
    pub fn fixed_length(&self) -> usize {
        self.opening.len() + self.gaps.iter().map(|(_, after)| after.len()).sum::<usize>()
    }

    /// What follows the opening, if the text has all of the template's own words in their order.
    pub fn body_of<'a>(&self, text: &'a str) -> Option<&'a str> {
        let body = match text.split_at_checked(self.opening.len())? {
            (opening, body) if opening.eq_ignore_ascii_case(&self.opening) => body,
            _ => return None,
        };
        let ((_, closing), inner) = self.gaps.split_last()?;
        let middle = body.strip_suffix(closing.as_str())?;
        inner.iter().try_fold(middle, |rest, (_, after)| Some(rest.split_once(after.as_str())?.1)).map(|_| body)
    }
}
