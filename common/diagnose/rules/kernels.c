// What a kernel's launches and its code show together. Kernels whose code is unknown are not
// judged.
#include "diagnose/rules/fixes.h"
#include "diagnose/rules/rules.h"
#include "inspect/occupancy.h"

enum {
  LEAST_NS = 500000,        // that a kernel takes in all, to matter
  LEAST_SHARE_PERCENT = 20, // of the time in kernels
  LEAST_LAUNCH_NS = 100000, // for one launch, before more threads could help
  LEAST_SPILL_BYTES = 64,
  MOST_REGISTERS = 255,
  MANY_BLOCKS = 4,
  MANY_THREADS = 1024,
};

// One kernel, launched in one shape.
typedef struct {
  const Run *run;
  const json_t *code;
  Text name;
  json_int_t blocks;
  json_int_t threads;
  json_int_t launches;
  json_int_t overlapped;
  json_int_t ns;
} Launches;

// A kernel that waits is slow on purpose.
static bool matters(const Run *run, const json_t *code, json_int_t ns) {
  return ns >= LEAST_NS && 100 * ns >= LEAST_SHARE_PERCENT * run->kernel_ns &&
         !flag_at(code, "waits");
}

static Text time_text(const Run *run, json_int_t ns) {
  return textf("It took %s, %lld%% of the time in kernels.", ns_text(ns).s,
               100 * ns / run->kernel_ns);
}

static Text shape_text(const Launches *these) {
  return textf("%s of %s", count_of(these->blocks, "block").s,
               count_of(these->threads, "thread").s);
}

static void block_index_unread(const Launches *these) {
  const json_t *const code = these->code;
  const bool blocks_may_differ = flag_at(code, "reads_block_index") ||
                                 flag_at(code, "uses_atomics") || flag_at(code, "opaque") ||
                                 flag_at(code, "waits");
  if (these->blocks >= MANY_BLOCKS && flag_at(code, "stores") && !blocks_may_differ) {
    add_finding(
        these->run->report,
        (Finding){
            FAULT, "block-index-unread", code,
            "Index with blockIdx.x * blockDim.x + threadIdx.x, and check that against the count.",
            .ns = these->ns},
        "%s was launched with %s, but never reads blockIdx. Every block does the same work, in the "
        "same place.",
        these->name.s, shape_text(these).s);
  }
}

// One without arguments may be a warm-up, unless there is nothing else to warm up for.
static void emptied(const Launches *these) {
  const bool was_meant_to_work =
      flag_at(these->code, "has_arguments") || json_array_size(these->run->kernels) == 1;
  if (flag_at(these->code, "emptied") && was_meant_to_work &&
      these->blocks >= MANY_THREADS / these->threads) {
    add_finding(these->run->report,
                (Finding){FAULT, "emptied-kernel", these->code, FIX_EMPTIED, .ns = these->ns},
                "%s was launched with %s, and did nothing in its %s. It stores no result, so the "
                "compiler emptied it.",
                these->name.s, shape_text(these).s, ns_text(these->ns / these->launches).s);
  }
}

// Threads that share memory may be few by design, in one stage of a longer job.
static Severity severity_of_few_threads(const Launches *these) {
  const bool is_whole_job = 10 * these->ns >= 9 * these->run->kernel_ns;
  return flag_at(these->code, "uses_shared") && !is_whole_job ? NOTE : SLOW_DOWN;
}

// A parent of other launches, or a kernel that prints, is opaque, and slow for other reasons.
static void badly_shaped(const Launches *these) {
  const json_int_t sms = number_at(these->run->process, "sms");
  const json_int_t warps = (these->threads + WARP_THREADS - 1) / WARP_THREADS;
  const json_int_t lanes_percent = 100 * these->threads / (warps * WARP_THREADS);
  const bool is_small = 3 * these->blocks <= sms || these->blocks <= 2 * sms / warps;
  if (!matters(these->run, these->code, these->ns) || these->ns < (json_int_t)2 * LEAST_NS ||
      flag_at(these->code, "opaque")) {
    return;
  }
  if (is_small && these->ns >= LEAST_LAUNCH_NS * these->launches &&
      4 * these->overlapped < these->launches) {
    add_finding(
        these->run->report,
        (Finding){severity_of_few_threads(these), "too-few-threads", these->code,
                  "Give each element a thread of its own, so that every SM gets several blocks.",
                  .ns = these->ns},
        "%s was launched with only %s, on a card of %lld SMs that each want hundreds. %s",
        these->name.s, shape_text(these).s, sms, time_text(these->run, these->ns).s);
  } else if (!is_small && lanes_percent <= 60) {
    add_finding(these->run->report,
                (Finding){SLOW_DOWN, "wasteful-block", these->code,
                          "Use a multiple of 32 threads a block, such as 256.", .ns = these->ns},
                "%s was launched with %s. The card runs whole warps of 32, so %lld%% of their "
                "lanes idle. %s",
                these->name.s, shape_text(these).s, 100 - lanes_percent,
                time_text(these->run, these->ns).s);
  }
}

static void badly_compiled(const Run *run, const json_t *code, json_int_t ns) {
  const Text name = name_of(code);
  json_t *const report = run->report;
  if (!matters(run, code, ns)) {
    return;
  }
  if (flag_at(code, "debug")) {
    add_finding(report, (Finding){SLOW_DOWN, "debug-build", code, FIX_DEBUG, .ns = ns},
                "%s was built with -G, which turns off optimisation. %s", name.s,
                time_text(run, ns).s);
    return;
  }
  // With all the registers there are, no cap is to blame, and spills may be a fair price.
  if (flag_at(code, "spills_in_loop") && number_at(code, "spill_bytes") >= LEAST_SPILL_BYTES &&
      number_at(code, "registers") < MOST_REGISTERS) {
    add_finding(
        report, (Finding){SLOW_DOWN, "spills", code, FIX_SPILLS, .ns = ns},
        "%s has %lld registers a thread, and spills %s to local memory, some inside a loop. %s",
        name.s, number_at(code, "registers"), count_of(number_at(code, "spill_bytes"), "byte").s,
        time_text(run, ns).s);
  }
  if (flag_at(code, "division_bound")) {
    add_finding(report,
                (Finding){SLOW_DOWN, "loop-division", code, FIX_DIVISION, ns,
                          number_at(code, "division_line")},
                "%s has a 64-bit / or %% in a loop of pure arithmetic, and the card has no "
                "instruction for that. %s",
                name.s, time_text(run, ns).s);
  }
}

static void judge_kernel(const Run *run, const json_t *kernel, const json_t *code) {
  FOR_EACH_IN(shape, json_object_get(kernel, "shapes")) {
    const Launches these = {run,
                            code,
                            name_of(kernel),
                            number_at(shape, "blocks"),
                            number_at(shape, "threads"),
                            number_at(shape, "launches"),
                            number_at(shape, "overlapped"),
                            number_at(shape, "ns")};
    if (these.threads > 0) {
      block_index_unread(&these);
      emptied(&these);
      badly_shaped(&these);
    }
  }
  badly_compiled(run, code, number_at(kernel, "ns"));
  if (!flag_at(kernel, "suspect")) {
    note_function(run->report, code, number_at(kernel, "ns") >= LEAST_NS);
  }
}

void judge_kernels(const Run *run) {
  FOR_EACH_IN(kernel, run->kernels) {
    const json_t *const code = json_object_get(kernel, "code");
    if (code != NULL) {
      judge_kernel(run, kernel, code);
    }
  }
}
