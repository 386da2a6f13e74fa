//! The one definition of each percent-encode set. The tables for scanning and for escaping, and the
//! public `AsciiSet`s, are computed from these at compile time.

use alloc::borrow::Cow;
use alloc::string::String;

use percent_encoding::AsciiSet;

use crate::error::ParseError;
use crate::error::limit::{MAX_LENGTH, check_length};
use crate::output::Output;
use crate::scan::{self, ByteSet, EscapeTable};

/// <https://url.spec.whatwg.org/#c0-control-percent-encode-set>
pub(crate) static C0_CONTROL: EncodeSet =
    EncodeSet::new(ByteSet::NON_ASCII.with_range(0x00, 0x1F).with(b"\x7F"));
/// <https://url.spec.whatwg.org/#fragment-percent-encode-set>
pub(crate) static FRAGMENT: EncodeSet = C0_CONTROL.with(b" \"<>`");
/// <https://url.spec.whatwg.org/#query-percent-encode-set>
pub(crate) static QUERY: EncodeSet = C0_CONTROL.with(b" \"#<>");
/// <https://url.spec.whatwg.org/#special-query-percent-encode-set>
pub(crate) static SPECIAL_QUERY: EncodeSet = QUERY.with(b"'");
/// <https://url.spec.whatwg.org/#path-percent-encode-set>
pub(crate) static PATH: EncodeSet = QUERY.with(b"?^`{}");
/// <https://url.spec.whatwg.org/#userinfo-percent-encode-set>
pub(crate) static USERINFO: EncodeSet = PATH.with(b"/:;=@[\\]|");
/// <https://url.spec.whatwg.org/#component-percent-encode-set>
pub(crate) static COMPONENT: EncodeSet = USERINFO.with(b"$%&+,");
/// <https://url.spec.whatwg.org/#application-x-www-form-urlencoded-percent-encode-set>
pub(crate) static FORM_URLENCODED: EncodeSet = COMPONENT.with(b"!'()~");
/// The same set as the form serializer uses it. A space is no member, since it becomes `+`.
pub(crate) static FORM_URLENCODED_WITH_PLUS: EncodeSet = EncodeSet {
    members: FORM_URLENCODED.members.without(b" "),
    escapes: EscapeTable::new(&FORM_URLENCODED.members).with_space_as_plus(),
};

/// A [percent-encode set](https://url.spec.whatwg.org/#percent-encode-set).
pub(crate) struct EncodeSet {
    /// For finding the bytes that are in the set.
    pub(crate) members: ByteSet,
    /// For writing each byte, as itself or as its escape.
    pub(crate) escapes: EscapeTable,
}

impl EncodeSet {
    const fn new(members: ByteSet) -> Self {
        Self { escapes: EscapeTable::new(&members), members }
    }

    pub(crate) const fn with(&self, bytes: &[u8]) -> Self {
        Self::new(self.members.with(bytes))
    }

    /// Appends `text` to `out`, [percent-encoded](https://url.spec.whatwg.org/#utf-8-percent-encode).
    #[inline]
    pub(crate) fn write(&self, text: &str, out: &mut Output<'_>) {
        let (plain, rest) = text.split_at(scan::find(text.as_bytes(), 0, &self.members));
        out.push_str(plain);
        if !rest.is_empty() {
            self.escapes.append(rest.as_bytes(), out.to_mut());
        }
    }

    /// [Percent-encodes](https://url.spec.whatwg.org/#string-utf-8-percent-encode) `text`, and
    /// borrows it if nothing changes. Text that is too long for any URL is refused first.
    #[inline(always)]
    pub(crate) fn encode<'a>(&self, text: &'a str) -> Result<Cow<'a, str>, ParseError> {
        self.check_fits(text.as_bytes(), 0)?;
        Ok(if self.leaves_unchanged(text) { text.into() } else { self.escape(text).into() })
    }

    #[inline(never)]
    fn escape(&self, text: &str) -> String {
        let length = text.len() + 2 * scan::count(text.as_bytes(), 0, &self.members);
        let mut escaped = String::with_capacity(length + EscapeTable::SPARE);
        self.escapes.append(text.as_bytes(), &mut escaped);
        escaped
    }

    /// Refuses text that, once encoded and put after `written` bytes, is too long for a URL. It
    /// looks only at long text, whose encoding would be costly, so the caller still has to check
    /// its result.
    #[inline(always)]
    pub(crate) fn check_fits(&self, text: &[u8], written: usize) -> Result<(), ParseError> {
        if text.len() < MAX_LENGTH / 16 { Ok(()) } else { self.check_long_text_fits(text, written) }
    }

    #[cold]
    #[inline(never)]
    fn check_long_text_fits(&self, text: &[u8], written: usize) -> Result<(), ParseError> {
        check_length(text.len())?;
        check_length(written + text.len() + 2 * scan::count(text, 0, &self.members))
    }

    /// Whether encoding would leave `text` as it is.
    #[inline]
    pub(crate) fn leaves_unchanged(&self, text: &str) -> bool {
        scan::find(text.as_bytes(), 0, &self.members) == text.len()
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
