// Why a launch was refused. CUDA 13 gives one error, "invalid argument", for most of these.
#include "diagnose/rules/fixes.h"
#include "diagnose/rules/rules.h"
#include "inspect/occupancy.h"

enum {
  NO_KERNEL_IMAGE = 209,
  UNSUPPORTED_PTX = 222,
  DEEPEST_BLOCK = 64,
  TALLEST_GRID = 65535,
  WIDEST_GRID = INT32_MAX
};

typedef struct {
  const char *id; // NULL if this is not the reason
  Text seen;      // follows the kernel's name
  Text fix;
} Reason;

typedef struct {
  json_int_t x, y, z;
} Size;

static Size size_at(const json_t *failure, const char *key) {
  const json_t *const size = json_object_get(failure, key);
  return (Size){json_integer_value(json_array_get(size, 0)),
                json_integer_value(json_array_get(size, 1)),
                json_integer_value(json_array_get(size, 2))};
}

// As a double, since three sizes of 32 bits can overflow any integer.
static double product(Size size) {
  return (double)size.x * (double)size.y * (double)size.z;
}

static Text size_text(Size size) {
  if (size.z != 1) {
    return textf("%s × %s × %s", commas(size.x).s, commas(size.y).s, commas(size.z).s);
  }
  return size.y != 1 ? textf("%s × %s", commas(size.x).s, commas(size.y).s) : commas(size.x);
}

static Reason wrong_architecture(const Run *run, const json_t *failure) {
  const json_int_t status = number_at(failure, "status");
  const json_int_t capability = number_at(run->process, "capability");
  const char *const built_for = text_at(failure, "built_for");
  if (status != NO_KERNEL_IMAGE && status != UNSUPPORTED_PTX) {
    return (Reason){0};
  }
  return (Reason){"no-code-for-card",
                  textf("has no code for this card, which is sm_%lld%s%s%s", capability,
                        same(built_for, "") ? "" : ": it is built for ", built_for,
                        status == UNSUPPORTED_PTX ? ", and its PTX is too new for the driver" : ""),
                  textf("Build it with -arch=sm_%lld.", capability)};
}

static Reason block_size(const json_t *failure) {
  const Size block = size_at(failure, "block");
  const double threads = product(block);
  if (threads >= 1 && threads <= MOST_BLOCK_THREADS && block.z <= DEEPEST_BLOCK) {
    return (Reason){0};
  }
  const bool is_alone = threads > MOST_BLOCK_THREADS && product(size_at(failure, "grid")) == 1;
  return (Reason){is_alone ? "one-large-block" : "block-too-large",
                  textf("was launched with %s threads %s, but a block has from 1 to 1,024%s",
                        size_text(block).s, is_alone ? "in one block" : "a block",
                        block.z > DEEPEST_BLOCK ? ", and at most 64 in z" : ""),
                  textf("Use blocks of about 256 threads, and as many blocks as the data needs.")};
}

static Reason grid_size(const json_t *failure) {
  const Size grid = size_at(failure, "grid");
  if (product(grid) == 0) {
    return (Reason){
        "bad-grid", textf("was launched with a grid of %s blocks", size_text(grid).s),
        textf("Round the count of blocks up, and launch nothing when there is no data.")};
  }
  if (grid.x <= WIDEST_GRID && grid.y <= TALLEST_GRID && grid.z <= TALLEST_GRID) {
    return (Reason){0};
  }
  return (Reason){"bad-grid",
                  textf("was launched with a grid of %s blocks, but the limits are 2,147,483,647 "
                        "in x, and 65,535 in y and z",
                        size_text(grid).s),
                  textf("Put the long dimension in x, or let each block loop over more data.")};
}

static Reason registers(const json_t *failure) {
  const Size block = size_at(failure, "block");
  const json_t *const code = json_object_get(failure, "code");
  const int used =
      (int)number_at(number_at(failure, "registers") > 0 ? failure : code, "registers");
  const json_int_t allowed = number_at(failure, "largest_block") > 0
                                 ? number_at(failure, "largest_block")
                                 : largest_block(used, (int)number_at(code, "launch_bound"));
  if (product(block) <= (double)allowed) {
    return (Reason){0};
  }
  const Text limit = allowed < largest_block(used, 0) || allowed == number_at(code, "launch_bound")
                         ? textf("__launch_bounds__ allows")
                         : textf("%d registers allow", used);
  return (Reason){"too-many-registers",
                  textf("was launched with %s threads a block, but its %s %s", size_text(block).s,
                        limit.s, commas(allowed).s),
                  textf(FIX_REGISTERS)};
}

static Reason shared_memory(const json_t *failure) {
  const json_int_t asked = number_at(failure, "shared_bytes");
  const json_int_t limit = number_at(failure, "shared_limit");
  if (number_at(failure, "registers") == 0 || (uint64_t)asked <= (uint64_t)limit) {
    return (Reason){0};
  }
  return (Reason){"too-much-shared",
                  textf("was launched with %s of dynamic shared memory, but may have %s",
                        count_of(asked, "byte").s, commas(limit).s),
                  textf("Ask for less, or raise cudaFuncAttributeMaxDynamicSharedMemorySize as far "
                        "as the card allows.")};
}

static Reason any_other(const json_t *failure) {
  return (Reason){
      "refused-launch",
      textf("was launched with %s blocks of %s threads, and CUDA answered \"%s\"",
            size_text(size_at(failure, "grid")).s, size_text(size_at(failure, "block")).s,
            text_at(failure, "error")),
      textf(
          "Check every launch with cudaGetLastError, and look at its stream and its attributes.")};
}

static const char *fate_of_error(const Run *run, const json_t *failure) {
  if (flag_at(failure, "was_read")) {
    return "the program read the error";
  }
  if (flag_at(failure, "from_driver") || !same(text_at(run->process, "trouble"), "")) {
    return "whether the program read the error cannot be seen";
  }
  return "the program never read the error with cudaGetLastError";
}

static bool tried_another_way(const Run *run, const json_t *failure) {
  FOR_EACH_IN(kernel, run->kernels) {
    if (same(text_at(kernel, "symbol"), text_at(failure, "symbol"))) {
      return true;
    }
  }
  return flag_at(failure, "from_library");
}

// A size that no card takes is plain to whoever reads the error. The other reasons are not.
static bool was_handled(const Run *run, const json_t *failure, const char *id) {
  const bool was_read = flag_at(failure, "was_read");
  const bool is_plain = same(id, "block-too-large") || same(id, "bad-grid");
  return ended_well(run->evidence) &&
         ((was_read && is_plain) ||
          ((was_read || flag_at(failure, "from_driver")) && tried_another_way(run, failure)));
}

void judge_refusal(const Run *run, const json_t *failure) {
  static Reason (*const reasons[])(const json_t *) = {block_size, grid_size, registers,
                                                      shared_memory, any_other};
  Reason reason = wrong_architecture(run, failure);
  for (size_t i = 0; i < COUNT_OF(reasons) && reason.id == NULL; i++) {
    reason = reasons[i](failure);
  }
  const json_int_t count = number_at(failure, "count");
  add_finding(run->report,
              (Finding){was_handled(run, failure, reason.id) ? NOTE : FAULT, reason.id,
                        code_or_symbol(failure), .fix = reason.fix.s},
              "%s %s. %s refused, and %s.", name_of(failure).s, reason.seen.s,
              count == 1 ? "The launch was" : textf("%s launches were", commas(count).s).s,
              fate_of_error(run, failure));
}
