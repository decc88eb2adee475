// The pieces that the rules build their sentences from.
#include "diagnose/names.h"
#include "diagnose/rules/rules.h"

const json_t *code_or_symbol(const json_t *kernel) {
  const json_t *const code = json_object_get(kernel, "code");
  return code != NULL ? code : kernel;
}

Text name_of(const json_t *about) {
  const char *const symbol = text_at(about, "symbol");
  return same(symbol, "") ? textf("A kernel") : short_name(symbol);
}

Text commas(json_int_t number) {
  return with_commas((uint64_t)number);
}

Text count_of(json_int_t count, const char *noun) {
  return textf("%s %s%s", commas(count).s, noun, count == 1 ? "" : "s");
}

Text bytes_text(json_int_t bytes) {
  static const char *const units[] = {"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  double value = (double)(uint64_t)bytes / 1024;
  if (value < 100) {
    return count_of(bytes, "byte");
  }
  size_t unit = 0;
  for (; value >= 1000; unit++) {
    value /= 1024;
  }
  return textf("%.3g %s", value < 999.5 ? value : 999, units[unit]);
}

Text ns_text(json_int_t ns) {
  return duration_text((double)ns / 1e3);
}
