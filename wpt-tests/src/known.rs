//! The cases in which whurl is known to differ from the data, and why.

use serde_json::Value;

const NEWER_UNICODE: &str =
    "expects U+3E8AC to be unassigned, as in Unicode 17; `idna` has Unicode 18, which assigns it";

/// The file, the input, and the reason.
const KNOWN: [(&str, &str, &str); 2] = [
    ("IdnaTestV2.json", "\u{3E8AC}\u{3002}\u{729}\u{3002}\u{CBD9}5", NEWER_UNICODE),
    ("IdnaTestV2.json", "\u{3E8AC}\u{3002}\u{729}\u{3002}\u{110D}\u{1173}\u{11AC}5", NEWER_UNICODE),
];

pub fn reason(file: &str, case: &Value) -> Option<&'static str> {
    KNOWN.iter().find(|known| known.0 == file && case["input"] == known.1).map(|known| known.2)
}
