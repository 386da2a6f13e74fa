// whurl's C library, which has the interface of Ada 4.0.0. Its licence is MIT OR Apache-2.0.
//
// Input. Text is a pointer and a length in bytes, and needs no NUL at its end. A null pointer with a
// length of zero is the empty string. Bytes that are not UTF-8 are read as U+FFFD. No function keeps
// a pointer to its input, and input may point into the object that the call changes.
//
// Output. No string ends in a NUL unless its function says so. The comments on `ada_string` and
// `ada_owned_string` say who owns a string, and for how long it is valid.
//
// Handles. The caller owns each handle that a function returns, and frees it once, with the function
// that the comment on its type names. No handle is returned as null. Only the functions that free
// one, and those of iterators and of `ada_strings`, accept null.
//
// Threads. Any number of threads may read one object at once. A call that changes or frees an object
// must be the only one that uses it. Advancing an iterator changes the iterator, and reads its list.
//
// Faults. No panic or exception unwinds into the caller. If memory runs out, the process aborts.

#ifndef ADA_C_H
#define ADA_C_H

// cbindgen wrote this file. To change it, run `cargo xtask c header --update`.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Stands for a port, an offset or a place that is not there.
#define ada_url_omitted 0xffffffff

// Text that the caller owns. It is valid until it is given, unchanged, to `ada_free_owned_string`.
typedef struct {
  const char *data;
  size_t length;
} ada_owned_string;

// The three numbers of a version.
typedef struct {
  int major;
  int minor;
  int revision;
} ada_version_components;

// Text that the library owns. It is valid until the object that it came from is changed or freed,
// and every call of a setter counts as a change. `data` is null only if there is no such text, as
// for an invalid URL. Empty text has a pointer that is not null.
typedef struct {
  const char *data;
  size_t length;
} ada_string;

// Why a parse fails.
typedef struct {
  // A name that does not change, such as `port-out-of-range`. It is valid for ever.
  ada_string name;
  // One line for a person, which never has a password. The caller frees it.
  ada_owned_string message;
  // The offset of the fault in the bytes that were given, or `ada_url_omitted` if it has no one place.
  uint32_t place;
  // Whether it is the base that does not parse. `place` is then an offset into the base.
  bool is_in_base;
} whurl_failure;

// Where the parts of a URL are, as offsets in bytes into its href. For
// `https://me:pw@a.example:81/p?q#f` they are 6, 10, 13, 23, 81, 26, 28 and 30.
typedef struct {
  // After the scheme's colon.
  uint32_t protocol_end;
  // After the username. With no credentials, it is `host_start`.
  uint32_t username_end;
  // At the `@` if there are credentials, and otherwise at the host. With no host, it is `protocol_end`.
  uint32_t host_start;
  // After the host, and before any port.
  uint32_t host_end;
  // The port's number, or `ada_url_omitted`.
  uint32_t port;
  // At the path.
  uint32_t pathname_start;
  // At the `?`, or `ada_url_omitted`.
  uint32_t search_start;
  // At the `#`, or `ada_url_omitted`.
  uint32_t hash_start;
} ada_url_components;

// A key and its value.
typedef struct {
  ada_string key;
  ada_string value;
} ada_string_pair;

// A URL, or the result of a parse that failed. Free either with `ada_free`.
typedef void *ada_url;

// A list of decoded keys and values, which belongs to no URL. Free it with `ada_free_search_params`.
typedef void *ada_url_search_params;

// Copies of some values, which outlive their list. Free them with `ada_free_strings`.
typedef void *ada_strings;

// A position in a list. It sees later changes to the list, and must not be read once that is freed.
// Free it, before or after its list, with `ada_free_search_params_keys_iter`.
typedef void *ada_url_search_params_keys_iter;

// A position in a list. It sees later changes to the list, and must not be read once that is freed.
// Free it, before or after its list, with `ada_free_search_params_values_iter`.
typedef void *ada_url_search_params_values_iter;

// A position in a list. It sees later changes to the list, and must not be read once that is freed.
// Free it, before or after its list, with `ada_free_search_params_entries_iter`.
typedef void *ada_url_search_params_entries_iter;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The domain in ASCII, or the empty string if no URL can have this domain. The caller frees it.
ada_owned_string ada_idna_to_ascii(const char *input, size_t length);

// The domain in Unicode and in lower case, or the input if it is not valid. The caller frees it.
ada_owned_string ada_idna_to_unicode(const char *input, size_t length);

// The version of Ada whose interface this is. The string is static, and ends in a NUL.
const char *ada_get_version(void);

// The version of Ada whose interface this is, as numbers.
ada_version_components ada_get_version_components(void);

// Parses an absolute URL. Ask `ada_is_valid` whether that succeeded.
ada_url ada_parse(const char *input, size_t length);

