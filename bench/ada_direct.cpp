// Ada as a C++ program calls it: the URL on the stack, and a base that is parsed once.

#include "ada.h"

using Url = ada::url_aggregator;
using See = void (*)(void *sink, const char *text, size_t length);

extern "C" {

void ada_direct_parse(const char *input, size_t length, const Url *base, See see, void *sink) {
  if (auto url = ada::parse<Url>({input, length}, base)) {
    std::string_view href = url->get_href();
    see(sink, href.data(), href.size());
  }
}

bool ada_direct_can_parse(const char *input, size_t length) {
  return ada::can_parse({input, length});
}

Url *ada_direct_new(const char *input, size_t length) {
  auto url = ada::parse<Url>({input, length});
  return url ? new Url(std::move(*url)) : nullptr;
}

void ada_direct_delete(Url *url) { delete url; }

}
