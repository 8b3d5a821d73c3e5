//! Maps drawn in Tiled.

mod drawn;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use authoring::{Import, Setup, Workspace, packs_for};
use base64::Engine;
use rand_core::Rng;
use serde_json::{Value, json};

use crate::workshop::Workshop;

const GROUND: &str = r#"
chassis: {legs: {default-cost: 1}}
factions: {north: {}}
units: {scout: {chassis: legs, move: 2, attack-ground: 10}}
terrain:
  grass: {symbol: .}
  hill: {symbol: h}
  bog: {}
  camp: {symbol: C, building: true}
"#;
const FLEET: &str = "hulls: {raft: {}}\nships: {scout: {hull: raft}}\nterrain: {hill: {}, grass: {}}\n";
const TILESET: &str = r#"<tileset firstgid="1" name="set">
<tile id="0" type="Grass"/><tile id="1" class="hill"/>
<tile id="2"><properties><property name="terrain" value="bog"/></properties></tile><tile id="3" type="scout"/>
</tileset>"#;

/// A small game, and an empty mod of it open for editing.
struct Desk {
    workshop: Workshop,
    setup: Setup,
    workspace: Workspace,
}

impl Desk {
    fn new(engine: &str, game: &str) -> Self {
        let workshop = Workshop::new().pack("g", &format!("engine: {engine}\ndepends: {{}}")).file("g/game.yaml", game);
        let workshop = workshop.pack("m", "depends: {g: '*'}");
        let setup =
            Setup { packs: vec![workshop.path("g").display().to_string()], own: Some(workshop.path("m")), home: None };
        Self { workspace: Workspace::open(setup.clone()), workshop, setup }
    }

    fn import(&mut self, file: &str, text: &str) -> Import {
        self.workshop.write(file, text.as_bytes());
        let import = Import::of(&self.workshop.path(file), &self.setup, self.workspace.snapshot());
        import.edit.iter().for_each(|edit| drop(self.workspace.apply(edit).unwrap()));
        import
    }

    fn show(&self, path: &str) -> Value {
        self.workspace.snapshot().game().unwrap().show(path).unwrap()
    }

    /// The terrain of the map, by its first letters, with a `/` after each row.
    #[track_caller]
    fn drawn(&mut self, file: &str, text: &str) -> String {
        let import = self.import(file, text);
        let map = self.show(&format!("maps.{}", import.map.unwrap_or_else(|| panic!("{:#?}", import.diagnostics)).id));
        let letter = |symbol: &str| map["legend"][symbol].as_str().unwrap()[2..3].to_owned();
        map["rows"].as_str().unwrap().lines().map(|row| row.split(' ').map(letter).collect::<String>() + "/").collect()
    }
}

fn squares(width: i32, height: i32, inside: &str) -> String {
    format!(
        "<map orientation=\"orthogonal\" width=\"{width}\" height=\"{height}\" tilewidth=\"10\" tileheight=\"10\">\n{inside}</map>"
    )
}

fn layer(width: i32, height: i32, data: &str) -> String {
    format!("<layer name=\"l\" width=\"{width}\" height=\"{height}\"><data encoding=\"csv\">{data}</data></layer>\n")
}