// Resolves `input` against `base`. If `base` does not parse, the result is invalid for any input.
ada_url ada_parse_with_base(const char *input, size_t input_length, const char *base, size_t base_length);

// Whether `ada_parse` would give a valid URL.
bool ada_can_parse(const char *input, size_t length);

// Whether `ada_parse_with_base` would give a valid URL.
bool ada_can_parse_with_base(const char *input, size_t input_length, const char *base, size_t base_length);

// Sets, for the whole process, the most bytes in the input of a parse and in a URL that a parse or a
// setter makes. Search params that are parsed from longer input are empty. Whatever is set here, no
// URL can be longer than 256 MiB.
void ada_set_max_input_length(uint32_t length);

// What `ada_set_max_input_length` last set. At first it is `UINT32_MAX`.
uint32_t ada_get_max_input_length(void);

// Why `input` does not parse against `*base`, or by itself if `base` is null. If it does parse, `name`
// and `message` have a null pointer and a length of zero. Ada has no such function.
whurl_failure whurl_explain_failure(const char *input, size_t length, const ada_string *base);

// Whether the parse succeeded. For an invalid URL, each getter gives null, zero or false, and each
// setter does nothing, even `ada_set_href`.
bool ada_is_valid(ada_url url);

// The whole URL.
ada_string ada_get_href(ada_url url);

// The scheme and its colon.
ada_string ada_get_protocol(ada_url url);

// The username, percent-encoded.
ada_string ada_get_username(ada_url url);

// The password, percent-encoded.
ada_string ada_get_password(ada_url url);

// The host, and the port if there is one.
ada_string ada_get_host(ada_url url);

// The host alone. An IPv6 address is in brackets.
ada_string ada_get_hostname(ada_url url);

// The digits of the port. It is empty for the scheme's default.
ada_string ada_get_port(ada_url url);

// The path.
ada_string ada_get_pathname(ada_url url);

// The query and its `?`. It is empty if the query is.
ada_string ada_get_search(ada_url url);

// The fragment and its `#`. It is empty if the fragment is.
ada_string ada_get_hash(ada_url url);

// The origin, such as `https://a.example:81`, or the text `null`. The caller frees it.
ada_owned_string ada_get_origin(ada_url url);

// 1 for an IPv4 address, 2 for an IPv6 address, and 0 for any other host or none.
uint8_t ada_get_host_type(ada_url url);

// 0 for `http`, 2 for `https`, 3 for `ws`, 4 for `ftp`, 5 for `wss`, 6 for `file`, and 1 for any other.
uint8_t ada_get_scheme_type(ada_url url);

// Whether there is a username or a password.
bool ada_has_credentials(ada_url url);

// Whether there is a username.
bool ada_has_non_empty_username(ada_url url);

// Whether there is a password.
bool ada_has_non_empty_password(ada_url url);

// The same as `ada_has_non_empty_password`, since a URL keeps no empty password.
bool ada_has_password(ada_url url);

// Whether there is a host, which may be empty. `file:///a` has one, and `mailto:a` has none.
bool ada_has_hostname(ada_url url);

// Whether there is a host and it is empty, as in `file:///a`.
bool ada_has_empty_hostname(ada_url url);

// Whether there is a port other than the scheme's default.
bool ada_has_port(ada_url url);

// Whether there is a query, which may be a bare `?`.
bool ada_has_search(ada_url url);

// Whether there is a fragment, which may be a bare `#`.
bool ada_has_hash(ada_url url);

// The offsets of the URL's parts. The URL owns them and updates them at each change, so the pointer
// is valid until the URL is freed.
const ada_url_components *ada_get_components(ada_url url);

// Replaces the whole URL. Like each setter that has a result, it returns false if it refuses the
// value, and the URL is then as it was.
bool ada_set_href(ada_url url, const char *input, size_t length);

// Removes the port.
void ada_clear_port(ada_url url);

// Removes the query and its `?`.
void ada_clear_search(ada_url url);

// Removes the fragment and its `#`.
void ada_clear_hash(ada_url url);

// Sets the scheme from the text before any colon. A special scheme and another never replace each other.
bool ada_set_protocol(ada_url url, const char *input, size_t length);

// Sets the username. Like the password and the port, it needs a host, and a scheme other than `file`.
bool ada_set_username(ada_url url, const char *input, size_t length);

// Sets the password.
bool ada_set_password(ada_url url, const char *input, size_t length);

// Sets the host, and the port if a good one follows. After a bad port it still returns true.
bool ada_set_host(ada_url url, const char *input, size_t length);

// Sets the host alone, and refuses a value that has a port.
bool ada_set_hostname(ada_url url, const char *input, size_t length);

// Sets the port from the digits that the text starts with. The empty string removes it.
bool ada_set_port(ada_url url, const char *input, size_t length);

