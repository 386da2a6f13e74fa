//! Everyday operations on URLs that are parsed already. One source text serves whurl, the facade and the `url` crate.

// The rows for `==` with `<`, and for `Display`, time those very calls.
#![allow(clippy::double_comparisons, clippy::unnecessary_to_owned)]

use std::fmt::Write;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::hint::black_box;
use std::path::Path;

use crate::timing::{Entry, entry};

/// What an operation works on: two URLs that are parsed before the clock starts, and a text.
pub type Input = [String; 3];
type MakeEntry = for<'a> fn(&'a [Input]) -> Box<dyn Entry + 'a>;

pub struct Operation {
    pub name: &'static str,
    pub inputs: Vec<Input>,
    /// It is `None` for an operation that only the facade's table has.
    pub whurl: Option<MakeEntry>,
    pub facade: MakeEntry,
    pub url: MakeEntry,
}

macro_rules! make_entry {
    ($library:ident, |$url:pat_param, $other:pat_param, $text:pat_param, $sink:pat_param| $body:expr) => {
        |inputs| {
            #[allow(unused_imports)]
            use $library::{self as library, Url};
            entry(
                move |n| {
                    Some((
                        Url::parse(&inputs[n][0]).ok()?,
                        Url::parse(&inputs[n][1]).ok()?,
                        inputs[n][2].as_str(),
                    ))
                },
                |&mut (ref mut url, ref other, text): &mut (Url, Url, &str), $sink| {
                    let ($url, $other, $text) = (url, other, text);
                    $body
                },
            )
        }
    };
}

macro_rules! of_facade {
    ($name:literal, $inputs:expr, $($work:tt)*) => {
        Operation { name: $name, inputs: $inputs, whurl: None, facade: make_entry!(url_facade, $($work)*), url: make_entry!(url, $($work)*) }
    };
}

macro_rules! of_all {
    ($name:literal, $inputs:expr, $($work:tt)*) => {
        Operation { whurl: Some(make_entry!(whurl, $($work)*)), ..of_facade!($name, $inputs, $($work)*) }
    };
}

/// Each of the `urls` with one that stands near it in the list, and the text that `text_of` makes of that other one.
fn inputs(urls: &[whurl::Url], text_of: impl Fn(&whurl::Url) -> String) -> Vec<Input> {
    let others = (0..urls.len()).map(|n| &urls[(n + 1 + n * n % 40) % urls.len()]);
    urls.iter()
        .zip(others)
        .map(|(url, other)| [url.to_string(), other.to_string(), text_of(other)])
        .collect()
}

fn last_segment(url: &whurl::Url) -> String {
    url.path().rsplit('/').find(|segment| !segment.is_empty()).unwrap_or("index.html").into()
}

