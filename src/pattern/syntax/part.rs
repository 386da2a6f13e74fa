//! The [parts](https://urlpattern.spec.whatwg.org/#parts) that a component's pattern consists of.

use alloc::string::String;

/// <https://urlpattern.spec.whatwg.org/#full-wildcard-regexp-value>
pub(in crate::pattern) const FULL_WILDCARD: &str = ".*";

/// The characters that divide a component. With the case, they are the standard's
/// [options](https://urlpattern.spec.whatwg.org/#options).
#[derive(Clone, Copy, PartialEq)]
pub(in crate::pattern) enum Division {
    /// Nothing divides the component, so a named group can match any text.
    None,
    /// The labels of a hostname.
    Labels,
    /// The segments of a path.
    Segments,
}

impl Division {
    /// The byte that a named group stops at.
    pub(in crate::pattern) fn delimiter(self) -> Option<u8> {
        match self {
            Self::None => None,
            Self::Labels => Some(b'.'),
            Self::Segments => Some(b'/'),
        }
    }

    /// Whether `text`, just before a group, is optional or repeated together with it.
    pub(super) fn is_automatic_prefix(self, text: &str) -> bool {
        self == Self::Segments && text == "/"
    }

    /// <https://urlpattern.spec.whatwg.org/#generate-a-segment-wildcard-regexp>
    pub(in crate::pattern) fn segment_wildcard(self) -> &'static str {
        match self {
            Self::None => "[^]+?",
            Self::Labels => r"[^\.]+?",
            Self::Segments => r"[^\/]+?",
        }
    }
}

/// <https://urlpattern.spec.whatwg.org/#part-modifier>
#[derive(Clone, Copy, PartialEq)]
pub(in crate::pattern) enum Modifier {
    None,
    Optional,
    ZeroOrMore,
    OneOrMore,
}

impl Modifier {
    /// <https://urlpattern.spec.whatwg.org/#convert-a-modifier-to-a-string>
    pub(in crate::pattern) fn as_str(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Optional => "?",
            Self::ZeroOrMore => "*",
            Self::OneOrMore => "+",
        }
    }

    pub(in crate::pattern) fn allows_none(self) -> bool {
        matches!(self, Self::Optional | Self::ZeroOrMore)
    }

    pub(in crate::pattern) fn allows_many(self) -> bool {
        matches!(self, Self::ZeroOrMore | Self::OneOrMore)
    }
}

/// A [part](https://urlpattern.spec.whatwg.org/#part). All of its text is canonical, and so ASCII.
#[derive(Clone)]
pub(in crate::pattern) enum Part {
    Text(String, Modifier),
    Group(Group),
}

impl Part {
    /// The pieces of literal text in it.
    pub(in crate::pattern) fn texts(&self) -> impl Iterator<Item = &str> {
        match self {
            Self::Text(text, _) => [&**text, ""].into_iter(),
            Self::Group(group) => [&*group.prefix, &group.suffix].into_iter(),
        }
    }

    pub(in crate::pattern) fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let (first, second) = match self {
            Self::Text(text, _) => (text, None),
            Self::Group(group) => (&mut group.prefix, Some(&mut group.suffix)),
        };
        [first].into_iter().chain(second)
    }

    pub(in crate::pattern) fn as_group(&self) -> Option<&Group> {
        match self {
            Self::Text(..) => None,
            Self::Group(group) => Some(group),
        }
    }
}

/// A part that captures.
#[derive(Clone)]
pub(in crate::pattern) struct Group {
    /// The offset of its name, or else of its `*` or `(`.
    pub(in crate::pattern) start: usize,
    /// The name that it was given, or else its number among the groups that have none.
    pub(in crate::pattern) name: String,
    pub(in crate::pattern) prefix: String,
    pub(in crate::pattern) body: Body,
    pub(in crate::pattern) suffix: String,
    pub(in crate::pattern) modifier: Modifier,
}

impl Group {
    pub(in crate::pattern) fn is_numbered(&self) -> bool {
        self.name.starts_with(|c: char| c.is_ascii_digit())
    }

    pub(in crate::pattern) fn has_affix(&self) -> bool {
        !self.prefix.is_empty() || !self.suffix.is_empty()
    }
}

/// What a group matches.
#[derive(Clone, PartialEq)]
pub(in crate::pattern) enum Body {
    SegmentWildcard,
    FullWildcard,
    /// The user's own regular expression, and the offset of its `(`.
    Regexp(String, usize),
}

impl Body {
    pub(in crate::pattern) fn as_regexp(&self, division: Division) -> &str {
        match self {
            Self::SegmentWildcard => division.segment_wildcard(),
            Self::FullWildcard => FULL_WILDCARD,
            Self::Regexp(source, _) => source,
        }
    }
}
