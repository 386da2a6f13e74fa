// Loads jsdom twice, once on each package.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** Gives a new copy of jsdom's class, in which `require("whatwg-url")` gives the package `name`. @param {string} name */
function jsdomOn(name) {
  for (const file of Object.keys(require.cache)) delete require.cache[file];
  for (const entry of ["", "/webidl2js-wrapper"]) {
    require(name + entry);
    require.cache[require.resolve(`whatwg-url${entry}`)] = require.cache[require.resolve(name + entry)];
  }
  // jsdom has no type declarations, so the type checker would refuse a plain `require` of it.
  return createRequire(import.meta.url)("jsdom").JSDOM;
}

/**
 * Gives two functions, for whurl and for whatwg-url, that load a page of these links and read each `href`.
 * @param {string} url @param {string[]} hrefs
 */
export function pageLoaders(url, hrefs) {
  const html = hrefs.map((href) => `<a href="${href.replace(/[&"]/g, (c) => `&#${c.charCodeAt(0)};`)}">link</a>`).join("\n");
  const loaders = ["whurl", "whatwg-url"].map(jsdomOn).map((JSDOM) => () => {
    const { window } = new JSDOM(html, { url });
    const resolved = Array.from(window.document.querySelectorAll("a"), (link) => link.href);
    window.close();
    return resolved;
  });
  if (new Set(loaders.map((load) => load().join("\n"))).size !== 1) throw new Error("the packages resolve a link differently");
  return loaders.map((load) => () => load().length);
}
