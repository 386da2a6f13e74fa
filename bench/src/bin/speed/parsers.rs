//! The parsers, behind one interface. Each does a job in the fastest way that it offers.

use std::ffi::c_void;
use std::hint::black_box;

use whurl::dom::Setter;

/// Takes a result. While timing it only keeps the optimizer honest; otherwise it records.
#[derive(Default)]
pub struct Sink(pub Option<Vec<String>>);

impl Sink {
    #[inline(always)]
    pub fn see(&mut self, text: &str) {
        match &mut self.0 {
            Some(seen) => seen.push(text.into()),
            None => _ = black_box(text),
        }
    }

    #[inline(always)]
    pub fn see_flag(&mut self, flag: bool) {
        self.see(if flag { "yes" } else { "no" });
    }

    #[inline(always)]
    pub fn see_path(&mut self, path: Option<std::path::PathBuf>) {
        if let (Some(path), Some(seen)) = (black_box(path), &mut self.0) {
            seen.push(path.display().to_string());
        }
    }

    #[inline(always)]
    pub fn see_url(&mut self, url: Option<impl AsRef<str>>) {
        if let Some(url) = black_box(&url) {
            self.see(url.as_ref());
        }
    }
}

pub trait Parser {
    type Url;
    fn new_url(input: &str) -> Option<Self::Url>;
    fn parse(input: &str, sink: &mut Sink);
    #[inline(always)]
    fn parse_borrowed(input: &str, sink: &mut Sink) {
        Self::parse(input, sink);
    }
    fn can_parse(input: &str) -> bool;
    fn join(base: &Self::Url, input: &str, sink: &mut Sink);
}

pub trait Editor: Parser<Url: AsRef<str>> {
    fn set(url: &mut Self::Url, setter: Setter, value: &str);
    fn read_pairs(url: &Self::Url, sink: &mut Sink);
    fn append_pairs(url: &mut Self::Url, pairs: &[(String, String)]);
}

macro_rules! whurl_parser {
    ($name:ident, $library:ident) => {
        pub struct $name;

        impl Parser for $name {
            type Url = $library::Url;
            fn new_url(input: &str) -> Option<Self::Url> {
                $library::Url::parse(input).ok()
            }
            #[inline(always)]
            fn parse(input: &str, sink: &mut Sink) {
                sink.see_url($library::Url::parse(input).as_ref().ok());
            }
            #[inline(always)]
            fn parse_borrowed(input: &str, sink: &mut Sink) {
                sink.see_url($library::Url::parse_borrowed(input).as_ref().ok());
            }
            #[inline(always)]
            fn can_parse(input: &str) -> bool {
                $library::Url::can_parse(input)
            }
            #[inline(always)]
            fn join(base: &Self::Url, input: &str, sink: &mut Sink) {
                sink.see_url(base.join(input).as_ref().ok());
            }
        }

        impl Editor for $name {
            #[inline(always)]
            fn set(url: &mut Self::Url, setter: Setter, value: &str) {
                _ = url.dom_mut().set($library::dom::Setter::ALL[setter as usize], value);
            }
            query_pairs_methods!();
        }
    };
}

/// whurl and the `url` crate spell these the same way.
macro_rules! query_pairs_methods {
    () => {
        #[inline(always)]
        fn read_pairs(url: &Self::Url, sink: &mut Sink) {
            for (name, value) in url.query_pairs() {
                sink.see(&name);
                sink.see(&value);
            }
        }
        #[inline(always)]
        fn append_pairs(url: &mut Self::Url, pairs: &[(String, String)]) {
            url.query_pairs_mut().extend_pairs(pairs);
        }
    };
}

whurl_parser!(Whurl, whurl);
whurl_parser!(Portable, whurl_portable);

/// The `url` crate and the facade have the same API.
macro_rules! url_parser {
    ($name:ident, $library:ident) => {
        impl Parser for $name {
            type Url = $library::Url;
            fn new_url(input: &str) -> Option<$library::Url> {
                $library::Url::parse(input).ok()
            }
            #[inline(always)]
            fn parse(input: &str, sink: &mut Sink) {
                sink.see_url($library::Url::parse(input).as_ref().ok());
            }
            #[inline(always)]
            fn can_parse(input: &str) -> bool {
                $library::Url::parse(input).is_ok()
            }
            #[inline(always)]
            fn join(base: &$library::Url, input: &str, sink: &mut Sink) {
                sink.see_url(base.join(input).as_ref().ok());
            }
        }
    };
}

pub struct UrlCrate;

url_parser!(UrlCrate, url);

impl Editor for UrlCrate {
    #[inline(always)]
    fn set(url: &mut url::Url, setter: Setter, value: &str) {
        use url::quirks;
        match setter {
            Setter::Protocol => _ = quirks::set_protocol(url, value),
            Setter::Username => _ = quirks::set_username(url, value),
            Setter::Password => _ = quirks::set_password(url, value),
            Setter::Host => _ = quirks::set_host(url, value),
            Setter::Hostname => _ = quirks::set_hostname(url, value),
            Setter::Port => _ = quirks::set_port(url, value),
            Setter::Pathname => quirks::set_pathname(url, value),
            Setter::Search => quirks::set_search(url, value),
            Setter::Hash => quirks::set_hash(url, value),
            _ => _ = quirks::set_href(url, value),
        }
    }
    query_pairs_methods!();
}

