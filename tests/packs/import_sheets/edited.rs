//! Only the cells that were edited count, and nothing of a mod's own is undone unasked.

use authoring::Import;
use serde_json::{Value, json};

use super::Desk;
use crate::workshop::Workshop;

const PATCHES: &str = "ships:
  g:scout: {structure: 30} # a week's balancing
  g:guard:
    mounts: {extra: {weapon: laser, faces: [5]}}
";

/// A sheet, open in a spreadsheet. Its first row is the headings.
#[derive(Clone)]
struct Table(Vec<Vec<String>>);

impl Table {
    fn place(&self, heading: &str) -> usize {
        self.0[0].iter().position(|other| other.starts_with(heading)).unwrap()
    }

    fn row(&self, id: &str) -> usize {
        self.0.iter().position(|row| row[0] == id).unwrap()
    }

    fn set(mut self, id: &str, cells: &[(&str, &str)]) -> Self {
        for (heading, text) in cells {
            let (row, column) = (self.row(id), self.place(heading));
            self.0[row][column] = text.to_string();
        }
        self
    }

    fn without(mut self, heading: &str) -> Self {
        let place = self.place(heading);
        self.0.iter_mut().for_each(|row| drop(row.remove(place)));
        self
    }

    fn copy(mut self, id: &str, new: &str) -> Self {
        let mut row = self.0[self.row(id)].clone();
        row[0] = new.into();
        self.0.push(row);
        self
    }

    fn csv(&self) -> Vec<u8> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        self.0.iter().for_each(|row| writer.write_record(row).unwrap());
        writer.into_inner().unwrap()
    }

    /// As a spreadsheet saves it, having taken for a number whatever looks like one.
    fn xlsx(&self) -> Vec<u8> {
        let mut book = rust_xlsxwriter::Workbook::new();
        let sheet = book.add_worksheet();
        for (row, cells) in (0..).zip(&self.0) {
            for (column, text) in (0..).zip(cells) {
                match text.parse::<f64>() {
                    Ok(number) => sheet.write(row, column, number).unwrap(),
                    Err(_) => sheet.write(row, column, text).unwrap(),
                };
            }
        }
        book.save_to_buffer().unwrap()
    }
}

impl Desk {
    fn table(&self, kind: &str) -> Table {
        let bytes = self.export(&[kind], "out.csv");
        let records = csv::ReaderBuilder::new().has_headers(false).from_reader(bytes.as_slice()).into_records();
        Table(records.map(|record| record.unwrap().iter().map(str::to_owned).collect()).collect())
    }

    /// Imports it if it can be, and gives what was said: `e` for each conflict that is an error, `w` for a warning.
    #[track_caller]
    fn take_as(&mut self, file: &str, table: &Table, replaces: bool) -> String {
        self.workshop.write(file, &table.csv());
        let import = Import::replacing(&self.workshop.path(file), &self.setup, self.workspace.snapshot(), replaces);
        import.edit.iter().for_each(|edit| drop(self.workspace.apply(edit).unwrap()));
        for problem in &import.diagnostics {
            assert!(problem.code.name() == "sheet-conflict", "{problem}");
            assert!(problem.help.as_ref().unwrap().contains("`--replace`"));
        }
        import.diagnostics.iter().map(|problem| if problem.is_error() { 'e' } else { 'w' }).collect()
    }

    #[track_caller]
    fn take(&mut self, table: &Table) -> String {
        self.take_as("s.csv", table, false)
    }

    /// Each mount's name and faces, in order. One that fires all round has `[]`.
    fn mounts(&self, ship: &str) -> String {
        let mounts = self.show(&format!("ships.{ship}.mounts"));
        let words = |(name, mount): (&String, &Value)| format!("{name}{}", mount["faces"]).replace("1,2,3,4,5,6", "");
        mounts.as_object().unwrap().iter().map(words).collect::<Vec<_>>().join(" ")
    }
}

