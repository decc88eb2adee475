// Short strings, passed by value so that nobody has to free them.
#ifndef SUPPORT_TEXT_H
#define SUPPORT_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct {
  char s[512]; // anything longer is cut short
} Text;

PRINTF_LIKE(1) Text textf(const char *format, ...);
Text with_commas(uint64_t number);
Text duration_text(double microseconds);
Text ratio_text(double ratio);

bool same(const char *a, const char *b);
bool starts_with(const char *text, const char *prefix);
bool ends_with(const char *text, const char *suffix);

// Like strstr, but the last place. `part` is not empty.
char *last_in(const char *text, const char *part);

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
const char *past_byte_order_mark(const char *text);

// How many terminal columns UTF-8 text takes.
int text_width(const char *text);

// Cuts the next line (LF or CRLF) out of *cursor, in place. NULL after the last.
char *next_line(char **cursor);

// Cuts white space off both ends, in place.
char *trim(char *text);

// False unless the whole text is one finite number.
bool parse_number(const char *text, double *number);

#endif
