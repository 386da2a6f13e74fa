//! [Ports](https://url.spec.whatwg.org/#concept-url-port): their digits, and the rule that a URL
//! never stores its scheme's default one.

use super::scheme::SchemeKind;
use crate::error::{ErrorKind, ParseError};

/// How many digits `bytes` starts with, and their value. The value is `None` if it is over 65535.
#[inline]
pub(crate) fn leading_port(bytes: &[u8]) -> (usize, Option<u16>) {
    let (mut length, mut value) = (0, 0_u32);
    while let Some(digit @ b'0'..=b'9') = bytes.get(length) {
        value = (value * 10 + u32::from(digit - b'0')).min(1 << 16);
        length += 1;
    }
    (length, u16::try_from(value).ok())
}

/// Reads all of `input[start..]` as a [port string](https://url.spec.whatwg.org/#url-port-string).
/// The empty string is no port. The offset of an error is into `input`.
pub(crate) fn parse_port(input: &str, start: usize) -> Result<Option<u16>, ParseError> {
    match leading_port(&input.as_bytes()[start..]) {
        (digits, _) if start + digits < input.len() => {
            Err(ParseError::new(ErrorKind::PortInvalid, start + digits))
        }
        (0, _) => Ok(None),
        (_, None) => Err(ParseError::new(ErrorKind::PortOutOfRange, start)),
        (_, port) => Ok(port),
    }
}

/// Whether `port` is the [default](SchemeKind::default_port) of `scheme`.
#[inline]
pub(crate) fn is_default_port(port: u16, scheme: SchemeKind) -> bool {
    Some(port) == scheme.default_port()
}

/// The port that a URL with this scheme stores when it is given `port`.
#[inline]
pub(crate) fn without_default_port(port: Option<u16>, scheme: SchemeKind) -> Option<u16> {
    port.filter(|&port| !is_default_port(port, scheme))
}
