//! `whurl idna`.

use crate::{assert_has, piped, whurl};

#[test]
fn converts_both_ways() {
    for (arguments, expected) in [
        (&["ÖBB.at", "xn--fa-hia.de"][..], "xn--bb-eka.at\több.at\nxn--fa-hia.de\tfaß.de\n"),
        (&["--to", "ascii", "ÖBB.at", "xn--a"], "xn--bb-eka.at\nxn--a\n"),
        (&["--to", "unicode", "xn--bb-eka.at"], "öbb.at\n"),
        (&["--transitional", "faß.de"], "fass.de\tfass.de\n"),
    ] {
        assert_eq!(whurl(&[&["idna"], arguments].concat()).all(), (expected, "", 0));
    }
}

#[test]
fn reports_a_bad_domain_and_goes_on() {
    let outcome = piped(&["idna", "--strict"], " test＠.com\na_b\nxn--a\n ok \n");
    assert_eq!((&*outcome.stdout, outcome.code), ("ok\tok\n", 1));
    for part in [":1:6: error", "   test＠.com\n       ^^\n", ":2:2: error", "[invalid-label]"] {
        assert_has(&outcome.stderr, part);
    }
}
