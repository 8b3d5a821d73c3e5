//! The scripts of a set of packs, compiled once for all threads.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use content::diagnostic::{Code, Source, did_you_mean};
use content::pack::{LIBRARY_ID as SHARED, Name, PackSet, is_pack_path, library_script};

use super::Fault;
use super::compile::Compiled;

/// Scripts by their keys, which are `pack:path`.
pub struct Library {
    packs: PackSet,
    compiled: Mutex<HashMap<Name, Arc<Compiled>>>,
}

impl Library {
    /// Keeps what `earlier` compiled, for the scripts that turn out not to have changed.
    pub fn new(packs: PackSet, earlier: Option<&Library>) -> Arc<Self> {
        Arc::new(Self {
            packs,
            compiled: Mutex::new(earlier.map(|earlier| earlier.cache().clone()).unwrap_or_default()),
        })
    }

    fn cache(&self) -> MutexGuard<'_, HashMap<Name, Arc<Compiled>>> {
        self.compiled.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The keys of every script of the packs, with the `tests/` of those at the places `tested`.
    pub fn keys(&self, tested: &[usize]) -> impl Iterator<Item = Name> {
        self.packs.packs.iter().enumerate().flat_map(move |(place, pack)| {
            let scripts = pack
                .files
                .paths()
                .filter(move |path| path.ends_with(".lua") && (tested.contains(&place) || !path.starts_with("tests/")));
            scripts.map(|path| Name::from_iter([pack.id(), ":", path]))
        })
    }

    pub fn source(&self, key: &str) -> Option<Arc<Source>> {
        let (pack, path) = key.split_once(':')?;
        let path = Some(path).filter(|path| path.ends_with(".lua"))?;
        let text = self.packs.index_of(pack).and_then(|pack| self.packs.packs[pack].files.text(path).cloned());
        text.or_else(|| library_script(path.strip_suffix(".lua")?).filter(|_| pack == SHARED))
    }

    pub(super) fn compiled(&self, key: &str, compile: impl FnOnce(Arc<Source>) -> Compiled) -> Option<Arc<Compiled>> {
        let source = self.source(key)?;
        let is_current =
            |kept: &Arc<Compiled>| kept.source.name() == source.name() && kept.source.text() == source.text();
        let kept = self.cache().get(key).cloned().filter(is_current);
        Some(kept.unwrap_or_else(|| {
            let compiled = Arc::new(compile(source));
            self.cache().insert(key.into(), compiled.clone());
            compiled
        }))
    }

    /// The key of what `require(name)` means in the script `from`.
    pub fn resolve(&self, from: &str, name: &str) -> Result<Name, Fault> {
        let home = from.split_once(':').map_or(SHARED, |(pack, _)| pack);
        let (owner, path) = name.split_once(':').unwrap_or((home, name));
        let path = path.strip_suffix(".lua").unwrap_or(path);
        let places = self.packs.index_of(home).zip(self.packs.index_of(owner));
        if !is_pack_path(path) || !(owner == SHARED || places.is_some_and(|(home, owner)| self.packs.sees(home, owner)))
        {
            let fault = Fault::new(Code::OutsidePack, format!("`{home}` cannot require `{name}`"));
            return Err(fault.help("a script reaches its own pack, the packs under `depends`, and the shared library"));
        }
        let path = places.map_or(path.into(), |(_, owner)| self.packs.packs[owner].files.key(path));
        let shared = (!name.contains(':')).then(|| format!("{SHARED}:{path}.lua"));
        let keys = [format!("{owner}:{path}.lua"), format!("{owner}:{}.lua", path.replace('.', "/"))];
        keys.into_iter().chain(shared).find(|key| self.source(key).is_some()).map(Name::from).ok_or_else(|| {
            let known: Vec<String> = self
                .keys(&[])
                .map(|key| key.trim_end_matches(".lua").trim_start_matches(&format!("{home}:")).to_owned())
                .collect();
            let help = did_you_mean(name, known)
                .unwrap_or_else(|| "give its path from the pack's root, such as `scripts/storm`".into());
            Fault::new(Code::MissingFile, format!("there is no script `{name}` to require")).help(help)
        })
    }
}
