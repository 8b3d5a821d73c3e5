//! Spreadsheets: `export`, and `import` as the smallest patch.

mod edited;
mod shown;

use std::path::Path;

use authoring::{Import, Setup, Workspace, export};
use sandtable::Diagnostic;
use serde_json::json;

use crate::workshop::Workshop;

const GAME: &str = r#"
kinds:
  relics:
    properties:
      worth: {type: number, default: 1}
      legend: {type: string}
      bearers: {type: array, items: {type: string, x-ref: ships}}
relics:
  orb: {worth: 2.5, legend: "=SUM(A1)", name: Орб, bearers: [scout]}
  rod: {legend: "'-ish\nand, \"more\"\n"}
weapons:
  laser: {max-power: 5, bands: {short: {to: 6, damage: 2}, long: {to: 12}}}
  lance: {extends: laser, max-power: 3}
hulls:
  frigate: {structure: 10, move-cost: 0.5}
  cruiser: {structure: 20, move-cost: 1.25}
ships:
  scout: {hull: frigate, mounts: {nose: {weapon: laser, faces: [1, 2, 3]}}}
  guard:
    hull: cruiser
    structure: 24
    mounts: {port: {weapon: laser, faces: [1, 6]}, stern: {weapon: lance}}
"#;

/// The game `g`, and its empty mod `m` open for editing.
struct Desk {
    workshop: Workshop,
    setup: Setup,
    workspace: Workspace,
}

impl Desk {
    fn new() -> Self {
        let workshop = Workshop::new()
            .pack("g", "engine: fleet\ndepends: {}")
            .file("g/game.yaml", GAME)
            .pack("m", "depends: {g: '*'}");
        let setup =
            Setup { packs: vec![workshop.path("g").display().to_string()], own: Some(workshop.path("m")), home: None };
        Self { workspace: Workspace::open(setup.clone()), workshop, setup }
    }

    fn export(&self, kinds: &[&str], file: &str) -> Vec<u8> {
        let kinds: Vec<String> = kinds.iter().map(ToString::to_string).collect();
        export(self.workspace.game().unwrap(), &kinds, &self.workshop.path(file)).unwrap();
        std::fs::read(self.workshop.path(file)).unwrap()
    }

    fn propose(&self, file: &str, bytes: impl AsRef<[u8]>) -> Import {
        self.workshop.write(file, bytes.as_ref());
        Import::of(&self.workshop.path(file), &self.setup, self.workspace.snapshot())
    }

    fn show(&self, path: &str) -> serde_json::Value {
        self.workspace.game().unwrap().show(path).unwrap()
    }

    /// Gives the mod this content, as a text editor would.
    fn write_mod(&mut self, text: &str) {
        self.workshop.write("m/content.yaml", text.as_bytes());
        self.workspace.refresh();
    }

    /// Gives what the mod then says of the kind that the file is named for. A second import must change nothing.
    #[track_caller]
    fn import(&mut self, file: &str, bytes: impl AsRef<[u8]>) -> String {
        let import = self.propose(file, &bytes);
        assert!(import.diagnostics.is_empty(), "{:#?}", import.diagnostics);
        self.workspace.apply(&import.edit.unwrap()).unwrap();
        assert_eq!(self.propose(file, &bytes).changes, [""; 0]);
        std::fs::read_to_string(self.workshop.path("m").join(Path::new(file).with_extension("yaml")))
            .unwrap_or_default()
    }
}

#[test]
fn an_untouched_sheet_of_any_kind_changes_nothing() {
    let mut desk = Desk::new();
    let kinds = ["relics", "weapons", "hulls", "ships", "rules"];
    for kind in kinds {
        assert_eq!(desk.import(&format!("{kind}.csv"), desk.export(&[kind], "out.csv")), "", "{kind}");
    }
    desk.import("all.xlsx", desk.export(&kinds, "out.xlsx"));
    assert_eq!(std::fs::read_dir(desk.workshop.path("m")).unwrap().count(), 1);
}

#[test]
fn every_bundled_entry_comes_back_whole_from_its_row() {
    for (game, kinds) in
        [("outer-rim", "ships,weapons,factions,fleets,scenarios"), ("lunar-front", "units,terrain,chassis")]
    {
        let workshop = Workshop::new();
        workshop.json("", &["export", kinds, "-o", "all.xlsx", "--pack", game], 0);
        assert_eq!(workshop.json("", &["import", "all.xlsx", "--into", "m"], 0)["changes"], json!([]));
    }
}

