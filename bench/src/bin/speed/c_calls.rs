//! Times the calls of Ada's C interface, in whurl's shared library and in Ada's.

use std::hint::black_box;

use anyhow::Result;
use whurl::Url;
use whurl::dom::Setter;

use crate::c_library::{Handle, Library, Pair, Text};
use crate::inputs::{self, CHANGES, FAULTS};
use crate::parsers::Sink;
use crate::timing::{self, Entry, entry};
use crate::{Arguments, corpus_path};

/// The text of one call. Its first string makes the object, if the call needs one.
type Case = [String; 3];

/// An object that was made before the timing, and is freed after it.
struct Object(Handle, unsafe extern "C" fn(Handle));

impl Drop for Object {
    fn drop(&mut self) {
        // SAFETY: the handle is freed once, by the function for its type.
        unsafe { (self.1)(self.0) }
    }
}

#[derive(Clone, Copy)]
enum On {
    Nothing,
    Url,
    Params,
}

struct Table<'a> {
    libraries: [Library; 2],
    arguments: &'a Arguments,
}

impl Table<'_> {
    fn row(
        &self,
        name: &str,
        on: On,
        cases: &[Case],
        call: impl Fn(&Library, Handle, &Case, &mut Sink) + Copy,
    ) {
        if !name.contains(&self.arguments.only) {
            return;
        }
        // Thousands of objects would not fit the cache, and the row would time the memory.
        let cases = if let On::Nothing = on { cases } else { &cases[..cases.len().min(1000)] };
        let entries = self.libraries.each_ref().map(|c| -> Box<dyn Entry> {
            let prepare = move |n: usize| {
                let (text, length) = (cases[n][0].as_ptr(), cases[n][0].len());
                // SAFETY: the text is alive, and each object is paired with the function that frees it.
                let object = unsafe {
                    match on {
                        On::Nothing => Object(std::ptr::null_mut(), c.free),
                        On::Url => Object((c.parse)(text, length), c.free),
                        On::Params => {
                            Object((c.parse_search_params)(text, length), c.free_search_params)
                        }
                    }
                };
                Some((object, &cases[n]))
            };
            entry(prepare, move |(object, case), sink| {
                call(c, object.0, case, sink);
                // While the answers are compared, the object's new state is one of them.
                // SAFETY: the handle is of the kind that `on` says.
                unsafe {
                    match on {
                        On::Url if sink.0.is_some() => see(sink, (c.get_href)(object.0)),
                        On::Params if sink.0.is_some() => {
                            see_owned(c, sink, (c.search_params_to_string)(object.0))
                        }
                        _ => {}
                    }
                }
            })
        });
        let timing = timing::measure(&entries, cases.len(), self.arguments.rounds.into());
        let (ours, theirs, left_out) = (timing.times[0], timing.times[1], timing.disputed.len());
        println!(
            "| {name:<44} | {ours:>6.1} | {theirs:>6.1} | {:>11.2}x | {left_out:>8} |",
            theirs / ours
        );
    }
}

/// # Safety
///
/// The string must be valid.
#[inline(always)]
unsafe fn see(sink: &mut Sink, text: Text) {
    if let Some(seen) = &mut sink.0 {
        // SAFETY: the caller promises that.
        seen.push(unsafe { text.bytes() }.escape_ascii().to_string());
    }
}

/// # Safety
///
/// The string must be one that `c` has just given to the caller to free.
#[inline(always)]
unsafe fn see_owned(c: &Library, sink: &mut Sink, text: Text) {
    // SAFETY: the caller promises that.
    unsafe {
        see(sink, text);
        (c.free_owned_string)(text);
    }
}

#[inline(always)]
fn see_value(sink: &mut Sink, value: impl std::fmt::Debug) {
    if let Some(seen) = &mut sink.0 {
        seen.push(format!("{value:?}"));
    }
}

/// Calls a function with any handles, and then each string as a pointer and a length.
macro_rules! call {
    ($c:ident.$function:ident($($handle:ident)? $(; $($text:expr),+)?)) => {
        ($c.$function)($($handle,)? $($($text.as_ptr(), $text.len()),+)?)
    };
}

