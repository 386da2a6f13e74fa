//! One call of the API, and all that can be seen of its outcome in either crate.

use std::borrow::Cow;
use std::net::IpAddr;
use std::panic::{self, AssertUnwindSafe};

#[derive(Clone, Debug)]
pub enum Call {
    Parse(String),
    Join(String),
    /// A parse against the URL with an encoding override.
    JoinWithEncoder(String),
    /// The violations of a parse, which is against the URL if the flag is set.
    Violations(String, bool),
    ParseWithParams(Vec<(String, String)>),
    MakeRelative(String),
    SetScheme(String),
    SetUsername(String),
    SetPassword(Option<String>),
    SetHost(Option<String>),
    SetIpHost(IpAddr),
    SetPort(Option<u16>),
    SetPath(String),
    SetQuery(Option<String>),
    SetFragment(Option<String>),
    /// A setter in `quirks`, by its attribute's name.
    Quirk(&'static str, String),
    Segments(Vec<SegmentEdit>),
    Pairs(Vec<PairEdit>),
    ParseHost(String),
    ParseOpaqueHost(String),
    /// The Unicode form of an origin that was built by hand with this domain.
    UnicodeOrigin(String),
    FromFilePath(String),
    FromDirectoryPath(String),
    ToFilePath,
}

#[derive(Clone, Debug)]
pub enum SegmentEdit {
    Clear,
    Pop,
    PopIfEmpty,
    Extend(Vec<String>),
}

#[derive(Clone, Debug)]
pub enum PairEdit {
    Clear,
    Pair(String, String),
    KeyOnly(String),
    UseEncoder,
    Finish,
}

impl Call {
    /// The text of a call that parses a URL, a host, a path or an attribute.
    pub fn text_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Parse(text)
            | Self::Join(text)
            | Self::JoinWithEncoder(text)
            | Self::Violations(text, _)
            | Self::SetHost(Some(text))
            | Self::SetPath(text)
            | Self::Quirk(_, text)
            | Self::ParseHost(text) => Some(text),
            _ => None,
        }
    }
}

/// What a call returned, and the URL after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub returned: String,
    pub violations: Vec<String>,
    pub text: String,
    pub parts: Parts,
    /// Everything else that the API tells about the URL.
    pub state: String,
    /// The offset of each `Position`, or `None` where slicing there panics.
    pub offsets: Vec<Option<usize>>,
}

/// The components, as the getters give them and with their delimiters.
#[derive(Clone, Debug, PartialEq)]
pub struct Parts {
    pub scheme: String,
    pub authority: Option<String>,
    pub path: String,
    pub after_path: String,
}

impl Outcome {
    /// Whether `other` has the same URL, but for positions at which slicing it panics. Where a debug
    /// build of `url` panics after a password that is absent, a release build goes past the `@`.
    pub fn has_the_url_of(&self, other: &Self) -> bool {
        const AFTER_PASSWORD: usize = 5;
        let agrees = |at: usize| {
            let is_past_at_sign = at == AFTER_PASSWORD
                && self.offsets[at] == self.offsets[at - 2]
                && other.offsets[at] == self.offsets[at + 1];
            other.offsets[at].is_none() || self.offsets[at] == other.offsets[at] || is_past_at_sign
        };
        self.state == other.state && (0..self.offsets.len()).all(agrees)
    }
}

pub fn unless_it_panics<T>(run: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(run)).ok()
}

/// Changes ASCII too, so that skipping it for a plain query shows.
pub fn encoder(text: &str) -> Cow<'_, [u8]> {
    text.chars().map(|c| c.to_ascii_uppercase() as u32 as u8).collect()
}

