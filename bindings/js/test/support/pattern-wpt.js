// Checks one case of WPT's `urlpatterntestdata.json`, in any runtime. A case leaves out what it expects most often, and
// https://github.com/web-platform-tests/wpt/blob/master/urlpattern/resources/urlpatterntests.js says what that is.

export const COMPONENTS = ["protocol", "username", "password", "hostname", "port", "pathname", "search", "hash"];

/** A base URL supplies these, up to the first that the pattern has. */
const INHERITABLE = ["protocol", "hostname", "port", "pathname", "search", "hash"];

/** JSON has no `undefined`, so the data writes `null` for a group that is left out. The order of keys does not count. */
function normalize(_, value) {
  if (value === undefined) return null;
  return value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

function expect(actual, expected, what) {
  const [ours, theirs] = [actual, expected].map((value) => JSON.stringify(value, normalize));
  if (ours !== theirs) throw new Error(`${what} is ${ours}, not ${theirs}`);
}

function expectTypeError(action, what) {
  try {
    action();
  } catch (error) {
    if (error instanceof TypeError) return;
    throw error;
  }
  throw new Error(`${what} does not throw`);
}

function expectedPatternString(URL, test, name) {
  if (test.expected_obj?.[name] !== undefined) return test.expected_obj[name];
  if (test.exactly_empty_components?.includes(name)) return "";
  const [first, second] = test.pattern;
  const init = typeof first === "object" ? first : {};
  if (init[name]) return init[name];
  const base = init.baseURL || (typeof second === "string" && second);
  const rank = INHERITABLE.indexOf(name);
  if (!base || rank === -1 || INHERITABLE.slice(0, rank).some((earlier) => earlier in init)) return "*";
  const text = new URL(base)[name];
  return name === "protocol" ? text.slice(0, -1) : name === "search" || name === "hash" ? text.slice(1) : text;
}

export function checkPattern({ URL, URLPattern }, test) {
  if (test.expected_obj === "error") return expectTypeError(() => new URLPattern(...test.pattern), "the constructor");
  const pattern = new URLPattern(...test.pattern);
  for (const name of COMPONENTS) expect(pattern[name], expectedPatternString(URL, test, name), `the pattern's ${name}`);

  const { inputs, expected_match: match } = test;
  if (match === "error") {
    for (const method of ["test", "exec"]) expectTypeError(() => pattern[method](...inputs), method);
    return;
  }
  expect(pattern.test(...inputs), Boolean(match), "test");
  const result = pattern.exec(...inputs);
  if (!match) return expect(result === null, true, "the lack of a result");

  const componentsOf = (input) => (typeof input === "string" ? input : COMPONENTS.map((name) => input[name]));
  expect(result.inputs.map(componentsOf), (match.inputs ?? inputs).map(componentsOf), "inputs");
  for (const name of COMPONENTS) {
    const groups = test.exactly_empty_components?.includes(name) ? {} : { 0: "" };
    expect(result[name], match[name] ?? { input: "", groups }, `the result's ${name}`);
    expect(Object.values(result[name].groups).includes(null), false, `a null in the groups of ${name}`);
  }
}
