//! International domain names.