/// The same code for both crates. That it compiles twice also shows that their types agree.
macro_rules! calls_on {
    ($module:ident, $library:ident) => {
        pub mod $module {
            use std::cell::RefCell;

            pub use $library::Url;
            use $library::{Host, Origin, Position::*, quirks};

            use super::{Call, Outcome, PairEdit, Parts, SegmentEdit, encoder, unless_it_panics};

            pub fn outcome(returned: String, url: &Url) -> Outcome {
                let positions = [
                    BeforeScheme,
                    AfterScheme,
                    BeforeUsername,
                    AfterUsername,
                    BeforePassword,
                    AfterPassword,
                    BeforeHost,
                    AfterHost,
                    BeforePort,
                    AfterPort,
                    BeforePath,
                    AfterPath,
                    BeforeQuery,
                    AfterQuery,
                    BeforeFragment,
                    AfterFragment,
                ];
                let attributes = [
                    quirks::href,
                    quirks::protocol,
                    quirks::username,
                    quirks::password,
                    quirks::host,
                    quirks::hostname,
                    quirks::port,
                    quirks::pathname,
                    quirks::search,
                    quirks::hash,
                ];
                let origin = url.origin();
                let mut stored = Vec::new();
                url.serialize_internal(&mut serde_json::Serializer::new(&mut stored)).unwrap();
                let state = format!(
                    "{:?} {:?} {:?} {:?} {:?} {:?} {:?} {}",
                    // Where there is a secret, `Debug` departs from `url`, which `with_whurl.rs` tests.
                    whurl::find_secrets(url.as_str()).next().is_none().then_some(url),
                    (
                        url.cannot_be_a_base(),
                        url.username(),
                        url.password(),
                        url.host(),
                        url.port()
                    ),
                    (url.is_special(), url.has_authority(), url.has_host(), url.authority()),
                    (url.host_str(), url.domain(), url.port_or_known_default()),
                    (url.path_segments().map(Vec::from_iter), Vec::from_iter(url.query_pairs())),
                    attributes.map(|get| get(url)),
                    (
                        Some(&origin).filter(|origin| matches!(origin, Origin::Tuple(..))),
                        quirks::origin(url),
                        origin.unicode_serialization(),
                    ),
                    String::from_utf8(stored).unwrap(),
                );
                let offsets = positions.map(|at| unless_it_panics(|| url[..at].len())).into();
                let authority = || url[AfterScheme..AfterPort].trim_start_matches("://").into();
                let parts = Parts {
                    scheme: url.scheme().into(),
                    authority: (url[AfterScheme..BeforePath].starts_with("://")).then(authority),
                    path: url.path().into(),
                    after_path: url[AfterPath..].into(),
                };
                Outcome {
                    returned,
                    violations: Vec::new(),
                    text: url.to_string(),
                    parts,
                    state,
                    offsets,
                }
            }

            fn replace<E: std::fmt::Debug>(url: &mut Url, new: Result<Url, E>) -> String {
                format!("{:?}", new.map(|new| *url = new))
            }

            pub fn make(call: &Call, url: &mut Url) -> Outcome {
                let debug = |value: &dyn std::fmt::Debug| format!("{value:?}");
                let (base, seen) = (url.clone(), RefCell::new(Vec::new()));
                let returned = match call {
                    Call::Parse(input) => replace(url, Url::parse(input)),
                    Call::Join(input) => replace(url, base.join(input)),
                    Call::JoinWithEncoder(input) => {
                        let options = Url::options().base_url(Some(&base));
                        replace(url, options.encoding_override(Some(&encoder)).parse(input))
                    }
                    Call::Violations(input, has_base) => {
                        let new = Url::options()
                            .base_url(has_base.then_some(&base))
                            .syntax_violation_callback(Some(&|flaw| seen.borrow_mut().push(flaw)))
                            .parse(input);
                        replace(url, new)
                    }
                    Call::ParseWithParams(pairs) => {
                        replace(url, Url::parse_with_params(base.as_str(), pairs))
                    }
                    Call::MakeRelative(target) => base
                        .make_relative(&Url::parse(target).unwrap_or(base.clone()))
                        .map_or("None".into(), |reference| format!("Some {reference}")),
                    Call::SetScheme(value) => debug(&url.set_scheme(value)),
                    Call::SetUsername(value) => debug(&url.set_username(value)),
                    Call::SetPassword(value) => debug(&url.set_password(value.as_deref())),
                    Call::SetHost(value) => debug(&url.set_host(value.as_deref())),
                    Call::SetIpHost(address) => debug(&url.set_ip_host(*address)),
                    Call::SetPort(port) => debug(&url.set_port(*port)),
                    Call::SetPath(value) => debug(&url.set_path(value)),
                    Call::SetQuery(value) => debug(&url.set_query(value.as_deref())),
                    Call::SetFragment(value) => debug(&url.set_fragment(value.as_deref())),
                    Call::Quirk(name, value) => match *name {
                        "href" => debug(&quirks::set_href(url, value)),
                        "protocol" => debug(&quirks::set_protocol(url, value)),
                        "username" => debug(&quirks::set_username(url, value)),
                        "password" => debug(&quirks::set_password(url, value)),
                        "host" => debug(&quirks::set_host(url, value)),
                        "hostname" => debug(&quirks::set_hostname(url, value)),
                        "port" => debug(&quirks::set_port(url, value)),
                        "pathname" => debug(&quirks::set_pathname(url, value)),
                        "search" => debug(&quirks::set_search(url, value)),
                        _ => debug(&quirks::set_hash(url, value)),
                    },
                    Call::Segments(edits) => debug(&url.path_segments_mut().map(|mut path| {
                        for edit in edits {
                            match edit {
                                SegmentEdit::Clear => path.clear(),
                                SegmentEdit::Pop => path.pop(),
                                SegmentEdit::PopIfEmpty => path.pop_if_empty(),
                                SegmentEdit::Extend(segments) => path.extend(segments),
                            };
                        }
                    })),
                    Call::Pairs(edits) => edit_pairs(url, edits),
                    Call::ParseHost(text) => debug(&(
                        Host::parse(text).map(|host| format!("{host:?} {host:>9.1}")),
                        quirks::domain_to_ascii(text),
                        quirks::domain_to_unicode(text),
                    )),
                    Call::ParseOpaqueHost(text) => debug(&Host::parse_opaque(text)),
                    Call::UnicodeOrigin(text) => {
                        Origin::Tuple("ws".into(), Host::Domain(text.clone()), 1)
                            .unicode_serialization()
                    }
                    Call::FromFilePath(path) => replace(url, Url::from_file_path(path)),
                    Call::FromDirectoryPath(path) => replace(url, Url::from_directory_path(path)),
                    Call::ToFilePath => debug(&url.to_file_path()),
                };
                let violations = seen.take().iter().map(|flaw| debug(flaw)).collect();
                Outcome { violations, ..outcome(returned, url) }
            }

            fn edit_pairs(url: &mut Url, edits: &[PairEdit]) -> String {
                let mut pairs = url.query_pairs_mut();
                for edit in edits {
                    match edit {
                        PairEdit::Clear => pairs.clear(),
                        PairEdit::Pair(name, value) => pairs.append_pair(name, value),
                        PairEdit::KeyOnly(name) => pairs.append_key_only(name),
                        PairEdit::UseEncoder => pairs.encoding_override(Some(&encoder)),
                        PairEdit::Finish => return pairs.finish().to_string(),
                    };
                }
                String::new()
            }
        }
    };
}

calls_on!(ours, url);
calls_on!(theirs, real_url);
