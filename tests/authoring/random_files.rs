//! YAML files in every style that people write, with the place of each value known.

use std::ops::Range;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;

pub struct Dice(Pcg64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

/// Where one value is written.
#[derive(Clone)]
pub struct Extent {
    pub path: Vec<String>,
    /// From its key or dash to its end.
    pub whole: Range<usize>,
    /// Its own letters, if it is a scalar on one line.
    pub scalar: Option<Range<usize>>,
}

pub struct RandomFile {
    pub text: String,
    pub extents: Vec<Extent>,
    pub newline: &'static str,
}

/// What is under a key with this in it has an anchor.
pub const ANCHORED: &str = "shared";

struct Writer<'a> {
    dice: &'a mut Dice,
    file: RandomFile,
    indent: usize,
    serial: usize,
    /// Each with whether it is on a map.
    anchors: Vec<(String, bool)>,
    has_anchors: bool,
}

impl RandomFile {
    pub fn new(dice: &mut Dice) -> Self {
        let file =
            Self { text: String::new(), extents: Vec::new(), newline: if dice.one_in(3) { "\r\n" } else { "\n" } };
        let (indent, has_anchors) = (*dice.pick(&[2, 2, 3, 4]), dice.one_in(3));
        let mut writer = Writer { dice, file, indent, serial: 0, anchors: Vec::new(), has_anchors };
        let header = *writer.dice.pick(&["# a pack", "---", "# é"]);
        writer.push(header);
        writer.block_map(&[], 0, false);
        if !writer.dice.one_in(5) || writer.file.text.ends_with("block") {
            writer.line(0);
        }
        writer.file
    }
}

impl Writer<'_> {
    fn push(&mut self, text: &str) {
        self.file.text += text;
    }

    fn at(&self) -> usize {
        self.file.text.len()
    }

    fn word(&mut self, stem: &str) -> String {
        self.serial += 1;
        format!("{stem}{}", self.serial)
    }

    fn line(&mut self, column: usize) {
        self.push(&format!("{}{}", self.file.newline, " ".repeat(column)));
    }

    fn maybe_comment(&mut self) {
        if self.dice.one_in(4) {
            let comment = format!("{}# {}: [ñ, {{", self.dice.pick(&[" ", "   "]), self.word("note"));
            self.push(&comment);
        }
    }

    fn next_line(&mut self, column: usize) {
        if self.dice.one_in(6) {
            self.line(0);
        }
        self.line(column);
        if self.dice.one_in(6) {
            let comment = format!("# {} above", self.word("note"));
            self.push(&comment);
            self.line(column);
        }
    }

    fn key(&mut self) -> String {
        let stem = if self.has_anchors && self.dice.one_in(5) {
            ANCHORED
        } else {
            self.dice.pick(&["key", "größe", "pack:id"])
        };
        let (key, quote) = (self.word(stem), *self.dice.pick(&["", "", "", "\"", "'"]));
        self.push(&format!("{quote}{key}{quote}:"));
        key
    }

    fn block_map(&mut self, path: &[String], column: usize, is_compact: bool) {
        for place in 0..1 + self.dice.below(4) {
            if place > 0 || !is_compact {
                self.next_line(column);
            }
            if let Some((anchor, true)) = self.anchors.last().cloned().filter(|_| place == 0 && self.dice.one_in(3)) {
                self.push(&format!("<<: *{anchor}"));
                self.line(column);
            }
            let (start, key) = (self.at(), self.key());
            self.child(path, key, start, Some(column));
        }
    }

    fn block_list(&mut self, path: &[String], column: usize) {
        for place in 0..1 + self.dice.below(3) {
            self.next_line(column);
            let start = self.at();
            self.push("-");
            if self.dice.one_in(3) {
                self.push(" ");
                let path = [path, &[place.to_string()]].concat();
                self.block_map(&path, column + 2, true);
                self.file.extents.push(Extent { path, whole: start..self.at(), scalar: None });
            } else {
                self.child(path, place.to_string(), start, Some(column));
            }
        }
    }

    fn flow(&mut self, path: &[String], is_map: bool, column: Option<usize>) {
        let (count, padding) = (self.dice.below(4), *self.dice.pick(&["", "", " "]));
        let (lines, has_last_comma) = (column.filter(|_| self.dice.one_in(4)), self.dice.one_in(4));
        self.push(if is_map { "{" } else { "[" });
        for place in 0..count {
            match lines {
                Some(column) => self.next_line(column + 4),
                None => self.push(if place == 0 { padding } else { " " }),
            }
            let start = self.at();
            let key = if is_map { self.key() } else { place.to_string() };
            self.child(path, key, start, None);
            self.push(if place + 1 < count || has_last_comma { "," } else { "" });
            if lines.is_some() {
                self.maybe_comment();
            }
        }
        match lines {
            Some(column) => self.line(column + 2),
            None => self.push(padding),
        }
        self.push(if is_map { "}" } else { "]" });
    }

    /// The value after a key or dash. In brackets it has no column.
    fn child(&mut self, above: &[String], key: String, start: usize, column: Option<usize>) {
        let (is_item, anchor) = (key.parse::<usize>().is_ok(), key.contains(ANCHORED).then(|| key.clone()));
        let path = [above, &[key]].concat();
        self.push(&anchor.as_ref().map(|anchor| format!(" &{anchor}")).unwrap_or_default());
        let gap = if is_item && column.is_none() { "" } else { " " };
        let (mut scalar, mut can_comment) = (None, column.is_some());
        let choice = self.dice.below(if path.len() > 3 { 4 } else { 12 });
        match (choice, column) {
            (4..=6, Some(column)) => {
                self.maybe_comment();
                self.block_map(&path, column + self.indent, false);
                can_comment = false;
            }
            (7, Some(column)) => {
                self.maybe_comment();
                let inner = if is_item || self.dice.one_in(2) { self.indent } else { 0 };
                self.block_list(&path, column + inner);
                can_comment = false;
            }
            (8 | 9, _) => {
                self.push(gap);
                self.flow(&path, choice == 8, column);
            }
            (10, Some(column)) => {
                let header = *self.dice.pick(&[" |", " >", " |-", " >-"]);
                self.push(header);
                self.maybe_comment();
                for line in ["a # of", "block"] {
                    self.line(column + 6);
                    self.push(line);
                }
                can_comment = false;
            }
            (11, Some(_)) => {}
            (3, _) if !self.anchors.is_empty() && anchor.is_none() => {
                let alias = format!("{gap}*{}", self.dice.pick(&self.anchors).0);
                self.push(&alias);
            }
            _ => {
                let spellings =
                    ["7", "-1.50", "true", "no", "plain words", "'it''s'", "\"a \\\"b\\\" #c\"", "\"12\"", "żółć"];
                let spelling = *self.dice.pick(&spellings);
                self.push(gap);
                scalar = Some(self.at()..self.at() + spelling.len());
                self.push(spelling);
            }
        }
        self.file.extents.push(Extent { path, whole: start..self.at(), scalar });
        self.anchors
            .extend(anchor.map(|anchor| (anchor, choice == 8 || (column.is_some() && (4..=6).contains(&choice)))));
        if can_comment {
            self.maybe_comment();
        }
    }
}
