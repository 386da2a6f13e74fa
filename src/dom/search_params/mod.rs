//! [`URLSearchParams`](https://url.spec.whatwg.org/#interface-urlsearchparams), by itself and
//! attached to a URL.

mod attached;
mod iter;
mod list;

pub use attached::UrlSearchParamsMut;
pub use iter::{UrlSearchParamsIntoIter, UrlSearchParamsIter};
pub use list::UrlSearchParams;
