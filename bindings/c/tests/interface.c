// Tests the promises of the header, as a user's program. `cargo xtask c programs` runs it under
// Valgrind, with each form of the library.

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ada_c.h"

#define TEXT(literal) literal, sizeof(literal) - 1
#define PASS(string) (string).data, (string).length
#define CHECK(condition) check(condition, #condition, __LINE__)
#define IS(string, literal) CHECK(equals(string, TEXT(literal)))
#define IS_OWNED(string, literal) CHECK(equals_and_free(string, TEXT(literal)))

static void check(bool holds, const char *condition, int line) {
  if (!holds) {
    fprintf(stderr, "interface.c:%d: this does not hold: %s\n", line, condition);
    exit(1);
  }
}

// The first page is never mapped, so a pointer into it is no real one.
static bool equals(ada_string text, const char *expected, size_t length) {
  return (uintptr_t)text.data >= 4096 && text.length == length && !memcmp(text.data, expected, length);
}

static bool equals_and_free(ada_owned_string text, const char *expected, size_t length) {
  bool is_equal = equals((ada_string){PASS(text)}, expected, length);
  ada_free_owned_string(text);
  return is_equal;
}

static bool is_null(ada_string text) { return !text.data && !text.length; }

static bool has_components(const ada_url_components *actual, ada_url_components expected) {
  return !memcmp(actual, &expected, sizeof expected);
}

static void *read_every_part(void *url) {
  IS(ada_get_href(url), "https://me:pw@a.example:81/p?q#f");
  IS(ada_get_protocol(url), "https:");
  IS(ada_get_username(url), "me");
  IS(ada_get_password(url), "pw");
  IS(ada_get_host(url), "a.example:81");
  IS(ada_get_hostname(url), "a.example");
  IS(ada_get_port(url), "81");
  IS(ada_get_pathname(url), "/p");
  IS(ada_get_search(url), "?q");
  IS(ada_get_hash(url), "#f");
  IS_OWNED(ada_get_origin(url), "https://a.example:81");
  CHECK(has_components(ada_get_components(url), (ada_url_components){6, 10, 13, 23, 81, 26, 28, 30}));
  CHECK(ada_is_valid(url) && ada_get_scheme_type(url) == 2 && ada_get_host_type(url) == 0);
  CHECK(ada_has_credentials(url) && ada_has_non_empty_username(url) && ada_has_non_empty_password(url));
  CHECK(ada_has_password(url) && ada_has_hostname(url) && !ada_has_empty_hostname(url));
  CHECK(ada_has_port(url) && ada_has_search(url) && ada_has_hash(url));
  ada_free(ada_copy(url));
  return NULL;
}

static void threads_read_one_url(void) {
  ada_url url = ada_parse(TEXT("HTTPS://me:pw@A.example:81/x/../p?q#f"));
  pthread_t threads[4];
  for (int i = 0; i < 4; i++) CHECK(!pthread_create(&threads[i], NULL, read_every_part, url));
  for (int i = 0; i < 4; i++) CHECK(!pthread_join(threads[i], NULL));
  ada_free(url);
}

static void setters_keep_the_components_current(void) {
  const uint32_t none = ada_url_omitted;
  ada_url url = ada_parse_with_base(TEXT("../b"), TEXT("http://[::1]/a/"));
  ada_url copy = ada_copy(url);
  const ada_url_components *components = ada_get_components(url);
  CHECK(ada_set_protocol(url, TEXT("https")) && ada_set_username(url, TEXT("me")));
  CHECK(ada_set_password(url, TEXT("pw")) && ada_set_host(url, TEXT("a.example:x")));
  CHECK(ada_set_port(url, TEXT("81")) && ada_set_pathname(url, TEXT("p")));
  ada_set_search(url, TEXT("q"));
  ada_set_hash(url, TEXT("#f"));
  CHECK(!ada_set_protocol(url, TEXT("app")) && !ada_set_hostname(url, TEXT("b:1")));
  CHECK(!ada_set_port(url, TEXT("65536")) && !ada_set_href(url, TEXT("/a")));
  read_every_part(url);

  ada_clear_hash(url);
  CHECK(components->hash_start == none);
  ada_clear_search(url);
  CHECK(components->search_start == none);
  ada_clear_port(url);
  CHECK(has_components(components, (ada_url_components){6, 10, 13, 23, none, 23, none, none}));
  CHECK(ada_set_href(url, TEXT("a:/.//p")) && !ada_set_username(url, TEXT("")));
  CHECK(has_components(components, (ada_url_components){2, 2, 2, 2, none, 4, none, none}));
  ada_free(url);

  IS(ada_get_href(copy), "http://[::1]/b");
  CHECK(ada_get_host_type(copy) == 2 && ada_set_hostname(copy, TEXT("0x7f.1")) && ada_get_host_type(copy) == 1);
  CHECK(ada_set_hostname(copy, TEXT("a.example")) && ada_get_host_type(copy) == 0);
  ada_free(copy);
}

