// What compute-sanitizer's reports mean. Where a bad address lies tells how it came about.
#include "diagnose/rules/fixes.h"
#include "diagnose/rules/rules.h"

#include <string.h>

enum { NEAR_NULL = 1 << 20 };

// More than a wrapped 32-bit index reaches, in elements of up to 16 bytes.
static const json_int_t far_bytes = 1LL << 36U;

static const json_t *suspect_with(const json_t *evidence, bool (*test)(const json_t *kernel)) {
  FOR_EACH_IN(process, json_object_get(evidence, "processes")) {
    FOR_EACH_IN(kernel, json_object_get(process, "kernels")) {
      if (flag_at(kernel, "suspect") && test(kernel)) {
        return kernel;
      }
    }
  }
  return NULL;
}

static bool calls_malloc(const json_t *kernel) {
  return flag_at(json_object_get(kernel, "code"), "calls_malloc");
}

static bool has_host_argument(const json_t *kernel) {
  return number_at(kernel, "host_argument") > 0;
}

typedef struct {
  const char *id;
  Text where;
  const char *fix;
} Meaning;

static Meaning meaning_of_address(const json_t *evidence, const json_t *access) {
  const json_int_t address = number_at(access, "address");
  const json_int_t distance = number_at(access, "distance");
  const json_int_t size = number_at(access, "allocation_bytes");
  const json_t *const allocator = suspect_with(evidence, calls_malloc);
  const Text nearby =
      size == 0 || distance == 0
          ? textf("It is out of bounds.")
          : textf("It lies %s %s an allocation of %s.", bytes_text(distance).s,
                  flag_at(access, "is_before") ? "before" : "after", bytes_text(size).s);
  if (address < NEAR_NULL && allocator != NULL) {
    return (Meaning){
        "heap-exhausted",
        textf("The address is %#llx: malloc returns NULL once the heap's %s are used up.", address,
              bytes_text(number_at(allocator, "heap_bytes")).s),
        FIX_MALLOC};
  }
  if (address < NEAR_NULL) {
    return (Meaning){"null-pointer",
                     textf("The address is %#llx, so the pointer was NULL.", address),
                     "Allocate it first, and check what cudaMalloc returns."};
  }
  if (distance > far_bytes ||
      (distance > size && suspect_with(evidence, has_host_argument) != NULL)) {
    return (Meaning){
        "host-pointer",
        textf("The address, %#llx, is far from all of the card's memory, as a host's pointer is.",
              address),
        FIX_HOST_POINTER};
  }
  if (distance > NEAR_NULL && flag_at(access, "is_before") && size > INT32_MAX) {
    return (Meaning){"wrapped-index",
                     textf("%s An int that passes 2,147,483,647 turns negative.", nearby.s),
                     FIX_WRAPPED};
  }
  return (Meaning){
      "out-of-bounds", nearby,
      "Check each index against its own bound, and that sizes in bytes include sizeof."};
}

static Meaning meaning_of(const json_t *evidence, const json_t *access) {
  const char *const what = text_at(access, "what");
  if (flag_at(access, "is_misaligned") || strstr(what, "isaligned") != NULL) {
    return (Meaning){"misaligned", textf("The address is no multiple of that size."),
                     FIX_MISALIGNED};
  }
  if (starts_with(what, "Invalid __global__")) {
    return meaning_of_address(evidence, access);
  }
  if (starts_with(what, "Invalid ")) {
    return (Meaning){
        "out-of-bounds", textf("It is out of bounds."),
        "Check the index against the array's size, and the bytes of shared memory in the launch."};
  }
  if (starts_with(what, "Stack overflow")) {
    return (Meaning){"stack-overflow",
                     textf("A thread's stack has 1,024 bytes, unless the program asks for more."),
                     FIX_STACK};
  }
  return (Meaning){"kernel-fault", textf("It stopped the kernel."),
                   "Run compute-sanitizer by hand for its whole report."};
}

void judge_sanitizer(json_t *report, const json_t *evidence) {
  FOR_EACH_IN(access, json_object_get(evidence, "sanitizer")) {
    const json_t *const place = json_object_get(access, "place");
    const json_t *const kernel = json_object_get(access, "kernel_place");
    const json_t *const other = json_object_get(access, "other_place");
    const Text name = kernel != NULL
                          ? textf("%s, called from %s", name_of(place).s, name_of(kernel).s)
                          : name_of(place);
    if (same(text_at(access, "what"), "Race")) {
      add_finding(report,
                  (Finding){FAULT, "shared-race", place,
                            .fix = "Put __syncthreads(), or within a warp __syncwarp(), between "
                                   "the write and the other access."},
                  "In %s, two threads touch the same shared memory with no barrier between, and "
                  "one of them writes.%s",
                  name.s,
                  number_at(other, "line") > 0
                      ? textf(" The other access is at %s:%lld.", text_at(other, "file"),
                              number_at(other, "line"))
                            .s
                      : "");
    } else {
      const Meaning meaning = meaning_of(evidence, access);
      add_finding(report, (Finding){FAULT, meaning.id, place, .fix = meaning.fix},
                  "In %s: \"%s\", reported %s, first by %s. %s", name.s, text_at(access, "what"),
                  count_of(number_at(access, "count"), "time").s,
                  same(text_at(access, "thread"), "") ? "some thread" : text_at(access, "thread"),
                  meaning.where.s);
    }
  }
}