#[test]
fn every_encoding_of_either_format_gives_the_same_map_whatever_is_flipped() {
    let mut desk = Desk::new("ground", GROUND);
    let ids: [u32; 6] = [1, 2 | 0x8000_0000, 3 | 0x4000_0000, 3 | 0x2000_0000, 2 | 0x1000_0000, 1 | 0xF000_0000];
    let bytes: Vec<u8> = ids.iter().flat_map(|id| id.to_le_bytes()).collect();
    let (mut zlib, mut gzip) = (
        flate2::write::ZlibEncoder::new(Vec::new(), Default::default()),
        flate2::write::GzEncoder::new(Vec::new(), Default::default()),
    );
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let zstd = ruzstd::encoding::compress_to_vec(bytes.as_slice(), ruzstd::encoding::CompressionLevel::Fastest);
    let packed =
        [("", bytes.clone()), ("zlib", zlib.finish().unwrap()), ("gzip", gzip.finish().unwrap()), ("zstd", zstd)];
    let packed = packed.map(|(name, bytes)| (name, base64::engine::general_purpose::STANDARD.encode(bytes)));
    let mut data = vec![
        format!("<data>{}</data>", ids.map(|id| format!("<tile gid=\"{id}\"/>")).concat()),
        format!("<data encoding=\"csv\">\n{}\n</data>", ids.map(|id| id.to_string()).join(",\r\n")),
    ];
    data.extend(
        packed
            .iter()
            .map(|(name, text)| format!("<data encoding=\"base64\" compression=\"{name}\">\n {text}\n</data>")),
    );
    desk.workshop.write("art/my set.tsx", TILESET.as_bytes());
    for data in data {
        let map = squares(
            3,
            2,
            &format!(
                "<tileset firstgid=\"1\" source=\"art\\my set.tsx\"/><layer width=\"3\" height=\"2\">{data}</layer>"
            ),
        );
        assert_eq!(desk.drawn("a.tmx", &map), "ghb/bhg/", "{data}");
    }
    let tiles = json!([{"id": 0, "type": "grass"}, {"id": 1, "image": "art/Hills.png"}]);
    let brush = json!({"colors": [{"name": "Sand"}, {"name": "Bog"}], "wangtiles": [{"tileid": 2, "wangid": [0, 2, 0, 2, 0, 1, 0, 2]}]});
    desk.workshop.write("set.tsj", json!({"name": "set", "tiles": tiles, "wangsets": [brush]}).to_string().as_bytes());
    let packed = packed
        .map(|(name, text)| json!({"width": 3, "height": 2, "encoding": "base64", "compression": name, "data": text}));
    for layer in packed.into_iter().chain([json!({"width": 3, "height": 2, "data": ids})]) {
        let map = json!({"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 8, "tileheight": 8, "infinite": false,
            "tilesets": [{"firstgid": 1, "source": "set.tsj"}], "layers": [{"type": "group", "layers": [layer]}]});
        assert_eq!(desk.drawn("a.tmj", &map.to_string()), "ghb/bhg/", "{map}");
    }
    assert_eq!(desk.show("maps.a.grid"), "square");
}

/// The middle of a regular hex, as Tiled draws it, with neighbours 1 apart.
fn middle([x, y]: [i64; 2], axis: &str, parity: i64) -> [f64; 2] {
    let (line, place) = if axis == "x" { (x, y) } else { (y, x) };
    let (across, along) = (line as f64 * 0.75f64.sqrt(), place as f64 + if line & 1 == parity { 0.5 } else { 0.0 });
    if axis == "x" { [across, along] } else { [along, across] }
}

