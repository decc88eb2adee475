// The host's habits that waste time. The span runs from the first launch or copy to the last wait.
#include "diagnose/rules/rules.h"

enum {
  LEAST_NS = 2000000,
  LEAST_SHARE_PERCENT = 20, // of the span
  LOOP_COUNT = 10,
  MANY_LAUNCHES = 2000,
  DEAREST_LAUNCH_NS = 10000, // a call that takes longer was waiting for room in the queue
};

static bool matters(const Run *run, json_int_t ns) {
  return ns >= LEAST_NS && 100 * ns >= LEAST_SHARE_PERCENT * number_at(run->process, "span_ns");
}

// A copy back and a free both wait for the kernels before them, which is not time wasted.
static json_int_t beyond_kernels(const Run *run, const json_t *habit) {
  return number_at(habit, "ns") - run->kernel_ns;
}

static Text mean_size(const json_t *habit) {
  return bytes_text(number_at(habit, "bytes") / number_at(habit, "count"));
}

static void round_trips(const Run *run) {
  const json_t *const trips = json_object_get(run->process, "round_trips");
  const json_int_t ns = beyond_kernels(run, trips);
  if (number_at(trips, "count") >= LOOP_COUNT && matters(run, ns)) {
    add_finding(run->report,
                (Finding){SLOW_DOWN, "round-trips",
                          .fix = "Keep the data on the card: do the host's step in a kernel too, "
                                 "and copy back once.",
                          .ns = ns},
                "A buffer of %s came to the host and went back to the card %s, between launches. "
                "That took at least %s, against %s in kernels.",
                mean_size(trips).s, count_of(number_at(trips, "count"), "time").s, ns_text(ns).s,
                ns_text(run->kernel_ns).s);
  }
}

static void allocation_in_loop(const Run *run) {
  const json_t *const again = json_object_get(run->process, "reallocations");
  const json_int_t ns = beyond_kernels(run, again);
  if (number_at(again, "count") >= (json_int_t)2 * LOOP_COUNT && matters(run, ns)) {
    add_finding(run->report,
                (Finding){SLOW_DOWN, "allocation-in-loop",
                          .fix = "Allocate once, before the loop, or use cudaMallocAsync.",
                          .ns = ns},
                "A buffer of %s was freed and allocated again %s, between launches. That took at "
                "least %s, against %s in kernels.",
                mean_size(again).s, count_of(number_at(again, "count"), "time").s, ns_text(ns).s,
                ns_text(run->kernel_ns).s);
  }
}

// It is held against the kernels that it could have overlapped. In one stream it could not.
static void pageable_async(const Run *run) {
  const json_t *const copies = json_object_get(run->process, "pageable_copies");
  const json_int_t count = number_at(copies, "count");
  const json_int_t ns = number_at(copies, "ns");
  const json_int_t changes = number_at(run->process, "pageable_stream_changes");
  const bool hopes_for_overlap =
      count >= 3 && (changes >= 4 || (changes >= 2 && 4 * changes >= count));
  if ((hopes_for_overlap || count >= LOOP_COUNT) && ns >= LEAST_NS &&
      100 * ns >= LEAST_SHARE_PERCENT * run->kernel_ns) {
    add_finding(run->report,
                (Finding){hopes_for_overlap ? SLOW_DOWN : NOTE, "pageable-async",
                          .fix = "Allocate the host's buffers with cudaMallocHost.", .ns = ns},
                "%s calls of cudaMemcpyAsync, of about %s each, used pageable host memory. They "
                "held the host for %s, in place of returning at once.",
                commas(count).s, mean_size(copies).s, ns_text(ns).s);
  }
}

static void short_launches(const Run *run) {
  json_int_t count = 0;
  json_int_t busy_ns = 0;
  const json_t *commonest = NULL;
  FOR_EACH_IN(kernel, run->kernels) {
    count += number_at(kernel, "short_launches");
    busy_ns += number_at(kernel, "short_ns");
    commonest = number_at(kernel, "short_launches") > number_at(commonest, "short_launches")
                    ? kernel
                    : commonest;
  }
  if (count < MANY_LAUNCHES || number_at(run->process, "launches") == 0) {
    return;
  }
  const json_int_t mean_ns =
      number_at(run->process, "launch_ns") / number_at(run->process, "launches");
  const json_int_t ns = count * (mean_ns < DEAREST_LAUNCH_NS ? mean_ns : DEAREST_LAUNCH_NS);
  if (matters(run, ns) && ns > run->kernel_ns) {
    add_finding(
        run->report,
        (Finding){SLOW_DOWN, "short-launches", code_or_symbol(commonest),
                  "Give each launch more work, or record the launches once in a CUDA graph.",
                  .ns = ns},
        "%s launches, most often of %s, ran for only %s each. The host took %s to launch them, "
        "while watched.",
        commas(count).s, name_of(commonest).s, ns_text(busy_ns / count).s, ns_text(ns).s);
  }
}

void judge_habits(const Run *run) {
  round_trips(run);
  allocation_in_loop(run);
  pageable_async(run);
  short_launches(run);
}
