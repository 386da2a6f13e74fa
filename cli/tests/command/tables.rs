//! Tables as spreadsheets save them.

use crate::{assert_has, command, piped};

const HREFS: &str = "https://a.test/x,y;z\nhttps://b.test/%C3%A9\n";

fn get(column: &str, table: impl AsRef<[u8]>) -> crate::Outcome {
    piped(&["--column", column, "--get", "href"], table)
}

#[test]
fn every_form_of_a_table_reads_as_the_clean_one() {
    let clean = "id,url,price\n1,\"https://a.test/x,y;z\",1.5\n2,https://b.test/é,2\n";
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let tabs = "id\turl\tprice\n1\thttps://a.test/x,y;z\t1,5\n2\thttps://b.test/é\t2,0\n";
    let forms: [(&str, Vec<u8>); 13] = [
        ("clean", clean.into()),
        ("tabs", tabs.into()),
        (
            "semicolons",
            "id;url;price\n1;\"https://a.test/x,y;z\";1,5\n2;https://b.test/é;2,0\n".into(),
        ),
        ("BOM and CRLF", format!("\u{FEFF}{}", clean.replace('\n', "\r\n")).into()),
        ("CR, and none at the end", clean.trim_end().replace('\n', "\r").into()),
        ("UTF-16", utf16(format!("\u{FEFF}{tabs}"))),
        ("another case, and spaces", clean.replace("url", " URL ").into()),
        ("empty rows", format!("\n,,\n{}", clean.replace('\n', "\n\n, ,\n")).into()),
        ("a title", format!("Links; May 2026,,\nURL\n\n{clean}").into()),
        ("a line for Excel", format!("sep=,\n{clean}\x1A").into()),
        ("a header that repeats", clean.replace("\n2", "\nid,url,price\n2").into()),
        ("a line break in another cell", clean.replace("1.5", "\"1\n5\"").into()),
        ("Latin-1 in another cell", [clean.trim_end().as_bytes(), b" \x80\n"].concat()),
    ];
    for (form, bytes) in forms {
        for column in ["url", "2"] {
            assert_eq!(get(column, &bytes).all(), (HREFS, "", 0), "{form}, by {column}");
        }
    }
    let described = format!("URL,https://c.test/\n{clean}");
    assert_eq!(get("url", described).all(), (HREFS, "", 0));
    assert_eq!(get("url", "URL\nhttps://a.test/x,y;z\nhttps://b.test/é\n").all(), (HREFS, "", 0));
    assert_eq!(get("1", "https://a.test/x,y;z\t1\nhttps://b.test/é\t2").all(), (HREFS, "", 0));
    assert_eq!(get("url", "\n").all(), ("", "", 0));
}

#[test]
fn a_table_in_doubt_gets_one_message_with_the_cause() {
    let endless = format!("url\n\"{}", "x\n".repeat(2 << 20));
    for (column, table, cause) in [
        ("link", "Title\nid,url\n1,a:\n", "no column is named `link`; line 2 has: id, url"),
        ("url", "https://a.test,1\n", "seems to be no header"),
        ("Url", "URL,url\n", "columns 1 and 2 are both named"),
        ("3", "https://a.test,1\n", "there is no column 3: the table has 2"),
        ("1", "https://a.test/x;1,5\n", "choose with --delimiter"),
        ("1", "https://a.test/x,y\nhttps://b.test\n", "only some rows have `,`"),
        ("url", "n,url\n\"1,a:\n2,b:\n", "line 2: a quote is opened, and never closed"),
        (
            "url",
            "t\turl\n\"Sale\ta:\n5\" disk\tb:\n",
            "line 2: a quote is opened, and the next one is inside",
        ),
        ("1", "https://a.test/1,2\nhttps://b.test/1,2\nhttps://c.test/\n", "only some rows"),
        ("link", "id,url\nbob,secret,a.test\n", "line 1 has: id, url\n"),
        ("url", &endless, "line 2: a row has over"),
    ] {
        let outcome = get(column, table);
        assert_eq!(
            (&*outcome.stdout, outcome.code, outcome.stderr.lines().count()),
            ("", 2, 1),
            "{cause}"
        );
        assert_has(&outcome.stderr, cause);
    }
    let settled =
        piped(&["--column", "1", "--delimiter", ";", "-g", "href"], "https://a.test/x;1,5\n");
    assert_eq!(settled.all(), ("https://a.test/x\n", "", 0));
}

#[test]
fn a_first_row_that_may_be_data_is_never_skipped_in_silence() {
    let table = "about,1\n/team,2\n";
    let options = ["--column", "1", "--base", "http://h", "-g", "path"];
    let outcome = piped(&options, table);
    assert_eq!(outcome.stdout, "/team\n");
    assert_has(&outcome.stderr, "line 1 of <stdin> is taken for its header; --header 0");
    assert_eq!(
        piped(&[&options[..], &["--header", "0"]].concat(), table).all(),
        ("/about\n/team\n", "", 0)
    );
}

#[test]
fn options_settle_what_a_file_leaves_in_doubt() {
    let run = |options: &str, table| piped(&options.split(' ').collect::<Vec<_>>(), table);
    let quotes = "t\turl\n\"Sale\ta:\n5\" disk\tb:\n";
    assert_eq!(run("--column url --no-quotes -g href", quotes).all(), ("a:\nb:\n", "", 0));
    assert_has(
        &run("--column 2 --header 5", "id,url\n1,a:\n").stderr,
        "line 5, which --header names",
    );
    let links = "http://h/,about\nhttp://h/,page\nhttp://h/,/x\n";
    assert_eq!(
        run("--column 2 --base-column 1 -g path", links).all(),
        ("/about\n/page\n/x\n", "", 0)
    );
    let outcome = run("--column 2 -b http://h -g path", "page.url,link.href\nhttp://h/,x\n");
    assert_eq!(outcome.stdout, "/x\n");
}

