# The two programs that try bigint.cuh alone. Only they need GMP to build.

BIG := 15-big-integers
GMP_FLAGS := -I.deps/include -L.deps/lib

build/cuda/solutions/$(BIG)/bench.o: private C_DIALECT += -isystem .deps/include
$(CUDA)/$(BIG)/bench: $(CUDA)/$(BIG)/bench.o build/cuda/solutions/$(BIG)/bench.o $(HARNESS)
	$(LINK) $(GMP_FLAGS) $^ -o $@ -lgmp

$(CUDA)/$(BIG)/against-gmp-%: solutions/$(BIG)/against_gmp.cu $($(BIG)_NEEDS) \
                              $(call objects,$(HOST),common/support/*.c)
	@mkdir -p $(@D)
	$(NVCC) -arch=$(ARCH) $(NVCCFLAGS) $(CUDA_WARNINGS) $(GMP_FLAGS) -Icommon -DBIG_LIMBS=$* \
	  $(filter %.cu %.o,$^) -o $@ -lgmp
