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

static Text mean_size(const json_t *habit) {
  return bytes_text(number_at(habit, "bytes") / number_at(habit, "count"));
}

// Something that is done to a buffer again and again.
typedef struct {
  const char *id;
  const char *habit; // its member in the process
  int least_count;
  const char *what;
  const char *fix;
} BufferLoop;

static const BufferLoop round_trips = {
    "round-trips", "round_trips", LOOP_COUNT, "came to the host and went back to the card",
    "Keep the data on the card: do the host's step in a kernel too, and copy back once."};
static const BufferLoop allocations = {"allocation-in-loop", "reallocations", 2 * LOOP_COUNT,
                                       "was freed and allocated again",
                                       "Allocate once, before the loop, or use cudaMallocAsync."};

static void buffer_loop(const Run *run, const BufferLoop *loop) {
  const json_t *const habit = json_object_get(run->process, loop->habit);
  const json_int_t count = number_at(habit, "count");
  // A copy back and a free both wait for the kernels before them, which is not time wasted.
  const json_int_t ns = number_at(habit, "ns") - run->kernel_ns;
  if (count >= loop->least_count && matters(run, ns)) {
    add_finding(
        run->report, (Finding){SLOW_DOWN, loop->id, .fix = loop->fix, .ns = ns},
        "A buffer of %s %s %s, between launches. That took at least %s, against %s in kernels.",
        mean_size(habit).s, loop->what, count_of(count, "time").s, ns_text(ns).s,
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
  buffer_loop(run, &round_trips);
  buffer_loop(run, &allocations);
  pageable_async(run);
  short_launches(run);
}
