//! The kinds of difference from `url` that the facade is meant to have. `docs/migrating.md` has a
//! row for each, under the same name.
//!
//! Each kind says to which calls it applies, and what the facade must give there. None can see what
//! the facade gave.

use super::calls::{Call, Outcome, Parts, SegmentEdit, ours, theirs};
use super::case::{Case, Instead, TAB_OR_NEWLINE};
use super::standard;

pub struct Departure {
    pub name: &'static str,
    /// A URL, and a call on it that shows the departure.
    pub example: fn() -> (&'static str, Call),
    /// What the facade must give, or `None` if this departure does not apply.
    pub instead: fn(&Case) -> Option<Instead>,
}

/// A difference counts under the first kind that asks for the facade's outcome.
pub const DEPARTURES: &[Departure] = &[
    // Here `url` disagrees with the standard.
    Departure {
        name: "Punycode labels",
        example: || ("a:", Call::Parse("http://xn--a.example/".into())),
        instead: punycode_labels,
    },
    Departure {
        name: "An `@` with no host after it",
        example: || ("a:", Call::Parse("a://@".into())),
        instead: at_sign_with_no_host,
    },
    Departure {
        name: "Setters in `quirks`",
        example: || ("http://h/", Call::Quirk("protocol", "file".into())),
        instead: setters_in_quirks,
    },
    Departure {
        name: "Empty segments in a `file:` path",
        example: || ("a:", Call::Parse("file:////a".into())),
        instead: empty_segments_in_a_file_path,
    },
    Departure {
        name: "Drive letters",
        example: || ("http://h/y/C:/", Call::Join("..".into())),
        instead: drive_letters,
    },
    Departure {
        name: "Slashes in a relative URL",
        example: || ("http://h/", Call::Join("///a".into())),
        instead: slashes_in_a_relative_url,
    },
    Departure {
        name: "A space at the end of an opaque path",
        example: || ("a:", Call::Parse("data:a ?b".into())),
        instead: space_at_the_end_of_an_opaque_path,
    },
    Departure {
        name: "`set_path`",
        example: || ("a:/b", Call::SetPath("".into())),
        instead: set_path,
    },
    // Here `url` builds a URL that would parse as another.
    Departure {
        name: "A URL that would not parse back",
        example: || ("a:/", Call::SetPath("//b".into())),
        instead: would_not_parse_back,
    },
    Departure {
        name: "`make_relative`",
        example: || ("http://h/a/f", Call::MakeRelative("http://h/a/".into())),
        instead: make_relative,
    },
    Departure {
        name: "A dot segment with a tab in it",
        example: || {
            ("http://h/a/b", Call::Segments(vec![SegmentEdit::Extend(vec!["..\t".into()])]))
        },
        instead: dot_segment_with_a_tab,
    },
    Departure {
        name: "Removing the host before an empty path",
        example: || ("a://h?q", Call::SetHost(None)),
        instead: host_removed_before_an_empty_path,
    },
    // Here `url` is not safe.
    Departure {
        name: "A step out of the folder",
        example: || ("file:///C:/srv/..%2Fetc", Call::ToFilePath),
        instead: step_out_of_the_folder,
    },
    #[cfg(windows)]
    Departure {
        name: PANICS,
        example: || ("file:///C:", Call::ToFilePath),
        instead: windows_path_that_is_not_absolute,
    },
];

/// The name of the departure in which only slicing `url`'s result panics.
pub const PANICS: &str = "Panics";

/// `url` refuses an ASCII host with a label that is bad Punycode. The facade must treat that label
/// as any other. And `url` takes a label that decodes to `xn--…`, which the facade must refuse.
fn punycode_labels(case: &Case) -> Option<Instead> {
    let (theirs, input) = (case.theirs.as_ref()?, case.input().replace("XN--", "xn--"));
    let new_text = if theirs.returned.starts_with("Ok") { &theirs.text } else { &theirs.returned };
    let hides_punycode =
        !input.is_ascii() && [&input, new_text].iter().any(|it| it.contains("xn--xn--"));
    // The origin of a `blob:` URL comes from parsing its path, so it differs though the text does not.
    if let Some(url) = case.by_the_standard().filter(|url| url.as_str() != case.before.as_str()) {
        let origin = url.origin().host().map(|host| host.to_string());
        let host = origin.as_deref().or(url.domain()).unwrap_or_default();
        let is_refused = host.contains("xn--") && real_url::Host::parse(host).is_err();
        return case
            .succeeds(url.as_str())
            .filter(|_| is_refused || hides_punycode && url.scheme() == "blob");
    }
    if hides_punycode {
        return match case.call {
            Call::ParseHost(_) => case.theirs_for("é.xn--a".into()).map(instead_of),
            _ => case.fails("IdnaError"),
        };
    }
    let was_refused = ["Err(IdnaError)", "Err(())"].iter().any(|it| theirs.returned.contains(it));
    let plain = case.theirs_for(input.replace("xn--", "xq--")).filter(|_| was_refused)?;
    // `url` has made Punycode of its own if the host is not ASCII, and then the refusal stands.
    let had_punycode = case.before.as_str().contains("xn--");
    let is_ascii =
        !plain.returned.contains("xn--") && (had_punycode || !plain.text.contains("xn--"));
    let [returned, text] = [plain.returned, plain.text].map(|it| it.replace("xq--", "xn--"));
    is_ascii.then_some(Instead { returned, text })
}

fn instead_of(Outcome { returned, text, .. }: Outcome) -> Instead {
    Instead { returned, text }
}

/// The path that `url` gives has a `..` in it.
fn step_out_of_the_folder(case: &Case) -> Option<Instead> {
    let Call::ToFilePath = case.call else { return None };
    // On Windows, `url` panics for `file:///C:`, and the case then has no outcome of `url`'s.
    let path = case.theirs.as_ref().and_then(|_| case.before.to_file_path().ok())?;
    case.fails("()").filter(|_| path.components().any(|it| it == std::path::Component::ParentDir))
}

/// The authority is credentials alone, and they are empty.
fn at_sign_with_no_host(case: &Case) -> Option<Instead> {
    let is_empty = case.theirs.as_ref()?.parts.authority.as_deref() == Some("");
    let input = case.input();
    let after_slashes = input.split_once("//")?.1;
    let authority = after_slashes.split(['/', '?', '#']).next()?;
    case.fails("EmptyHost").filter(|_| is_empty && matches!(authority, "@" | ":@"))
}

fn setters_in_quirks(case: &Case) -> Option<Instead> {
    let (input, url) = (case.input(), case.by_the_standard()?);
    let has_no_host = input.is_empty() || input.starts_with(['/', '\\', '?', '#']);
    match case.call {
        Call::Quirk("protocol", _) if url.scheme() == "file" && case.before.scheme() != "file" => {
            case.succeeds(url)
        }
        Call::Quirk("host" | "hostname", _) if url.scheme() == "file" && has_no_host => {
            case.succeeds(url)
        }
        Call::Quirk("host", _) if input.starts_with(':') => case.fails("EmptyHost"),
        // `url` looks at the start of these two values before it has removed tabs and newlines.
        Call::Quirk("port", ref value) if input.is_empty() && !value.is_empty() => case.fails(""),
        Call::Quirk("pathname", ref value) if value.starts_with(TAB_OR_NEWLINE) => {
            case.succeeds(url).filter(|_| input.starts_with(['/', '\\']))
        }
        _ => None,
    }
}

/// The parts that the standard gives. It has no editor of segments, so `url`'s stands in for one.
fn by_the_standard(case: &Case) -> Option<Parts> {
    match &case.call {
        Call::Segments(edits) => segments_edited(case, edits),
        _ => case.by_the_standard().as_ref().map(standard::parts),
    }
}

/// The standard's result, if `url`'s has the same parts but for the path.
fn with_another_path(case: &Case) -> Option<Parts> {
    let (parts, theirs) = (by_the_standard(case)?, &case.theirs.as_ref()?.parts);
    (Parts { path: parts.path.clone(), ..theirs.clone() } == parts).then_some(parts)
}

/// What `url` makes of the edits under a scheme with no rules for files, and with no tabs to hide dots.
fn segments_edited(case: &Case, edits: &[SegmentEdit]) -> Option<Parts> {
    let without_tabs = |edit: &SegmentEdit| match edit {
        SegmentEdit::Extend(all) => {
            SegmentEdit::Extend(all.iter().map(|it| it.replace(TAB_OR_NEWLINE, "")).collect())
        }
        other => other.clone(),
    };
    let scheme = if case.before.is_special() { "http" } else { "a" };
    let mut url = theirs::Url::parse(&format!("{scheme}://h{}", case.before.path())).ok()?;
    let edits = Call::Segments(edits.iter().map(without_tabs).collect());
    let path = theirs::make(&edits, &mut url).parts.path;
    let parts = Parts { path, ..theirs::outcome(String::new(), &case.before).parts };
    Some(standard::parts(&whurl::Url::parse(&standard::serialize(&parts)).ok()?))
}

/// `url` merges the slashes at the start of the path.
fn empty_segments_in_a_file_path(case: &Case) -> Option<Instead> {
    let parts = with_another_path(case).filter(|parts| parts.scheme == "file")?;
    let merged = format!("/{}", parts.path.strip_prefix("//")?.trim_start_matches('/'));
    case.succeeds(standard::serialize(&parts))
        .filter(|_| case.theirs.as_ref().is_some_and(|theirs| theirs.parts.path == merged))
}

/// `url` lets no `..` remove a segment like `C:`, under any scheme and in any place. In a `file:`
/// URL it also keeps one at the end of a base, leaves the bar in `C|`, drops the base's host, and
/// ends the first segment at a tab after `C:`. Against a base, it reports a host beside a drive
/// whether or not the input has one.
fn drive_letters(case: &Case) -> Option<Instead> {
    let drives = |path: &str| {
        let is_drive = |it: &&str| matches!(it.as_bytes(), [b'a'..=b'z', b':' | b'|']);
        path.to_lowercase().split(['/', '\\', '?', '#']).filter(is_drive).count()
    };
    let (parts, theirs) = (by_the_standard(case)?, &case.theirs.as_ref()?.parts);
    let input = case.input().to_lowercase().replace("%2e", ".");
    let goes_up = input.split(['/', '\\', '?', '#']).any(|segment| segment.ends_with(".."));
    let is_file = parts.scheme == "file";
    let ends_base = case.has_base() && drives(case.before.path().rsplit('/').next()?) == 1;
    let starts_with_drive =
        is_file && parts.path.split('/').nth(1).is_some_and(|it| drives(it) == 1);

    let keeps_a_drive =
        drives(&theirs.path) > drives(&parts.path) && goes_up || is_file && ends_base;
    let keeps_the_bar = starts_with_drive && theirs.path == parts.path.replacen(':', "|", 1);
    let drops_the_host =
        starts_with_drive && case.has_base() && theirs.authority.as_deref() == Some("");
    let cuts_a_segment = is_file
        && matches!(parts.path.as_bytes(), [_, _, b':', next, ..] if *next != b'/')
        && theirs.path.starts_with(&format!("{}/", &parts.path[..3]));
    let path =
        if keeps_a_drive || keeps_the_bar || cuts_a_segment { &parts.path } else { &theirs.path };
    let reports_a_host = starts_with_drive
        && case.has_base()
        && case.theirs.as_ref()?.violations.iter().any(|it| it == "FileWithHostAndWindowsDrive");
    let authority = if drops_the_host { &parts.authority } else { &theirs.authority };
    case.succeeds(standard::serialize(&Parts {
        path: path.clone(),
        authority: authority.clone(),
        ..theirs.clone()
    }))
    .filter(|_| (path, authority) != (&theirs.path, &theirs.authority) || reports_a_host)
}

/// `url` takes a third slash for an empty host, and a backslash for a slash under any scheme.
fn slashes_in_a_relative_url(case: &Case) -> Option<Instead> {
    let input = case.input();
    let rest = input.trim_start_matches(['/', '\\']);
    let skips_slashes =
        case.has_base() && case.before.is_special() && case.before.scheme() != "file";
    let has_third_slash = skips_slashes && input.starts_with("//") && input.len() - rest.len() > 2;
    match case.by_the_standard() {
        Some(url) => {
            case.succeeds(url).filter(|_| has_third_slash || has_backslash_for_a_slash(case))
        }
        None => case.theirs_for(format!("//{rest}")).filter(|_| has_third_slash).map(instead_of),
    }
}

pub fn has_backslash_for_a_slash(case: &Case) -> bool {
    let input = case.input();
    case.has_base()
        && !case.before.is_special()
        && input.strip_prefix('/').unwrap_or(&input).starts_with('\\')
}

/// The space before a `?` or a `#` is encoded.
fn space_at_the_end_of_an_opaque_path(case: &Case) -> Option<Instead> {
    let parts = &case.theirs.as_ref()?.parts;
    let path = format!("{}%20", parts.path.strip_suffix(' ')?);
    case.succeeds(standard::serialize(&Parts { path, ..parts.clone() }))
        .filter(|_| case.parses_url())
}

/// In a non-special URL, `url` drops a value that starts with `?` or `#`, and leaves a URL with no
/// host without a path. In a `file:` URL it loses count of the segments if the value has no first slash.
/// A slash after a tab gets past its guard of an opaque path.
fn set_path(case: &Case) -> Option<Instead> {
    let input = case.input();
    if case.before.cannot_be_a_base() {
        let Call::SetPath(value) = &case.call else { return None };
        let without_tabs = Case::new(&mut case.before.clone(), Call::SetPath(input.clone()));
        let applies = value.starts_with(TAB_OR_NEWLINE) && input.starts_with('/');
        let instead = would_not_parse_back(&without_tabs).or(without_tabs.theirs.map(instead_of));
        return instead.filter(|_| applies);
    }
    let applies = match case.before.scheme() {
        "file" => !case.before.has_host() && !input.starts_with(['/', '\\']),
        _ => !case.before.is_special() && (input.is_empty() || input.starts_with(['?', '#'])),
    };
    case.succeeds(standard::serialize(&with_another_path(case)?))
        .filter(|_| applies && case.sets_path())
}

fn parses_back(outcome: &Outcome) -> bool {
    let again = ours::Url::parse(&outcome.text).map(|url| ours::outcome(String::new(), &url));
    again.is_ok_and(|again| again.has_the_url_of(outcome))
}

/// The facade must have the components that `url` meant, written so that they parse back.
fn would_not_parse_back(case: &Case) -> Option<Instead> {
    let empties_host = match &case.call {
        Call::SetHost(Some(host)) => host.is_empty(),
        Call::Quirk("host", _) => case.input().split(['/', '?', '#']).next() == Some(""),
        _ => false,
    };
    if empties_host && case.before.host_str().is_some_and(|host| host != case.before.authority()) {
        return case.fails("EmptyHost");
    }
    let theirs = case.theirs.as_ref().filter(|it| !case.parses_url() && !parses_back(it))?;
    let mut parts = theirs.parts.clone();
    if case.before.cannot_be_a_base() && case.sets_path() {
        parts.path = parts.path.replace('?', "%3F").replace('#', "%23");
        if let Some(rest) = parts.path.strip_prefix('/') {
            parts.path = format!("%2F{rest}");
        }
        if let Some(rest) = parts.path.strip_suffix(' ') {
            parts.path = format!("{rest}%20");
        }
    }
    // Outside Windows, a folder named `C:` or `c|` is no drive.
    if cfg!(unix) && matches!(case.call, Call::FromFilePath(_) | Call::FromDirectoryPath(_)) {
        let resolved = whurl::Url::parse(&format!("http://h{}", parts.path)).ok()?;
        let first = resolved.path_segments()?.next()?;
        let is_like_a_drive =
            matches!(first.as_bytes(), [letter, b'|'] if letter.is_ascii_alphabetic());
        parts.path = resolved.path().replacen('|', "%7C", usize::from(is_like_a_drive));
    }
    let url = whurl::Url::parse(&standard::serialize(&parts)).ok()?;
    Some(Instead { returned: theirs.returned.clone(), text: url.into() })
}

/// Where `url`'s reference leads elsewhere, the facade gives one that leads to the target.
fn make_relative(case: &Case) -> Option<Instead> {
    let Call::MakeRelative(target) = &case.call else { return None };
    let leads_elsewhere = case.leads_to(&case.theirs.as_ref()?.returned)? != *target;
    // No reference can take an authority away, or lead to an opaque path.
    let to = whurl::Url::parse(target).ok()?;
    let is_out_of_reach =
        to.has_opaque_path() || case.before.has_authority() && !to.has_authority();
    let returned = if is_out_of_reach { "None" } else { target };
    leads_elsewhere.then(|| Instead { returned: returned.into(), text: case.before.to_string() })
}

/// Such a segment is ignored, as `.` and `..` are.
fn dot_segment_with_a_tab(case: &Case) -> Option<Instead> {
    let Call::Segments(edits) = &case.call else { return None };
    let hides_dots = |text: &String| {
        text.contains(TAB_OR_NEWLINE) && matches!(&*text.replace(TAB_OR_NEWLINE, ""), "." | "..")
    };
    let has_one =
        |edit: &SegmentEdit| matches!(edit, SegmentEdit::Extend(all) if all.iter().any(hides_dots));
    case.succeeds(standard::serialize(&segments_edited(case, edits)?))
        .filter(|_| edits.iter().any(has_one))
}

/// `url` adds the slash only if nothing follows. Otherwise it panics in a debug build.
fn host_removed_before_an_empty_path(case: &Case) -> Option<Instead> {
    let Parts { scheme, path, after_path, .. } = theirs::outcome(String::new(), &case.before).parts;
    let applies = matches!(case.call, Call::SetHost(None)) && case.before.has_host();
    case.succeeds(format!("{scheme}:/{after_path}")).filter(|_| applies && path.is_empty())
}

/// `url` returns `C:` or `\\host\`, or panics in a debug build. A drive must get its root, and a
/// server with no share must be refused.
#[cfg(windows)]
fn windows_path_that_is_not_absolute(case: &Case) -> Option<Instead> {
    let Call::ToFilePath = case.call else { return None };
    let path = whurl::percent::decode_utf8_lossy(case.before.path().strip_prefix('/')?);
    if case.before.host_str().is_some_and(|host| host != "localhost") {
        return case.fails("()").filter(|_| path.is_empty() || path.starts_with(['/', '\\']));
    }
    let returned = format!("Ok({:?})", format!("{path}\\"));
    matches!(path.as_bytes(), [_, b':'])
        .then(|| Instead { returned, text: case.before.to_string() })
}
