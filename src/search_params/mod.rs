//! [`URLSearchParams`](https://url.spec.whatwg.org/#interface-urlsearchparams), by itself and
//! attached to a URL.

mod attached;
mod list;

pub use attached::UrlSearchParamsMut;
pub use list::UrlSearchParams;
