//! The fast path, which does the machine's work more quickly for the inputs that are common.
//!
//! Text is *canonical* if it is written as the serializer would write it. A path, query or fragment is
//! *plain* if it has nothing to encode, no backslash and no dot segment.
//!
//! [`absolute`] takes a canonical `http:` or `https:` link, and [`relative`] a plain reference to a base. Any other
//! input goes to [`any_scheme`], for which [`start`] reads a scheme and an authority, and [`rest`] what follows them.
//! Nothing here rejects an input: the machine gets what is left.

mod absolute;
mod any_scheme;
mod relative;
mod rest;
mod start;

use core::ops::Range;

use absolute::HttpHost;
pub(crate) use absolute::{has_plain_scheme_and_host, parse};
pub(super) use relative::resolve;
pub(super) use start::Start;

use super::input::MAY_BE_ENCODED;
use crate::host::ipv4;
use crate::scan::ByteSet;

/// The bytes that a path, a query or a fragment may not keep as they are, and the `#` that
/// starts a fragment.
const NOT_PLAIN: &ByteSet = &MAY_BE_ENCODED.with(b"\\#");

/// Whether `bytes[host]` is surely a domain and no IPv4 address, and a slash or the end of the input
/// follows it. The caller has checked that it has only bytes that a serialized domain may have.
#[inline(always)]
fn is_plain_domain(bytes: &[u8], host: Range<usize>) -> bool {
    !host.is_empty()
        && bytes.get(host.end).is_none_or(|&next| next == b'/')
        && bytes[..host.end].last_chunk().is_some_and(|last| !ipv4::may_end_in_a_number(last))
}