#[test]
fn a_bad_row_is_reported_with_its_line_and_the_rest_go_on() {
    for line_break in ["\n", "\r\n", "\r"] {
        for (row, cause) in [
            ("http://a b,1", "a host cannot have a space"),
            ("http://a/x,y,1", "this row has 3 cells, and the table has 2 columns"),
            (",1", "nothing in column 1"),
            ("\"http://a\nhttp://b\",1", "a line break inside it"),
        ] {
            let table = format!("url,n\n\na:,\"x\ny\"\n{row}\nb:\n").replace('\n', line_break);
            let outcome = get("url", table);
            assert_eq!((&*outcome.stdout, outcome.code), ("a:\nb:\n", 1), "{cause}");
            assert!(outcome.stderr.starts_with("<stdin>:5:"), "{}", outcome.stderr);
            assert_has(&outcome.stderr, cause);
        }
    }
}

#[test]
fn each_row_can_have_its_own_base() {
    let table = "Page,Link\nhttp://a/b/c,../x\n,y\nhttp://a b,z\n";
    let options = ["--column", "link", "--base-column", "1", "--base", "http://d/", "-g", "href"];
    let outcome = piped(&options, table);
    assert_eq!((&*outcome.stdout, outcome.code), ("http://a/x\nhttp://d/y\n", 1));
    assert_has(
        &outcome.stderr,
        "<stdin>:4:1: error: the base in this row is no URL: a host cannot have a space",
    );
    assert_has(
        &piped(&["check", "--column", "2", "--base-column", "page"], table).stderr,
        "3 URLs checked",
    );
    assert_eq!(
        piped(&["idna", "--column", "host", "--to", "ascii"], "n;host\n1;é\n").stdout,
        "xn--9ca\n"
    );
}

#[test]
fn writes_the_table_back_row_for_row() {
    let table = b"\xEF\xBB\xBFTitle\r\n\r\nurl;site;note\r\nhttp://a.b.test/?q=1;\"007\";caf\xE9 \x1B[0m\r\n;;\r\n\
                  http://a b;x\r\nhttp://c/?q==A1;\r\nhttp://d/?q=a%3B%22&q=2;1;2;\r\n\r\n";
    let expected = b"\xEF\xBB\xBFTitle\r\n\r\nurl;site;note;whurl_site;q;error\r\n\
                     http://a.b.test/?q=1;\"007\";caf\xE9 \x1B[0m;b.test;1;\r\n;;\r\n\
                     http://a b;x;;;;a host cannot have a space\r\nhttp://c/?q==A1;;;c;'=A1;\r\n\
                     http://d/?q=a%3B%22&q=2;1;2;d;\"a;\"\"\n2\";;\r\n";
    let options = ["--column", "url", "--write-table", "-g", "site", "--get-query-all", "q"];
    let output = command(&options, table).output().unwrap();
    assert_eq!(output.stdout.escape_ascii().to_string(), expected.escape_ascii().to_string());
    assert_eq!(output.status.code(), Some(1));

    let outcome = piped(&["--column", "url", "--write-table", "--unique"], "url\nA:1,2\n\na:1,2\n");
    assert_eq!(outcome.all(), ("url,href,error\n\"A:1,2\",\"a:1,2\",\n\n", "", 0));
}

#[test]
fn an_option_for_tables_needs_a_table() {
    for options in [
        &["--base-column", "1"][..],
        &["--write-table"],
        &["--header", "1"],
        &["--column", "1", "a:"],
        &["--column", "0"],
    ] {
        assert_eq!(piped(options, "a:\n").code, 2, "{options:?}");
    }
}

#[test]
fn a_table_is_never_read_as_a_list_in_silence() {
    for options in [&["-g", "hostname"][..], &["check"], &["idna"]] {
        let outcome = piped(options, "https://a.test\t200\n");
        assert_eq!(outcome.code, 1);
        assert_has(
            &(outcome.stdout + &outcome.stderr),
            "a tab inside it [several-values]\n  hint: if this is a table, choose a column with --column",
        );
    }
    assert_has(&piped(&["-g", "hostname"], "https://a.test,200\n").stderr, "--column");
    assert_eq!(
        piped(&["-g", "href"], "\thttps://a.test/x,y\t\n").all(),
        ("https://a.test/x,y\n", "", 0)
    );
    assert_eq!(piped(&["-g", "hostname", "https://a\t.test"], "").all(), ("a.test\n", "", 0));
}

#[test]
fn a_binary_file_gets_one_message() {
    let noise: Vec<u8> =
        (0..100_000_u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    for (start, cause) in [
        (&b"\x1F\x8B"[..], "compressed"),
        (b"PK\x03\x04", "save the sheet as CSV"),
        (b"", "binary"),
    ] {
        for options in [&["-g", "href"], &["--column", "1"]] {
            let outcome = piped(options, [start, &noise].concat());
            assert_eq!(
                (&*outcome.stdout, outcome.code, outcome.stderr.lines().count()),
                ("", 2, 1)
            );
            assert_has(&outcome.stderr, cause);
        }
    }
}
