#include "classroom/grader/names.h"

#include "classroom/grader/archive.h"
#include "guide/fingerprint.h"
#include "support/fail.h"
#include "support/files.h"
#include "json/clean.h"

#include <inttypes.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_KEY = 120 };
enum { WHOLE, NAME, LATE, ID, GROUPS };

static const char moodle[] = "^(.+)_()([0-9]+)_assignsubmission_[a-z]+_?";
static const char canvas[] = "^([^_]*)_(LATE_|late_)?([1-9][0-9]+)_[0-9]+_";

static Text clean_part(const char *text, size_t from, size_t to) {
  Buffer clean;
  buffer_open(&clean);
  write_clean(clean.file, text + from, to - from, "");
  buffer_close(&clean);
  const Text part = textf("%s", clean.bytes);
  free(clean.bytes);
  return part;
}

static bool read_download_name(const char *pattern, const char *entry, Owner *owner) {
  regex_t compiled;
  regmatch_t at[GROUPS];
  if (regcomp(&compiled, pattern, REG_EXTENDED) != 0) {
    die("Cannot compile the pattern %s.", pattern);
  }
  const bool matches = regexec(&compiled, entry, GROUPS, at, 0) == 0;
  regfree(&compiled);
  if (matches) {
    owner->id = clean_part(entry, (size_t)at[ID].rm_so, (size_t)at[ID].rm_eo);
    // Canvas leaves nothing of a name that has no Latin letter.
    owner->name = at[NAME].rm_eo > 0 ? clean_part(entry, 0, (size_t)at[NAME].rm_eo) : owner->id;
    owner->late = at[LATE].rm_eo > at[LATE].rm_so;
    owner->prefix = (size_t)at[WHOLE].rm_eo;
  }
  return matches;
}

static Text key_of(const Owner *owner) {
  const Text key = textf("%s%s%s", owner->name.s, same(owner->id.s, "") ? "" : "_", owner->id.s);
  if (strlen(key.s) <= LONGEST_KEY) {
    return key;
  }
  return textf("%s-%016" PRIx64, clean_part(key.s, 0, LONGEST_KEY).s,
               hash_bytes(0, key.s, strlen(key.s)));
}

Owner owner_of(const char *entry, bool is_folder) {
  Owner owner = {0};
  if (entry[0] == '.' || same(entry, "__MACOSX")) {
    return owner;
  }
  if (!read_download_name(moodle, entry, &owner) &&
      (is_folder || !read_download_name(canvas, entry, &owner)) &&
      (is_folder || archive_suffix(entry) > 0)) {
    owner.prefix = strlen(entry) - (is_folder ? 0 : archive_suffix(entry));
    owner.name = clean_part(entry, 0, owner.prefix);
  }
  owner.key = key_of(&owner);
  return owner;
}
