#include "diagnose/cases.h"

#include "diagnose/report.h"
#include "diagnose/rules/rules.h"
#include "helpers/checks.h"
#include "support/files.h"

#include <stdlib.h>
#include <string.h>

#define NOTHING "nothing found"

// clang-format off
#define LAB(name, once, sanitize, findings, says) \
  {name "-broken", "$BUILT/" name "/broken --once " once, sanitize, findings, says}, \
  {name "-fixed", "$BUILT/" name "/fixed --once " once, sanitize, NOTHING, ""}

const Trial lab_trials[] = {
  LAB("01-heap-exhaustion", "32", false, "heap-exhausted:1", "8 MiB"),
  LAB("02-error-checks", "'1025 threads'", false, "block-too-large:2", "1,025 threads"),
  LAB("03-register-limits", "1024", false, "too-many-registers:3", "registers allow"),
  LAB("04-dead-code-timing", "1048576", false, "emptied-kernel:4", ""),
  LAB("05-block-size-curves", "100000", false, "block-index-unread:5", ""),
  LAB("06-modulo-cost", "64-bit-divisor/1000003", false, "loop-division:6", ""),
  LAB("07-bank-conflicts", "16001", false, NOTHING, "Nsight Compute"),
  LAB("08-coalescing", "1001", false, NOTHING, "Nsight Compute"),
  LAB("09-spills-and-occupancy", "500009", false, "spills:9", ""),
  LAB("10-roofline", "8294400", false, NOTHING, ""),
  LAB("11-host-round-trips", "50", false, "round-trips:11", ""),
  LAB("12-race-or-rounding", "timed", false, "incomplete", "Why the program failed"),
  LAB("13-too-few-threads", "4000037", false, "too-few-threads:13", ""),
  LAB("14-warp-divergence", "2000003", false, NOTHING, ""),
  LAB("15-big-integers", "'one x'", false, "too-few-threads:13", "64 blocks of 64 threads"),
  LAB("16-timing-a-launch", "steady", false, "incomplete", ""),
  LAB("17-out-of-bounds", "33x17", true, "out-of-bounds:17", ""),
  LAB("18-index-overflow", "2147483648", false, "incomplete", ""),
  LAB("19-host-pointers", "100", true, "host-pointer:19", ""),
  LAB("20-missing-barriers", "37", true, "shared-race:20 shared-race:20", ""),
  LAB("21-streams-that-wait", "16777259", false, "pageable-async:21", ""),
  {0}};

#define REPORT(name, sanitize, findings, says) \
  {name, "$BUILT/diagnose/" name, sanitize, findings, says}, \
  {name "-mended", "$BUILT/diagnose/" name "-mended", sanitize, NOTHING, ""}

const Trial report_trials[] = {
  REPORT("other_card", false, "no-code-for-card:2", "fill has no code for this card"),
  REPORT("many_registers", false, "too-many-registers:3", "reduce was launched with 512 threads"),
  REPORT("one_block", false, "one-large-block:5", "never read the error"),
  REPORT("carved_scratch", false, "misaligned:8", "store_wide died"),
  REPORT("debug_flag", false, "debug-build:13", "relax was built with -G"),
  REPORT("few_blocks", false, "too-few-threads:13", "advance was launched with only"),
  REPORT("rounded_grid", true, "out-of-bounds:17", "rounded_grid.cu:9:"),
  REPORT("large_table", false, "wrapped-index:18", "gather died"),
  REPORT("host_vector", false, "host-pointer:19", "Argument 2 of multiply"),
  REPORT("copied_struct", false, "freed-host-pointer:19", "cudaFree failed"),
  REPORT("reused_shared", true, "shared-race:20", "reused_shared.cu:"),
  REPORT("event_pipeline", false, "pageable-async:21", "calls of cudaMemcpyAsync"),
  REPORT("deep_recursion", false, "stack-overflow:0", "1,024 bytes"),
  {0}};

