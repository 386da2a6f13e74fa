//! What the URL Standard makes of a call, for the departures in which the facade follows it.
//!
//! The answers come from whurl's state machine and DOM setters, which web-platform-tests and the
//! comparison with whatwg-url hold to the standard. No code of the facade has a part in them.

use whurl::{Position, Url};

use super::calls::{Call, Parts, encoder};

/// The URL that `call` gives. It is `None` for a failure, and for a call that the standard lacks.
pub fn result(before: &str, call: &Call) -> Option<Url> {
    let mut url = Url::parse(before).unwrap();
    let parse = |input, base| whurl::validate(input, base).url().ok().cloned();
    let mut dom = url.dom_mut();
    match call {
        Call::Parse(input) | Call::Violations(input, false) | Call::Quirk("href", input) => {
            return parse(input, None);
        }
        Call::Join(input) | Call::Violations(input, true) => return parse(input, Some(&url)),
        Call::JoinWithEncoder(input) => {
            return Url::options().base_url(Some(&url)).parse_with_encoder(input, &encoder).ok();
        }
        Call::SetPath(value) => dom.set_pathname(value),
        Call::Quirk(name @ ("pathname" | "protocol" | "port" | "host" | "hostname"), value) => {
            dom.set(whurl::dom::Setter::from_name(name)?, value).ok()?;
        }
        _ => return None,
    }
    // The facade holds only URLs that parse back, which a change of scheme to `file` may not give.
    Url::parse(url.as_str()).ok()
}

pub fn parts(url: &Url) -> Parts {
    Parts {
        scheme: url.scheme().into(),
        authority: url.has_authority().then(|| url.authority().into()),
        path: url.path().into(),
        after_path: url[Position::AfterPath..].into(),
    }
}

/// <https://url.spec.whatwg.org/#concept-url-serializer>
pub fn serialize(Parts { scheme, authority, path, after_path }: &Parts) -> String {
    let before_path = match authority {
        Some(authority) => format!("//{authority}"),
        None if path.starts_with("//") => "/.".into(),
        None => String::new(),
    };
    format!("{scheme}:{before_path}{path}{after_path}")
}
