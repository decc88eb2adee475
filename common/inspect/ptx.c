#include "inspect/ptx.h"

#include "support/fail.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  const char *name;
  int divisions_before;
} Label;

// A branch back to a label closes a loop, around the divisions seen since that label.
typedef struct {
  Label *labels;
  size_t label_count;
  int divisions;
  bool *in_loop;     // for each division
  int division_line; // of the last
} Loops;

static char *without_comment(char *line) {
  char *const comment = strstr(line, "//");
  if (comment != NULL) {
    *comment = '\0';
  }
  return trim(line);
}

static void read_heading(char *line, PtxFunction *function) {
  char *const entry = strstr(line, ".entry ");
  char *name = entry != NULL ? entry : strstr(line, ".func ");
  if (name == NULL) {
    return;
  }
  name += strcspn(name, " ");
  name += strspn(name, " ");
  if (*name == '(') { // the return value comes before the name
    name += strcspn(name, ")");
    name += strspn(name, ") ");
  }
  name[strcspn(name, "( ")] = '\0';
  *function = (PtxFunction){.symbol = name, .is_kernel = entry != NULL};
}

static int product_of_numbers(const char *list) {
  long product = 1;
  for (char *end = NULL; *list != '\0' && product <= 1024; list = end + strspn(end, ", ")) {
    const long number = strtol(list, &end, 10);
    if (end == list || number < 1 || number > 1024) {
      return 0;
    }
    product *= number;
  }
  return (int)product;
}

static void add_label(Loops *loops, char *line) {
  line[strlen(line) - 1] = '\0';
  loops->labels = allocated(realloc(loops->labels, (loops->label_count + 1) * sizeof(Label)));
  loops->labels[loops->label_count++] = (Label){line, loops->divisions};
}

static void add_division(Loops *loops) {
  loops->in_loop =
      allocated(realloc(loops->in_loop, ((size_t)loops->divisions + 1) * sizeof(bool)));
  loops->in_loop[loops->divisions++] = false;
}

static void follow_branch(Loops *loops, const char *target, PtxFunction *function) {
  for (size_t i = 0; i < loops->label_count; i++) {
    if (!same(textf("%s;", loops->labels[i].name).s, target)) {
      continue;
    }
    for (int d = loops->labels[i].divisions_before; d < loops->divisions; d++) {
      function->loop_divisions += !loops->in_loop[d];
      loops->in_loop[d] = true;
      function->division_line = loops->division_line;
    }
  }
}

bool is_one_of(const char *opcode, const char *stems) {
  return strstr(stems, textf(" %.*s ", (int)strcspn(opcode, ". ;"), opcode).s) != NULL;
}

static void read_instruction(char *line, Loops *loops, PtxFunction *function) {
  if (line[0] == '@') { // a condition
    line = trim(line + strcspn(line, " \t"));
  }
  const size_t length = strcspn(line, " \t;");
  const Text opcode = textf("%.*s", (int)length, line);
  function->instructions++;
  function->float_operations +=
      is_one_of(opcode.s, " fma mad add sub mul ") && ends_with(opcode.s, ".f32");
  function->shared_stores +=
      is_one_of(opcode.s, " st atom red ") && strstr(opcode.s, ".shared") != NULL;
  if (is_one_of(opcode.s, " div rem ") &&
      (ends_with(opcode.s, ".u64") || ends_with(opcode.s, ".s64"))) {
    add_division(loops);
    loops->division_line = function->last_line;
  } else if (is_one_of(opcode.s, " bra ")) {
    follow_branch(loops, trim(line + length), function);
  }
}

// As in ".loc 1 27 3". Code from another file, or from no one line, keeps the last.
static void read_location(const char *numbers, PtxFunction *function) {
  char *rest = NULL;
  const int file = (int)strtol(numbers, &rest, 10);
  const int line = (int)strtol(rest, NULL, 10);
  if (function->file == 0) {
    function->file = file;
    function->first_line = line;
  }
  function->last_line = file == function->file && line > 0 ? line : function->last_line;
}

static int depth_change(const char *line) {
  int change = 0;
  for (; *line != '\0'; line++) {
    change += (*line == '{') - (*line == '}');
  }
  return change;
}

static void read_body(char **cursor, PtxFunction *function) {
  Loops loops = {0};
  char *line = NULL;
  for (int depth = 1; depth > 0 && (line = next_line(cursor)) != NULL;) {
    line = without_comment(line);
    depth += depth_change(line);
    // A call may be spread over several lines, of which only the last has the semicolon.
    function->malloc_calls += starts_with(line, "malloc,") || strstr(line, " malloc,") != NULL;
    if (starts_with(line, ".loc") && !starts_with(line, ".local")) {
      read_location(line + strlen(".loc"), function);
    } else if (ends_with(line, ":")) {
      add_label(&loops, line);
    } else if (ends_with(line, ";") && line[0] != '.') {
      read_instruction(line, &loops, function);
    }
  }
  free(loops.labels);
  free(loops.in_loop);
}

bool next_ptx_function(char **cursor, PtxFunction *function) {
  *function = (PtxFunction){0};
  for (char *line = next_line(cursor); line != NULL; line = next_line(cursor)) {
    line = without_comment(line);
    if (starts_with(line, ".maxntid ")) {
      function->launch_bound = product_of_numbers(line + strlen(".maxntid "));
    } else if (starts_with(line, ".param ")) {
      function->has_parameters = true;
    } else if (line[0] == '.') {
      read_heading(line, function);
    } else if (same(line, ";")) { // only a declaration
      *function = (PtxFunction){0};
    } else if (same(line, "{") && function->symbol != NULL) {
      read_body(cursor, function);
      return true;
    }
  }
  return false;
}