#define HABIT(name, findings, says) {name, "$BUILT/diagnose/habits " name, false, findings, says}
#define AWKWARD(name, findings, says) {name, "$BUILT/diagnose/awkward " name, false, findings, says}
#define TORCH(name, code, findings, says) \
  {name, "python3 -c 'import torch; torch.set_default_device(0)\n" code "'", false, findings, says}

const Trial other_trials[] = {
  HABIT("allocate-each-time", "allocation-in-loop:11", "99 times"),
  HABIT("short-launches", "short-launches:11", "launches, most often of work"),
  HABIT("narrow-blocks", "wasteful-block:13", "75% of their lanes idle"),
  HABIT("too-much-shared", "too-much-shared:2", "65,536 bytes"),
  HABIT("tall-grid", "bad-grid:2", "70,000"),
  HABIT("no-blocks", "bad-grid:2", "a grid of 0 blocks"),
  HABIT("failed-allocation", "failed-call:2 null-pointer:2", "5 later calls only repeated it"),
  HABIT("time-too-soon", "timed-too-soon:16", "cudaEventElapsedTime"),
  HABIT("try-block-sizes", NOTHING, "the program read the error"),
  HABIT("try-allocations", NOTHING, "out of memory"),
  HABIT("work-queue", NOTHING, ""),
  HABIT("poll", NOTHING, ""),
  HABIT("graph", NOTHING, ""),
  HABIT("side-by-side", NOTHING, ""),
  AWKWARD("crash", "block-too-large:2", "killed by signal 9"),
  AWKWARD("fork", "block-too-large:2", "exit status 0"),
  AWKWARD("first-launch", "illegal-address:17", "mark died"),
  AWKWARD("first-failure", "failed-call:2", "cudaMalloc of 1 TiB failed"),
  AWKWARD("cupti", "incomplete", "exit status 0"),
  AWKWARD("late-cupti", "incomplete", "The rest of the run: it uses CUPTI itself"),
  {"no-cuda", "true", false, "incomplete", "made no CUDA call"},
  {"sanitized-host-pointer", "$BUILT/diagnose/host_vector", true, "host-pointer:19", "host_vector.cu:10:"},
  {"sanitized-wrap", "$BUILT/diagnose/large_table", true, "wrapped-index:18", "large_table.cu:9:"},
  {"sanitized-misaligned", "$BUILT/diagnose/carved_scratch", true, "misaligned:8", "carved_scratch.cu:5:"},
  {"sanitized-recursion", "$BUILT/diagnose/deep_recursion", true, "stack-overflow:0", ""},
  TORCH("torch-training",
        "net = torch.nn.Sequential(torch.nn.Linear(4096, 4096), torch.nn.ReLU(), torch.nn.Linear(4096, 10))\n"
        "for step in range(100): net(torch.randn(2048, 4096)).square().mean().backward()\n"
        "print(net[0].weight.grad.sum().item())", NOTHING, ""),
  TORCH("torch-round-trips",
        "x = torch.ones(1 << 22); host = x.cpu()\n"
        "for step in range(200): host.copy_(x * 2); x.copy_(host)", "round-trips:11", "200 times"),
  TORCH("torch-bad-index", "print(torch.ones(4)[torch.tensor([9])])", "kernel-fault:2", "assert"),
  {0}};
// clang-format on

void expect_findings(const json_t *report, const char *findings, const char *name) {
  Text seen = {""};
  FOR_EACH_IN(finding, json_object_get(report, "findings")) {
    seen = textf("%s%s%s:%lld", seen.s, same(seen.s, "") ? "" : " ", text_at(finding, "id"),
                 number_at(finding, "lab"));
  }
  const char *const summary = same(seen.s, "") ? text_at(report, "result") : seen.s;
  cr_expect_str_eq(summary, findings, "%s gave \"%s\", not \"%s\"", name, summary, findings);
}

void expect_diagnosis(const Trial *trial, const json_t *evidence) {
  json_t *const report = judge(evidence);
  expect_findings(report, trial->findings, trial->name);
  Buffer text;
  buffer_open(&text);
  print_report(text.file, report);
  buffer_close(&text);
  expect_has(text.bytes, trial->says);
  free(text.bytes);
  json_decref(report);
}
