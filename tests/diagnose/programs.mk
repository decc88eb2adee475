# The programs that pitfall diagnose is tried on. tests/build.mk includes this.

.PHONY: every-trial traces

TRIALS := $(patsubst tests/diagnose/programs/%.cu,$(CUDA)/diagnose/%,$(wildcard tests/diagnose/programs/*.cu))
TWINS := $(addsuffix -mended,$(filter-out %/habits %/awkward %/launches %/suspects,$(TRIALS)))
TRIAL_NEEDS := tests/diagnose/programs/program.cuh tests/diagnose/programs.mk build/toolkit

TRIAL_FLAGS := -arch=$(ARCH) -lineinfo
OTHER_ARCH := $(if $(filter sm_75,$(ARCH)),80,75)
$(CUDA)/diagnose/other_card: TRIAL_FLAGS := -arch=compute_$(OTHER_ARCH) -code=sm_$(OTHER_ARCH)
$(CUDA)/diagnose/debug_flag: TRIAL_FLAGS := -arch=$(ARCH) -G
$(CUDA)/diagnose/awkward: TRIAL_FLAGS += $(subst -isystem ,-I,$(CUPTI_INCLUDE)) \
  -L'$(subst :,' -L',$(CUPTI_PATH))' -lcupti

$(TRIALS): $(CUDA)/diagnose/%: tests/diagnose/programs/%.cu $(TRIAL_NEEDS)
	@mkdir -p $(@D)
	$(LINK) $(TRIAL_FLAGS) $(CUDA_WARNINGS) $< -o $@
$(TWINS): $(CUDA)/diagnose/%-mended: tests/diagnose/programs/%.cu $(TRIAL_NEEDS)
	@mkdir -p $(@D)
	$(LINK) $(TRIAL_FLAGS) $(CUDA_WARNINGS) -DMENDED=1 $< -o $@

every-trial: $(TRIALS) $(TWINS) $(filter %/broken %/fixed,$(PROGRAMS)) build/diagnose

# Records anew what the rules are tested on where there is no GPU.
traces: build/tests/run
	rm -rf build/traces
	$(WITH_CRITERION) build/tests/run --jobs 1 --filter 'gpu/diagnose*'
	cp build/traces/*.json tests/diagnose/traces/
