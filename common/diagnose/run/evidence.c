// Puts together what the tracer, the cubins and the sanitizer tell of one run.
#define _GNU_SOURCE // NOLINT: for memmem
#include "diagnose/code/code.h"
#include "diagnose/home.h"
#include "diagnose/run/run.h"
#include "diagnose/run/tally_json.h"
#include "support/fail.h"
#include "support/files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static json_t *read_tallies(void) {
  json_t *const processes = allocated(json_array());
  Tally *const tally = allocated(malloc(sizeof *tally));
  glob_t files = find_files(in_scratch("tally-*").s);
  for (size_t i = 0; i < files.gl_pathc; i++) {
    FILE *const file = fopen(files.gl_pathv[i], "rb");
    if (file == NULL || fread(tally, sizeof *tally, 1, file) != 1 || fclose(file) != 0) {
      die("The tracer could not write %s. Make room in /tmp.", files.gl_pathv[i]);
    }
    append(processes, tally_as_json(tally));
  }
  globfree(&files);
  free(tally);
  return processes;
}

// The kernels that ran, and those that were refused.
static json_t *launched_in(const json_t *processes) {
  json_t *const launched = allocated(json_array());
  FOR_EACH_IN(process, processes) {
    FOR_EACH_IN(kernel, json_object_get(process, "kernels")) {
      append(launched, json_incref(kernel));
    }
    FOR_EACH_IN(failure, json_object_get(process, "failures")) {
      append(launched, json_incref(failure));
    }
  }
  return launched;
}

// nvdisasm is slow, so it gets only the cubins that hold a kernel whose code is still unknown.
static bool is_wanted(const char *path, const json_t *launched, const json_t *functions) {
  struct stat about;
  if (stat(path, &about) != 0 || about.st_size > (off_t)MAX_FILE_MIB * 1024 * 1024) {
    return false;
  }
  size_t size = 0;
  char *const cubin = read_bytes(path, &size);
  bool wanted = false;
  FOR_EACH_IN(kernel, launched) {
    const char *const symbol = text_at(kernel, "symbol");
    wanted = wanted || (!same(symbol, "") && json_object_get(functions, symbol) == NULL &&
                        memmem(cubin, size, symbol, strlen(symbol) + 1) != NULL);
  }
  free(cubin);
  return wanted;
}

static void add_code(json_t *evidence) {
  json_t *const launched = launched_in(json_object_get(evidence, "processes"));
  json_t *const functions = allocated(json_object());
  glob_t files = find_files(in_scratch("cubin-*").s);
  for (size_t i = 0; i < files.gl_pathc; i++) {
    if (is_wanted(files.gl_pathv[i], launched, functions) &&
        !read_cubin(functions, files.gl_pathv[i])) {
      set_member(evidence, "nvdisasm_failed", json_true());
    }
  }
  bool may_race = flag_at(evidence, "nvdisasm_failed");
  FOR_EACH_IN(kernel, launched) {
    json_t *const code = json_object_get(functions, text_at(kernel, "symbol"));
    if (code != NULL) {
      set_member(kernel, "code", json_incref(code));
    }
    may_race = may_race || flag_at(code, "uses_shared") || flag_at(code, "debug");
  }
  set_member(evidence, "may_race", json_boolean(may_race));
  globfree(&files);
  json_decref(functions);
  json_decref(launched);
}

json_t *watch_program(char *const *words, bool sanitize) {
  const off_t input_offset = isatty(STDIN_FILENO) ? -1 : lseek(STDIN_FILENO, 0, SEEK_CUR);
  const Ending ending = run_traced(words);
  json_t *const evidence = allocated(json_pack("{si si so}", "exit_status", ending.status, "signal",
                                               ending.signal, "processes", read_tallies()));
  add_code(evidence);
  if (json_array_size(json_object_get(evidence, "processes")) == 0) {
    set_member(evidence, "has_no_card", json_boolean(ask_driver() == 0));
  } else if (sanitize) {
    set_member(evidence, "sanitizer", json_array());
    sanitize_program(evidence, "memcheck", words, input_offset);
    if (flag_at(evidence, "may_race") && json_object_get(evidence, "sanitizer_trouble") == NULL) {
      sanitize_program(evidence, "racecheck", words, input_offset);
    }
  }
  return evidence;
}
