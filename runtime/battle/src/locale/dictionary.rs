//! Which pack has which text, and the translation of each.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use content::Content;
use content::diagnostic::Outcome;
use content::pack::Name;
use content::text::{PROGRAM, SCRIPTS};

use super::catalogue::{Catalogue, plurals_of};
use super::plural::Plurals;
use super::template::{Join, key};
use super::{WINDOW, lint, po_reader, texts};

pub struct Translation {
    pub forms: Vec<String>,
    pub plurals: Arc<Plurals>,
}

/// A text as one pack has it.
#[derive(Default)]
struct Usage {
    pack: Name,
    /// Empty if the pack has no such text, and yet its catalogue has an entry.
    contexts: Vec<Name>,
    /// By `msgctxt`. The last counts.
    translations: Vec<(Option<String>, Arc<Translation>)>,
}

impl Usage {
    fn has(&self, context: &str) -> bool {
        self.contexts.iter().any(|other| other == context)
    }

    fn translation(&self, context: &str) -> Option<&Translation> {
        let under = |wanted| self.translations.iter().rfind(|(context, _)| context.as_deref() == wanted);
        let any = || self.translations.last().filter(|_| !self.has(context));
        under(Some(context)).or_else(|| under(None)).or_else(any).map(|(_, translation)| &**translation)
    }
}

/// Whether a text is written in the programs' code, and so never comes from a pack or a script.
pub fn is_programs(pack: &str, context: &str) -> bool {
    pack == PROGRAM && (context.is_empty() || context == WINDOW)
}

/// The catalogues of one language.
#[derive(Default)]
pub struct Dictionary {
    /// By [`key`], in load order.
    texts: HashMap<String, Vec<Usage>>,
    /// Each pack with each that it depends on.
    dependencies: HashSet<(Name, Name)>,
    /// Those that are translated, each with its pack, the wordiest first.
    pub joins: Vec<(Name, Join)>,
}

impl Dictionary {
    /// Of two files that translate one text of one pack, the later counts.
    pub fn of(contents: &[&Content], files: &[Catalogue<'_>]) -> Outcome<Self> {
        let mut dictionary = Self::default();
        for text in texts::of_program() {
            dictionary.usage(PROGRAM, &text.id).contexts = text.contexts;
        }
        for content in contents {
            let ids = || content.packs.packs.iter().map(|pack| pack.id()).enumerate();
            for ((place, id), texts) in ids().zip(texts::of_packs(content)) {
                let seen = ids().filter(|(other, _)| content.packs.sees(place, *other));
                dictionary.dependencies.extend(seen.map(|(_, other)| (id.clone(), other.clone())));
                texts.into_iter().for_each(|text| dictionary.usage(id, &text.id).contexts = text.contexts);
            }
        }
        for file in files {
            let entries = po_reader::parse(file.source)?.messages;
            let plurals = Arc::new(plurals_of(&entries, file.language.as_deref().unwrap_or("")).unwrap_or_default());
            let strings: HashSet<_> =
                contents.iter().flat_map(|content| lint::script_strings(content, file.subject)).collect();
            for entry in entries.into_iter().filter(|entry| lint::is_usable(entry, &plurals)) {
                dictionary.joins.extend(Join::of(&entry.id).map(|join| (file.subject.into(), join)));
                let translation = Arc::new(Translation { forms: entry.forms, plurals: plurals.clone() });
                for id in entry.plural_id.iter().chain([&entry.id]) {
                    let usage = dictionary.usage(file.subject, id);
                    usage.contexts.extend(strings.contains(&key(id)).then(|| SCRIPTS.into()));
                    if entry.context.as_ref().is_none_or(|context| usage.has(context)) {
                        usage.translations.push((entry.context.clone(), translation.clone()));
                    }
                }
            }
        }
        dictionary.joins.sort_by_key(|(_, join)| std::cmp::Reverse(join.letters()));
        Ok(dictionary)
    }

    fn usage(&mut self, pack: &str, text: &str) -> &mut Usage {
        let usages = self.texts.entry(key(text)).or_default();
        match usages.iter().position(|usage| usage.pack == pack) {
            Some(place) => &mut usages[place],
            None => usages.push_mut(Usage { pack: pack.into(), ..Usage::default() }),
        }
    }

    fn usages(&self, text: &str) -> &[Usage] {
        self.texts.get(&key(text)).map_or(&[], Vec::as_slice)
    }

    /// Whether any pack has the text.
    pub fn is_written(&self, text: &str) -> bool {
        self.usages(text).iter().any(|usage| usage.pack != PROGRAM)
    }

    /// The translation of a text that came from a pack, in a context. Without a pack, it may be anybody's.
    pub fn find(&self, pack: &str, context: &str, text: &str) -> Option<&Translation> {
        let all = self.usages(text).iter().rev();
        let (own, of_packs) = (all.clone().find(|usage| usage.pack == pack), all.clone().filter(|u| u.pack != PROGRAM));
        let others: Vec<&Usage> = if is_programs(pack, context) || own.is_some_and(|own| !own.contexts.is_empty()) {
            // A mod that calls a side what its game calls one need not translate that again.
            let is_seen = |usage: &Usage| self.dependencies.contains(&(pack.into(), usage.pack.clone()));
            of_packs.filter(|usage| usage.contexts.is_empty() || (usage.has(context) && is_seen(usage))).collect()
        } else {
            // The pack only passed it on: it was inherited or patched in, or a script read it from an entry or an engine.
            let may_be_programs = |usage: &&Usage| {
                let is_from_engine = context == SCRIPTS && usage.contexts.iter().any(|context| context != WINDOW);
                (pack.is_empty() || is_from_engine) && of_packs.clone().next().is_none()
            };
            let alike = all.clone().filter(|usage| usage.has(context) && !context.is_empty());
            alike.chain(of_packs.clone()).chain(all.clone().filter(may_be_programs)).collect()
        };
        own.into_iter().chain(others).find_map(|usage| usage.translation(context))
    }
}
