// Seeded input that is dense in what the parser treats specially.

export function generator(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (items) => items[below(items.length)];
  const text = (most = 4) => Array.from({ length: below(most + 1) }, () => pick(PIECES)).join("");
  const value = () => (below(2) ? pick(PIECES) : text());
  const url = () => pick(STARTS) + text(6);
  return { below, pick, text, value, url };
}

const STARTS = [
  "", "http://", "https://example.com/", "http://u:p@h:81/a/b?q#f", "ws://localhost/C|/", "http://localhost/", "ftp://h",
  "http://h/C|", "file:", "file:///", "file:///C:/", "file://host/", "web+a:", "web+a:/", "web+a:/.//", "web+a://",
  "web+a://h:1", "mailto:a@b ", "blob:https://h:1/", "http://1.2.3.4/", "http://[::1]:8/", "https://h/?a=1&b=%20&a",
];

const PIECES = [
  "/", "//", "\\", ".", "..", "/../", "%2e", ":", "@", "?", "#", "&", "=", "+", "%", "%41", "%ff", "%C3%A9", " ", "\t", "\n",
  "\0", "'", "^", "`", "|", "~", "[", "]", "[1:0::ff]", "[::1.2.3.4]", "0x7f.1", "0", "80", "443", "65536", ":8080", "a", "B",
  "C:", "C|", "file", "file", "http", "https:", "wss", "web+b", "localhost", "example.org", "xn--a", "é", "ß", "。", "１",
  "\uFEFF", "\uFFFD", "😀", "\uD83D", "\uDE00", "abcdefghijklmnopqrstuvwxyz0123456789",
];
