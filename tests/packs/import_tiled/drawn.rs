//! Where Tiled draws things, and what its projects and its older files say of them.

use serde_json::{Value, json};

use super::{Desk, GROUND, TILESET, layer, squares};

impl Desk {
    /// The first piece of the side `a`. The map is given a second side, so that it has a scenario.
    #[track_caller]
    fn piece(&mut self, file: &str, map: &str) -> Value {
        let other = r#"<objectgroup name="b"><object type="scout" x="75" y="75"/></objectgroup></map>"#;
        let import = self.import(file, &map.replace("</map>", other));
        assert!(import.scenario.is_some() && import.diagnostics.is_empty(), "{map}: {:#?}", import.diagnostics);
        self.show("scenarios.a.sides.a.pieces.scout-1")
    }
}

fn grass(side: i32) -> String {
    layer(side, side, &vec!["1"; (side * side) as usize].join(","))
}

fn pieces(objects: &str) -> String {
    format!("<objectgroup name=\"a\">{objects}</objectgroup>")
}

/// Its tile 9 is a scout of 10 by 10.
fn scouts(attributes: &str, inside: &str) -> String {
    format!(
        r#"<tileset firstgid="9" name="men" tilewidth="30" tileheight="30" {attributes}>{inside}
        <tile id="0" type="scout"><image width="10" height="10" source="s.png"/></tile></tileset>"#
    )
}

