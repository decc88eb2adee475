// One way of being hard to watch for each argument. Each makes a mistake to be found.
#include "program.cuh"

#include <cupti.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static __global__ void mark(int *values) {
  values[blockIdx.x * blockDim.x + threadIdx.x] = 1;
}

static void launch(int threads) {
  mark<<<2, threads>>>((int *)on_device(1 << 16));
  check(cudaDeviceSynchronize());
}

static void count_call(void *count, CUpti_CallbackDomain /*unused*/, CUpti_CallbackId /*unused*/,
                       const void * /*unused*/) {
  ++*(int *)count;
}

// It succeeds only if its own subscription works.
static int subscribe_and_launch(void) {
  static int count;
  CUpti_SubscriberHandle subscriber = NULL;
  if (cuptiSubscribe(&subscriber, count_call, &count) != CUPTI_SUCCESS ||
      cuptiEnableDomain(1, subscriber, CUPTI_CB_DOMAIN_RUNTIME_API) != CUPTI_SUCCESS) {
    return 1;
  }
  launch(2048);
  return count == 0;
}

static int launch_in_a_child(void) {
  const pid_t child = fork();
  if (child == 0) {
    mark<<<2, 2048>>>(NULL);
    exit(0);
  }
  int status = 1;
  return child < 0 || waitpid(child, &status, 0) != child || status != 0;
}

int main(int argc, char **argv) {
  const char *const way = argc == 2 ? argv[1] : "";
  if (strcmp(way, "late-cupti") == 0) {
    launch(256);
  }
  if (strstr(way, "cupti") != NULL) {
    return subscribe_and_launch();
  }
  if (strcmp(way, "fork") == 0) {
    return launch_in_a_child();
  }
  if (strcmp(way, "first-launch") == 0) {
    mark<<<2, 256>>>(NULL);
    finish();
  }
  if (strcmp(way, "first-failure") == 0) {
    return on_device(1UL << 40U) == NULL;
  }
  launch(2048);
  return strcmp(way, "crash") == 0 ? raise(SIGKILL) : 0;
}
