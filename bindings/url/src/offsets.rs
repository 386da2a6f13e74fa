//! The offsets by which `url` cuts its text into components. Two of its features show them.

use crate::{Position, Url};

/// Where the components of a URL are, as byte offsets into its text.
#[derive(Clone, Copy)]
#[allow(missing_debug_implementations)] // The type has none in `url`.
pub struct InternalComponents {
    /// The offset of the colon after the scheme.
    pub scheme_end: u32,
    /// The end of the username.
    pub username_end: u32,
    /// The start of the host.
    pub host_start: u32,
    /// The end of the host.
    pub host_end: u32,
    /// The port's number, which is not an offset.
    pub port: Option<u16>,
    /// The start of the path.
    pub path_start: u32,
    /// The offset of the `?`, if there is a query.
    pub query_start: Option<u32>,
    /// The offset of the `#`, if there is a fragment.
    pub fragment_start: Option<u32>,
}

/// The offsets of `url`'s components.
pub fn internal_components(url: &Url) -> InternalComponents {
    // The limit on length keeps every offset within 32 bits.
    let offset = |position| url[..position].len() as u32;
    InternalComponents {
        scheme_end: offset(Position::AfterScheme),
        username_end: offset(Position::AfterUsername),
        host_start: offset(Position::BeforeHost),
        host_end: offset(Position::AfterHost),
        port: url.port(),
        path_start: offset(Position::BeforePath),
        query_start: url.query().map(|_| offset(Position::AfterPath)),
        fragment_start: url.fragment().map(|_| offset(Position::AfterQuery)),
    }
}