pub fn all(links: &[whurl::Url], files: &[whurl::Url]) -> Vec<Operation> {
    let on_links = |text_of: fn(&whurl::Url) -> String| inputs(links, text_of);
    let (plain, fixed) = (|| on_links(last_segment), |text: &str| inputs(links, |_| text.into()));
    let paths =
        || inputs(files, |url| url.to_file_path().unwrap_or_default().display().to_string());
    let hosts = || on_links(|url| url.dom().hostname().into());

    /// An edit of the URL in place, and then its text.
    macro_rules! edit {
        ($name:literal, $inputs:expr, |$url:ident, $text:pat_param| $edit:expr) => {
            of_facade!($name, $inputs, |$url, _, $text, sink| {
                _ = $edit;
                sink.see($url.as_str());
            })
        };
    }
    vec![
        of_all!(
            "join on a file: URL",
            inputs(files, |url| format!("../lib/{}", last_segment(url))),
            |url, _, text, sink| sink.see_url(url.join(text).ok())
        ),
        of_all!("from_file_path", paths(), |_, _, text, sink| sink
            .see_url(Url::from_file_path(Path::new(text)).ok())),
        of_all!("to_file_path", paths(), |url, _, _, sink| sink.see_path(url.to_file_path().ok())),
        of_all!("make_relative", paths(), |url, other, _, sink| sink
            .see_url(url.make_relative(other))),
        of_all!("Clone, push two segments", plain(), |url, _, text, sink| {
            let mut url = url.clone();
            if let Ok(mut path) = url.path_segments_mut() {
                _ = path.push("v2");
                _ = path.push(text);
            }
            sink.see(url.as_str());
        }),
        of_all!("Clone, append two pairs", plain(), |url, _, text, sink| {
            let mut url = url.clone();
            url.query_pairs_mut().append_pair("page", "2").append_pair("q", text);
            sink.see(url.as_str());
        }),
        of_all!("Compare origins", plain(), |url, other, _, sink| sink
            .see_flag(url.origin() == other.origin())),
        of_facade!("from_directory_path", paths(), |_, _, text, sink| sink
            .see_url(Url::from_directory_path(text).ok())),
        of_facade!(
            "make_relative, web links",
            inputs(links, |_| String::new()),
            |url, other, _, sink| sink.see_url(url.make_relative(other))
        ),
        of_facade!("parse_with_params", on_links(whurl::Url::to_string), |_, _, text, sink| sink
            .see_url(Url::parse_with_params(text, [("a", "b c")]).ok())),
        of_facade!("options().parse", plain(), |url, _, text, sink| sink
            .see_url(Url::options().base_url(Some(url)).parse(text).ok())),
        of_facade!(
            "With a violation callback",
            on_links(whurl::Url::to_string),
            |_, _, text, sink| {
                sink.see_url(
                    Url::options()
                        .syntax_violation_callback(Some(&|it| _ = black_box(it)))
                        .parse(text)
                        .ok(),
                );
            }
        ),
        of_facade!("With an encoder", on_links(whurl::Url::to_string), |_, _, text, sink| {
            sink.see_url(
                Url::options()
                    .encoding_override(Some(&|text| text.as_bytes().into()))
                    .parse(text)
                    .ok(),
            );
        }),
        of_facade!("Clone", plain(), |url, _, _, sink| sink.see(black_box(url.clone()).as_str())),
        of_facade!("Compare", plain(), |url, other, _, sink| sink
            .see_flag(*url == *other || *url < *other)),
        of_facade!("Hash", plain(), |url, _, _, _| _ =
            black_box(BuildHasherDefault::<DefaultHasher>::new().hash_one(url))),
        of_facade!("Display", plain(), |url, _, _, sink| sink.see(&url.to_string())),
        of_facade!("Debug", plain(), |url, _, _, _| _ =
            write!(black_box(String::new()), "{url:?}")),
        of_facade!("Read all components", plain(), |url, _, _, sink| {
            [url.scheme(), url.username(), url.authority(), url.path()]
                .into_iter()
                .for_each(|it| sink.see(it));
            [url.password(), url.host_str(), url.domain(), url.query(), url.fragment()]
                .into_iter()
                .flatten()
                .for_each(|it| sink.see(it));
            sink.see_flag(
                url.port_or_known_default() == Some(443)
                    && url.has_host()
                    && url.is_special()
                    && !url.cannot_be_a_base(),
            );
        }),
        of_facade!("host", plain(), |url, _, _, _| _ = black_box(url.host())),
        of_facade!(
            "host, an address",
            vec![["http://10.1.2.3/", "http://[2001:db8::1]/", ""].map(String::from); 1000],
            |url, other, _, _| _ = black_box((url.host(), other.host()))
        ),
        of_facade!("Slice by position", plain(), |url, _, _, sink| sink
            .see(&url[library::Position::BeforeHost..library::Position::AfterQuery])),
        of_facade!("path_segments", plain(), |url, _, _, sink| url
            .path_segments()
            .into_iter()
            .flatten()
            .for_each(|it| sink.see(it))),
        of_facade!("query_pairs", plain(), |url, _, _, sink| url
            .query_pairs()
            .for_each(|(_, value)| sink.see(&value))),
        of_facade!("Serialize the origin", plain(), |url, _, _, sink| sink
            .see(&url.origin().ascii_serialization())),
        of_facade!("The origin in Unicode", plain(), |url, _, _, sink| sink
            .see(&url.origin().unicode_serialization())),
        of_facade!("Host::parse", hosts(), |_, _, text, sink| sink
            .see_flag(black_box(library::Host::parse(text)).is_ok())),
        of_facade!("Host::parse_opaque", hosts(), |_, _, text, sink| sink
            .see_flag(black_box(library::Host::parse_opaque(text)).is_ok())),
        of_facade!("quirks::origin", plain(), |url, _, _, sink| sink
            .see(&library::quirks::origin(url))),
        of_facade!("quirks::domain_to_ascii", hosts(), |_, _, text, sink| sink
            .see(&library::quirks::domain_to_ascii(text))),
        of_facade!("quirks::domain_to_unicode", hosts(), |_, _, text, sink| sink
            .see(&library::quirks::domain_to_unicode(text))),
        edit!("set_scheme", fixed("wss"), |url, text| url.set_scheme(text)),
        edit!("set_username", fixed("ada"), |url, text| url.set_username(text)),
        edit!("set_password", fixed("secret"), |url, text| url.set_password(Some(text))),
        edit!("set_host", hosts(), |url, text| url.set_host(Some(text))),
        edit!("set_ip_host", plain(), |url, _| url.set_ip_host([10, 0, 0, 1].into())),
        edit!("set_port", plain(), |url, _| url.set_port(Some(8080))),
        edit!("set_path", on_links(|url| url.path().into()), |url, text| url.set_path(text)),
        edit!("set_path, with no slash", plain(), |url, text| url.set_path(text)),
        edit!("set_query", fixed("page=2"), |url, text| url.set_query(Some(text))),
        edit!("set_query to none", plain(), |url, _| url.set_query(None)),
        edit!("set_fragment", fixed("top"), |url, text| url.set_fragment(Some(text))),
        edit!("set_fragment to none", plain(), |url, _| url.set_fragment(None)),
        edit!("Pop a segment", plain(), |url, _| url
            .path_segments_mut()
            .map(|mut path| _ = path.pop_if_empty().pop())),
        edit!("Clear the path", plain(), |url, _| url
            .path_segments_mut()
            .map(|mut path| _ = path.clear())),
        edit!("Extend the path", plain(), |url, text| url
            .path_segments_mut()
            .map(|mut path| _ = path.extend(["a", "b", text]))),
        edit!("Append one pair", plain(), |url, text| url
            .query_pairs_mut()
            .append_pair("q", text)
            .finish()),
        edit!("Replace all pairs", plain(), |url, text| url
            .query_pairs_mut()
            .clear()
            .append_pair("q", text)
            .finish()),
    ]
}