#[test]
fn a_copied_row_is_the_same_entry_under_a_new_id() {
    let mut desk = Desk::new();
    for (kind, id) in
        [("relics", "orb"), ("relics", "rod"), ("weapons", "laser"), ("weapons", "lance"), ("ships", "guard")]
    {
        let sheet = String::from_utf8(desk.export(&[kind], "out.csv"))
            .unwrap()
            .replace(&format!("g:{id},"), &format!("{id}-2,"));
        desk.import(&format!("{kind}.csv"), sheet);
        let show = |id: &str| desk.workspace.game().unwrap().show(&format!("{kind}.{id}")).unwrap();
        assert_eq!(show(&format!("{id}-2")), show(id));
    }
}

#[test]
fn only_the_changed_cells_are_written() {
    let mut desk = Desk::new();
    let sheet = String::from_utf8(desk.export(&["weapons"], "out.csv")).unwrap().replace(",6,2,", ",6,3,");
    assert_eq!(desk.import("weapons.csv", sheet), "weapons:\n  g:laser:\n    bands:\n      short: {damage: 3}\n");
    assert_eq!(desk.workspace.game().unwrap().show("weapons.lance.bands.short.damage").unwrap(), 3);
    let rules = "Setting,Value\nbattle.max-turns,7\nbattle.rounds-per-turn,3\n";
    assert_eq!(desk.import("rules.csv", rules), "rules:\n  battle:\n    max-turns: 7\n");
}

#[test]
fn ships_are_designed_with_their_mounts_and_arcs() {
    let mut desk = Desk::new();
    desk.import(
        "ships.csv",
        "id,hull,structure,mounts.#1,mounts.#1.weapon,mounts.#1.faces,mounts.#2,mounts.#2.weapon,mounts.#2.faces\n\
         scout,frigate,12,,,,tail,Lance,5\n\
         guard,cruiser,,stern,lance,,port,laser,\"6, 1, 2\"\n\
         lancer,cruiser,,,lance,2,,lance,4 5 6\n",
    );
    let show = |path: &str| desk.workspace.game().unwrap().show(&format!("ships.{path}")).unwrap();
    let keys = |ship: &str| show(&format!("{ship}.mounts")).as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(show("scout.mounts"), json!({"tail": {"weapon": "g:lance", "faces": [5]}}));
    assert_eq!(
        (keys("guard"), show("guard.mounts.port.faces")),
        (vec!["stern".into(), "port".into()], json!([6, 1, 2]))
    );
    assert_eq!(
        (keys("lancer"), show("lancer.mounts.lance-2.faces")),
        (vec!["lance".into(), "lance-2".into()], json!([4, 5, 6]))
    );
    // An empty cell is as the hull.
    assert_eq!(["scout", "guard", "lancer"].map(|ship| show(&format!("{ship}.structure"))), [12, 20, 20]);
}

