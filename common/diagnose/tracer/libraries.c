// Finds CUPTI and the driver, and tells which of the process's files an address lies in.
#define _GNU_SOURCE // NOLINT: for dladdr1
#include "diagnose/tracer/tracer.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { OLDEST_CUDA = 12, NEWEST_CUDA = 13, LARGE_LIBRARY_BYTES = 24 << 20, FRAMES = 48 };

Nvidia nvidia;

static void *open_cupti(int major, int flags) {
  char name[32];
  snprintf(name, sizeof name, "libcupti.so.%d", major);
  return dlopen(name, RTLD_NOW | flags);
}

// ISO C has no cast from dlsym's pointer to a function's, so the bytes are copied.
static bool load(void *library, const char *name, void *function) {
  void *const address = library != NULL ? dlsym(library, name) : NULL;
  memcpy(function, (const void *)&address, sizeof address);
  return address != NULL;
}

// A process can bear only one CUPTI, so the program's own comes first.
bool load_from_cupti(const char *name, void *function) {
  void *library = NULL;
  for (int major = NEWEST_CUDA; major >= OLDEST_CUDA && library == NULL; major--) {
    library = open_cupti(major, RTLD_NOLOAD);
  }
  return load(library != NULL ? library : open_cupti(CUDA_VERSION / 1000, 0), name, function);
}

#define FROM_CUPTI(name) load_from_cupti(#name, (void *)&nvidia.name)
#define FROM_DRIVER(name) load(driver, #name, (void *)&nvidia.name)

bool load_nvidia(void) {
  void *const driver = dlopen("libcuda.so.1", RTLD_NOW);
  (void)FROM_DRIVER(cuFuncGetParamInfo);
  return FROM_CUPTI(cuptiSubscribe) && FROM_CUPTI(cuptiUnsubscribe) &&
         FROM_CUPTI(cuptiEnableDomain) && FROM_CUPTI(cuptiEnableCallback) &&
         FROM_CUPTI(cuptiGetResultString) && FROM_CUPTI(cuptiActivityRegisterCallbacks) &&
         FROM_CUPTI(cuptiActivityEnable) && FROM_CUPTI(cuptiActivityDisable) &&
         FROM_CUPTI(cuptiActivityFlushAll) && FROM_CUPTI(cuptiActivityGetNextRecord) &&
         FROM_DRIVER(cuGetErrorString) && FROM_DRIVER(cuCtxGetDevice) &&
         FROM_DRIVER(cuCtxGetLimit) && FROM_DRIVER(cuDeviceGetName) &&
         FROM_DRIVER(cuDeviceGetAttribute) && FROM_DRIVER(cuFuncGetAttribute) &&
         FROM_DRIVER(cuKernelGetFunction) && FROM_DRIVER(cuPointerGetAttribute);
}

// The program's own file has the name "".
static const struct link_map *file_around(const void *address) {
  Dl_info unused;
  struct link_map *file = NULL;
  return dladdr1(address, &unused, (void **)&file, RTLD_DL_LINKMAP) != 0 ? file : NULL;
}

bool is_called_by_library(void) {
  void *frames[FRAMES];
  const int count = backtrace(frames, FRAMES);
  for (int i = 0; i < count; i++) {
    const struct link_map *const file = file_around(frames[i]);
    const bool is_go_between = file == NULL || file == file_around(&nvidia) ||
                               strstr(file->l_name, "libcupti.so") != NULL ||
                               strstr(file->l_name, "libcuda.so") != NULL ||
                               strstr(file->l_name, "libcudart") != NULL;
    if (!is_go_between) {
      struct stat about;
      return stat(file->l_name, &about) == 0 && about.st_size > LARGE_LIBRARY_BYTES;
    }
  }
  return false;
}

void locate(const void *address, Refusal *refusal) {
  const struct link_map *const file = file_around(address);
  if (file != NULL &&
      realpath(file->l_name[0] != '\0' ? file->l_name : "/proc/self/exe", refusal->file) != NULL) {
    refusal->offset = (uintptr_t)address - file->l_addr;
  }
}
