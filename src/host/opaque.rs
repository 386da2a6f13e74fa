//! The [opaque-host parser](https://url.spec.whatwg.org/#concept-opaque-host-parser).

use super::HostKind;
use super::reporter::Reporter;
use crate::error::{ErrorKind, ParseError};
use crate::observer::{Observer, char_range, invalid_url_units};
use crate::output::Output;
use crate::percent::sets;
use crate::scan::{self, ByteSet};

/// <https://url.spec.whatwg.org/#forbidden-host-code-point>
pub(super) const FORBIDDEN: &ByteSet = &ByteSet::of(b"\0\t\n\r #/:<>?@[\\]^|");

pub(super) fn parse<O: Observer>(
    host: &str,
    out: &mut Output<'_>,
    reporter: &mut Reporter<'_, O>,
) -> Result<HostKind, ParseError> {
    let forbidden = scan::find(host.as_bytes(), 0, FORBIDDEN);
    if forbidden < host.len() {
        return Err(reporter.failure(ErrorKind::HostInvalidCodePoint, forbidden..forbidden + 1));
    }
    if O::IS_WATCHING {
        // The standard raises one error for all odd characters, then one for all stray `%`.
        for stray_percent in [false, true] {
            if let Some((at, _)) =
                invalid_url_units(host).find(|&(_, c)| (c == '%') == stray_percent)
            {
                reporter.error(ErrorKind::InvalidUrlUnit, char_range(host, at));
            }
        }
    }
    out.push_encoded(host, &sets::C0_CONTROL);
    Ok(if host.is_empty() { HostKind::Empty } else { HostKind::Opaque })
}
