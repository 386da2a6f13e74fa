//! What `--write-table` prints, as a spreadsheet or another program reads it.

use whurl::Url;

use crate::{Outcome, assert_has, piped};

fn write(options: &str, table: &str) -> Outcome {
    let options =
        ["--column", "url", "--write-table"].into_iter().chain(options.split_whitespace());
    piped(&options.collect::<Vec<_>>(), table)
}

/// A table with a row for each list of values, which its URL has for the key `q`.
fn table_of<'a>(rows: impl Iterator<Item = &'a str>, delimiter: char) -> String {
    let mut table = format!("url{delimiter}n\n");
    for values in rows {
        let mut url = Url::parse("https://h/").unwrap();
        url.query_pairs_mut().extend_pairs(values.split('\n').map(|v| ("q", v))).finish().unwrap();
        table += &format!("{url}{delimiter}1\n");
    }
    table
}

#[test]
fn guards_the_start_of_a_cell_and_quotes_any_delimiter() {
    for (value, cell) in [
        ("=1+1", "'=1+1"),
        (" @a", "' @a"),
        ("＠a", "'＠a"),
        ("-1+1", "'-1+1"),
        ("-inf", "'-inf"),
        ("-33.86", "-33.86"),
        ("+1e-3", "+1e-3"),
        ("a=b-c", "a=b-c"),
        ("x;=1+1;", "\"x;=1+1;\""),
        ("x| @a", "\"x| @a\""),
        ("x\n=1", "\"x\n=1\""),
    ] {
        let outcome = write("--get-query-all q", &table_of([value].into_iter(), ','));
        assert!(outcome.stdout.ends_with(&format!(",1,{cell},\n")), "{}", outcome.stdout);
        assert_eq!((&*outcome.stderr, outcome.code), ("", 0), "{value}");
    }
}

#[test]
fn a_url_in_a_table_is_what_get_prints() {
    const PIECES: [&str; 17] = [
        ",",
        ";",
        "|",
        "=",
        "+",
        "-",
        "@",
        "＝",
        "'",
        "\"",
        " ",
        "/",
        "?",
        "#",
        "1",
        "&utm_source=x&",
        "?sort=name,-date",
    ];
    let rng = &mut fastrand::Rng::with_seed(1);
    for delimiter in *b",;\t|" {
        let mut table = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        table.write_record(["n", "url"]).unwrap();
        for number in 0..2000 {
            let start =
                ["https://e.example/", "https://u,-1:p;=@e.example/", "app://a,-b/", "data:,"]
                    [number % 4];
            let rest = String::from_iter((0..rng.usize(..8)).map(|_| rng.choice(PIECES).unwrap()));
            table.write_record([number.to_string(), [start, &rest].concat()]).unwrap();
        }
        let table = String::from_utf8(table.into_inner().unwrap()).unwrap();
        let printed = piped(&["--column", "url", "--remove-query", "utm_*", "-g", "href"], &table);
        let written = write("--remove-query utm_*", &table);
        let mut reader =
            csv::ReaderBuilder::new().delimiter(delimiter).from_reader(written.stdout.as_bytes());
        let cells = Vec::from_iter(reader.records().map(|row| row.unwrap()[2].to_owned()));
        assert_eq!(cells, Vec::from_iter(printed.stdout.lines()));
        assert_eq!((cells.len(), written.code, &*written.stderr), (2000, 0, ""));
    }
}

#[test]
fn a_table_without_quotes_gains_none_and_reads_back() {
    const URL: &str = "https://a.example/a,b;c";
    for (table, expected) in [
        (format!("n\turl\n5\"\t{URL}\n"), format!("n\turl\thref\terror\n5\"\t{URL}\t{URL}\t\n")),
        (format!("url\n{URL}\n"), format!("url\thref\terror\n{URL}\t{URL}\t\n")),
    ] {
        assert_eq!(write("--no-quotes", &table).all(), (&*expected, "", 0));
        let read_back = piped(&["--column", "href", "--no-quotes", "-g", "href"], expected);
        assert_eq!(read_back.all(), (&*format!("{URL}\n"), "", 0));
    }
    let too_long = write("--no-quotes", "url,n\na:,\"1,2\"\n").stdout;
    assert_has(&too_long, "\na:,\"1,,this row has 3 cells  and the table has 2 columns,2\"\n");
}

#[test]
fn a_result_that_needs_quotes_fails_its_row_in_a_table_without_them() {
    let table = table_of(["a,b", "a\nb", "a\"b"].into_iter(), ',');
    let outcome = write("--no-quotes --get-query-all q", &table);
    let results = outcome.stdout.lines().map(|line| line.split(',').skip(2).collect::<Vec<_>>());
    let failed = ["", "a result has the delimiter or a line break in it and so needs quotes"];
    assert_eq!(results.collect::<Vec<_>>(), [["q", "error"], failed, failed, ["a\"b", ""]]);
    assert_eq!(outcome.code, 1);
}

#[test]
fn rows_keep_their_line_break_whatever_is_inside_a_cell() {
    for end in ["\r\n", "\n", "\r"] {
        for inner in ["\r\n", "\n", "\r"] {
            for top in [String::new(), end.into(), format!("\u{FEFF}\"a{inner}title\",{end}")] {
                let header = format!("{top}\"first{inner}name\",url");
                let expected = format!("{header},href,error{end}x,a:,a:,{end}");
                assert_eq!(
                    write("", &format!("{header}{end}x,a:{end}")).all(),
                    (&*expected, "", 0)
                );
            }
        }
    }
}
