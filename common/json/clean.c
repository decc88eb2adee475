#include "json/clean.h"

#include "support/fail.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum { LAST_CHARACTER = 0x10FFFF };

void write_clean(FILE *out, const char *bytes, size_t size, const char *kept) {
  const locale_t utf8 = allocated(newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL));
  const locale_t before = uselocale(utf8);
  for (size_t at = 0; at < size;) {
    wchar_t character = 0;
    const size_t length = mbrtowc(&character, bytes + at, size - at, &(mbstate_t){0});
    if (length > 0 && length <= size - at && character <= LAST_CHARACTER &&
        (!iswcntrl((wint_t)character) || strchr(kept, bytes[at]) != NULL)) {
      at += fwrite(bytes + at, 1, length, out);
    } else {
      fprintf(out, "%%%02X", (unsigned char)bytes[at++]);
    }
  }
  uselocale(before);
  freelocale(utf8);
}
