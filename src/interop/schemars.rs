//! The JSON Schema of a URL's serde form.

use alloc::borrow::Cow;

use schemars_1::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::url::Url;

/// A string with no `format`. The format `uri` stands for RFC 3986, which a URL can break, as
/// `https://example.com/?ids[]=1` does, and a validator would then refuse what was serialized.
///
/// Needs the feature `schemars-1`.
///
/// ```
/// # use schemars_1 as schemars;
/// let schema = schemars::schema_for!(whurl::Url);
/// assert_eq!(schema.get("type").unwrap(), "string");
/// assert_eq!(schema.get("format"), None);
/// ```
impl<S> JsonSchema for Url<S> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Url".into()
    }

    fn schema_id() -> Cow<'static, str> {
        "whurl::Url".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string" })
    }
}
