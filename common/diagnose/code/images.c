// Which builds of the code a card can run.
#include "diagnose/code/code.h"
#include "guide/process.h"
#include "support/fail.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

Image image_at(const char *digits, bool is_ptx) {
  char *rest = NULL;
  Image image = {is_ptx, (int)(strtoul(digits, &rest, 10) % 1000), 0};
  if (*rest == 'a' || *rest == 'f') {
    image.suffix = *rest;
  }
  return image;
}

bool same_image(Image a, Image b) {
  return a.is_ptx == b.is_ptx && a.capability == b.capability && a.suffix == b.suffix;
}

void add_image(Images *images, Image image) {
  for (size_t i = 0; i < images->count; i++) {
    if (same_image(images->images[i], image)) {
      return;
    }
  }
  if (images->count < MAX_IMAGES) {
    images->images[images->count++] = image;
  }
}

bool runs_on(Image image, int capability) {
  if (image.suffix == 'a') {
    return capability == image.capability;
  }
  const bool is_portable = image.is_ptx && image.suffix == 0;
  return capability >= image.capability &&
         (is_portable || capability / 10 == image.capability / 10);
}

static int rank(Image image, int capability) {
  return 2000 * !image.is_ptx + 1000 * runs_on(image, capability) + image.capability;
}

Image best_image(const Images *images, int capability) {
  Image best = images->images[0];
  for (size_t i = 1; i < images->count; i++) {
    best = rank(images->images[i], capability) > rank(best, capability) ? images->images[i] : best;
  }
  return best;
}

Text images_text(const Images *images) {
  Text text = {""};
  for (size_t i = 0; i < images->count; i++) {
    const Image *const image = &images->images[i];
    const char *const joint = i + 1 == images->count ? " and " : ", ";
    text = textf("%s%s%s%d%.1s", text.s, i == 0 ? "" : joint, image->is_ptx ? "compute_" : "sm_",
                 image->capability, &image->suffix);
  }
  return text;
}

// The driver is loaded by hand, since a machine without one must still do the rest.
int ask_driver(void) {
  enum { MAJOR = 75, MINOR = 76 }; // CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_
  void *const driver = dlopen("libcuda.so.1", RTLD_NOW);
  if (driver == NULL) {
    return 0;
  }
  const union {
    void *address;
    int (*init)(unsigned flags);
    int (*get)(int *value, int attribute, int device);
  } start = {dlsym(driver, "cuInit")}, attribute = {dlsym(driver, "cuDeviceGetAttribute")};
  int major = 0;
  int minor = 0;
  const bool answered = start.init != NULL && attribute.get != NULL && start.init(0) == 0 &&
                        attribute.get(&major, MAJOR, 0) == 0 &&
                        attribute.get(&minor, MINOR, 0) == 0;
  return answered ? 10 * major + minor : 0;
}

int card_capability(void) {
  const char *const arch = setting("ARCH");
  if (same(arch, "")) {
    return ask_driver();
  }
  if (!starts_with(arch, "sm_") || image_at(arch + strlen("sm_"), false).capability < 50) {
    die("ARCH must name an architecture, such as sm_86. It is: %s", arch);
  }
  return image_at(arch + strlen("sm_"), false).capability;
}

json_t *code_evidence(json_t *functions, const Images *images, int capability) {
  bool runs = capability == 0;
  for (size_t i = 0; i < images->count; i++) {
    runs = runs || runs_on(images->images[i], capability);
  }
  return allocated(json_pack("{so ss ss si sb}", "functions", functions, "built_for",
                             images_text(images).s, "looked_into",
                             images_text(&(Images){{best_image(images, capability)}, 1}).s,
                             "capability", capability, "no_code_for_card", !runs));
}
