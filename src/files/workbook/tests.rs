//! Workbooks as LibreOffice saves them, and as nothing should.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::first_sheet;
use super::sheet_text::ShownAs;
use crate::files::Limit;
use crate::testing::seeded;

const LIMIT: Limit = Limit { mib: 1 };

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/lists/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The text of the first sheet, or why there is none.
fn text(bytes: &[u8]) -> String {
    first_sheet(bytes, LIMIT).map_or_else(|why| why.to_string(), |sheet| sheet.text)
}

fn archive(name: &str, contents: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    zip.write_all(contents).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn each_format_gives_its_first_sheet_that_shows_something_with_a_line_for_each_row() {
    let expected = "\n\tMeasures & more\n\n\tQuestion\tAnswer\n\tGrams in 2 kg\t2000\n\
        \tLitres in 1125 ml\t1.1250\n\t\"A \"\"third\"\", exactly\"\t1/3\n\t0.1 + 0.2\t0.3\n\
        \tCost of 2 pens\t3.5";
    for format in ["xlsx", "xls", "ods"] {
        let sheet = first_sheet(&fixture(&format!("measures.{format}")), LIMIT).unwrap();
        assert_eq!(
            (&*sheet.name, &*sheet.text, sheet.is_alone),
            ("Week 1", expected, false),
            "{format}"
        );
    }
}

#[test]
fn a_cover_sheet_is_read_only_if_there_is_no_other() {
    let text_of = |names: &[&str]| {
        let mut book = rust_xlsxwriter::Workbook::new();
        for &name in names {
            book.add_worksheet().set_name(name).unwrap().write(0, 0, name).unwrap();
        }
        text(&book.save_to_buffer().unwrap())
    };
    assert_eq!(text_of(&["Read me", "Notes", "3B", "4A"]), "3B");
    assert_eq!(text_of(&["Notes"]), "Notes");
}

#[test]
fn a_percentage_a_fraction_and_a_date_stay_what_they_are_shown_as() {
    let expected = "What percentage is 3 of 4?\t75%\nHalf of 1.5\t3/4\nHalf of a half\t2026-01-04";
    assert_eq!(text(&fixture("formats.xlsx")), expected);
    assert_eq!(text(&fixture("formats.ods")), expected);
    assert!(text(&fixture("formats.xls")).ends_with("which matters on row 1; save it as .xlsx"));
}

#[test]
fn a_number_is_written_as_its_format_shows_it_but_never_rounded() {
    for (format, number, expected) in [
        ("General", 0.1 + 0.2, "0.3"),
        ("0", 2.5, "2.5"),
        ("General", -2.0 / 3.0, "-2/3"),
        ("0.0%", 0.07, "7%"),
        ("0\"%\"", 7.0, "7"),
        ("0.0 \"km/h\"", 0.5, "0.5"),
        ("# ?/?", 1.5, "1 1/2"),
        ("?/?", 1.5, "3/2"),
        ("# ?/8", 0.75, "6/8"),
    ] {
        assert_eq!(ShownAs::of(format).write(number), expected, "{format}");
    }
}

#[test]
fn a_workbook_that_is_too_large_or_no_workbook_is_refused() {
    let repeated = r#"<table:table><table:table-row table:number-rows-repeated="999999">
        <table:table-cell table:number-columns-repeated="9999"><text:p>frog</text:p>
        </table:table-cell></table:table-row></table:table>"#;
    let mut damaged = fixture("formats.xls");
    damaged[3380] = 229;
    for (bytes, cause) in [
        (damaged, "(it is damaged); save it as"),
        (
            archive("xl/big.xml", &vec![0; (64 << 20) + 1]),
            "unpacks to more than the limit of 64 MiB",
        ),
        (archive("content.xml", repeated.as_bytes()), "larger than the limit of 1 MiB"),
        (archive("content.xml", b"<office:text/>"), "(it is a document); save it as .xlsx"),
        (archive("word/document.xml", b""), "nor a workbook that Reckon can open"),
        (fixture("measures.xlsx")[..2000].into(), "nor a workbook that Reckon can open"),
        (fixture("measures.xls")[..2000].into(), "nor a workbook that Reckon can open"),
    ] {
        assert!(text(&bytes).contains(cause), "{}", text(&bytes));
    }
}

fn record(kind: u16, data: &[u8]) -> Vec<u8> {
    [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat()
}

fn xls(records: &[Vec<u8>]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&records.concat()).unwrap();
    file.into_inner().into_inner()
}

/// A workbook with this many sheets, all of which have the same `cells`.
fn xls_of_sheets(count: u8, cells: Vec<u8>) -> Vec<u8> {
    let (start, end) = (record(0x809, &[0, 6, 0x10, 0]), record(0x0a, &[]));
    let place = 12 + 13 * count;
    let sheets = (0..count).flat_map(|it| record(0x85, &[place, 0, 0, 0, 0, 0, 1, 0, b'a' + it]));
    xls(&[start.clone(), sheets.collect(), end.clone(), start, cells, end])
}

#[test]
fn an_xls_formula_gives_its_value_and_is_never_spelt_out() {
    // A formula that is the text `SPELT`, with 56 as its value.
    let formula = [&[0; 6][..], &56_f64.to_le_bytes(), &[0; 6], &[8, 0, 0x17, 5, 0], b"SPELT"];
    let cell = record(0x06, &formula.concat());
    let book = xls_of_sheets(1, cell.clone());
    assert_eq!(text(&book), "56");
    let is_spelt = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains("SPELT");
    assert!(is_spelt(&book) && !is_spelt(&super::xls_size::bounded(&book).unwrap()));
    assert!(text(&xls_of_sheets(2, cell)).contains("(it is damaged)"));
}

#[test]
fn an_xls_is_refused_before_a_text_is_copied_into_too_many_cells() {
    // `a` with one format, and then 8,000 characters whose second half runs on in UTF-16.
    let strings =
        [&[0; 8][..], &[1, 0, 8, 1, 0, b'a', 0, 0, 0, 0], &[0x40, 0x1f, 0], &[b'b'; 4000]];
    let is_refused = |cells| {
        let cell = record(0xfd, &[0, 0, 0, 0, 0, 0, 1, 0, 0, 0]);
        let book = [record(0xfc, &strings.concat()), record(0x3c, &[1; 8001]), cell.repeat(cells)];
        text(&xls(&book)).contains("the limit of 4000000 characters; save it as")
    };
    assert_eq!([500, 501].map(is_refused), [false, true]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_workbook_gives_text_or_a_cause(damage: [(prop::sample::Index, u8); 3]) {
        let mut bytes = fixture("measures.xls");
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Err(why) = first_sheet(&bytes, LIMIT) {
            prop_assert!(why.to_string().contains("; save it as"));
        }
    }
}
