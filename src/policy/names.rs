//! What a policy knows about host names.

/// The zones whose names mean something only inside a machine or a network. They are those of
/// <https://www.iana.org/assignments/special-use-domain-names/> and of
/// <https://www.rfc-editor.org/rfc/rfc6762#appendix-G>, with `consul`, `docker`, Kubernetes' `svc` and the
/// `localdomain` of many hosts files. `example` and `test` are left out, since documents and tests use them for public hosts.
const LOCAL_ZONES: [&str; 16] = [
    "alt",
    "arpa",
    "consul",
    "corp",
    "docker",
    "home",
    "internal",
    "intranet",
    "invalid",
    "lan",
    "local",
    "localdomain",
    "localhost",
    "onion",
    "private",
    "svc",
];

/// Whether `name` is labels of letters, digits, hyphens and underscores, with single dots between them. The
/// URL Standard allows more, such as `a,b` and `*.a`, which a client may read as a list or a wildcard.
pub(super) fn is_one_name(name: &str) -> bool {
    let is_in_label = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
    name.as_bytes()
        .split(|&byte| byte == b'.')
        .all(|label| !label.is_empty() && label.iter().copied().all(is_in_label))
}

/// Whether `name` has one label, or is in a local zone.
pub(super) fn is_local(name: &str) -> bool {
    name.rsplit_once('.').is_none_or(|(_, zone)| LOCAL_ZONES.contains(&zone))
}

/// How many labels at the end of `name` are a public registry, under which strangers own names. That is 1 for
/// `example.com`, 2 for `example.co.uk`, and 0 for `db.internal`.
///
/// The Public Suffix List would double the size of a program, so this knows only top-level domains and the
/// usual second levels of countries. It decides whether an entry loads, and never the verdict on a URL.
pub(super) fn labels_of_registry(name: &str) -> usize {
    const SECOND_LEVELS: [&str; 10] =
        ["ac", "co", "com", "edu", "go", "gov", "ne", "net", "or", "org"];
    let mut labels = name.rsplit('.');
    match (labels.next().unwrap_or_default(), labels.next().unwrap_or_default()) {
        (last, _) if LOCAL_ZONES.contains(&last) => 0,
        (last, second) if last.len() == 2 && SECOND_LEVELS.contains(&second) => 2,
        _ => 1,
    }
}

/// Whether all of `name` is a public registry, as `com` and `co.uk` are. Nobody can register a name under
/// `example` or `test`.
pub(super) fn is_registry(name: &str) -> bool {
    labels_of_registry(name) == name.split('.').count() && !matches!(name, "example" | "test")
}
