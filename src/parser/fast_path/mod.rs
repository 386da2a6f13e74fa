//! The fast path, which recognizes the two kinds of input that the state machine would only copy:
//! a canonical web link, in [`absolute`], and a plain reference to a base, in [`relative`].
//!
//! Each has one job that is compiled for every instruction set and only finds offsets. The fast
//! path never rejects input. It leaves whatever it does not recognize to the machine.

mod absolute;
mod relative;
mod skip;

use core::ops::Range;

pub(super) use absolute::{accept, has_plain_scheme_and_host, survey};
pub(super) use relative::resolve;
pub(super) use skip::skip;

use super::input::MAY_BE_ENCODED;
use crate::host::ipv4;
use crate::scan::ByteSet;

/// The bytes that a path, a query or a fragment may not keep as they are.
const NOT_PLAIN: &ByteSet = &MAY_BE_ENCODED.with(b"\\");

/// Whether `host`, which has only the bytes of a serialized domain, is one, with a path or nothing
/// after it.
#[inline(always)]
fn is_plain_domain(bytes: &[u8], host: Range<usize>) -> bool {
    !host.is_empty()
        && bytes.get(host.end).is_none_or(|&next| next == b'/')
        && bytes[..host.end].last_chunk().is_some_and(|last| !ipv4::may_end_in_a_number(last))
}
