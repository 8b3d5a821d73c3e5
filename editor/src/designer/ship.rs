//! A ship or a unit as the designer reads it from one load of the packs, and the edits that it makes to it.

use authoring::{Edit, EntryId, Field, FieldId, Snapshot};
use fleet::blueprint::Blueprint;
use serde_json::{Value as Json, json};

use crate::widgets::ship::FACE_NAMES;

const MOUNTS: &str = "mounts";

#[derive(Clone)]
pub struct Mount {
    pub key: String,
    /// Qualified.
    pub weapon: String,
    pub faces: Vec<i32>,
}

pub struct DesignedShip {
    pub entry: EntryId,
    pub form: Field,
    pub mounts: Vec<Mount>,
    /// `None` for a unit, and while the packs have errors.
    pub blueprint: Option<Blueprint>,
}

pub fn numbers(faces: &Json) -> Vec<i32> {
    serde_json::from_value(faces.clone()).unwrap_or_default()
}

/// Each face as it is after `change`, which may take it round the ship.
pub fn moved(faces: &[i32], change: impl Fn(i32) -> i32) -> Vec<i32> {
    let mut faces: Vec<i32> = faces.iter().map(|&face| (change(face.clamp(1, 6)) - 1).rem_euclid(6) + 1).collect();
    faces.sort_unstable();
    faces
}

impl DesignedShip {
    pub fn read(snapshot: &Snapshot, entry: &EntryId) -> Option<Self> {
        let mount = |(key, mount): (&String, &Json)| Mount {
            key: key.clone(),
            weapon: mount.get("weapon").and_then(Json::as_str).unwrap_or_default().to_owned(),
            faces: mount.get("faces").map(numbers).unwrap_or_default(),
        };
        let mounts = snapshot.value(entry, &[MOUNTS.into()]).unwrap_or_default();
        let mounts = mounts.as_object().into_iter().flatten().map(mount).collect();
        let blueprint = snapshot.game().and_then(|game| game.blueprint(&entry.id));
        Some(Self { entry: entry.clone(), form: snapshot.form(entry)?, mounts, blueprint })
    }

    pub fn mount_field(&self, key: &str) -> FieldId {
        self.entry.field(&[MOUNTS, key])
    }

    /// Adds a mount, named for the way that it points. Gives its key too.
    pub fn mount(&self, weapon: &str, faces: &[i32]) -> (String, Edit) {
        let has = |face: i32| faces.contains(&face);
        let is_middle =
            |face: &i32| moved(&[*face], |face| face - 1).iter().all(|&left| has(left)) == has(face % 6 + 1);
        let middle = faces.iter().copied().find(is_middle).or(faces.first().copied()).filter(|_| faces.len() < 6);
        let stem = middle
            .and_then(|face| FACE_NAMES.get(face as usize - 1))
            .map_or("turret".into(), |name| name.replace(' ', "-"));
        let numbered = (1..).map(|number| if number == 1 { stem.clone() } else { format!("{stem}-{number}") });
        let key =
            numbered.into_iter().find(|key| self.mounts.iter().all(|mount| mount.key != *key)).unwrap_or_default();
        let value = Some(json!({"weapon": weapon, "faces": faces}));
        (key.clone(), Edit::Add { to: self.entry.field(&[MOUNTS]), key: Some(key), value })
    }
}