/// A mod with this content, and a sheet that was exported before it had any.
fn stale(kind: &str, content: &str) -> (Desk, Table) {
    let mut desk = Desk::new();
    let table = desk.table(kind);
    desk.write_mod(content);
    (desk, table)
}

#[test]
fn an_unedited_export_of_the_game_leaves_a_mod_as_it_is_in_every_format() {
    let patches = "ships:\n  distant-sectors:earth-frigate: {structure: 30}\n";
    let workshop = Workshop::new().pack("m", "").file("m/content.yaml", patches);
    for file in ["s.csv", "s.tsv", "s.xlsx"] {
        workshop.json("", &["export", "ships", "-o", file, "--pack", "distant-sectors"], 0);
        let result = workshop.json("", &["import", file, "--into", "m", "--replace"], 0);
        assert_eq!(result, json!({"changes": [], "files": [], "diagnostics": []}));
    }
    workshop.write("hand.csv", b"id,hull,structure\nearth-frigate,frigate,\n");
    let result = workshop.json("", &["import", "hand.csv", "--into", "m"], 0);
    assert_eq!((&result["changes"], &result["diagnostics"][0]["code"]), (&json!([]), &json!("sheet-conflict")));
    assert_eq!(std::fs::read_to_string(workshop.path("m/content.yaml")).unwrap(), patches);
    assert_eq!(workshop.json("", &["import", "hand.csv", "--into", "m", "--replace"], 0)["changes"][0]["old"], 30);
}

#[test]
fn nothing_that_a_spreadsheet_does_to_the_other_cells_is_an_edit() {
    let (desk, table) =
        stale("hulls", "hulls:\n  g:frigate: {structure: 11}\n  g:cruiser: {move-cost: 2, name: Big}\n");
    let table = table.set("g:cruiser", &[("structure", "21")]);
    let changed = |change: &dyn Fn(&mut Vec<Vec<String>>)| {
        let mut table = table.clone();
        change(&mut table.0);
        table
    };
    let tables = [
        table.clone(),
        changed(&|rows| rows.swap(1, 2)),
        // A sort that left the last column behind.
        changed(&|rows| {
            let (first, second) = (rows[1].pop().unwrap(), rows[2].pop().unwrap());
            rows[1].push(second);
            rows[2].push(first);
        }),
        changed(&|rows| drop(rows.remove(1))),
        changed(&|rows| rows[1].iter_mut().rev().skip(1).for_each(String::clear)),
        changed(&|rows| rows.iter_mut().for_each(|row| row.reverse())),
        table.clone().without("name").without("move-cost"),
        table.clone().set("g:frigate", &[("structure", "1.00E+01"), ("id", "Frigate")]),
        table.clone().set("g:frigate", &[("structure", "10,00")]).set("g:cruiser", &[("move-cost", "1,25")]),
        table.clone().set("g:cruiser", &[("move-cost", "1,250")]).set("g:frigate", &[("move-cost", "0,500")]),
        // Nothing shows whether this is 1.25 or 1250.
        table.clone().set("g:cruiser", &[("move-cost", "1,250")]).set("g:frigate", &[("id", "# gone")]),
        table.clone().set("g:cruiser", &[("move-cost", "1 1/4")]),
        table.clone().set("g:cruiser", &[("move-cost", "125%")]),
    ];
    for (number, table) in tables.iter().enumerate() {
        for import in [desk.propose("s.csv", table.csv()), desk.propose("s.xlsx", table.xlsx())] {
            assert!(import.diagnostics.is_empty(), "{number}: {:#?}", import.diagnostics);
            assert_eq!(import.changes, ["hulls.cruiser.structure goes from 20 to 21"], "{number}");
        }
    }
}

