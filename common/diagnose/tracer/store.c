// The tally's file, and the cubins beside it.
#include "diagnose/tracer/tracer.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_CUBIN_BYTES = 32 << 20 }; // in all

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Tally *mapped;
static Tally unsaved;

static int new_file(const char *kind) {
  const char *const folder = getenv(TALLY_FOLDER);
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/%s-%010ld-XXXXXX", folder != NULL ? folder : "", kind,
           (long)getpid());
  return folder != NULL ? mkstemp(path) : -1;
}

static Tally *map_new_file(void) {
  const int file = new_file("tally");
  if (file < 0) {
    return NULL;
  }
  // The room is taken now, since a full disk would kill the program later.
  void *const memory = posix_fallocate(file, 0, sizeof(Tally)) == 0
                           ? mmap(NULL, sizeof(Tally), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                           : MAP_FAILED;
  close(file);
  return memory != MAP_FAILED ? memory : NULL;
}

// A forked child gets a tally of its own, if it ever calls CUDA.
static void leave_parents_tally(void) {
  lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
  mapped = NULL;
  forget_timing();
}

bool open_tally(void) {
  mapped = map_new_file();
  return mapped != NULL && pthread_atfork(NULL, NULL, leave_parents_tally) == 0;
}

Tally *lock_tally(void) {
  pthread_mutex_lock(&lock);
  mapped = mapped != NULL ? mapped : map_new_file();
  mapped = mapped != NULL ? mapped : &unsaved;
  return mapped;
}

void unlock_tally(void) {
  pthread_mutex_unlock(&lock);
}

// FNV-1a, made odd so that it is never 0.
static uint64_t hash_of(const char *text) {
  uint64_t hash = 14695981039346656037U;
  for (; *text != '\0'; text++) {
    hash = (hash ^ (unsigned char)*text) * 1099511628211U;
  }
  return hash | 1U;
}

Kernel *kernel_named(Tally *tally, const char *symbol) {
  const uint64_t hash = hash_of(symbol);
  for (size_t step = 0; step < MAX_KERNELS; step++) {
    Kernel *const kernel = &tally->kernels[(hash / 2 + step) % MAX_KERNELS];
    if (kernel->hash == 0) {
      snprintf(kernel->symbol, sizeof kernel->symbol, "%s", symbol);
      kernel->hash = hash;
    }
    if (kernel->hash == hash) {
      return kernel;
    }
  }
  tally->overflowed = true;
  return NULL;
}

void note_trouble(const char *trouble) {
  snprintf(lock_tally()->trouble, NAME_BYTES, "%s", trouble);
  unlock_tally();
}

// A cubin that is not saved, or only in part, is reported as code that was not looked into.
void save_cubin(const void *bytes, size_t size) {
  static atomic_size_t total;
  const int file =
      atomic_fetch_add(&total, size) + size <= MOST_CUBIN_BYTES ? new_file("cubin") : -1;
  if (file >= 0) {
    (void)!write(file, bytes, size);
    close(file);
  }
}
