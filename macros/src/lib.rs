//! [`url!`], for constant URLs. Depend on this crate beside `whurl`.

use proc_macro::TokenStream;
use quote::quote;
use syn::{Error, LitStr, parse_macro_input};
use whurl::Url;

/// A `whurl::Url` from a string literal. A bad URL is a compile error that names its cause.
///
/// ```
/// use std::sync::LazyLock;
/// use whurl::Url;
/// use whurl_macros::url;
///
/// static API: LazyLock<Url> = LazyLock::new(|| url!("https://Bücher.example/api/"));
/// assert_eq!(API.as_str(), "https://xn--bcher-kva.example/api/");
/// ```
///
/// ```compile_fail
/// let url = whurl_macros::url!("https://exa mple.com/");
/// ```
///
/// ```text
/// error: a host cannot have a space [domain-to-ASCII]
///        at character 12
/// ```
///
/// A `Url` owns its text, so each use allocates, and a `static` needs a `LazyLock`. The expansion
/// names the crate `whurl`, so that dependency must not be renamed.
#[proc_macro]
pub fn url(input: TokenStream) -> TokenStream {
    let literal = parse_macro_input!(input as LitStr);
    match serialization(&literal.value()) {
        Ok(href) => quote! {
            match ::whurl::Url::parse(#href) {
                ::core::result::Result::Ok(url) => url,
                ::core::result::Result::Err(_) => ::core::unreachable!("the URL parsed at compile time"),
            }
        },
        Err(message) => Error::new(literal.span(), message).into_compile_error(),
    }
    .into()
}

fn serialization(text: &str) -> Result<String, String> {
    Url::parse(text).map(String::from).map_err(|error| {
        let diagnosis = whurl::diagnose(text, whurl::NO_BASE).pop().unwrap_or(error.diagnosis());
        let mut message = format!("{} [{}]", diagnosis.message(), diagnosis.name());
        // A stable compiler can mark only the whole literal, so the message has to give the place.
        if let Some(range) = diagnosis.range() {
            message += &format!("\nat character {}", text[..range.start].chars().count() + 1);
        }
        message.extend(diagnosis.hint().into_iter().flat_map(|hint| ["\nhint: ", hint]));
        message
    })
}

#[cfg(test)]
mod tests {
    use super::serialization;

    #[test]
    fn the_error_has_the_cause_the_place_and_the_hint() {
        assert_eq!(
            serialization("https://é.example：80/").unwrap_err(),
            "a host cannot have `：` (U+FF1A), which maps to `:` [domain-to-ASCII]\n\
             at character 18\n\
             hint: write `:` in its place"
        );
        assert!(serialization("example.com").unwrap_err().ends_with("try https://example.com"));
    }
}
