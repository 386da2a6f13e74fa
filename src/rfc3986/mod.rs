//! Strict RFC 3986.
