//! Removes tracking parameters from the links of an HTML page, and changes no other byte.
//!
//! ```text
//! cargo run --example links < page.html
//! ```

use std::error::Error;
use std::io::{self, Write};

use lol_html::{RewriteStrSettings, element, rewrite_str};
use whurl::Link;

/// The new value of an attribute. Both values are HTML, in which an `&` may be written `&amp;`.
fn without_tracking(value: &str) -> Option<String> {
    let (ampersand, text) =
        (if value.contains("&amp;") { "&amp;" } else { "&" }, value.replace("&amp;", "&"));
    // A value is left alone in two cases. If it has both `&` and `&amp;`, it could not be written
    // back as it was. If it has any other character reference, such as `&#38;`, it would be
    // misread.
    let has_reference = text.split('&').skip(1).any(|rest| {
        rest.starts_with('#') || rest.trim_start_matches(char::is_alphanumeric).starts_with(';')
    });
    let mut link = Link::parse(&text)
        .ok()
        .filter(|_| !has_reference && text.replace('&', ampersand) == value)?;
    link.edit_query(|pairs| pairs.remove_matching("utm_*")).ok()?;
    Some(link.as_str().replace('&', ampersand))
}

fn rewrite(html: &str) -> Result<String, Box<dyn Error>> {
    let (mut out, mut copied) = (String::new(), 0);
    // Setting an attribute would make lol_html write its whole tag anew, so only the value is replaced.
    let on_element = element!("[href], [src]", |element| {
        let links = element.attributes().iter().filter(|it| matches!(&*it.name(), "href" | "src"));
        for place in links.filter_map(|it| it.value_source_location()).map(|it| it.bytes()) {
            if let Some(value) = without_tracking(&html[place.clone()]) {
                out.extend([&html[copied..place.start], &value]);
                copied = place.end;
            }
        }
        Ok(())
    });
    rewrite_str(
        html,
        RewriteStrSettings {
            element_content_handlers: vec![on_element],
            ..RewriteStrSettings::new()
        },
    )?;
    Ok(out + &html[copied..])
}

fn main() -> Result<(), Box<dyn Error>> {
    Ok(io::stdout().write_all(rewrite(&io::read_to_string(io::stdin())?)?.as_bytes())?)
}

#[test]
fn only_the_tracking_parameters_go() {
    let page = |first: &str, second: &str| {
        format!(
            "\u{FEFF}<A  class=x\r\n HREF = ' ../é b?{first}q=%7e&amp;r#top' >a?utm_a</A><img src=//H:443/../i{second}>\
             <a href=a?utm_a&#38;b><a href=a?b&utm_a=&eacute;><a href=#top><a href><a href=\"//a b?utm_a\"><script>'<a href=?utm_a>'</script><!-- <a href=?utm_a> -->"
        )
    };
    assert_eq!(rewrite(&page("utm_source=x&amp;", "?utm_id=1&utm_x")).unwrap(), page("", ""));
}
