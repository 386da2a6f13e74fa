//! Hosts as the network sees them: where an address points, which site a name belongs to, a host with its port,
//! and the names of DNS.

pub mod dns;
pub(crate) mod host_port;
pub(crate) mod resolver_view;
pub(crate) mod scope;
#[cfg(feature = "psl")]
mod site;
