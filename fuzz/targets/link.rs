//! The two laws of links.

#![no_main]

use whurl::Url;
use whurl_fuzz::generate::HTTPS_BASES;
use whurl_fuzz::link_laws::{check_edit, check_join};
use whurl_fuzz::{fields, text};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [base, edit, rest @ ..] = data else { return };
    let base = Url::parse(HTTPS_BASES[usize::from(*base) % HTTPS_BASES.len()]).unwrap();
    let mut fields = fields(rest).map(text);
    let (link, other) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
    check_edit(&link, &base, *edit, &other);
    check_join(&link, &other, &base);
});
