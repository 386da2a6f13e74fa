//! The URL attributes of an `<a>` element, such as `host` and `search`, in a UTF-8 document. The
//! arguments are the document's URL, the `href` attribute, and any number of assignments.
//!
//! ```text
//! cargo run --example anchor -- https://example.com/docs/ '../a b' port=8080 hash=top
//! ```
//!
//! HTML defines them in <https://html.spec.whatwg.org/multipage/links.html#htmlhyperlinkelementutils>.

use std::error::Error;

use whurl::Url;
use whurl::dom::Setter;

/// An element stores only its `href` attribute. Each access resolves that again, since the
/// document's base URL may have changed.
#[derive(Debug)]
pub struct Anchor {
    /// The base URL of the document.
    pub base: Url,
    /// The `href` attribute as it was written, if the element has one.
    pub href: Option<String>,
}

impl Anchor {
    /// The element has no URL if its `href` attribute is missing or does not parse.
    fn url(&self) -> Option<Url> {
        self.base.join(self.href.as_deref()?).ok()
    }

    /// The getter of `origin`, which is the one attribute with no setter.
    pub fn origin(&self) -> String {
        self.url().map(|url| url.dom().origin()).unwrap_or_default()
    }

    /// The getter of any other attribute.
    pub fn get(&self, attribute: Setter) -> String {
        match (self.url(), attribute) {
            (Some(url), _) => url.dom().get(attribute).into(),
            (None, Setter::Href) => self.href.clone().unwrap_or_default(),
            (None, Setter::Protocol) => ":".into(),
            (None, _) => String::new(),
        }
    }

    /// The setter of an attribute. Unlike those of `URL`, it never throws.
    pub fn set(&mut self, attribute: Setter, value: &str) {
        if attribute == Setter::Href {
            self.href = Some(value.into());
        } else if let Some(mut url) = self.url()
            && can_have(&url, attribute)
            && url.dom_mut().set(attribute, value).is_ok()
        {
            // This makes a relative `href` absolute, even if the setter has ignored the value.
            self.href = Some(url.into());
        }
    }
}

/// Whether `url` can have this component at all. If it cannot, as `mailto:a` cannot have a host,
/// HTML leaves the `href` attribute as it was written.
fn can_have(url: &Url, attribute: Setter) -> bool {
    match attribute {
        Setter::Username | Setter::Password | Setter::Port => {
            url.has_host() && url.scheme() != "file"
        }
        Setter::Host | Setter::Hostname | Setter::Pathname => !url.has_opaque_path(),
        _ => true,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    const USAGE: &str = "usage: anchor BASE HREF [ATTRIBUTE=VALUE]...";
    let mut arguments = std::env::args().skip(1);
    let base = Url::parse(&arguments.next().ok_or(USAGE)?)?;
    let mut anchor = Anchor { base, href: arguments.next() };
    for assignment in arguments {
        let (name, value) = assignment.split_once('=').ok_or(USAGE)?;
        anchor.set(Setter::from_name(name).ok_or("no such attribute has a setter")?, value);
    }
    println!("{:<9} {}", "origin", anchor.origin());
    for attribute in Setter::ALL {
        println!("{:<9} {}", attribute.name(), anchor.get(attribute));
    }
    Ok(())
}

#[test]
fn an_element_differs_from_a_url() {
    let after = |href: Option<&str>, attribute, value| {
        let base = Url::parse("https://example.com/docs/").unwrap();
        let mut anchor = Anchor { base, href: href.map(String::from) };
        anchor.set(attribute, value);
        anchor.href
    };
    assert_eq!(after(None, Setter::Hash, "top"), None);
    assert_eq!(after(None, Setter::Href, "//a b").unwrap(), "//a b");
    assert_eq!(after(Some("//a b"), Setter::Host, "a").unwrap(), "//a b");
    assert_eq!(after(Some("a"), Setter::Port, "x").unwrap(), "https://example.com/docs/a");
    assert_eq!(after(Some("MAILTO:a"), Setter::Host, "b").unwrap(), "MAILTO:a");
    assert_eq!(after(Some("FILE://h/a"), Setter::Port, "1").unwrap(), "FILE://h/a");
    assert_eq!(after(Some("WEB+A:///a"), Setter::Username, "u").unwrap(), "WEB+A:///a");
}
