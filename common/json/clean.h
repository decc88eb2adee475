// Makes any bytes fit for JSON, a file's name or a terminal.
#ifndef JSON_CLEAN_H
#define JSON_CLEAN_H

#include <stdio.h>

// Writes UTF-8 as it is. Other bytes, and controls that are not in `kept`, become %XX.
void write_clean(FILE *out, const char *bytes, size_t size, const char *kept);

#endif