/// whurl behind the API of the `url` crate.
pub struct Facade;

url_parser!(Facade, url_facade);

pub struct AdaCrate;

impl Parser for AdaCrate {
    type Url = ada_url::Url;
    fn new_url(input: &str) -> Option<ada_url::Url> {
        ada_url::Url::parse(input, None).ok()
    }
    #[inline(always)]
    fn parse(input: &str, sink: &mut Sink) {
        sink.see_url(ada_url::Url::parse(input, None).as_ref().ok());
    }
    #[inline(always)]
    fn can_parse(input: &str) -> bool {
        ada_url::Url::can_parse(input, None)
    }
    #[inline(always)]
    fn join(base: &ada_url::Url, input: &str, sink: &mut Sink) {
        sink.see_url(ada_url::Url::parse(input, Some(base.href())).as_ref().ok());
    }
}

impl Editor for AdaCrate {
    #[inline(always)]
    fn set(url: &mut ada_url::Url, setter: Setter, value: &str) {
        match setter {
            Setter::Protocol => _ = url.set_protocol(value),
            Setter::Username => _ = url.set_username(Some(value)),
            Setter::Password => _ = url.set_password(Some(value)),
            Setter::Host => _ = url.set_host(Some(value)),
            Setter::Hostname => _ = url.set_hostname(Some(value)),
            Setter::Port => _ = url.set_port(Some(value)),
            Setter::Pathname => _ = url.set_pathname(Some(value)),
            Setter::Search => url.set_search(Some(value)),
            Setter::Hash => url.set_hash(Some(value)),
            _ => _ = url.set_href(value),
        }
    }
    #[inline(always)]
    fn read_pairs(url: &ada_url::Url, sink: &mut Sink) {
        let Ok(params) = ada_url::UrlSearchParams::parse(url.search()) else { return };
        for (name, value) in params.entries() {
            sink.see(name);
            sink.see(value);
        }
    }
    #[inline(always)]
    fn append_pairs(url: &mut ada_url::Url, pairs: &[(String, String)]) {
        let Ok(mut params) = ada_url::UrlSearchParams::parse(url.search()) else { return };
        pairs.iter().for_each(|(name, value)| params.append(name, value));
        url.set_search(Some(&params.to_string()));
    }
}

/// Ada without the crate around it. See `ada_direct.cpp`.
pub struct AdaDirect;

pub struct AdaDirectUrl(*mut c_void);

unsafe extern "C" {
    fn ada_direct_parse(
        input: *const u8,
        length: usize,
        base: *const c_void,
        see: unsafe extern "C" fn(*mut c_void, *const u8, usize),
        sink: *mut c_void,
    );
    fn ada_direct_can_parse(input: *const u8, length: usize) -> bool;
    fn ada_direct_new(input: *const u8, length: usize) -> *mut c_void;
    fn ada_direct_delete(url: *mut c_void);
}

impl Parser for AdaDirect {
    type Url = AdaDirectUrl;
    fn new_url(input: &str) -> Option<AdaDirectUrl> {
        // SAFETY: the pointer and length are those of `input`.
        let url = unsafe { ada_direct_new(input.as_ptr(), input.len()) };
        (!url.is_null()).then(|| AdaDirectUrl(url))
    }
    #[inline(always)]
    fn parse(input: &str, sink: &mut Sink) {
        parse_directly(input, std::ptr::null(), sink);
    }
    #[inline(always)]
    fn can_parse(input: &str) -> bool {
        // SAFETY: the pointer and length are those of `input`.
        unsafe { ada_direct_can_parse(input.as_ptr(), input.len()) }
    }
    #[inline(always)]
    fn join(base: &AdaDirectUrl, input: &str, sink: &mut Sink) {
        parse_directly(input, base.0, sink);
    }
}

#[inline(always)]
fn parse_directly(input: &str, base: *const c_void, sink: &mut Sink) {
    unsafe extern "C" fn see(sink: *mut c_void, text: *const u8, length: usize) {
        // SAFETY: `sink` is the one passed below, and an href is ASCII that outlives this call.
        unsafe {
            (*sink.cast::<Sink>())
                .see(str::from_utf8_unchecked(std::slice::from_raw_parts(text, length)))
        }
    }
    // SAFETY: the pointer and length are those of `input`, and `base` is null or a live URL.
    unsafe {
        ada_direct_parse(input.as_ptr(), input.len(), base, see, std::ptr::from_mut(sink).cast())
    }
}

impl Drop for AdaDirectUrl {
    fn drop(&mut self) {
        // SAFETY: the pointer came from `ada_direct_new`, and is deleted once.
        unsafe { ada_direct_delete(self.0) }
    }
}
