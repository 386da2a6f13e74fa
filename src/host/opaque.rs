//! The [opaque-host parser](https://url.spec.whatwg.org/#concept-opaque-host-parser).

use super::HostKind;
use super::reporter::Reporter;
use crate::error::observer::{Observer, char_range};
use crate::error::{ErrorKind, ParseError};
use crate::output::Output;
use crate::percent::sets;
use crate::scan;
use crate::syntax::code_points::{FORBIDDEN_IN_HOST, invalid_url_units};

pub(super) fn parse<O: Observer>(
    host: &str,
    out: &mut Output<'_>,
    reporter: &mut Reporter<'_, O>,
) -> Result<HostKind, ParseError> {
    let forbidden = scan::find(host.as_bytes(), 0, FORBIDDEN_IN_HOST);
    if forbidden < host.len() {
        // https://url.spec.whatwg.org/#host-invalid-code-point
        return Err(reporter.failure(ErrorKind::HostInvalidCodePoint, forbidden..forbidden + 1));
    }
    sets::C0_CONTROL.check_fits(host.as_bytes(), out.len())?;
    if O::IS_WATCHING {
        // The standard raises at most two errors here: one if any character is not a URL code
        // point, and then one if any `%` starts no escape.
        for stray_percent in [false, true] {
            if let Some((at, _)) =
                invalid_url_units(host).find(|&(_, c)| (c == '%') == stray_percent)
            {
                // https://url.spec.whatwg.org/#invalid-url-unit
                reporter.error(ErrorKind::InvalidUrlUnit, char_range(host, at));
            }
        }
    }
    sets::C0_CONTROL.write(host, out);
    Ok(if host.is_empty() { HostKind::Empty } else { HostKind::Opaque })
}
