//! What the handle of a URL holds.

use std::ffi::c_void;

use whurl::{Url, internal};

/// A URL, or the result of a parse that failed. Free either with `ada_free`.
#[allow(dead_code)] // It is for the header.
pub type ada_url = *mut c_void;

pub type Handle = Option<Parsed>;
pub type UrlBox = Option<Box<Handle>>;
pub type UrlRef<'a> = &'a Handle;
pub type UrlMut<'a> = &'a mut Handle;

/// `cbindgen.toml` defines this for C, where the decimal that cbindgen writes would be a `long`.
pub const ada_url_omitted: u32 = u32::MAX;

/// Where the parts of a URL are, as offsets in bytes into its href. For
/// `https://me:pw@a.example:81/p?q#f` they are 6, 10, 13, 23, 81, 26, 28 and 30.
#[repr(C)]
#[derive(Clone)]
pub struct ada_url_components {
    /// After the scheme's colon.
    pub protocol_end: u32,
    /// After the username. With no credentials, it is `host_start`.
    pub username_end: u32,
    /// At the `@` if there are credentials, and otherwise at the host. With no host, it is `protocol_end`.
    pub host_start: u32,
    /// After the host, and before any port.
    pub host_end: u32,
    /// The port's number, or `ada_url_omitted`.
    pub port: u32,
    /// At the path.
    pub pathname_start: u32,
    /// At the `?`, or `ada_url_omitted`.
    pub search_start: u32,
    /// At the `#`, or `ada_url_omitted`.
    pub hash_start: u32,
}

/// The components are kept up to date, so that reading them changes nothing and is safe on any thread.
#[derive(Clone)]
pub struct Parsed {
    pub url: Url,
    pub components: ada_url_components,
}

impl Parsed {
    #[inline(always)]
    pub fn new(url: Url) -> Self {
        Self { components: components_of(&url), url }
    }
}

#[inline(always)]
pub fn components_of(url: &Url) -> ada_url_components {
    let [scheme, username, password, host, port, path, query] = internal::outline(url).ends;
    let has_fragment = url.as_str().len() > query as usize;
    ada_url_components {
        protocol_end: scheme,
        username_end: username,
        host_start: password - u32::from(password > username),
        host_end: host,
        port: url.port().map_or(ada_url_omitted, u32::from),
        pathname_start: port,
        search_start: if query > path { path } else { ada_url_omitted },
        hash_start: if has_fragment { query } else { ada_url_omitted },
    }
}

export! {
    /// A new URL with the same value. The copy of an invalid URL is invalid.
    fn ada_copy(url: UrlRef) -> UrlBox { Some(Box::new(url.clone())) }
    /// Frees the URL, and with it the strings and the components that came from it.
    fn ada_free(url: UrlBox) { drop(url) }
}
