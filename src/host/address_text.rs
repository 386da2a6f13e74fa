//! A serialized IP address, held without an allocation.

use crate::scan;

pub(crate) struct AddressText {
    /// ASCII, with room for the longest IPv6 address and for the bytes that its serializer overwrites.
    pub(super) buffer: [u8; 48],
    pub(super) len: usize,
}

impl AddressText {
    #[inline(always)]
    pub(crate) fn as_str(&self) -> &str {
        scan::ascii_str(&self.buffer, self.len)
    }
}