#[test]
fn a_stale_export_undoes_nothing_that_was_done_since() {
    let mut desk = Desk::new();
    desk.write_mod("weapons: {maser: {extends: laser, max-power: 2}}\nships: {pike: {hull: frigate, structure: 9}, raft: {hull: frigate}}\nrules: {battle: {max-turns: 7}}");
    let tables = ["weapons", "ships", "rules"].map(|kind| desk.table(kind));
    desk.write_mod("ships: {pike: {hull: cruiser, name: Pike}, g:scout: {$delete: true}}\nrules: {battle: {max-turns: 9}}\nrelics: {g:orb: {bearers: []}}");
    for table in &tables {
        let import = desk.propose("s.csv", table.csv());
        assert!(
            import.changes.is_empty() && import.diagnostics.is_empty(),
            "{:#?}",
            (import.changes, import.diagnostics)
        );
    }
    let edited = tables[1].clone().set("m:raft", &[("structure", "5")]);
    assert_eq!(desk.take(&edited), "e");
    assert_eq!(desk.take_as("s.csv", &edited, true), "");
    assert_eq!([desk.show("ships.raft.structure"), desk.show("ships.pike.hull")], [json!(5), json!("g:cruiser")]);
}

#[test]
fn a_cell_that_both_have_changed_stops_the_import_until_the_sheet_is_asked_to_win() {
    let (mut desk, table) = stale("ships", PATCHES);
    assert_eq!(desk.take(&table.clone().set("g:scout", &[("structure", "30")])), "");
    let table = table.set("g:scout", &[("structure", "40")]).set("g:guard", &[("structure", "25")]);
    let structures = |desk: &Desk| ["scout", "guard"].map(|ship| desk.show(&format!("ships.{ship}.structure")));
    assert_eq!((desk.take(&table), structures(&desk)), ("e".into(), [json!(30), json!(24)]));
    assert_eq!((desk.take_as("s.csv", &table, true), structures(&desk)), (String::new(), [json!(40), json!(25)]));
    assert!(desk.mounts("guard").ends_with("extra[5]"));
}

#[test]
fn one_sheet_can_be_edited_and_imported_again_and_again() {
    let (mut desk, table) = stale("weapons", "");
    let power = |desk: &Desk| desk.show("weapons.laser.max-power");
    let with = |power: &str| table.clone().set("g:laser", &[("max-power", power)]);
    for figure in [8, 9, 5, 7] {
        assert_eq!((desk.take(&with(&figure.to_string())), power(&desk)), (String::new(), json!(figure)));
    }
    // An untouched copy undoes nothing. Nor does a second export of the game, though it says all that the first did.
    assert_eq!((desk.take_as("copy.csv", &table, false), power(&desk)), ("w".into(), json!(7)));
    assert_eq!((desk.take(&Desk::new().table("weapons")), power(&desk)), (String::new(), json!(7)));
    desk.workspace.undo().unwrap();
    assert_eq!(power(&desk), 5);
    assert_eq!((desk.take(&with("7")), power(&desk)), (String::new(), json!(7)));
    desk.workshop.write("m/weapons.yaml", b"weapons: {g:laser: {max-power: 2}}");
    desk.workspace.refresh();
    assert_eq!((desk.take(&with("7")), power(&desk)), ("w".into(), json!(2)));
    assert_eq!((desk.take(&with("6")), power(&desk)), ("e".into(), json!(2)));
}

#[test]
fn a_cell_that_is_emptied_again_is_inherited_again() {
    let (mut desk, table) = stale("weapons", "");
    let edited = table.clone().set("g:lance", &[("bands.short.damage", "4")]);
    assert_eq!(desk.take(&edited) + &desk.take(&edited.set("g:lance", &[("bands.short.to", "5")])), "");
    assert_eq!(["to", "damage"].map(|field| desk.show(&format!("weapons.lance.bands.short.{field}"))), [5, 4]);
    assert_eq!(desk.take(&table), "");
    assert!(!desk.workshop.path("m/weapons.yaml").exists());
}

