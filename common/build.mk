# Every build rule. The Makefile and pitfall run it from the top folder, as
# `make -f common/build.mk -j TARGET`. All paths are relative, so the checkout's own may hold spaces.

MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: FORCE

include common/cuda.mk
CFLAGS ?= -O2

LABS := $(patsubst labs/%/lab.c,%,$(wildcard labs/*/lab.c))
HOST := build/host
CUDA := build/$(ARCH)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wdouble-promotion -Wformat=2 \
            -Wstrict-prototypes -Wmissing-prototypes -Wundef -Wvla $(if $(WERROR),-Werror)
C_DIALECT := -std=c11 -D_XOPEN_SOURCE=700 -Icommon

objects = $(patsubst %,$(1)/%.o,$(basename $(wildcard $(2))))

# Leaves the target's date alone unless the command's output has changed.
stamp = mkdir -p $(@D); now=$$($(1)); [ "$$now" = "$$(cat $@ 2>/dev/null)" ] || echo "$$now" >$@

# ---- Plain C: pitfall, and each lab's goals

RESULTS_OBJECTS := $(call objects,$(HOST),common/support/*.c common/results/*.c)
GUIDE_OBJECTS := $(call objects,$(HOST),common/inspect/*.c common/guide/*.c)

$(HOST)/%.o: %.c common/build.mk
	@mkdir -p $(@D)
	$(CC) $(C_DIALECT) $(WARNINGS) $(CFLAGS) -fPIC -MMD -MP -c $< -o $@

build/pitfall: $(GUIDE_OBJECTS) $(RESULTS_OBJECTS)
	$(CC) $(CFLAGS) $^ -o $@ -ldl -lm

# The programs that pitfall starts. The grader and diagnose need a library.
GUIDE_LIBRARY := $(filter-out %/main.o,$(GUIDE_OBJECTS)) $(RESULTS_OBJECTS)
CLASSROOM_OBJECTS := $(call objects,$(HOST),common/classroom/*.c)
GRADER_OBJECTS := $(call objects,$(HOST),common/classroom/grader/*.c)
JSON_OBJECTS := $(call objects,$(HOST),common/json/*.c)
DIAGNOSE_OBJECTS := $(call objects,$(HOST),$(addprefix common/diagnose/,*.c code/*.c run/*.c rules/*.c))
JANSSON := -L.deps/lib -Wl,-rpath,'$$ORIGIN/../.deps/lib' -ljansson
DEMANGLER := -l:libstdc++.so.6

build/classroom: $(CLASSROOM_OBJECTS) $(GUIDE_LIBRARY)
	$(CC) $(CFLAGS) $^ -o $@ -ldl -lm

$(JSON_OBJECTS) $(GRADER_OBJECTS) $(DIAGNOSE_OBJECTS): C_DIALECT += -isystem .deps/include
build/grader: $(GRADER_OBJECTS) $(JSON_OBJECTS) $(GUIDE_LIBRARY)
	$(CC) $(CFLAGS) $^ -o $@ $(JANSSON) -ldl -lm

# Without CUPTI's headers there is no tracer, and diagnose reads only code.
build/diagnose: $(DIAGNOSE_OBJECTS) $(JSON_OBJECTS) $(GUIDE_LIBRARY) | $(if $(CUPTI_INCLUDE),build/tracer.so)
	$(CC) $(CFLAGS) $^ -o $@ $(JANSSON) $(DEMANGLER) -ldl -lm

$(HOST)/%/goals.so: $(HOST)/%/goals.o $(RESULTS_OBJECTS)
	$(CC) $(CFLAGS) -shared $^ -o $@ -lm

# ---- The harness

# Another nvcc, or other flags, make everything that it built out of date.
build/toolkit: FORCE
	@$(call stamp,$(CHECKED_NVCC) --version; echo '$(TOOLKIT_INCLUDE) $(NVCCFLAGS)')

HARNESS := $(call objects,build/cuda,common/harness/*.c) $(CUDA)/common/harness/kernels.o \
           $(RESULTS_OBJECTS)

build/cuda/%.o: %.c common/build.mk build/toolkit
	@mkdir -p $(@D)
	$(CC) $(C_DIALECT) $(CUDA_INCLUDE) $(WARNINGS) $(CFLAGS) -DBUILD_FLAGS='"$(NVCCFLAGS)"' \
	  -MMD -MP -c $< -o $@

TRACER_OBJECTS := $(call objects,build/cuda,common/diagnose/tracer/*.c)
$(TRACER_OBJECTS): private C_DIALECT += $(CUPTI_INCLUDE) -fPIC -fvisibility=hidden
build/tracer.so: $(TRACER_OBJECTS)
	LD_RUN_PATH='$(CUPTI_PATH)' $(CC) $(CFLAGS) -shared $^ -o $@ -ldl -pthread

build/probe: build/cuda/common/harness/probe/probe.o build/cuda/common/harness/card.o \
             $(RESULTS_OBJECTS)
	$(LINK) $^ -o $@

$(CUDA)/common/harness/kernels.o: common/harness/kernels.cu common/harness/kernels.h build/toolkit
	$(compile)

# ---- A lab's programs: build/ARCH/LAB/VARIANT

# $(1) is the lab's name, and $(2) its folder.
define program_rules
$(CUDA)/$(1)/%.o: LAB_FOLDERS := $(2) solutions/$(1)
$(1)_NEEDS := $(wildcard $(2)/*.h $(2)/*.cuh $(2)/lab.mk solutions/$(1)/*.cuh) common/cuda.mk build/toolkit

$(CUDA)/$(1)/%.o: $(2)/%.cu $$($(1)_NEEDS)
	$$(compile)
$(CUDA)/$(1)/%.o: solutions/$(1)/%.cu $$($(1)_NEEDS)
	$$(compile)
$(CUDA)/$(1)/%.o: build/sources/$(1)/%.cu $$($(1)_NEEDS)
	$$(compile)

# mine.cu is rebuilt when its bytes change, even if it was moved here with an old date.
$(CUDA)/$(1)/mine.o: build/sources/$(1)/mine.sum
$(CUDA)/$(1)/mine.o: CUDA_WARNINGS :=
build/sources/$(1)/mine.sum: FORCE
	@$$(call stamp,cksum <$(2)/mine.cu)

build/sources/$(1)/untouched.cu: $(2)/broken.cu
	@mkdir -p $$(@D)
	cp $$< $$@
build/sources/$(1)/attempt-%.cu: solutions/$(1)/attempts/%.patch solutions/$(1)/fixed.cu
	@mkdir -p $$(@D)
	patch -s -F0 -r - -o $$@ solutions/$(1)/fixed.cu $$<

$(1)_ATTEMPTS := $(patsubst solutions/$(1)/attempts/%.patch,attempt-%,\
                   $(wildcard solutions/$(1)/attempts/*.patch))
$(1)_REST := build/cuda/$(2)/lab.o $(patsubst labs/%.cu,$(CUDA)/%.o,$(wildcard $(2)/exhibits*.cu)) \
             $(HARNESS)
$$(addprefix $(CUDA)/$(1)/,broken fixed mine untouched $$($(1)_ATTEMPTS)): %: %.o $$($(1)_REST)
	$$(LINK) $$^ -o $$@

# All that the grader lets a student's code see.
$(CUDA)/$(1)/kit.tar: $$($(1)_REST) $(wildcard $(2)/*.h $(2)/*.cuh) common/cuda.mk \
                      common/classroom/grader/job.mk
	@mkdir -p $$(@D)
	tar -chf $$@ $$^
endef

$(foreach lab,$(LABS),$(eval $(call program_rules,$(lab),labs/$(lab))))

# A lab.mk sets flags for its own files, as in: $(CUDA)/NN-name/exhibits.o: private NVCCFLAGS += -G
include common/install.mk
include $(wildcard labs/*/lab.mk tests/build.mk solutions/*/tests.mk)
-include $(shell find $(HOST) build/cuda build/tests -name '*.d' 2>/dev/null)
