//! Reading a URL.

use whurl::Url;
use whurl::internal::outline;

use crate::text::{ada_owned_string, ada_string};
use crate::url::{Parsed, UrlRef, ada_url_components, ada_url_omitted};

/// The header says `uint8_t`, as Ada's does. The crate `ada-url` reads the result as 32 bits, which
/// works with Ada because GCC clears the upper ones. Rust does not, unless they are part of the type.
type WidenedU8 = u32;

/// Each function gives null, zero or false for an invalid URL. Most read only the components, `at`, which
/// are in the handle. whurl's own getters would also check the text at each offset, which makes them slower than Ada's.
macro_rules! getters {
    ($($(#[$doc:meta])* $name:ident -> $result:ty = |$url:pat_param, $at:pat_param| $value:expr;)*) => {$(
        $(#[$doc])*
        #[unsafe(no_mangle)]
        extern "C" fn $name(url: UrlRef) -> $result {
            url.as_ref().map(|Parsed { url: $url, components: $at }| $value).unwrap_or_default()
        }
    )*};
}

getters! {
    /// Whether the parse succeeded. For an invalid URL, each getter gives null, zero or false, and each
    /// setter does nothing, even `ada_set_href`.
    ada_is_valid -> bool = |_, _| true;
    /// The whole URL.
    ada_get_href -> ada_string = |url, _| part(url, 0, end(url));
    /// The scheme and its colon.
    ada_get_protocol -> ada_string = |url, at| part(url, 0, at.protocol_end);
    /// The username, percent-encoded.
    ada_get_username -> ada_string = |url, at| part(url, at.protocol_end + 2, at.username_end);
    /// The password, percent-encoded.
    ada_get_password -> ada_string = |url, at| part(url, at.username_end + 1, at.host_start);
    /// The host, and the port if there is one.
    ada_get_host -> ada_string = |url, at| part(url, hostname_start(url), port_end(at));
    /// The host alone. An IPv6 address is in brackets.
    ada_get_hostname -> ada_string = |url, at| part(url, hostname_start(url), at.host_end);
    /// The digits of the port. It is empty for the scheme's default.
    ada_get_port -> ada_string = |url, at| part(url, at.host_end + 1, port_end(at));
    /// The path.
    ada_get_pathname -> ada_string = |url, at| part(url, at.pathname_start, outline(url).ends[5]);
    /// The query and its `?`. It is empty if the query is.
    ada_get_search -> ada_string = |url, _| unless_bare(url, outline(url).ends[5], outline(url).ends[6]);
    /// The fragment and its `#`. It is empty if the fragment is.
    ada_get_hash -> ada_string = |url, _| unless_bare(url, outline(url).ends[6], end(url));
    /// The origin, such as `https://a.example:81`, or the text `null`. The caller frees it.
    ada_get_origin -> ada_owned_string = |url, _| url.dom().origin().into();
    /// 1 for an IPv4 address, 2 for an IPv6 address, and 0 for any other host or none.
    ada_get_host_type -> WidenedU8 = |url, _| u32::from(outline(url).is_ipv4) + 2 * u32::from(outline(url).is_ipv6);
    /// 0 for `http`, 2 for `https`, 3 for `ws`, 4 for `ftp`, 5 for `wss`, 6 for `file`, and 1 for any other.
    ada_get_scheme_type -> WidenedU8 = |url, _| [1, 6, 4, 0, 2, 3, 5][outline(url).scheme];
    /// Whether there is a username or a password.
    ada_has_credentials -> bool = |_, at| at.host_start > at.protocol_end + 2;
    /// Whether there is a username.
    ada_has_non_empty_username -> bool = |_, at| at.username_end > at.protocol_end + 2;
    /// Whether there is a password.
    ada_has_non_empty_password -> bool = |_, at| at.host_start > at.username_end;
    /// The same as `ada_has_non_empty_password`, since a URL keeps no empty password.
    ada_has_password -> bool = |_, at| at.host_start > at.username_end;
    /// Whether there is a host, which may be empty. `file:///a` has one, and `mailto:a` has none.
    ada_has_hostname -> bool = |url, _| url.has_authority();
    /// Whether there is a host and it is empty, as in `file:///a`.
    ada_has_empty_hostname -> bool = |url, _| url.has_authority() && !url.has_host();
    /// Whether there is a port other than the scheme's default.
    ada_has_port -> bool = |_, at| at.port != ada_url_omitted;
    /// Whether there is a query, which may be a bare `?`.
    ada_has_search -> bool = |_, at| at.search_start != ada_url_omitted;
    /// Whether there is a fragment, which may be a bare `#`.
    ada_has_hash -> bool = |_, at| at.hash_start != ada_url_omitted;
}

/// The offsets of the URL's parts. The URL owns them and updates them at each change, so the pointer
/// is valid until the URL is freed.
#[unsafe(no_mangle)]
extern "C" fn ada_get_components(url: UrlRef<'_>) -> Option<&ada_url_components> {
    url.as_ref().map(|parsed| &parsed.components)
}

/// The bytes of the href from `start` to `end`. It is empty if `start` is past `end`, as it is for a part
/// that is not there.
fn part(url: &Url, start: u32, end: u32) -> ada_string {
    let start = start.min(end) as usize;
    ada_string {
        data: url.as_str().as_ptr().wrapping_add(start).cast(),
        length: end as usize - start,
    }
}

fn unless_bare(url: &Url, start: u32, end: u32) -> ada_string {
    part(url, if end == start + 1 { end } else { start }, end)
}

fn end(url: &Url) -> u32 {
    url.as_str().len() as u32
}

fn hostname_start(url: &Url) -> u32 {
    outline(url).ends[2]
}

/// In `a:/.//p`, what lies between the host and the path is no port.
fn port_end(at: &ada_url_components) -> u32 {
    if at.port == ada_url_omitted { at.host_end } else { at.pathname_start }
}
