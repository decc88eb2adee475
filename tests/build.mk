# The tests, the benchmark and the lint. common/build.mk includes this.

.PHONY: test test-gpu bench bench-class lint every-program every-file every-kernel

# .deps is where make setup unpacks Criterion for a user without root.
TEST_FLAGS := -Itests -isystem .deps/include $(CUDA_INCLUDE) $(CUPTI_INCLUDE)
CRITERION := -L.deps/lib -Wl,-rpath-link,.deps/lib -lcriterion
WITH_CRITERION := LD_LIBRARY_PATH=.deps/lib$${LD_LIBRARY_PATH:+:$$LD_LIBRARY_PATH}

# The lessons' claims are tried on each of these that this nvcc knows.
export TEST_ARCHS := $(filter sm_75 sm_90 sm_120,$(shell $(NVCC) --list-gpu-code 2>/dev/null))

UNDER_TEST := $(RESULTS_OBJECTS) $(filter-out %/main.o,$(GUIDE_OBJECTS)) \
              $(patsubst %,$(HOST)/common/harness/%.o,compare experiment findings isolation sampling)
JSON_USERS := $(filter-out %/main.o,$(JSON_OBJECTS) $(GRADER_OBJECTS) $(DIAGNOSE_OBJECTS))
TESTS := $(filter-out tests/bench/%,$(wildcard tests/*/*.c solutions/*/tests.c))
GOALS := $(LABS:%=$(HOST)/labs/%/goals.so)

build/tests/%.o: %.c common/build.mk tests/build.mk $(if $(TEST_ARCHS),build/toolkit)
	@mkdir -p $(@D)
	$(CC) $(C_DIALECT) $(TEST_FLAGS) $(WARNINGS) $(CFLAGS) -MMD -MP -c $< -o $@

build/tests/run: $(call objects,build/tests,$(TESTS)) $(UNDER_TEST) $(JSON_USERS)
	$(CC) $(CFLAGS) $^ -o $@ $(CRITERION) -ljansson $(DEMANGLER) -ldl -lm

PROGRAMS := $(foreach lab,$(LABS),$(addprefix $(CUDA)/$(lab)/,broken fixed $($(lab)_ATTEMPTS)))
every-program: $(PROGRAMS) build/probe

# An attempt changes only the inside of fixed.cu, so it links if that does.
every-file: $(PROGRAMS:%=%.o) $(filter %/broken %/fixed,$(PROGRAMS)) build/probe

include tests/diagnose/programs.mk

# What a lesson claims of the compiler shows in the kernels alone, which build in half the time.
CLAIMING := $(patsubst solutions/%/tests.c,%,$(shell grep -l TEST_COMPILER_CLAIMS solutions/*/tests.c))
every-kernel: $(foreach lab,$(CLAIMING),$(filter $(CUDA)/$(lab)/%,$(PROGRAMS:%=%.o))) \
              $(patsubst labs/%.cu,$(CUDA)/%.o,$(wildcard $(CLAIMING:%=labs/%/exhibits.cu)))

# Some tests mostly wait, so one more runs than there are cores. With a card they run one at a time,
# since some of them time things on it.
test: build/tests/run build/classroom build/grader build/diagnose $(GOALS)
	for arch in $(TEST_ARCHS); do \
	  what="CUDA=build/kernels/$$arch PHASE=-cubin every-kernel"; [ $$arch != sm_75 ] || what=every-file; \
	  $(MAKE) -f common/build.mk ARCH=$$arch $$what || exit; \
	done
	jobs=$$(($$(getconf _NPROCESSORS_ONLN) + 1)); \
	  if [ -n "$$RUN" ] || build/probe >/dev/null 2>&1; then jobs=1; fi; \
	  $(WITH_CRITERION) build/tests/run --jobs $$jobs

test-gpu: build/tests/run build/grader build/diagnose $(GOALS)
	$(WITH_CRITERION) build/tests/run --jobs 1 --filter 'gpu/*'

build/tests/bench: $(addprefix build/tests/tests/,bench/bench.o bench/diagnose.o bench/figures.o \
                     helpers/workspace.o) $(UNDER_TEST)
	$(CC) $(CFLAGS) $^ -o $@ -ldl -lm

$(CUDA)/known-lengths: build/cuda/tests/bench/known_lengths.o $(HARNESS)
	$(LINK) $^ -o $@

bench: build/tests/bench
	build/tests/bench

bench-class: build/grader
	tests/bench/class.sh

# ---- Lint

SOURCES = $(filter-out %/mine.cu %.bak,$(shell find common labs solutions tests -name '*.[ch]' -o -name '*.cu*'))
TIDIED = $(patsubst %,tidy/%,$(filter %.c %.cu,$(SOURCES)))

lint: $(TIDIED)
	clang-format-22 --dry-run --Werror $(SOURCES)
	shellcheck -x .ci/run $(shell find common tests -name '*.sh')

tidy/%.c:
	$(CC) $(C_DIALECT) $(TEST_FLAGS) $(WARNINGS) -Werror -fsyntax-only $*.c
	clang-tidy-22 --quiet $*.c -- $(C_DIALECT) $(TEST_FLAGS)

tidy/%.cu:
	clang-tidy-22 --quiet $*.cu -- -x cuda --cuda-host-only --cuda-path='$(abspath $(TOOLKIT_INCLUDE)/../../..)' \
	  -Wno-unknown-cuda-version $(CUDA_INCLUDE) $(CUPTI_INCLUDE) -Icommon -I$(subst solutions/,labs/,$(dir $*))