static void each_scheme_has_adas_number(void) {
  const char *inputs[] = {"http:h", "app:h", "https:h", "ws:h", "ftp:h", "wss:h", "file:h"};
  for (int number = 0; number < 7; number++) {
    ada_url url = ada_parse(inputs[number], strlen(inputs[number]));
    CHECK(ada_get_scheme_type(url) == number);
    ada_free(url);
  }
}

static void an_invalid_url_has_nothing(void) {
  ada_url url = ada_parse_with_base(TEXT("https://a.example"), TEXT("no base"));
  ada_url copy = ada_copy(url);
  CHECK(url && !ada_set_href(url, TEXT("https://a.example")) && !ada_set_port(url, TEXT("1")));
  ada_clear_hash(url);
  CHECK(!ada_is_valid(url) && !ada_is_valid(copy) && !ada_has_hostname(url) && !ada_get_components(url));
  CHECK(is_null(ada_get_href(url)) && is_null(ada_get_host(url)) && !ada_get_scheme_type(url));
  ada_owned_string origin = ada_get_origin(url);
  CHECK(!origin.data && !origin.length);
  ada_free_owned_string(origin);
  ada_free(url);
  ada_free(copy);
}

// Each setter is given each part of the same URL, and must do what it does with a copy of that part.
static void a_setter_may_be_given_the_urls_own_text(void) {
  ada_string (*getters[])(ada_url) = {ada_get_href, ada_get_protocol, ada_get_password, ada_get_host,
                                      ada_get_port, ada_get_pathname, ada_get_search,   ada_get_hash};
  bool (*setters[])(ada_url, const char *, size_t) = {ada_set_href,     ada_set_protocol, ada_set_username,
                                                      ada_set_password, ada_set_host,     ada_set_hostname,
                                                      ada_set_port,     ada_set_pathname};
  for (int get = 0; get < 8; get++) {
    for (int set = 0; set < 10; set++) {
      ada_url url = ada_parse(TEXT("https://me:wss@a.example:81/a/long/path/that/outgrows/the/buffer?q#f"));
      ada_url other = ada_copy(url), source = ada_copy(url);
      ada_string own = getters[get](url), apart = getters[get](source);
      if (set < 8) {
        CHECK(setters[set](url, PASS(own)) == setters[set](other, PASS(apart)));
      } else {
        (set == 8 ? ada_set_search : ada_set_hash)(url, PASS(own));
        (set == 8 ? ada_set_search : ada_set_hash)(other, PASS(apart));
      }
      CHECK(equals(ada_get_href(url), PASS(ada_get_href(other))));
      ada_free(url);
      ada_free(other);
      ada_free(source);
    }
  }
}

static void null_is_the_empty_string(void) {
  ada_url url = ada_parse_with_base(NULL, 0, TEXT("https://a.example/?q#f"));
  IS(ada_get_href(url), "https://a.example/?q");
  ada_set_search(url, NULL, 0);
  IS(ada_get_search(url), "");
  ada_free(url);
  CHECK(!ada_can_parse(NULL, 0) && ada_can_parse_with_base(NULL, 0, TEXT("https://a.example")));
  IS_OWNED(ada_idna_to_ascii(NULL, 0), "");
  IS_OWNED(ada_idna_to_unicode(NULL, 0), "");

  ada_url_search_params params = ada_parse_search_params(NULL, 0);
  IS_OWNED(ada_search_params_to_string(params), "");
  CHECK(is_null(ada_search_params_get(params, NULL, 0)));
  ada_search_params_append(params, NULL, 0, NULL, 0);
  IS(ada_search_params_get(params, NULL, 0), "");
  ada_free_search_params(params);

  ada_free(NULL);
  ada_free_search_params(NULL);
  ada_free_strings(NULL);
  ada_free_search_params_keys_iter(NULL);
  CHECK(!ada_strings_size(NULL) && !ada_search_params_keys_iter_has_next(NULL));
  CHECK(is_null(ada_strings_get(NULL, 0)) && is_null(ada_search_params_keys_iter_next(NULL)));
}

