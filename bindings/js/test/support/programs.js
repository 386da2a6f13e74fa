// A program for each way to load the package in a bundle.

export const WAYS = ["whurl", "whurl/slim", "whurl/streaming"];

/** Its function `run` takes WPT's files. It also calls into each of the modules that those do not reach. */
export const programFor = (entry) => `
  import * as whurl from "${entry}";
  import "whurl/encodings";
  import * as pattern from "${entry}/pattern";
  import { fillURL } from "${entry}/rules";
  import { siteOf } from "${entry}/site";
  import * as validation from "${entry}/validation";
  import { runWpt } from "./test/support/wpt.js";

  globalThis.run = (files) => {
    const others = [siteOf("ssh://a.Bücher.co.uk"), whurl.redactURL("http://u:p@é/"), fillURL("ws://:a", { a: "é" })].join(" ");
    if (others !== "xn--bcher-kva.co.uk http://***@xn--9ca/ ws://xn--9ca/") throw new Error(others);
    return runWpt({ ...whurl, ...pattern, ...validation }, files, ${entry === "whurl/slim"});
  };`;
