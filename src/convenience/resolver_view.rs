//! The host of a URL of any scheme, as a program that connects to it would read it.

use alloc::borrow::Cow;

use crate::host::Host;
use crate::percent::decode_utf8_lossy;
use crate::record::RecordView;

pub(super) struct ResolverView<'a> {
    /// A name is in lower case. It is opaque only if it is no domain, as the path of a socket is.
    pub(super) host: Host<Cow<'a, str>>,
    /// Whether some text follows `host` that only some resolvers ignore.
    pub(super) is_cut_short: bool,
}

impl<'a> ResolverView<'a> {
    #[inline(never)]
    pub(super) fn of(url: RecordView<'a>) -> Self {
        let host = url.host().unwrap_or(Host::Empty);
        let Host::Opaque(encoded) = host else {
            return Self { host: host.map(Cow::Borrowed), is_cut_short: false };
        };
        let decoded = decode_utf8_lossy(encoded);
        // A C string ends at a NUL, `inet_aton` stops at white space, and `%` starts a zone.
        let is_space = |c| matches!(c, ' ' | '\t'..='\r');
        let trimmed = decoded.trim_start_matches(is_space);
        let name = trimmed.split(|c| is_space(c) || c == '\0' || c == '%').next().unwrap_or("");
        let host = if name.contains(':') {
            Host::parse(&["[", name.trim_matches(['[', ']']), "]"].concat())
        } else {
            Host::parse(name)
        };
        let host = host.unwrap_or_else(|_| Host::Opaque(encoded.to_ascii_lowercase()));
        Self { host: host.map(Cow::Owned), is_cut_short: name.len() < decoded.len() }
    }
}