#[test]
fn cells_touch_here_exactly_if_they_touch_in_tiled_and_nothing_is_mirrored() {
    let mut dice = rand_pcg::Pcg32::new(9, 1);
    let mut roll = |sides: u32| i64::from(dice.next_u32() % sides);
    let cases: usize = std::env::var("SANDTABLE_SEEDS").map_or(8, |count| count.parse().unwrap());
    // A terrain for each cell, so that each can be found again.
    let terrain: String = (0..20).map(|number| format!("  t{number}: {{}}\n")).collect();
    let tiles: Vec<Value> = (0..20).map(|number| json!({"id": number, "type": format!("t{number}")})).collect();
    for (engine, game) in [("ground", GROUND.to_owned()), ("fleet", FLEET.replace(" {hill: {}, grass: {}}", ""))] {
        let mut desk = Desk::new(engine, &(game + &terrain));
        for case in 0..cases {
            let (axis, parity, is_infinite) = (["x", "y"][case % 2], (case / 2 % 2) as i64, case % 8 >= 4);
            let ([left, top], width, height) =
                (if is_infinite { [roll(9) - 6, roll(9) - 6] } else { [0, 0] }, 2 + roll(4), 2 + roll(3));
            let spots: Vec<[i64; 2]> =
                (0..width * height).map(|number| [left + number % width, top + number / width]).collect();
            let block = json!({"x": left, "y": top, "width": width, "height": height, "data": (1..=width * height).collect::<Vec<_>>()});
            // A piece on each cell, up to 0.4 of a cell from its middle, in tiles 1,000 across the flats.
            let (size, corner) =
                if axis == "x" { ([1155, 1000], [577.5, 500.0]) } else { ([1000, 1155], [500.0, 577.5]) };
            let mut object = |(number, spot): (usize, &[i64; 2])| {
                let [x, y] =
                    [0, 1].map(|i| middle(*spot, axis, parity)[i] * 1000.0 + corner[i] + (roll(561) - 280) as f64);
                json!({"type": "scout", "x": x, "y": y, "properties": [{"name": "side", "value": if number == 0 { "a" } else { "b" }}]})
            };
            let objects = json!({"objects": spots.iter().enumerate().map(&mut object).collect::<Vec<_>>()});
            let map = json!({"orientation": "hexagonal", "staggeraxis": axis, "staggerindex": if parity == 1 { "odd" } else { "even" },
                "width": width, "height": height, "tilewidth": size[0], "tileheight": size[1], "hexsidelength": 577,
                "infinite": is_infinite, "tilesets": [{"firstgid": 1, "tiles": tiles}],
                "layers": [if is_infinite { json!({"chunks": [block]}) } else { block }, objects]});
            let import = desk.import("a.tmj", &map.to_string());
            assert!(import.edit.is_some(), "{map}: {:#?}", import.diagnostics);
            let view = desk.workspace.game().unwrap().start("a", None).unwrap().view(None).unwrap();
            let areas: BTreeMap<&str, &Vec<[i32; 2]>> =
                view.board.terrain.iter().map(|area| (&*area.likeness.id, &area.cells)).collect();
            let cell = |number: usize| areas[&*format!("g:t{number}")][0];
            let ours = |number: usize| match (engine, cell(number).map(i64::from)) {
                ("ground", cell) => middle(cell, "x", 1),
                (_, [q, r]) => [q as f64 + r as f64 / 2.0, r as f64 * 0.75f64.sqrt()],
            };
            let theirs = |number: usize| middle(spots[number], axis, parity);
            let apart = |a: [f64; 2], b: [f64; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
            for (a, b) in (0..spots.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                assert!(
                    (apart(ours(a), ours(b)) - apart(theirs(a), theirs(b))).abs() < 1e-9,
                    "{engine}, cells {a} and {b} of {map}"
                );
            }
            let is_clockwise = |[a, b, c]: [[f64; 2]; 3]| (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
            assert_eq!(
                is_clockwise([0, 1, width as usize].map(ours)),
                is_clockwise([0, 1, width as usize].map(theirs))
            );
            for number in 1..spots.len() {
                assert_eq!(
                    desk.show(&format!("scenarios.a.sides.b.pieces.scout-{number}.at")),
                    json!(cell(number)),
                    "{map}"
                );
            }
        }
    }
}

#[test]
fn objects_become_pieces_and_buildings() {
    let mut desk = Desk::new("ground", GROUND);
    desk.workshop.write("vet.tx", br#"<template><object type="scout"><properties><property name="strength" value="3"/></properties></object></template>"#);
    let objects = r#"<objectgroup name="North"><object name="Ada" class="scout" x="5" y="5"/><object type="camp" x="10" y="0" width="10" height="10"/></objectgroup>
<group offsetx="10"><objectgroup name="Raiders"><object gid="4" x="10" y="20" width="10" height="10"/><object template="vet.tx" x="5" y="15"/>
<object type="scout" x="500" y="5"/></objectgroup></group><objectgroup name="Ideas" visible="0"><object type="scout" x="5" y="15"/></objectgroup>"#;
    let map = squares(3, 2, &format!("{TILESET}{}{}{objects}", layer(3, 2, "1,1,1,1,1,0"), layer(3, 2, "0,0,2,0,0,2")));
    assert_eq!(desk.drawn("raid.tmx", &map), "gch/ggh/");
    let written = std::fs::read_to_string(desk.workshop.path("m/scenarios/raid.yaml")).unwrap();
    let wanted = "    sides:
      north:
        faction: north
        pieces:
          scout-1: {type: scout, at: [0, 0], name: Ada}
      raiders:
        pieces:
          scout-1: {type: scout, at: [2, 1]}
          scout-2: {type: scout, at: [1, 1], strength: 3}
    buildings:
      building-1: {at: [1, 0], owner: north}
";
    assert!(written.ends_with(wanted), "{written}");

    // A campaign would take two pieces with one key for the same piece.
    for (id, key) in [("siege", "scout-3"), ("raid", "scout-1"), ("siege", "scout-3")] {
        desk.drawn(&format!("{id}.tmx"), &map);
        assert_eq!(desk.show(&format!("scenarios.{id}.sides.north.pieces.{key}.name")), "Ada");
    }
}

#[test]
fn a_mapping_is_written_out_to_be_filled_in_and_hand_edits_are_never_replaced() {
    let mut desk = Desk::new("ground", GROUND);
    let map = squares(4, 1, &format!("{TILESET}{}", layer(4, 1, "8,9,2,0")));
    assert_eq!(desk.drawn("a.tmx", &map), "ggho/");
    let read = |desk: &Desk, file: &str| std::fs::read_to_string(desk.workshop.path(file)).unwrap();
    assert!(read(&desk, "m/tiled.mapping").contains("\ntile set/7:   # 1 cell of a.tmx, one at 0, 0\ntile set/8:"));
    let mut with_mapping = |text: &str| {
        desk.workshop.write("m/tiled.mapping", text.as_bytes());
        desk.workspace.refresh();
        desk.import("a.tmx", &map)
            .diagnostics
            .iter()
            .map(|problem| (problem.code.name(), problem.place.as_ref().unwrap().line()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        with_mapping("format: 1\ntile set/7: bgo\ntile set/8: bog\n"),
        [("unsupported", 5), ("unknown-reference", 2)]
    );
    assert!(with_mapping("format: 2\n").contains(&("newer-format", 1)));
    assert_eq!(with_mapping(include_str!("../fixtures/format-1/tiled.mapping")), []);
    assert_eq!(desk.drawn("a.tmx", &map), "bcgh/");

    desk.workshop.write("m/maps/a.yaml", (read(&desk, "m/maps/a.yaml") + "    name: Mine\n").as_bytes());
    desk.workspace.refresh();
    assert!(
        desk.import("a.tmx", &map).diagnostics[0].message.ends_with("which has been changed since it was imported")
    );
}

#[test]
fn a_damaged_map_is_one_error() {
    let mut desk = Desk::new("ground", GROUND);
    let bomb = {
        let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
        zlib.write_all(&[0; 100_000]).unwrap();
        base64::engine::general_purpose::STANDARD.encode(zlib.finish().unwrap())
    };
    let far = "<chunk x=\"0\" y=\"0\" width=\"1\" height=\"1\">1</chunk><chunk x=\"900\" y=\"0\" width=\"1\" height=\"1\">1</chunk>";
    for (map, code) in [
        (squares(2, 1, "<layer>"), "syntax"),
        (squares(2, 1, &layer(2, 1, "1")), "bad-map"),
        (squares(2, 1, &layer(2, 1, "1,x")), "bad-map"),
        (squares(2, 1, &layer(2, 1, &bomb)).replace("\"csv\"", "\"base64\" compression=\"zlib\""), "bad-map"),
        (squares(2_000_000_000, 1, ""), "out-of-range"),
        (squares(2, 1, &layer(2, 1, far)).replace("<map", "<map infinite=\"1\""), "limit"),
        (squares(2, 1, &("<group>".repeat(9_000) + &"</group>".repeat(9_000))), "limit"),
        (squares(2, 1, "").replace("orthogonal", "staggered"), "unsupported"),
        (squares(2, 1, "").replace("tilewidth=\"10\"", "tilewidth=\"0\""), "out-of-range"),
    ] {
        let import = desk.import("a.tmx", &map);
        assert_eq!(
            import.diagnostics.iter().map(|problem| problem.code.name()).collect::<Vec<_>>(),
            [code],
            "{map:.300}"
        );
        assert!(import.edit.is_none());
    }
}

#[test]
fn with_no_pack_named_the_game_is_the_one_that_knows_the_file() {
    let classed =
        |class: &str| squares(1, 1, &format!("<tileset firstgid=\"1\"><tile id=\"0\" type=\"{class}\"/></tileset>"));
    let workshop = Workshop::new()
        .file("sea.tmx", &classed("city"))
        .file("moon.tmx", &classed("valley"))
        .file("space.tmx", &classed("nebula").replace("orthogonal", "hexagonal"))
        .file("level.json", r#"{"grid": ["..", ".."], "units": [{"t": "CHARLIE", "o": 0, "x": 0, "y": 0}]}"#);
    let games = ["sea.tmx", "moon.tmx", "space.tmx", "level.json"]
        .map(|file| packs_for(&workshop.path(file)).unwrap().concat());
    assert_eq!(games, ["empire", "lunar-front", "distant-sectors", "lunar-front"]);
}

fn maps_in(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { maps_in(&path) } else { vec![path] })
        .filter(|path| path.extension().is_some_and(|end| end == "tmx"))
        .collect()
}

#[test]
#[ignore = "needs the sample maps, beside SANDTABLE_ORACLES"]
fn oracle_every_sample_map_imports_with_all_its_cells() {
    let samples = PathBuf::from(std::env::var_os("SANDTABLE_ORACLES").unwrap()).join("../samples/tiled");
    // The cells that have a tile in any layer. The last has layers of 169 and 11, which share 5.
    let filled = [
        ("desert", 1600),
        ("hexagonal-mini", 400),
        ("test_hexagonal_tile_60x60x30", 14),
        ("finite_flat_top_even", 64),
        ("finite_pointy_top_even", 52),
        ("infinite_flat_top_odd", 175),
    ];
    let maps = maps_in(&samples);
    assert_eq!(maps.len(), filled.len());
    for file in maps {
        let workshop = Workshop::new();
        let id = workshop.json("", &["import", file.to_str().unwrap(), "--into", "m"], 0)["map"].clone();
        assert_eq!(workshop.json("m", &["check"], 0)["diagnostics"], json!([]));
        let map = workshop.json("m", &["show", &format!("maps.{}", id.as_str().unwrap())], 0);
        let drawn =
            map["rows"].as_str().unwrap().split_whitespace().filter(|symbol| map["legend"][symbol] != "m:off-the-map");
        assert!(filled.contains(&(file.file_stem().unwrap().to_str().unwrap(), drawn.count())), "{}", file.display());
    }
}