pub fn print_table(arguments: &Arguments) -> Result<()> {
    // SAFETY: the user names two libraries with this interface.
    let [ours, theirs] = [0, 1].map(|n| unsafe { Library::open(&arguments.c_libraries[n]) });
    let table = Table { libraries: [ours?, theirs?], arguments };
    macro_rules! row {
        ($name:expr, $on:ident, $cases:expr, |$c:ident, $handle:pat_param, $case:pat_param, $sink:pat_param| $body:expr) => {
            // SAFETY: each row uses its handle and its strings as the header allows.
            table.row($name, On::$on, $cases, |$c, $handle, $case, $sink| unsafe { $body })
        };
    }
    macro_rules! rows {
        ($on:ident, $cases:expr, $see:ident: $($function:ident)+) => {$(
            row!(stringify!($function), $on, $cases, |c, it, _, sink| $see(sink, call!(c.$function(it))));
        )+};
    }
    let corpus = |name| inputs::read_lines(&corpus_path(arguments, name));
    let links = inputs::web_links(&corpus("web.txt")?);
    let alone = |texts: Vec<String>| {
        Vec::from_iter(texts.into_iter().map(|text| [text, "".into(), "".into()]))
    };
    let hosts =
        |links: &[Url]| alone(links.iter().map(|url| url.dom().hostname().into()).collect());
    let changed = |changes: &[inputs::Change]| {
        let choose = |n| changes[fastrand::Rng::with_seed(n as u64).usize(..changes.len())].1;
        alone(links.iter().enumerate().map(|(n, url)| choose(n)(url, n)).collect())
    };
    let web = &alone(corpus("web.txt")?);
    println!("| {:<44} |  whurl |    Ada | Speed vs Ada | Disputed |", "Calls");
    println!("|{:-<46}|-------:|-------:|-------------:|---------:|", "");

    for (name, cases) in [
        ("", web),
        (": longer links", &alone(inputs::with_escapes(&links))),
        (": non-ASCII paths", &alone(corpus("unicode-paths.txt")?)),
        (": international hosts", &alone(corpus("idn-scripts.txt")?)),
        (": needs changing", &changed(&CHANGES)),
        (": fails", &changed(&FAULTS)),
    ] {
        row!(&format!("parse, get_href, free{name}"), Nothing, cases, |c, _, [text, ..], sink| {
            let url = call!(c.parse(; text));
            see(sink, call!(c.get_href(url)));
            call!(c.free(url))
        });
        row!(&format!("can_parse{name}"), Nothing, cases, |c, _, [text, ..], sink| see_value(
            sink,
            call!(c.can_parse(; text))
        ));
    }
    let relative = corpus("relative.tsv")?;
    let relative = relative.iter().filter_map(|line| line.split_once('\t'));
    let relative = &Vec::from_iter(relative.map(|(base, link)| [link, base, ""].map(String::from)));
    row!("parse_with_base, get_href, free", Nothing, relative, |c, _, [link, base, _], sink| {
        let url = call!(c.parse_with_base(; link, base));
        see(sink, call!(c.get_href(url)));
        call!(c.free(url))
    });
    row!("can_parse_with_base", Nothing, relative, |c, _, [link, base, _], sink| see_value(
        sink,
        call!(c.can_parse_with_base(; link, base))
    ));
    row!("copy, free", Url, web, |c, url, _, _| (c.free)(call!(c.copy(url))));
    row!("get_origin", Url, web, |c, url, _, sink| see_owned(c, sink, call!(c.get_origin(url))));
    row!("get_components", Url, web, |c, url, _, sink| see_value(
        sink,
        black_box(call!(c.get_components(url)).as_ref())
    ));
    rows!(Url, web, see: get_href get_protocol get_username get_password get_host get_hostname get_port
        get_pathname get_search get_hash);
    rows!(Url, web, see_value: is_valid get_host_type get_scheme_type has_credentials has_empty_hostname
        has_hostname has_non_empty_username has_non_empty_password has_password has_port has_search has_hash);

    let with_all_parts =
        |url: &Url| format!("https://{}:8080{}?page=2#top", url.dom().hostname(), url.path());
    rows!(Url, &alone(links.iter().map(with_all_parts).collect()), see_value: clear_port clear_search clear_hash);
    macro_rules! setters {
        ($($function:ident $setter:ident)+) => {$(
            let case = |(n, url): (usize, &Url)| [url.to_string(), inputs::setter_value(&links, n, Setter::$setter), "".into()];
            let cases = &Vec::from_iter(links.iter().enumerate().map(case));
            row!(stringify!($function), Url, cases, |c, url, [_, value, _], sink| see_value(sink, call!(c.$function(url; value))));
        )+};
    }
    setters!(set_href Href set_protocol Protocol set_username Username set_password Password set_host Host
        set_hostname Hostname set_port Port set_pathname Pathname set_search Search set_hash Hash);

    let international = corpus("idn-scripts.txt")?;
    let unicode = alone(
        international.iter().filter_map(|line| Some(line.split('/').nth(2)?.into())).collect(),
    );
    for (name, to_ascii, to_unicode) in [
        ("ASCII", &hosts(&links), &hosts(&links)),
        ("international", &unicode, &hosts(&inputs::web_links(&international))),
    ] {
        row!(&format!("idna_to_ascii: {name}"), Nothing, to_ascii, |c, _, [host, ..], sink| {
            see_owned(c, sink, call!(c.idna_to_ascii(; host)))
        });
        row!(&format!("idna_to_unicode: {name}"), Nothing, to_unicode, |c, _, [host, ..], sink| {
            see_owned(c, sink, call!(c.idna_to_unicode(; host)))
        });
    }

    // Each query comes with its last key and value.
    let queries = &Vec::from_iter(links.iter().filter_map(|url| {
        let (key, value) = url.query_pairs().last()?;
        Some([url.query()?, &key, &value].map(String::from))
    }));
    let short_pairs = &alone(
        (0..1000).map(|n| format!("q=w{n}&page={}&sort=date&lang=en&v=2&id={n}", n % 20)).collect(),
    );
    for (name, queries) in [("", queries), (": 6 short pairs", short_pairs)] {
        row!(
            &format!("parse_search_params, free{name}"),
            Nothing,
            queries,
            |c, _, [query, ..], sink| {
                let params = call!(c.parse_search_params(; query));
                see_value(sink, call!(c.search_params_size(params)));
                call!(c.free_search_params(params))
            }
        );
    }
    rows!(Params, queries, see_value: search_params_size search_params_sort);
    row!("search_params_to_string", Params, queries, |c, it, _, sink| see_owned(
        c,
        sink,
        call!(c.search_params_to_string(it))
    ));
    macro_rules! params_rows {
        ($($function:ident($($text:literal),+) $see:ident)+) => {$(
            row!(stringify!($function), Params, queries, |c, it, case, sink| $see(sink, call!(c.$function(it; $(case[$text]),+))));
        )+};
    }
    params_rows!(search_params_reset(0) see_value search_params_append(1, 2) see_value search_params_set(1, 2) see_value
        search_params_remove(1) see_value search_params_remove_value(1, 2) see_value search_params_has(1) see_value
        search_params_has_value(1, 2) see_value search_params_get(1) see);
    row!("search_params_get_all, read, free", Params, queries, |c, it, [_, key, _], sink| {
        let all = call!(c.search_params_get_all(it; key));
        (0..call!(c.strings_size(all))).for_each(|n| see(sink, (c.strings_get)(all, n)));
        call!(c.free_strings(all))
    });
    macro_rules! iterators {
        ($($new:ident $has_next:ident $next:ident $free:ident, $item:pat => $($text:ident)+;)+) => {$(
            row!(concat!(stringify!($new), ", read, free"), Params, queries, |c, it, _, sink| {
                let iterator = call!(c.$new(it));
                while call!(c.$has_next(iterator)) {
                    let $item = call!(c.$next(iterator));
                    $(see(sink, $text);)+
                }
                call!(c.$free(iterator))
            });
        )+};
    }
    iterators! {
        search_params_get_keys search_params_keys_iter_has_next search_params_keys_iter_next
            free_search_params_keys_iter, key => key;
        search_params_get_values search_params_values_iter_has_next search_params_values_iter_next
            free_search_params_values_iter, value => value;
        search_params_get_entries search_params_entries_iter_has_next search_params_entries_iter_next
            free_search_params_entries_iter, Pair(key, value) => key value;
    }
    Ok(())
}
