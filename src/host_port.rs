//! A host and a port.
