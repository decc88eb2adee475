// pitfall diagnose: names the pitfalls in the user's own program.
#include "diagnose/code/code.h"
#include "diagnose/report.h"
#include "diagnose/rules/rules.h"
#include "diagnose/run/run.h"
#include "support/fail.h"
#include "support/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const char usage[] =
    "Usage: pitfall diagnose [OPTIONS] FILE.cu [NVCC FLAGS]   compile it, and read the code\n"
    "       pitfall diagnose [OPTIONS] BUILT-FILE             read a program, library or object\n"
    "       pitfall diagnose [OPTIONS] -- PROGRAM [ARGS]      run it once, and watch\n\n"
    "  --json          write the report as JSON\n"
    "  --output FILE   write it there; else a run's goes to stderr, and the others to stdout\n"
    "  --sanitize      run it again under compute-sanitizer\n\n"
    "Exit status: 0 nothing found, 1 a finding, 2 bad input, 3 no verdict (docs/diagnose.md).";

typedef struct {
  bool help;
  bool json;
  bool sanitize;
  bool run;
  const char *output;
  char **words; // the file and nvcc's flags, or the program and its arguments
} Options;

// Our options may also follow the file. The other words move up, in place.
static Options read_options(char **words) {
  Options options = {.words = words};
  char **kept = words;
  for (; *words != NULL; words++) {
    if (same(*words, "--") && kept == options.words) {
      options.run = true;
      options.words = words + 1;
      return options;
    }
    if (same(*words, "--help") || same(*words, "-h")) {
      options.help = true;
    } else if (same(*words, "--json")) {
      options.json = true;
    } else if (same(*words, "--sanitize")) {
      options.sanitize = true;
    } else if (same(*words, "--output") && words[1] != NULL) {
      options.output = *++words;
    } else if (kept == options.words && starts_with(*words, "-")) {
      die("%s is no option of pitfall diagnose, or lacks its value. nvcc's flags go after the "
          "file.\n\n%s",
          *words, usage);
    } else {
      *kept++ = *words;
    }
  }
  *kept = NULL;
  return options;
}

static json_t *look_into_file(const Options *options) {
  const char *const path = options->words[0];
  const char *const ending = strrchr(path, '.');
  struct stat about;
  if (options->sanitize) {
    die("--sanitize needs a run: pitfall diagnose --sanitize -- ./program");
  }
  if (stat(path, &about) != 0) {
    die("Cannot read %s: %s.", path, strerror(errno));
  }
  if (!S_ISREG(about.st_mode)) {
    die("%s is not a file. Name a .cu file, or a built program.", path);
  }
  if (ending != NULL && (strcasecmp(ending, ".cu") == 0 || strcasecmp(ending, ".cuh") == 0 ||
                         strcasecmp(ending, ".cpp") == 0)) {
    return look_into_source(options->words);
  }
  if (options->words[1] != NULL) {
    die("Only a .cu file takes more words. To run %s, put -- before it.", path);
  }
  return look_into_built(path);
}

// A slip such as --output kernel.cu must lose nothing, and must show before a long run.
static void check_output(const Options *options) {
  struct stat about;
  if (stat(options->output, &about) == 0 && (!S_ISREG(about.st_mode) || about.st_size > 0)) {
    size_t size = 0;
    char *const old = S_ISREG(about.st_mode) ? read_bytes(options->output, &size) : NULL;
    if (old == NULL ||
        (!starts_with(old, "pitfall diagnose") && strstr(old, "\"not_looked_at\"") == NULL)) {
      die("%s is there already, and is no report, so it is not overwritten.", options->output);
    }
    free(old);
  } else {
    write_file(options->output, "", 0);
  }
}

static void write_report(const Options *options, const json_t *report) {
  Buffer text;
  buffer_open(&text);
  if (!options->json) {
    print_report(text.file, report);
  } else if (json_dumpf(report, text.file, JSON_INDENT(2)) != 0 || fputc('\n', text.file) == EOF) {
    die("Out of memory.");
  }
  if (options->output != NULL) {
    buffer_save(&text, options->output);
    return;
  }
  buffer_close(&text);
  FILE *const out = options->run ? stderr : stdout;
  if (fputs(text.bytes, out) == EOF || fflush(out) != 0) {
    die("Cannot write the report: %s.", strerror(errno));
  }
  free(text.bytes);
}

int main(int argc, char **argv) {
  const Options options = read_options(argv + (argc > 1 ? 2 : 1)); // past "diagnose"
  if (options.help) {
    return puts(usage) == EOF ? EXIT_BAD_INPUT : EXIT_PASS;
  }
  if (options.words[0] == NULL) {
    die("%s", usage);
  }
  if (options.output != NULL) {
    check_output(&options);
  }
  json_t *const evidence =
      options.run ? watch_program(options.words, options.sanitize) : look_into_file(&options);
  json_t *const report = judge(evidence);
  set_text(report, "target", options.words[0]);
  write_report(&options, report);
  if (same(text_at(report, "result"), "found")) {
    return EXIT_FAIL;
  }
  return same(text_at(report, "result"), "incomplete") ? EXIT_NOT_RUN : EXIT_PASS;
}