// The input is a block of exactly its own size, so Valgrind sees a read past its end.
static void a_bad_byte_is_replaced_at_any_place(void) {
  for (size_t length = 3; length < 80; length++) {
    for (size_t place = 2; place < length; place++) {
      char *input = memset(malloc(length), 'a', length);
      input[1] = ':';
      input[place] = '\xFF';
      ada_url url = ada_parse(input, length);
      free(input);
      ada_string href = ada_get_href(url);
      CHECK(href.length == length + 8 && !memcmp(href.data + place, TEXT("%EF%BF%BD")));
      ada_free(url);
    }
  }
  ada_url_search_params params = ada_parse_search_params(TEXT("\xE2\x82=%FF"));
  IS(ada_search_params_get(params, TEXT("\x80")), "\xEF\xBF\xBD");
  ada_free_search_params(params);
}

static bool fails_with(whurl_failure failure, const char *name, uint32_t place, bool is_in_base) {
  bool has_message = failure.message.length > 0;
  ada_free_owned_string(failure.message);
  return has_message && equals(failure.name, name, strlen(name)) && failure.place == place &&
         failure.is_in_base == is_in_base;
}

static void a_failure_has_a_reason(void) {
  whurl_failure failure = whurl_explain_failure(TEXT("https://exa mple.com/"), NULL);
  IS(failure.name, "domain-to-ASCII");
  IS_OWNED(failure.message, "a host cannot have a space");
  CHECK(failure.place == 11 && !failure.is_in_base);
  CHECK(fails_with(whurl_explain_failure(TEXT("http://\xFF\xE2\x82@a:70000"), NULL), "port-out-of-range", 13, false));

  ada_string good = {TEXT("https://a.example")}, bad = {TEXT("https://a:x")}, empty = {NULL, 0};
  CHECK(fails_with(whurl_explain_failure(TEXT("//a:x"), &good), "port-invalid", 4, false));
  CHECK(fails_with(whurl_explain_failure(PASS(good), &bad), "port-invalid", 10, true));
  CHECK(fails_with(whurl_explain_failure(PASS(good), &empty), "missing-scheme-non-relative-URL", 0, true));
  failure = whurl_explain_failure(TEXT("/a"), &good);
  CHECK(is_null(failure.name) && !failure.message.data && failure.place == ada_url_omitted);
}

static void limits_refuse_and_change_nothing(void) {
  CHECK(ada_get_max_input_length() == UINT32_MAX);
  ada_url url = ada_parse(TEXT("https://a.example/#f"));
  // Valgrind would report any decision that depends on these bytes, since they have no value.
  size_t huge = (256 << 20) + 1;
  char *unread = malloc(huge);
  ada_url invalid = ada_parse(memset(unread, 'a', 1), huge);
  CHECK(!ada_is_valid(invalid) && !ada_can_parse(unread, huge) && !ada_set_pathname(url, unread, huge));
  CHECK(fails_with(whurl_explain_failure(unread, huge, NULL), "too-long", ada_url_omitted, false));
  IS_OWNED(ada_idna_to_ascii(unread, huge), "");
  ada_free(invalid);
  free(unread);

  ada_set_max_input_length(21);
  CHECK(ada_can_parse(TEXT("https://a.example/abc")) && !ada_can_parse(TEXT("https://a.example/a b")));
  CHECK(fails_with(whurl_explain_failure(TEXT("https://a.example/a b"), NULL), "too-long", ada_url_omitted, false));
  CHECK(!ada_set_pathname(url, TEXT("ab")) && !ada_set_host(url, TEXT("b.example:81")));
  IS(ada_get_href(url), "https://a.example/#f");
  CHECK(ada_set_pathname(url, TEXT("a")));
  ada_set_max_input_length(1);
  ada_set_hash(url, NULL, 0);
  IS(ada_get_href(url), "https://a.example/a");
  ada_set_max_input_length(UINT32_MAX);
  ada_free(url);
}

