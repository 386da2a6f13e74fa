//! Where whurl's library departs from Ada's, as `docs/c.md` lists it. Each entry recognizes the cause
//! of a difference, and checks whurl's side of it by other means than the call itself.

use std::net::Ipv4Addr;

use idna::uts46::{AsciiDenyList, Hyphens, Uts46};

use crate::calls::{Call, Value};
use crate::library::Library;

/// Two series of calls, whose results differ at `index`.
pub struct Difference<'a> {
    pub ours: &'a [Call],
    pub theirs: &'a [Call],
    pub index: usize,
    pub ada: &'a Library,
}

pub struct Departure {
    pub name: &'static str,
    /// Whether both objects are still the same, so that the rest of the series can be compared.
    pub keeps_state: bool,
    pub explains: fn(&Difference) -> bool,
}

pub const DEPARTURES: &[Departure] = &[
    Departure {
        name: "Ada gives an empty host a null pointer",
        keeps_state: true,
        explains: |it| {
            it.function() == "get_host"
                && it.our_text() == Some("")
                && it.theirs[it.index].result.is("null")
        },
    },
    Departure {
        name: "Ada's host type is not that of the host",
        keeps_state: true,
        explains: |it| {
            let host = it.our_last("get_hostname").and_then(Value::as_str).unwrap_or_default();
            let is_special = !it.ours[it.index + 1].result.is("1");
            let is_ipv4 = is_special && host.parse::<Ipv4Addr>().is_ok();
            let expected = if host.starts_with('[') {
                "2"
            } else if is_ipv4 {
                "1"
            } else {
                "0"
            };
            it.function() == "get_host_type" && it.ours[it.index].result.is(expected)
        },
    },
    Departure {
        name: "Ada keeps escapes that are not UTF-8 in search params",
        keeps_state: false,
        explains: |it| {
            match (&it.ours[it.index].result, &it.theirs[it.index].result) {
            (Value::Pair(ours), Value::Pair(theirs)) => ours.iter().zip(&**theirs).all(|pair| {
                matches!(pair, (Value::Text(ours), Value::Text(theirs)) if ours == String::from_utf8_lossy(theirs).as_bytes())
            }),
            _ => false,
        }
        },
    },
    Departure {
        name: "Ada lets a URL or its base grow past the limit",
        keeps_state: false,
        explains: |it| {
            let is_base_over = it.base().is_some_and(|base| base.as_str().len() > it.limit());
            let is_over =
                it.next(it.theirs, "get_href").is_some_and(|href| href.len() > it.limit());
            it.is_refused_by(it.ours) && (is_over || is_base_over)
        },
    },
    Departure {
        name: "Ada takes a path for opaque if its drive letter replaced the path of a base",
        keeps_state: false,
        explains: |it| {
            let is_resolved = it.our_last("parse_with_base").is_some();
            let path = it.our_last("get_pathname").and_then(Value::as_str).unwrap_or_default();
            let is_file = it.our_last("get_protocol").and_then(Value::as_str) == Some("file:");
            matches!(it.function(), "set_pathname" | "set_host" | "set_hostname")
                && it.is_refused_by(it.theirs)
                && (is_resolved && is_file && path.get(2..3) == Some(":"))
        },
    },
    Departure {
        name: "Ada sets a host without its port if both would be over the limit",
        keeps_state: false,
        explains: |it| {
            let Some(mut url) =
                it.our_last("get_href").and_then(|href| whurl::Url::parse(href.as_str()?).ok())
            else {
                return false;
            };
            url.dom_mut().set_host(&it.input());
            it.function() == "set_host"
                && it.is_refused_by(it.ours)
                && url.as_str().len() > it.limit()
        },
    },
    Departure {
        name: "Ada's idna_to_ascii keeps characters that no domain can have",
        keeps_state: false,
        explains: |it| {
            let is_forbidden = |c: char| c.is_ascii_control() || " #%/:<>?@[\\]^|".contains(c);
            it.function() == "idna_to_ascii"
                && it.our_text() == Some("")
                && it.their_text().is_some_and(|text| text.contains(is_forbidden))
        },
    },
    Departure {
        name: "Ada accepts a domain with a label that UTS #46 refuses",
        keeps_state: false,
        explains: |it| {
            // The standard checks no labels in a domain that is written all in ASCII.
            let is_checked = it.input().contains(|c: char| c == '%' || !c.is_ascii());
            let domain = it.domain_in(it.theirs).filter(|domain| domain.contains("xn--"));
            it.is_refused_by(it.ours)
                && is_checked
                && domain.is_some_and(|domain| to_unicode(domain).is_none())
        },
    },
    Departure {
        name: "Ada refuses a character that is newer than its Unicode data",
        keeps_state: false,
        explains: |it| {
            let domain = it.domain_in(it.ours).filter(|_| it.is_refused_by(it.theirs));
            domain
                .and_then(to_unicode)
                .is_some_and(|domain| (domain + &it.input()).chars().any(|c| it.is_new(c)))
        },
    },
    Departure {
        name: "Ada's idna_to_unicode does not map, and decodes each label by itself",
        keeps_state: true,
        explains: |it| {
            let expected = to_unicode(&it.input()).unwrap_or_else(|| it.input());
            it.function() == "idna_to_unicode" && it.our_text() == Some(&expected)
        },
    },
];