#[test]
fn a_tile_object_is_where_its_alignment_offset_size_and_rotation_put_it() {
    let mut desk = Desk::new("ground", GROUND);
    let wide = r#"x="45" y="45" width="20" height="20""#;
    let mut cases = vec![
        ("".to_owned(), "", r#"x="40" y="40""#.to_owned(), [4, 3]),
        ("".into(), "", r#"x="40" y="40" width="0" height="0""#.into(), [4, 3]),
        ("".into(), "", r#"x="40" y="40" rotation="90""#.into(), [4, 4]),
        ("".into(), "", r#"x="40" y="40" rotation="180""#.into(), [3, 4]),
        ("".into(), r#"<tileoffset x="-10" y="20"/>"#, r#"x="40" y="40""#.into(), [3, 5]),
        // At twice the size the offset is doubled, and it turns with the object.
        ("".into(), r#"<tileoffset x="10" y="0"/>"#, wide.into(), [7, 3]),
        ("".into(), r#"<tileoffset x="10" y="0"/>"#, format!("{wide} rotation=\"-90\""), [3, 1]),
        (
            r#"fillmode="preserve-aspect-fit""#.into(),
            r#"<tileoffset x="10"/>"#,
            r#"x="10" y="40" width="30""#.into(),
            [3, 3],
        ),
    ];
    let names = ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];
    for (place, name) in (0..).zip(names) {
        cases.push((format!("objectalignment=\"{name}\""), "", wide.into(), [5 - place % 3, 5 - place / 3]));
    }
    for (attributes, inside, object, at) in cases {
        let (set, object) = (scouts(&attributes, inside), pieces(&format!("<object gid=\"9\" {object}/>")));
        let map = squares(8, 8, &format!("{TILESET}{set}{}{object}", grass(8)));
        assert_eq!(desk.piece("a.tmx", &map)["at"], json!(at), "{set}{object}");
    }
}

#[test]
fn a_shape_is_where_its_middle_is_and_a_template_gives_what_its_object_lacks() {
    let mut desk = Desk::new("ground", GROUND);
    desk.workshop.write("men.tsx", scouts(r#"objectalignment="topright""#, "").as_bytes());
    let tall =
        r#"<template><tileset firstgid="1" source="men.tsx"/><object gid="1" width="10" height="30"/></template>"#;
    desk.workshop.write("tall.tx", tall.as_bytes());
    desk.workshop.write("hidden.tx", br#"<template><object type="scout" visible="0"/></template>"#);
    for (object, at) in [
        (r#"<object type="scout" x="10" y="10" width="30" height="50"><ellipse/></object>"#, [2, 3]),
        (r#"<object type="scout" x="12" y="12" width="30" height="50"><point/></object>"#, [1, 1]),
        // A square, with most of its corners along one side.
        (
            r#"<object type="scout" x="10" y="10"><polygon points="0,0 5,0 9,0 15,0 20,0 25,0 30,0 30,30 0,30"/></object>"#,
            [2, 2],
        ),
        (r#"<object type="scout" x="10" y="15"><polyline points="0,0 1,0 2,0 3,0 50,0"/></object>"#, [3, 1]),
        (r#"<object template="tall.tx" x="40" y="10"/>"#, [3, 2]),
        (r#"<object template="tall.tx" x="40" y="10" height="10"/>"#, [3, 1]),
        (
            r#"<object template="hidden.tx" x="5" y="5"/><object template="hidden.tx" x="25" y="5" visible="1"/>"#,
            [2, 0],
        ),
    ] {
        let map = squares(8, 8, &format!("{TILESET}{}{}", grass(8), pieces(object)));
        assert_eq!(desk.piece("a.tmx", &map)["at"], json!(at), "{object}");
    }
}

#[test]
fn the_cells_are_where_the_terrain_is_drawn() {
    let mut desk = Desk::new("ground", GROUND);
    let scout = pieces(r#"<object type="scout" x="35" y="35"/>"#);
    let moved = |inside: &str| format!("<group offsetx=\"10\" offsety=\"20\">{inside}</group>");
    let drawn_as = |size: i32, offset: &str| {
        TILESET
            .replace("\"set\">", &format!("\"set\" tilewidth=\"{size}\" tileheight=\"{size}\"><tileoffset {offset}/>"))
    };
    for (inside, at) in [
        (format!("{TILESET}{}", moved(&(grass(8) + &scout))), [3, 3]),
        (format!("{TILESET}{}{scout}", moved(&grass(8))), [2, 1]),
        (format!("{TILESET}{}{}", grass(8), moved(&moved(&scout))), [5, 7]),
        (format!("{}{}{scout}", drawn_as(10, r#"x="20" y="10""#), grass(8)), [1, 2]),
        // These pictures are centred on their cells.
        (format!("{}{}{scout}", drawn_as(30, r#"x="-10" y="10""#), grass(8)), [3, 3]),
    ] {
        assert_eq!(desk.piece("a.tmx", &squares(8, 8, &inside))["at"], json!(at), "{inside}");
    }
    let hill = |offset: i32| layer(4, 1, "0,2,0,0").replace("<layer", &format!("<layer offsetx=\"{offset}\""));
    for (offset, row) in [(5, "ghgg/"), (-5, "ghgg/"), (6, "gghg/"), (20, "gggh/")] {
        assert_eq!(
            desk.drawn("b.tmx", &squares(4, 1, &format!("{TILESET}{}{}", layer(4, 1, "1,1,1,1"), hill(offset)))),
            row
        );
    }
}

#[test]
fn hexes_lie_on_whole_pixels_and_may_be_squat() {
    let mut desk = Desk::new("ground", GROUND);
    for (version, [width, height, side], [x, y], at) in [
        // Columns are 24 apart and rows 26, so the hex [28, 18] has its middle at 688, 481.
        ("1.8.2", [32, 27, 16], [688, 481], [28, 18]),
        // Columns are 23 apart, and from 1.10.1 they are 24.
        ("1.8.2", [33, 28, 15], [660, 14], [28, 0]),
        ("1.11.0", [33, 28, 15], [688, 14], [28, 0]),
        // It is nearer to the middle of [3, 1], at 260, 20, but inside the point of [2, 1], which is at 220, 15.
        ("1.11.0", [80, 10, 60], [218, 15], [2, 1]),
    ] {
        let inside =
            format!("{TILESET}{}{}", grass(30), pieces(&format!("<object type=\"scout\" x=\"{x}\" y=\"{y}\"/>")));
        let map = format!(
            r#"<map tiledversion="{version}" orientation="hexagonal" staggeraxis="x" staggerindex="odd" width="30"
            height="30" tilewidth="{width}" tileheight="{height}" hexsidelength="{side}">{inside}</map>"#
        );
        assert_eq!(desk.piece("a.tmx", &map)["at"], json!(at), "{version} {width}");
    }
}

#[test]
fn early_json_reads_like_the_later() {
    let mut desk = Desk::new("ground", GROUND);
    let brush = json!({"cornercolors": [{"name": "Sand"}, {"name": "Bog"}], "edgecolors": [],
        "wangtiles": [{"tileid": 3, "wangid": [0, 2, 0, 2, 0, 1, 0, 2]}]});
    let set = json!({"firstgid": 1, "name": "set", "terrains": [{"name": "Bog"}], "wangsets": [brush],
        "tiles": {"0": {"type": "grass"}, "1": {"type": "grass"}, "2": {"terrain": [0, 0, -1, 0]}},
        "tileproperties": {"1": {"terrain": "hill"}, "4": {"terrain": "camp"}}});
    let scout = |x: i32, side: &str| json!({"gid": 0, "type": "", "x": x, "y": 5, "properties": {"Type": "scout", "side": side, "strength": "3"}});
    let map = json!({"version": 1, "orientation": "orthogonal", "width": 5, "height": 1, "tilewidth": 10, "tileheight": 10,
        "properties": {"name": "Old Moor"}, "propertytypes": {"name": "string"}, "tilesets": [set],
        "layers": [{"width": 5, "height": 1, "data": [1, 2, 3, 4, 5]},
            {"objects": [scout(5, "a"), scout(15, "b")], "properties": {"faction": "north"}}]});
    assert_eq!(desk.drawn("a.json", &map.to_string()), "ghbbc/");
    let paths = ["name", "sides.a.faction", "sides.b.pieces.scout-1.strength", "sides.b.pieces.scout-1.at"];
    assert_eq!(
        json!(paths.map(|path| desk.show(&format!("scenarios.a.{path}")))),
        json!(["Old Moor", "g:north", 3, [1, 0]])
    );
    let brush = r#"<tileset firstgid="1"><wangsets><wangset><wangcornercolor name="Grass"/><wangcornercolor name="Hill"/>
        <wangtile tileid="0" wangid="0x20201020"/></wangset></wangsets></tileset>"#;
    assert_eq!(desk.drawn("b.tmx", &squares(1, 1, &format!("{brush}{}", layer(1, 1, "1")))), "h/");
}

#[test]
fn a_class_gives_the_properties_that_nothing_nearer_does() {
    let mut desk = Desk::new("ground", GROUND);
    let class = |name: &str, usage: &str, members: Value| json!({"type": "class", "name": name, "useAs": [usage], "members": members});
    let types = json!([
        {"type": "enum", "name": "Team", "storageType": "int", "values": ["b", "a"]},
        class("Veteran", "object", json!([{"name": "type", "value": "scout"}, {"name": "strength", "value": 3},
            {"name": "side", "propertyType": "Team", "value": 1}])),
        class("Meadow", "tile", json!([{"name": "terrain", "value": "grass"}])),
        class("Raid", "map", json!([{"name": "name", "value": "Night Raid"}])),
        class("scout", "property", json!([{"name": "strength", "value": 1}])),
    ]);
    let project = json!({"folders": ["maps"], "propertyTypes": types, "objectTypesFile": "types.xml"});
    desk.workshop.write("art/game.tiled-project", project.to_string().as_bytes());
    let older =
        r#"<objecttypes><objecttype name="Scouts"><property name="strength" default="5"/></objecttype></objecttypes>"#;
    desk.workshop.write("art/types.xml", older.as_bytes());
    let strength = |figure: i32| format!("<properties><property name=\"strength\" value=\"{figure}\"/></properties>");
    let set = format!(
        r#"<tileset firstgid="1"><tile id="0" class="Meadow"/><tile id="1" class="Veteran">{}</tile></tileset>"#,
        strength(4)
    );
    let map =
        |objects: &str| squares(8, 8, &format!("{set}{}{objects}", grass(8))).replace("<map", "<map class=\"Raid\"");
    for (file, objects, wanted) in [
        ("art/a.tmx", r#"<objectgroup name="c"><object class="Veteran" x="5" y="5"/></objectgroup>"#.into(), json!(3)),
        (
            "art/maps/far/a.tmx",
            pieces(&format!(r#"<object type="Veteran" x="5" y="5">{}</object>"#, strength(2))),
            json!(2),
        ),
        ("art/a.tmx", pieces(r#"<object gid="2" x="0" y="10"/>"#), json!(4)),
        ("art/a.tmx", pieces(r#"<object type="Scouts" x="5" y="5"/>"#), json!(5)),
        ("art/a.tmx", pieces(r#"<object type="scout" x="5" y="5"/>"#), Value::Null),
    ] {
        assert_eq!(desk.piece(file, &map(&objects))["strength"], wanted, "{objects}");
        assert_eq!(desk.show("scenarios.a.name"), "Night Raid");
    }
    // The project does not list this folder, so the tile's class means nothing.
    assert!(desk.import("art/other/b.tmx", &map("")).diagnostics[0].message.contains("does not know 1 tile"));
}