static void search_params_may_be_given_their_own_text(void) {
  ada_url_search_params params = ada_parse_search_params(TEXT("?k=k&b=1&k=2&b=b&c=c&c=c&q=x%3Dy+z"));
  ada_string k = ada_search_params_get(params, TEXT("k"));
  ada_search_params_set(params, PASS(k), PASS(k));
  ada_string c = ada_search_params_get(params, TEXT("c"));
  ada_search_params_remove_value(params, PASS(c), PASS(c));
  k = ada_search_params_get(params, TEXT("k"));
  ada_search_params_append(params, PASS(k), PASS(k));
  IS_OWNED(ada_search_params_to_string(params), "k=k&b=1&b=b&q=x%3Dy+z&k=k");
  k = ada_search_params_get(params, TEXT("k"));
  ada_search_params_remove(params, PASS(k));
  CHECK(!ada_search_params_has(params, TEXT("k")) && ada_search_params_has_value(params, TEXT("b"), TEXT("b")));

  ada_strings all = ada_search_params_get_all(params, TEXT("b"));
  ada_string query = ada_search_params_get(params, TEXT("q"));
  ada_search_params_reset(params, PASS(query));
  IS(ada_search_params_get(params, TEXT("x")), "y z");
  ada_free_search_params(params);
  CHECK(ada_strings_size(all) == 2 && is_null(ada_strings_get(all, 2)));
  IS(ada_strings_get(all, 0), "1");
  IS(ada_strings_get(all, 1), "b");
  ada_free_strings(all);
}

static void iterators_see_changes(void) {
  ada_url_search_params params = ada_parse_search_params(TEXT("b=2"));
  ada_url_search_params_keys_iter keys = ada_search_params_get_keys(params);
  ada_url_search_params_values_iter values = ada_search_params_get_values(params);
  ada_url_search_params_entries_iter entries = ada_search_params_get_entries(params);
  IS(ada_search_params_keys_iter_next(keys), "b");
  CHECK(is_null(ada_search_params_keys_iter_next(keys)) && !ada_search_params_keys_iter_has_next(keys));
  ada_search_params_append(params, TEXT("a"), TEXT("1"));
  IS(ada_search_params_keys_iter_next(keys), "a");
  ada_search_params_sort(params);
  CHECK(ada_search_params_size(params) == 2 && ada_search_params_values_iter_has_next(values));
  IS(ada_search_params_values_iter_next(values), "1");

  ada_string_pair pair = ada_search_params_entries_iter_next(entries);
  CHECK(ada_search_params_entries_iter_has_next(entries));
  ada_free_search_params_entries_iter(entries);
  IS(pair.key, "a");
  IS(pair.value, "1");
  ada_search_params_reset(params, NULL, 0);
  CHECK(is_null(ada_search_params_values_iter_next(values)));
  ada_free_search_params(params);
  ada_free_search_params_keys_iter(keys);
  ada_free_search_params_values_iter(values);
}

static void domains_and_the_version(void) {
  IS_OWNED(ada_idna_to_ascii(TEXT("Faß.example")), "xn--fa-hia.example");
  IS_OWNED(ada_idna_to_ascii(TEXT("a b")), "");
  IS_OWNED(ada_idna_to_unicode(TEXT("XN--FA-HIA.example")), "faß.example");
  IS_OWNED(ada_idna_to_unicode(TEXT("xn--a.xn--fa-hia")), "xn--a.xn--fa-hia");
  ada_version_components version = ada_get_version_components();
  CHECK(!strcmp(ada_get_version(), "4.0.0") && version.major == 4 && !version.minor && !version.revision);
}

int main(void) {
  threads_read_one_url();
  setters_keep_the_components_current();
  each_scheme_has_adas_number();
  an_invalid_url_has_nothing();
  a_setter_may_be_given_the_urls_own_text();
  null_is_the_empty_string();
  a_bad_byte_is_replaced_at_any_place();
  a_failure_has_a_reason();
  limits_refuse_and_change_nothing();
  search_params_may_be_given_their_own_text();
  iterators_see_changes();
  domains_and_the_version();
}
