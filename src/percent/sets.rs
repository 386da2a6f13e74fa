//! The one definition of each percent-encode set. The scan tables and the public sets derive
//! from these.

use percent_encoding::AsciiSet;

use crate::scan::{ByteSet, EscapeTable};

/// A [percent-encode set](https://url.spec.whatwg.org/#percent-encode-set).
pub(crate) struct EncodeSet {
    pub(crate) members: ByteSet,
    pub(crate) escapes: EscapeTable,
}

pub(crate) static C0_CONTROL: EncodeSet =
    EncodeSet::new(ByteSet::NON_ASCII.with_range(0x00, 0x1F).with(b"\x7F"));
pub(crate) static FRAGMENT: EncodeSet = C0_CONTROL.with(b" \"<>`");
pub(crate) static QUERY: EncodeSet = C0_CONTROL.with(b" \"#<>");
pub(crate) static SPECIAL_QUERY: EncodeSet = QUERY.with(b"'");
pub(crate) static PATH: EncodeSet = QUERY.with(b"?^`{}");
pub(crate) static USERINFO: EncodeSet = PATH.with(b"/:;=@[\\]|");
pub(crate) static COMPONENT: EncodeSet = USERINFO.with(b"$%&+,");
pub(crate) static FORM_URLENCODED: EncodeSet = COMPONENT.with(b"!'()~").with_space_as_plus();

impl EncodeSet {
    const fn new(members: ByteSet) -> Self {
        Self { escapes: EscapeTable::new(&members), members }
    }

    pub(crate) const fn with(&self, bytes: &[u8]) -> Self {
        Self::new(self.members.with(bytes))
    }

    const fn with_space_as_plus(self) -> Self {
        Self { members: self.members, escapes: self.escapes.with_space_as_plus() }
    }

    pub(super) const fn to_ascii_set(&self) -> AsciiSet {
        let mut set = AsciiSet::EMPTY;
        let mut byte = 0;
        while byte < 128 {
            if self.members.contains(byte) {
                set = set.add(byte);
            }
            byte += 1;
        }
        set
    }
}
