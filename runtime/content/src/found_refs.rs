//! Looks up the ids that only validating could find.

use super::Kind;
use super::conditional_refs::Found;
use super::literal::needs_absent_pack;
use super::references::{Lookup, Missing};
use super::validate::EntryCheck;
use super::value::{Data, Value};

impl EntryCheck<'_> {
    /// Looks up the ids that validating has found, each in the pack that wrote it, and makes them whole.
    pub(super) fn resolve(&mut self, written: Value) -> Value {
        let (content, mut resolved, mut found) = (self.content, written.clone(), std::mem::take(&mut self.found));
        // The deepest first, as making a key whole changes the paths that pass through it.
        found.sort_by(|a, b| (&b.path, a.is_key).cmp(&(&a.path, b.is_key)));
        for meanings in found.chunk_by(|a, b| (&a.path, a.is_key) == (&b.path, b.is_key)) {
            let Found { path, is_key, .. } = &meanings[0];
            let Some((value, (key, above))) = written.at(path).zip(path.split_last()) else { continue };
            let (file, span) = (value.origin.file, if *is_key { value.origin.key } else { value.origin.span });
            let id = if *is_key { key.into() } else { value.text().cloned().unwrap_or_default() };
            let mut kinds = meanings.iter().filter_map(|found| content.kind(&found.kind));
            let has_it = |kind: &&Kind| !content.candidates(kind, content.files[file as usize].pack, &id).is_empty();
            let Some(kind) = kinds.clone().find(has_it).or_else(|| kinds.next()) else { continue };
            match content.resolve(&Lookup { kind, file, span, is_patch: false }, &id, &mut self.checked.report) {
                Ok(index) => {
                    let whole = kind.entries[index].id.clone();
                    self.reference(&kind.name, &whole, value, *is_key);
                    self.checked.references.push(((file, span.start), kind.name.clone()));
                    match resolved.at_mut(if *is_key { above } else { path }) {
                        Some(map) if *is_key => {
                            let fields = std::mem::take(&mut map.table_mut().fields).into_iter();
                            let spell = |(key, inner)| (if key == id { whole.clone() } else { key }, inner);
                            map.table_mut().fields = fields.map(spell).collect();
                        }
                        Some(text) => text.data = Data::Text(whole),
                        None => {}
                    }
                }
                Err(Missing::Absent) => {
                    self.checked.report.push(needs_absent_pack(&id).at(content.place_in(file, span)))
                }
                Err(Missing::Faulty) => self.checked.dangles = true,
            }
        }
        resolved
    }
}
