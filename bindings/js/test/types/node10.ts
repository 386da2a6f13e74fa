import { URL } from "whurl";
import * as encodings from "whurl/encodings";
import { URLPattern } from "whurl/pattern";
import { siteOf } from "whurl/site";
import * as slim from "whurl/slim";
import * as streamingPattern from "whurl/streaming/pattern";
import { validate } from "whurl/validation";
import * as wrapper from "whurl/webidl2js-wrapper";
import * as sameWrapper from "whurl/webidl2js-wrapper.js";

const url = new URL("a:");
export const results: unknown[] = [encodings, siteOf(url), slim.URL, streamingPattern.URLPattern, new URLPattern().test(url), validate(url), wrapper.URL.is(url), sameWrapper.URL.is(url)];