// Sets the path, unless it is opaque as in `mailto:a`.
bool ada_set_pathname(ada_url url, const char *input, size_t length);

// Sets the query. The `?` is optional, and the empty string removes the query.
void ada_set_search(ada_url url, const char *input, size_t length);

// Sets the fragment. The `#` is optional, and the empty string removes the fragment.
void ada_set_hash(ada_url url, const char *input, size_t length);

// Frees the text. It does nothing if the length is zero.
void ada_free_owned_string(ada_owned_string text);

// A new URL with the same value. The copy of an invalid URL is invalid.
ada_url ada_copy(ada_url url);

// Frees the URL, and with it the strings and the components that came from it.
void ada_free(ada_url url);

// Parses a query, with or without its `?`. Any text parses.
ada_url_search_params ada_parse_search_params(const char *input, size_t length);

// Frees the list, and with it the strings that came from it or from its iterators.
void ada_free_search_params(ada_url_search_params params);

// The number of pairs.
size_t ada_search_params_size(ada_url_search_params params);

// Sorts by key, in the order of UTF-16. Pairs with the same key keep their order.
void ada_search_params_sort(ada_url_search_params params);

// The list as a query, with no `?`. The caller frees it.
ada_owned_string ada_search_params_to_string(ada_url_search_params params);

// Replaces all pairs with those of a query.
void ada_search_params_reset(ada_url_search_params params, const char *input, size_t length);

// Adds a pair at the end.
void ada_search_params_append(ada_url_search_params params,
                              const char *key,
                              size_t key_length,
                              const char *value,
                              size_t value_length);

// Gives the first pair with this key the value, and removes the others. If there is none, adds one.
void ada_search_params_set(ada_url_search_params params,
                           const char *key,
                           size_t key_length,
                           const char *value,
                           size_t value_length);

// Removes the pairs with this key.
void ada_search_params_remove(ada_url_search_params params, const char *key, size_t key_length);

// Removes the pairs with this key and this value.
void ada_search_params_remove_value(ada_url_search_params params,
                                    const char *key,
                                    size_t key_length,
                                    const char *value,
                                    size_t value_length);

// Whether a pair has this key.
bool ada_search_params_has(ada_url_search_params params, const char *key, size_t key_length);

// Whether a pair has this key and this value.
bool ada_search_params_has_value(ada_url_search_params params,
                                 const char *key,
                                 size_t key_length,
                                 const char *value,
                                 size_t value_length);

// The value of the first pair with this key. Its pointer is null if there is none.
ada_string ada_search_params_get(ada_url_search_params params, const char *key, size_t key_length);

// The values of all pairs with this key, in order.
ada_strings ada_search_params_get_all(ada_url_search_params params, const char *key, size_t key_length);

// The number of values.
size_t ada_strings_size(ada_strings strings);

// One value, which is valid until `strings` is freed. Past the last, its pointer is null.
ada_string ada_strings_get(ada_strings strings, size_t index);

// Frees the values.
void ada_free_strings(ada_strings strings);

// An iterator at the first pair.
ada_url_search_params_keys_iter ada_search_params_get_keys(ada_url_search_params params);

// Whether a pair is left.
bool ada_search_params_keys_iter_has_next(ada_url_search_params_keys_iter iterator);

// Reads a pair and moves on. The text belongs to the list. After the last pair, its pointer is null.
ada_string ada_search_params_keys_iter_next(ada_url_search_params_keys_iter iterator);

// Frees the iterator. The strings that it gave stay valid.
void ada_free_search_params_keys_iter(ada_url_search_params_keys_iter iterator);

// An iterator at the first pair.
ada_url_search_params_values_iter ada_search_params_get_values(ada_url_search_params params);

// Whether a pair is left.
bool ada_search_params_values_iter_has_next(ada_url_search_params_values_iter iterator);

// Reads a pair and moves on. The text belongs to the list. After the last pair, its pointer is null.
ada_string ada_search_params_values_iter_next(ada_url_search_params_values_iter iterator);

// Frees the iterator. The strings that it gave stay valid.
void ada_free_search_params_values_iter(ada_url_search_params_values_iter iterator);

// An iterator at the first pair.
ada_url_search_params_entries_iter ada_search_params_get_entries(ada_url_search_params params);

// Whether a pair is left.
bool ada_search_params_entries_iter_has_next(ada_url_search_params_entries_iter iterator);

// Reads a pair and moves on. The text belongs to the list. After the last pair, its pointer is null.
ada_string_pair ada_search_params_entries_iter_next(ada_url_search_params_entries_iter iterator);

// Frees the iterator. The strings that it gave stay valid.
void ada_free_search_params_entries_iter(ada_url_search_params_entries_iter iterator);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ADA_C_H */