#[test]
fn a_sheet_as_people_save_it_reads_like_the_clean_one() {
    let desk = Desk::new();
    let clean = "id,name,move-cost,structure\nfrigate,Frégate,0.75,1200\ncruiser,,1.25,20\n";
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let saved = [
        clean.into(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', "\r").into(),
        clean.replace(',', ";").replace('.', ",").replace("1200", "1.200").into(),
        clean.replace("1200", "\"1,200\"").into(),
        clean.replace("0.75", "\"0,75\"").replace("1.25", "\"1,25\"").replace("1200", "1\u{a0}200").into(),
        utf16(&clean.replace(',', "\t")),
        clean.chars().map(|letter| letter as u8).collect(),
        format!("sep=;\nMy hulls, second draft\n;;;\n\n{};;;\n", clean.replace(',', ";").replace("\nc", "\n\nc"))
            .into(),
        clean
            .replace("id,name,move-cost,structure", " ID ,NAME,Move Cost (power),Structure")
            .replace("frigate,", "Frigate ,")
            .into(),
        clean.replace('\n', ",\n").replace("\nfrigate", "\ng:frigate").replace("0.75", "75%").into(),
    ];
    let wanted = [
        "hulls.frigate.structure goes from 10 to 1200",
        "hulls.frigate.move-cost goes from 0.5 to 0.75",
        "hulls.frigate.name becomes Frégate",
    ];
    for (number, bytes) in saved.iter().enumerate() {
        let import = desk.propose("sheet.csv", bytes);
        assert_eq!(import.changes, wanted, "variant {number}: {:#?}", import.diagnostics);
    }
}

#[test]
fn each_mistake_is_named_by_its_row_and_column() {
    let desk = Desk::new();
    for (sheet, code, start) in [
        ("Hulls\n\nid;structure\nfrigate;1,500\n", "bad-value", "row 4, column B: `1,500` may be 1500 or 1.5"),
        ("id,description,structure\nfrigate,\"a\nb\",3\ncruiser,,lots\n", "wrong-type", "row 3, column C"),
        ("id,structure\nfrigate,2.5\n", "wrong-type", "row 2, column B"),
        ("id,name,structure\nfrigate,,0\n", "out-of-range", "row 2, column C"),
        ("id,move-cost\nfrigate,0,5\n", "syntax", "row 2, column C"),
        ("id,name\nfrigate,\"open\ncruiser,x\n", "syntax", "row 2"),
        ("id,structur\nfrigate,3\n", "unknown-field", "row 1, column B"),
        ("id,structure,Structure\nfrigate,3,4\n", "duplicate-key", "row 1, column C"),
        ("id,structure\nfrigate,3\ng:frigate,4\n", "duplicate-id", "row 3, column A"),
        ("id,structure\nfrigate,3\nBig One,4\n", "bad-id", "row 3, column A"),
        ("id,mounts.#1.weapon\nscout,lazer\n", "unknown-reference", "row 2, column B"),
        ("id,hull,mounts.#2.faces\nguard,cruiser,1 7\n", "out-of-range", "row 2, column C"),
        ("id,max-power\nmaser,2\n", "missing-field", "row 2, column A"),
        ("id,name\nnovel,Novel\n", "ambiguous-reference", "this sheet fits"),
        ("name,structure\nfrigate,3\n", "missing-field", "`"),
    ] {
        let import = desk.propose("sheet.csv", sheet);
        let errors: Vec<&Diagnostic> = import.diagnostics.iter().filter(|problem| problem.is_error()).collect();
        assert!(import.edit.is_none() && errors.len() == 1, "{sheet}: {errors:#?}");
        assert!(errors[0].code.name() == code && errors[0].message.starts_with(start), "{sheet}: {}", errors[0]);
    }
    let emptied = desk.propose("sheet.csv", "id,structure\ncruiser,\n");
    assert_eq!(
        (emptied.changes.len(), &*emptied.diagnostics[0].message),
        (0, "row 2, column B: this cell is empty, so it stays `20`")
    );
    assert_eq!(desk.propose("sheet.xlsx", b"PK\x03\x04 cut short").diagnostics[0].code.name(), "unreadable");
}

#[test]
fn text_that_looks_like_a_formula_stays_text() {
    let desk = Desk::new();
    let csv = String::from_utf8(desk.export(&["relics"], "out.csv")).unwrap();
    assert!(csv.starts_with('\u{feff}') && csv.contains(",'=SUM(A1),") && csv.contains("\"''-ish"), "{csv}");
    let mut book = zip::ZipArchive::new(std::io::Cursor::new(desk.export(&["relics"], "out.xlsx"))).unwrap();
    let mut part = |name: &str| std::io::read_to_string(book.by_name(name).unwrap()).unwrap();
    assert!(
        part("xl/sharedStrings.xml").contains("<t>=SUM(A1)</t>") && !part("xl/worksheets/sheet1.xml").contains("<f>")
    );
}

#[test]
fn a_workbook_can_add_a_weapon_and_the_ship_that_carries_it() {
    let (desk, mut book) = (Desk::new(), rust_xlsxwriter::Workbook::new());
    let ships = book.add_worksheet().write_row(2, 1, ["Id", "Hull", "mounts.#1.weapon", "structure"]).unwrap();
    ships.write_row(3, 1, ["pike", "frigate", "maser"]).unwrap();
    ships.write_formula(3, 4, rust_xlsxwriter::Formula::new("=5*3").set_result("15")).unwrap();
    book.add_worksheet().write_row(0, 0, ["id", "bands.short.to"]).unwrap().write_row(1, 0, ["maser", "4"]).unwrap();
    let mut desk = desk;
    desk.import("fleet.xlsx", book.save_to_buffer().unwrap());
    let pike = desk.workspace.game().unwrap().show("ships.pike").unwrap();
    assert_eq!((&pike["structure"], &pike["mounts"]["maser"]["weapon"]), (&json!(15), &json!("m:maser")));
}

#[test]
fn the_command_finds_the_game_keeps_comments_and_writes_nothing_after_an_error() {
    let workshop = Workshop::new()
        .file("a.csv", "id,max-power\nlaser-cannon,4\n")
        .file("bad.csv", "id,max-power\nlaser-cannon,x\n");
    workshop.json("", &["import", "bad.csv", "--into", "m"], 1);
    let change = json!([{"path": "weapons.distant-sectors:laser-cannon.max-power", "old": 5, "new": 4}]);
    assert_eq!(
        workshop.json("", &["import", "a.csv", "--into", "m", "--dry-run", "--pack", "distant-sectors"], 0)["changes"],
        change
    );
    assert!(!workshop.path("m").exists());
    let workshop = workshop
        .pack("m", "")
        .file("m/guns.yaml", "weapons:\n  distant-sectors:laser-cannon:\n    max-power: 2   # for now\n");
    workshop.json("", &["import", "a.csv", "--into", "m"], 0);
    assert!(std::fs::read_to_string(workshop.path("m/guns.yaml")).unwrap().ends_with("    max-power: 4   # for now\n"));
}