/// The domain in Unicode by the crate `idna`, if it is valid.
fn to_unicode(domain: &str) -> Option<String> {
    let (unicode, outcome) =
        Uts46::new().to_unicode(domain.as_bytes(), AsciiDenyList::URL, Hyphens::Allow);
    // That crate does not refuse a label that starts with `xn--` once it is decoded.
    let has_prefix = unicode.split('.').any(|label| label.starts_with("xn--"));
    (outcome.is_ok() && !unicode.is_empty() && !has_prefix).then(|| unicode.into())
}

impl Difference<'_> {
    fn function(&self) -> &str {
        self.ours[self.index].function
    }

    fn our_text(&self) -> Option<&str> {
        self.ours[self.index].result.as_str()
    }

    fn their_text(&self) -> Option<&str> {
        self.theirs[self.index].result.as_str()
    }

    /// The first text of the last call that had any.
    fn input(&self) -> String {
        let text = self.ours[..=self.index].iter().rev().find_map(|call| call.texts.first());
        String::from_utf8_lossy(text.map_or(&[], Vec::as_slice)).into()
    }

    /// The base that this call was given.
    fn base(&self) -> Option<whurl::Url> {
        let call =
            Some(&self.ours[self.index]).filter(|call| call.function.ends_with("with_base"))?;
        whurl::Url::parse(&String::from_utf8_lossy(&call.texts[1])).ok()
    }

    fn our_last(&self, function: &str) -> Option<&Value> {
        self.ours[..self.index]
            .iter()
            .rfind(|call| call.function == function)
            .map(|call| &call.result)
    }

    fn limit(&self) -> usize {
        self.our_last("get_max_input_length")
            .and_then(|limit| limit.to_string().parse().ok())
            .unwrap_or(usize::MAX)
    }

    /// What `function` gives in a series, at this call or when it is next called.
    fn next<'c>(&self, calls: &'c [Call], function: &str) -> Option<&'c str> {
        calls[self.index..].iter().find(|call| call.function == function)?.result.as_str()
    }

    /// Whether the result in this series says that the input was not taken.
    fn is_refused_by(&self, calls: &[Call]) -> bool {
        let result = &calls[self.index].result;
        match self.function() {
            "get_href" => result.is("null"),
            "idna_to_ascii" => result.as_str() == Some(""),
            name => {
                (name.starts_with("set_") || name.starts_with("can_parse")) && result.is("false")
            }
        }
    }

    /// The domain that the input became in a series.
    fn domain_in<'c>(&self, calls: &'c [Call]) -> Option<&'c str> {
        self.next(
            calls,
            if self.function() == "idna_to_ascii" { "idna_to_ascii" } else { "get_hostname" },
        )
    }

    /// Whether Ada refuses `c` by itself or beside a letter, where the crate `idna` accepts it.
    fn is_new(&self, c: char) -> bool {
        // SAFETY: the text is alive, and the result is freed once.
        let is_refused = |label: &String| unsafe {
            let ascii = (self.ada.idna_to_ascii)(label.as_ptr(), label.len());
            (self.ada.free_owned_string)(ascii);
            ascii.length == 0
        };
        let is_accepted =
            |label: &String| idna::domain_to_ascii(label).is_ok_and(|it| !it.is_empty());
        // The last two need to know how `c` joins its neighbours.
        let labels = ["*", "a*", "א*", "*א", "*\u{200C}ب", "ب\u{200C}*"]
            .map(|it| it.replace('*', &c.to_string()));
        labels.iter().any(|label| is_refused(label) && is_accepted(label))
    }
}
