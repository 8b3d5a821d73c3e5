//! What a row said when it was exported, in a form that travels in one of its cells.

use std::collections::BTreeMap;

use content::diagnostic::Source;
use content::number::digest;
use content::pack::yaml::Document;

use super::column::{ColumnStep, SheetColumn};
use super::grid::CellValue;

/// The heading of the column that holds them. The export's own name follows it.
pub const HEADING: &str = "# as exported";
/// No digits and no signs, so that a spreadsheet leaves them be, and replacing a number everywhere does too.
const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LETTERS_A_WORD: usize = 6;

/// Stands for what a cell says. An empty one has none.
pub type Checksum = Option<u32>;

pub fn checksum_of_text(text: &str) -> u32 {
    digest(text.as_bytes()) as u32
}

/// The order of the keys in a cell of YAML makes no difference.
pub fn checksum(datum: &CellValue) -> Checksum {
    let words = datum.words();
    let yaml = words.starts_with('{').then(|| Document::parse(Source::new("", &*words)).root).flatten();
    let sorted = yaml.map(|yaml| {
        let mut json = yaml.to_json();
        json.sort_all_objects();
        json.to_string()
    });
    (!datum.is_blank()).then(|| checksum_of_text(&sorted.unwrap_or(words)))
}

fn checksum_of_column(column: &SheetColumn) -> u32 {
    let add = |sum: u32, step: &ColumnStep| {
        let step = match step {
            ColumnStep::Key(key) => checksum_of_text(key),
            ColumnStep::Slot(number) => *number as u32,
        };
        checksum_of_words(&[sum, step])
    };
    column.0.iter().fold(0, add)
}

fn checksum_of_words(words: &[u32]) -> u32 {
    digest(words.iter().map(|word| word.to_le_bytes()).collect::<Vec<_>>().as_flattened()) as u32
}

pub fn in_letters(word: u32) -> impl Iterator<Item = char> {
    let places = std::iter::successors(Some(word as usize), |rest| Some(rest / LETTERS.len()));
    places.take(LETTERS_A_WORD).map(|rest| char::from(LETTERS[rest % LETTERS.len()]))
}

/// The cells of one entry. It goes by their columns and the entry's id, and so outlasts any moving of rows or columns.
#[derive(Clone, Default, PartialEq)]
pub struct Baseline(BTreeMap<u32, u32>);

impl Baseline {
    pub fn get(&self, column: &SheetColumn) -> Checksum {
        self.0.get(&checksum_of_column(column)).copied()
    }

    pub fn set(&mut self, column: &SheetColumn, checksum: Checksum) {
        match checksum {
            Some(checksum) => self.0.insert(checksum_of_column(column), checksum),
            None => self.0.remove(&checksum_of_column(column)),
        };
    }

    /// The rules are one entry, and each of their rows has a part of it.
    pub fn join(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn write(&self, id: &str) -> String {
        let cells = self.0.iter().flat_map(|(column, checksum)| [*column, *checksum]);
        let mut words: Vec<u32> = [checksum_of_text(id)].into_iter().chain(cells).collect();
        words.push(checksum_of_words(&words));
        words.into_iter().flat_map(in_letters).collect()
    }

    /// With the checksum of its entry's id. `None` if anything has happened to the text.
    pub fn read(text: &str) -> Option<(u32, Self)> {
        let word = |letters: &[u8]| {
            letters.iter().rev().try_fold(0u32, |word, letter| {
                let digit = LETTERS.iter().position(|other| other == letter)?;
                word.checked_mul(LETTERS.len() as u32)?.checked_add(digit as u32)
            })
        };
        let words: Vec<u32> = text.as_bytes().chunks(LETTERS_A_WORD).map(word).collect::<Option<_>>()?;
        let (_, words) = words.split_last().filter(|(last, rest)| **last == checksum_of_words(rest))?;
        let (id, cells) = words.split_first()?;
        Some((*id, Self(cells.as_chunks().0.iter().map(|[column, checksum]| (*column, *checksum)).collect())))
    }
}
