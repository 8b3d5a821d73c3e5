//! A special is attached only to the kinds that it says it fits.

use content::diagnostic::{Code, Diagnostic, Help, quoted};
use content::{Attachments, Content, Definition, Entry};

use super::SpecialKind;

/// Checks every entry of a kind, which counts as any of `kinds`.
pub fn misfits_of_kind<T: Definition>(
    content: &Content,
    kinds: &[&str],
    of: fn(&T) -> &Attachments,
) -> Vec<Diagnostic> {
    content.all::<T>().flat_map(|found| misfits(content, found.entry, &[], kinds, of(found.fields))).collect()
}

/// Checks the `specials` at a path in an entry.
pub fn misfits(
    content: &Content,
    entry: &Entry,
    path: &[&str],
    kinds: &[&str],
    attachments: &Attachments,
) -> Vec<Diagnostic> {
    let misfit = |(key, special, _): (&content::pack::Name, &str, _)| {
        let special = content.get::<SpecialKind>(special)?;
        let is_known = special.attaches_to.iter().all(|kind| content.kind(kind).is_some());
        if special.attaches_to.is_empty()
            || !is_known
            || special.attaches_to.iter().any(|kind| kinds.contains(&kind.as_str()))
        {
            return None;
        }
        let message =
            format!("special `{}` attaches only to {}", special.entry.bare_id(), quoted(&special.attaches_to));
        let help = special
            .attaches_to
            .iter()
            .any(|kind| kind == "weapons")
            .then(|| "to give it to a ship, mount a weapon that has it".to_owned());
        Some(
            Diagnostic::error(Code::BadAttachment, message)
                .at(content.key_place(entry, &[path, &["specials", key]].concat()))
                .maybe_help(help.map(Help::from)),
        )
    };
    attachments.iter().filter_map(misfit).collect()
}
