//! A workbook's cells are read as they are shown.

use rust_xlsxwriter::{Format, Workbook, Worksheet};
use serde_json::{Value, json};

use super::Desk;

const CHARMS: &str = r#"
kinds:
  charms:
    properties:
      cover: {type: integer, default: 0, x-unit: "%"}
      thrift: {type: integer, default: 0, description: The percent that its losses count for.}
      levels: {type: array, items: {type: integer}, description: "For each level, its damage in percent."}
      chance: {type: number, default: 0}
      label: {type: string}
charms: {ward: {}}
"#;

fn workbook(fill: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut book = Workbook::new();
    fill(book.add_worksheet());
    book.save_to_buffer().unwrap()
}

#[test]
fn a_number_is_read_by_its_format_and_its_field() {
    let mut desk = Desk::new();
    desk.write_mod(CHARMS);
    for (field, number, format, wanted) in [
        ("cover", 1.0, "0%", json!(100)),
        ("cover", 0.07, "0.00%;[Red]-0.00%", json!(7)),
        ("cover", 40.0, "0\"%\"", json!(40)),
        ("cover", 41.0, "0\\%", json!(41)),
        ("thrift", 2.0, "0 %", json!(200)),
        ("levels", 1.0, "0%", json!([100])),
        ("chance", 0.125, "0%", json!(0.125)),
        ("chance", 1.5, "# ?/?", json!(1.5)),
        ("chance", 0.75, "0", json!(0.75)),
        ("chance", 1200.5, "$#,##0.00", json!(1200.5)),
        ("chance", 46_024.0, "d-mmm", Value::Null),
        ("chance", 0.5, "h:mm", Value::Null),
        ("label", 7.0, "000", json!("007")),
        ("label", 1.1, "0.00", json!("1.10")),
        ("label", 0.5, "0%", json!("50%")),
        ("label", 0.5, "# ?/?", Value::Null),
    ] {
        let bytes = workbook(|sheet| {
            sheet.write_row(0, 0, ["id", field]).unwrap().write(1, 0, "ward").unwrap();
            sheet.write_with_format(1, 1, number, &Format::new().set_num_format(format)).unwrap();
        });
        if wanted.is_null() {
            let import = desk.propose("charms.xlsx", bytes);
            assert!(import.diagnostics[0].message.starts_with("row 2, column B: this cell holds"), "{format}");
        } else {
            desk.import("charms.xlsx", bytes);
            assert_eq!(desk.show(&format!("charms.ward.{field}")), wanted, "{format}");
        }
    }
}

#[test]
fn a_merged_cell_counts_in_every_row_and_column_that_it_spans() {
    let (desk, plain) = (Desk::new(), Format::new());
    let bytes = workbook(|sheet| {
        sheet.merge_range(0, 0, 0, 3, "Hulls", &plain).unwrap();
        sheet.write_row(1, 0, ["id", "structure", "move-cost", "name"]).unwrap();
        sheet.merge_range(2, 0, 2, 3, "The small ones", &plain).unwrap();
        sheet.write_column(3, 0, ["frigate", "cruiser"]).unwrap();
        sheet.merge_range(3, 1, 900, 2, "3", &plain).unwrap();
    });
    let import = desk.propose("hulls.xlsx", bytes);
    let wanted = [
        "hulls.frigate.structure goes from 10 to 3",
        "hulls.frigate.move-cost goes from 0.5 to 3",
        "hulls.cruiser.structure goes from 20 to 3",
        "hulls.cruiser.move-cost goes from 1.25 to 3",
    ];
    assert_eq!(import.changes, wanted, "{:#?}", import.diagnostics);
}