#[test]
fn an_empty_cell_goes_by_the_hull_that_the_row_has() {
    let (mut desk, table) = stale("ships", "");
    let edited =
        table.clone().set("g:scout", &[("hull", "cruiser"), ("structure", "7")]).set("g:guard", &[("structure", "")]);
    for (table, structures) in [(&edited, [7, 20]), (&edited, [7, 20]), (&table, [10, 24])] {
        assert_eq!(desk.take(table), "");
        assert_eq!(["scout", "guard"].map(|ship| desk.show(&format!("ships.{ship}.structure"))), structures);
    }
}

#[test]
fn a_copied_row_is_followed_like_any_other() {
    let (mut desk, table) = stale("ships", "");
    let table = table.copy("g:guard", "pike");
    assert_eq!(desk.take(&table), "");
    assert_eq!(desk.show("ships.pike"), desk.show("ships.guard"));
    let table = table.set("pike", &[("structure", ""), ("mounts.#3.weapon", "lance")]);
    assert_eq!(desk.take(&table) + &desk.take(&table.set("pike", &[("mounts.#3.faces", "4")])), "");
    assert_eq!(
        (desk.show("ships.pike.structure"), desk.mounts("pike")),
        (json!(20), "port[1,6] stern[] lance[4]".into())
    );
}

#[test]
fn a_mount_is_found_by_its_name_wherever_the_mod_has_put_it() {
    let shifted = "ships: {g:guard: {mounts: {port: {$delete: true}, extra: {weapon: laser, faces: [5]}}}}";
    let turned = "ships: {g:guard: {mounts: {port: {faces: [2]}}}}";
    let cells = |number: usize, texts: [&'static str; 3]| {
        ["", ".weapon", ".faces"]
            .into_iter()
            .zip(texts)
            .map(|(end, text)| (format!("mounts.#{number}{end}"), text))
            .collect::<Vec<_>>()
    };
    let swapped = [cells(1, ["stern", "lance", "1 2 3 4 5 6"]), cells(2, ["port", "laser", "1 6"])].concat();
    for (content, edits, said, mounts) in [
        (PATCHES, cells(2, ["stern", "lance", "4"]), "", "port[1,6] stern[4] extra[5]"),
        (PATCHES, cells(3, ["top", "lance", "3"]), "", "port[1,6] stern[] extra[5] top[3]"),
        (PATCHES, cells(3, ["", "lance", "3"]), "", "port[1,6] stern[] extra[5] lance[3]"),
        (PATCHES, cells(1, ["", "", ""]), "", "stern[] extra[5]"),
        (shifted, cells(2, ["stern", "lance", "4"]), "", "stern[4] extra[5]"),
        (shifted, cells(1, ["port", "laser", "4"]), "e", "stern[] extra[5]"),
        (turned, cells(1, ["", "", ""]), "e", "port[2] stern[]"),
        (turned, cells(1, ["side", "laser", "1 6"]), "", "side[2] stern[]"),
        (turned, swapped, "", "stern[] port[2]"),
    ] {
        let (mut desk, table) = stale("ships", content);
        let table = table.set("g:guard", &edits.iter().map(|(heading, text)| (&**heading, *text)).collect::<Vec<_>>());
        for _ in 0..2 {
            assert_eq!([desk.take(&table), desk.mounts("guard")], [said, mounts], "{content} {edits:?}");
        }
    }
}

