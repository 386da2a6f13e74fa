// The names that a `kind` can have. `test/package/kinds.test.js` checks that they are the same as in the Rust library.

/** The standard's names for validation errors, and then whurl's own. Later versions may add to them. */
export type ErrorKind =
  | "domain-to-ASCII" | "domain-percent-encoded" | "host-invalid-code-point" | "IPv4-empty-part" | "IPv4-too-few-parts"
  | "IPv4-too-many-parts" | "IPv4-non-numeric-part" | "IPv4-non-decimal-part" | "IPv4-out-of-range-part"
  | "IPv4-non-ASCII-input" | "IPv6-unclosed" | "IPv6-invalid-compression" | "IPv6-too-many-pieces" | "IPv6-multiple-compression"
  | "IPv6-invalid-code-point" | "IPv6-too-few-pieces" | "IPv6-piece-leading-zero" | "IPv4-in-IPv6-too-many-pieces"
  | "IPv4-in-IPv6-invalid-code-point" | "IPv4-in-IPv6-out-of-range-part" | "IPv4-in-IPv6-too-few-parts" | "invalid-URL-unit"
  | "special-scheme-missing-following-solidus" | "missing-scheme-non-relative-URL" | "invalid-reverse-solidus"
  | "invalid-credentials" | "host-missing" | "port-out-of-range" | "port-invalid" | "file-invalid-Windows-drive-letter"
  | "file-invalid-Windows-drive-letter-host" | "too-long" | "scheme-invalid" | "scheme-change-refused" | "opaque-path"
  | "cannot-have-credentials-or-port" | "host-required" | "unexpected-port" | "unexpected-scheme" | "unexpected-credentials"
  | "IPv6-unbracketed" | "port-missing" | "trailing-input" | "opaque-origin" | "dot-segment" | "not-file-URL"
  | "file-path-not-absolute" | "file-name-invalid" | "file-host-unsupported" | "not-convertible" | "path-not-opaque"
  | "origin-scheme" | "more-than-origin" | "base-required";

/** The names of the notes on what parses, and on what a setter did. Later versions may add to them. */
export type NoteKind =
  | "trimmed-end" | "truncated" | "drive-read-as-scheme" | "host-read-as-scheme" | "scheme-read-as-host"
  | "URL-read-as-relative" | "look-alike-letter" | "host-decoded" | "host-mapped" | "host-Punycode" | "host-IPv4" | "host-IPv6"
  | "host-emptied" | "host-opaque" | "ignored-text" | "removed-tabs" | "default-port" | "dot-segments" | "backslash-as-slash"
  | "leading-slash" | "percent-encoded" | "normal-form" | "port-kept" | "port-dropped" | "same-value";
