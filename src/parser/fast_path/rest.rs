//! Finishes a URL after its host, if the rest needs no more than percent-encoding.

use alloc::borrow::Cow;
use alloc::string::String;
use core::ops::Range;

use super::{HttpHost, NOT_PLAIN, Start};
use crate::error::observer::Observer;
use crate::host::{HostKind, ipv6};
use crate::parser::Context;
use crate::parser::input::MAY_BE_ENCODED;
use crate::parser::machine::Machine;
use crate::percent::sets::{self, EncodeSet};
use crate::record::{LayoutBuilder, Part, Record};
use crate::scan::{self, Backend, ByteSet, Ends, kernels};
use crate::state::State;
use crate::syntax::dot_segment::leading_dot_segment;
use crate::syntax::port::{leading_port, without_default_port};
use crate::syntax::scheme::SchemeKind;

const CONTROLS: &ByteSet = &ByteSet::of(b"").with_range(0, 0x1F);

/// The bytes at which the scans of a path, a query and a fragment stop.
struct Stops([ByteSet; 3]);

impl Stops {
    /// Tabs and newlines are among the controls, and only the machine removes them.
    const AT_CONTROLS: &Self = &Self::at(CONTROLS, CONTROLS, CONTROLS);

    const fn at(path: &ByteSet, query: &ByteSet, fragment: &ByteSet) -> Self {
        Self([path.with(b"?#\\"), query.with(b"#"), fragment.with(b"")])
    }

    /// The stops at each byte that its component would percent-encode in a URL with this `scheme`.
    #[inline(always)]
    fn at_escapes(scheme: SchemeKind) -> &'static Self {
        const fn with_query(query: &EncodeSet) -> Stops {
            Stops::at(&sets::PATH.members, &query.members, &sets::FRAGMENT.members)
        }
        if scheme.is_special() {
            const { &with_query(&sets::SPECIAL_QUERY) }
        } else {
            const { &with_query(&sets::QUERY) }
        }
    }
}

/// Reads the port, path, query and fragment that follow `start`, and builds the URL. It gives `None` if the rest of the
/// input needs the machine. A canonical URL is borrowed.
#[inline(always)]
pub(super) fn finish<'a>(
    backend: impl Backend,
    input: &'a str,
    start: &Start,
    known: HttpHost,
    context: &Context<'_>,
) -> Option<Record<Cow<'a, str>>> {
    let (bytes, (mut layout, path_start)) =
        (input.as_bytes(), after_port(start, input.as_bytes())?);
    let scheme = layout.scheme_kind();
    // If a path follows a host that is known, the fast path for web links has found that it is not plain.
    let is_known = known.end as usize == path_start && layout.host_kind() == Some(HostKind::Domain);
    let plain = if is_known {
        None
    } else {
        scan::find_ends_if_plain_on(backend, bytes, path_start, NOT_PLAIN)
    };
    let Rest { ends, first_escape, escapes } = match plain {
        Some(ends) => Rest { ends, first_escape: input.len(), escapes: 0 },
        // Only the machine encodes an opaque path, trims a final space, or applies a legacy encoding.
        None if layout.host_kind().is_none()
            || input.ends_with(' ')
            || !context.has_utf8_query() =>
        {
            return None;
        }
        None => scan_rest(backend, bytes, path_start, scheme)?,
    };
    // The 16 spare bytes hold a missing slash, and let the encoder take four bytes at a time.
    let capacity = input.len() + 2 * escapes + 16;
    let mut head = Cow::Borrowed(&input[..layout.start(Part::Path)]);
    if layout.host_kind() == Some(HostKind::Ipv6) {
        let host = layout.start(Part::Host)..layout.start(Part::Port);
        let port_length = head.len() - host.end;
        head = with_canonical_address(&input[..head.len()], host, start.has_capitals, capacity)?;
        layout.end_part(Part::Host, head.len() - port_length);
        layout.end_part(Part::Port, head.len());
    }
    let lacks_slash = scheme.is_special() && ends.path == path_start;
    let mut text = match head {
        Cow::Owned(text) => text,
        Cow::Borrowed(head)
            if start.has_capitals || head.len() < path_start || lacks_slash || escapes > 0 =>
        {
            text_starting_with(head, start.has_capitals, capacity)
        }
        Cow::Borrowed(_) => return Some(with_ends(layout, ends, Cow::Borrowed(input))),
    };
    if lacks_slash {
        text.push('/');
    }
    let ends = write_rest(input, path_start..first_escape, ends, scheme, &mut text);
    Some(with_ends(layout, ends, Cow::Owned(text)))
}

