//! Changing a URL. The standard decides what changes, and Ada what a setter returns.

use whurl::ErrorKind::{PortInvalid, PortMissing, PortOutOfRange};
use whurl::dom::Setter;
use whurl::{MAX_LENGTH, Url, internal};

use crate::parse::{is_near_limit, limit, parse};
use crate::text::Input;
use crate::url::{Parsed, UrlMut, components_of};

export! {
    /// Replaces the whole URL. Like each setter that has a result, it returns false if it refuses the
    /// value, and the URL is then as it was.
    fn ada_set_href(url: UrlMut, [input, length]) -> bool {
        // The old text is freed only after the parse, so it may be the input.
        url.as_mut().and_then(|old| parse(input, None).map(|new| *old = Parsed::new(new))).is_some()
    }
    /// Removes the port.
    fn ada_clear_port(url: UrlMut) { _ = edit(url, |url| url.set_port(None)) }
    /// Removes the query and its `?`.
    fn ada_clear_search(url: UrlMut) { _ = edit(url, |url| url.set_query(None)) }
    /// Removes the fragment and its `#`.
    fn ada_clear_hash(url: UrlMut) { _ = edit(url, |url| url.set_fragment(None)) }
}

macro_rules! setters {
    ($($(#[$doc:meta])* $name:ident $(-> $result:ty)? = $setter:ident;)*) => {export! {$(
        $(#[$doc])*
        fn $name(url: UrlMut, [input, length]) $(-> $result)? {
            let _is_set = edit(url, |url| set(url, Setter::$setter, input)) == Some(true);
            $(_is_set as $result)?
        }
    )*}};
}

setters! {
    /// Sets the scheme from the text before any colon. A special scheme and another never replace each other.
    ada_set_protocol -> bool = Protocol;
    /// Sets the username. Like the password and the port, it needs a host, and a scheme other than `file`.
    ada_set_username -> bool = Username;
    /// Sets the password.
    ada_set_password -> bool = Password;
    /// Sets the host, and the port if a good one follows. After a bad port it still returns true.
    ada_set_host -> bool = Host;
    /// Sets the host alone, and refuses a value that has a port.
    ada_set_hostname -> bool = Hostname;
    /// Sets the port from the digits that the text starts with. The empty string removes it.
    ada_set_port -> bool = Port;
    /// Sets the path, unless it is opaque as in `mailto:a`.
    ada_set_pathname -> bool = Pathname;
    /// Sets the query. The `?` is optional, and the empty string removes the query.
    ada_set_search = Search;
    /// Sets the fragment. The `#` is optional, and the empty string removes the fragment.
    ada_set_hash = Hash;
}

/// Changes a valid URL, and brings its components up to date.
#[inline(always)]
fn edit<T>(url: UrlMut, change: impl FnOnce(&mut Url) -> T) -> Option<T> {
    let Parsed { url, components } = url.as_mut()?;
    let result = change(url);
    *components = components_of(url);
    Some(result)
}

#[inline(always)]
fn set(url: &mut Url, setter: Setter, input: Input) -> bool {
    let length = input.bytes().len();
    if length > MAX_LENGTH {
        return false;
    }
    let value = input.read_apart_from([url.as_str()].into_iter());
    // A part can always be removed, even from a URL that was made before the limit was lowered.
    let removes = length == 0 && matches!(setter, Setter::Port | Setter::Search | Setter::Hash);
    // whurl keeps to its own limit. To keep to a lower one, the edit may have to be undone.
    let may_not_fit = limit() < MAX_LENGTH && is_near_limit(url.as_str().len() + length);
    let before = (may_not_fit && !removes).then(|| url.clone());
    let is_set = run_setter(url, setter, &value);
    let Some(before) = before.filter(|_| url.as_str().len() > limit()) else { return is_set };
    *url = before;
    false
}

/// Whether the setter took the value. Where nothing changes, Ada's answer is not always whurl's.
#[inline(always)]
fn run_setter(url: &mut Url, setter: Setter, value: &str) -> bool {
    let is_blank = || value.bytes().all(|byte| matches!(byte, b'\t' | b'\n' | b'\r'));
    let can_have_port = |url: &Url| url.has_host() && url.scheme() != "file";
    match (setter, internal::try_setter(url, setter, value).map_err(|failure| failure.kind)) {
        (Setter::Protocol, Ok(())) => url.has_host() || !url.is_special(),
        (Setter::Protocol, Err(_)) => is_blank(),
        (Setter::Username | Setter::Password | Setter::Port, Ok(())) => {
            !value.is_empty() || can_have_port(url)
        }
        (Setter::Port, Err(_)) => is_blank() && can_have_port(url),
        (Setter::Host, Err(PortMissing | PortInvalid | PortOutOfRange)) => true,
        (_, result) => result.is_ok(),
    }
}