#[test]
fn a_sheet_that_does_not_say_what_was_edited_undoes_nothing_unasked() {
    for (content, mounts) in [
        (PATCHES, "port[1,6] stern[4] extra[5]"),
        ("ships: {g:scout: {hull: cruiser}, g:guard: {mounts: {port: {$delete: true}}}}", "stern[4]"),
        (
            "ships: {g:scout: {name: Eye}, g:guard: {mounts: {$replace: {stern: {weapon: lance}, port: {weapon: laser, faces: [1, 6]}}}}}",
            "stern[4] port[1,6]",
        ),
    ] {
        let (mut desk, table) = stale("ships", content);
        let (scout, table) = (desk.show("ships.scout"), table.set("g:guard", &[("mounts.#2.faces", "4")]));
        let damaged = table.clone().set("g:scout", &[("# as", "abcdefabcdef")]).set("g:guard", &[("# as", "")]);
        let table = table.without("# as");
        for table in [&damaged, &table] {
            assert_eq!([desk.take(table), desk.mounts("guard")], ["ww", mounts], "{content}");
            assert_eq!(desk.show("ships.scout"), scout);
        }
        assert_eq!(
            [desk.take_as("s.csv", &table, true), desk.mounts("guard")],
            ["", "port[1,6] stern[4]"],
            "{content}"
        );
        assert_eq!(desk.show("ships.scout"), Desk::new().show("ships.scout"));
    }
}

#[test]
fn an_export_without_its_last_column_replaces_no_value_that_the_mod_has_since() {
    let mut desk = Desk::new();
    desk.write_mod("{ships: {g:scout: {structure: 30}}, rules: {battle: {max-turns: 7}}}");
    let tables = ["ships", "rules"].map(|kind| desk.table(kind).without("# as"));
    desk.write_mod("{ships: {g:scout: {structure: 35}}, rules: {battle: {max-turns: 9}}}");
    assert_eq!(tables.map(|table| desk.take(&table)), ["w", "w"]);
    assert_eq!([desk.show("ships.scout.structure"), desk.show("rules.battle.max-turns")], [35, 9]);
}

#[test]
fn text_that_looks_like_something_else_comes_back_through_either_format() {
    let mut desk = Desk::new();
    let texts = ["007", "1.10", "1-2", "50%", "TRUE", "12", "'12", "-", "'=x", "123456789012345678"];
    let relics: Vec<String> = (0..).zip(texts).map(|(id, text)| format!("r{id}: {{legend: \"{text}\"}}")).collect();
    desk.write_mod(&format!("relics: {{{}}}", relics.join(", ")));
    let table = desk.table("relics").without("# as");
    for import in [desk.propose("s.csv", table.csv()), desk.propose("s.xlsx", table.xlsx())] {
        assert!(
            import.changes.is_empty() && import.diagnostics.is_empty(),
            "{:#?}",
            (import.changes, import.diagnostics)
        );
    }
}

#[test]
fn a_damaged_list_of_imports_is_an_error_at_its_line() {
    let (mut desk, table) = stale("ships", "");
    desk.workshop.write("m/imported-sheets.json", b"{\n<<<<<<< HEAD\n");
    desk.workspace.refresh();
    let import = desk.propose("s.csv", table.csv());
    assert!(import.edit.is_none() && import.diagnostics[0].place.as_ref().unwrap().line() == 2);
}

#[test]
fn entries_that_share_an_anchor_each_get_their_own_cell() {
    for shared in ["{<<: *a}", "*a"] {
        let mut desk = Desk::new();
        desk.write_mod(&format!("weapons:\n  a: &a {{extends: laser, max-power: 7}}\n  b: {shared}\n  c: {shared}\n"));
        desk.import("weapons.csv", "id,max-power\na,8\nb,7\n");
        assert_eq!(["a", "b", "c"].map(|id| desk.show(&format!("weapons.{id}.max-power"))), [8, 7, 7]);
    }
}

#[test]
fn an_anchor_is_still_shared_once_an_entry_that_it_names_is_renamed() {
    use authoring::{Edit, EntryId};
    let mut desk = Desk::new();
    let text = "weapons:\n  maser: {extends: laser}\n  a: &a {extends: maser}\n  b: *a\n";
    desk.write_mod(text);
    desk.workspace.apply(&Edit::Rename { entry: EntryId::new("weapons", "m:maser"), id: "phaser".into() }).unwrap();
    assert_eq!(std::fs::read_to_string(desk.workshop.path("m/content.yaml")).unwrap(), text.replace("maser", "phaser"));
}