#[inline(always)]
fn with_ends(mut layout: LayoutBuilder, ends: Ends, text: Cow<'_, str>) -> Record<Cow<'_, str>> {
    layout.end_part(Part::Path, ends.path);
    layout.end_part(Part::Query, ends.query);
    layout.finish(text)
}

/// Reads the port, if there is one, and gives the layout with the offset in `input` of the path. A default port is
/// in the input but not in the layout.
#[inline(always)]
fn after_port(start: &Start, input: &[u8]) -> Option<(LayoutBuilder, usize)> {
    let (mut layout, rest) = (start.layout, &input[start.position..]);
    match start.state {
        // The parser turns the drive letter of `file:///C|/a` into `C:`.
        State::PathStart if layout.scheme_kind().is_file() && rest.get(2) == Some(&b'|') => None,
        State::PathStart | State::OpaquePath => Some((layout, start.position)),
        State::Port => {
            let (digits, port) = leading_port(rest);
            layout.set_port(without_default_port(Some(port?), layout.scheme_kind()));
            if layout.port().is_some() {
                layout.end_part(Part::Port, start.position + digits);
            }
            (digits > 0 && rest[0] != b'0').then_some((layout, start.position + digits))
        }
        _ => None,
    }
}

/// What the careful scan finds in a path, a query and a fragment.
struct Rest {
    ends: Ends,
    /// The first byte that has to be encoded, or else the end of the input.
    first_escape: usize,
    /// No fewer than the bytes that have to be encoded.
    escapes: usize,
}

/// The careful scan, for text that may not be plain. It gives `None` at a dot segment, a backslash or a control.
#[inline(always)]
fn scan_rest(
    backend: impl Backend,
    bytes: &[u8],
    start: usize,
    scheme: SchemeKind,
) -> Option<Rest> {
    let (mut stops, mut first_escape, mut escapes) = (Stops::at_escapes(scheme), bytes.len(), 0);
    loop {
        match find_ends(backend, bytes, start, stops) {
            Ok(ends) => return Some(Rest { ends, first_escape, escapes }),
            Err(stop) if escapes == 0 && MAY_BE_ENCODED.contains(bytes[stop]) => {
                (stops, first_escape) = (Stops::AT_CONTROLS, stop);
                escapes = scan::count(bytes, stop, MAY_BE_ENCODED);
            }
            Err(_) => return None,
        }
    }
}

/// A string of this `capacity` that holds `head`, in lower case if it `has_capitals`.
#[inline(never)]
fn text_starting_with(head: &str, has_capitals: bool, capacity: usize) -> String {
    let mut text = scan::concatenate("", "", capacity);
    if has_capitals {
        scan::append_lowercase(head, &mut text)
    } else {
        text.push_str(head)
    }
    text
}

/// `head` with the IPv6 address at `host` as the serializer writes it, or `None` if that is no address.
#[inline(never)]
fn with_canonical_address(
    head: &str,
    host: Range<usize>,
    has_capitals: bool,
    capacity: usize,
) -> Option<Cow<'_, str>> {
    let address = ipv6::serialize(ipv6::address_of(&head[host.clone()])?);
    let address = address.as_str();
    if address == &head[host.clone()] {
        return Some(Cow::Borrowed(head));
    }
    let mut text = text_starting_with(&head[..host.start], has_capitals, capacity);
    text.push_str(address);
    text.push_str(&head[host.end..]);
    Some(Cow::Owned(text))
}

/// Writes the input from the path on, and gives the `ends` as they are in `text`. The range `plain` starts at the
/// path, and has nothing to encode.
#[inline(never)]
fn write_rest(
    input: &str,
    plain: Range<usize>,
    ends: Ends,
    scheme: SchemeKind,
    text: &mut String,
) -> Ends {
    if plain.end == input.len() {
        let [path, query] = [ends.path, ends.query].map(|end| text.len() + end - plain.start);
        text.push_str(&input[plain]);
        return Ends { path, query };
    }
    let (bytes, plain_end) = (input.as_bytes(), plain.end.min(ends.path));
    text.push_str(&input[plain.start..plain_end]);
    sets::PATH.escapes.append(&bytes[plain_end..ends.path], text);
    let mut new = Ends { path: text.len(), query: text.len() };
    // The `?` is passed to the encoder with the query, and the `#` with the fragment. Neither is in the
    // percent-encode set of its own component, so both are copied.
    if ends.path < bytes.len() {
        let query_set = if scheme.is_special() { &sets::SPECIAL_QUERY } else { &sets::QUERY };
        query_set.escapes.append(&bytes[ends.path..ends.query], text);
        new.query = text.len();
        sets::FRAGMENT.escapes.append(&bytes[ends.query..], text);
    }
    new
}

impl<O: Observer> Machine<'_, O> {
    /// In the path start state, copies the rest of the input if it has nothing to encode or resolve.
    #[inline(always)]
    pub(in crate::parser) fn copy_rest_if_plain(&mut self) -> Option<()> {
        // A `file:` URL may have a drive letter to normalize.
        if O::IS_WATCHING || self.layout.scheme_kind().is_file() || !self.context.has_utf8_query() {
            return None;
        }
        let ends = scan::find_ends_if_plain(self.rest(), 0, NOT_PLAIN)?;
        if self.is_special() && ends.path == 0 {
            self.out.push(b'/');
        }
        self.layout.end_part(Part::Path, self.out.len() + ends.path);
        self.layout.end_part(Part::Query, self.out.len() + ends.query);
        self.out.push_str(&self.input[self.position..]);
        Some(())
    }
}

/// The ends of the path that begins at `start`, and of the query after it. The error is the index of
/// the first dot segment's slash, or of the first byte in `stops` that does not start the query or
/// fragment.
#[inline(always)]
fn find_ends<B: Backend>(
    backend: B,
    bytes: &[u8],
    start: usize,
    stops: &Stops,
) -> Result<Ends, usize> {
    let Stops([in_path, in_query, in_fragment]) = stops;
    let mut path = if B::IS_FALLBACK {
        scan::find_in_path(bytes, start, in_path)
    } else {
        kernels::find_in_path(backend, bytes, start, in_path)
    };
    while let [b'/', segment @ ..] = &bytes[path..] {
        if leading_dot_segment(segment, in_path).is_some() {
            return Err(path);
        }
        path = scan::find_in_path(bytes, path + 1, in_path);
    }
    let query =
        if bytes.get(path) == Some(&b'?') { scan::find(bytes, path, in_query) } else { path };
    let end =
        if bytes.get(query) == Some(&b'#') { scan::find(bytes, query, in_fragment) } else { query };
    if end == bytes.len() { Ok(Ends { path, query }) } else { Err(end) }
}
