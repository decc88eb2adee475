# How a .cu file is compiled and linked: the same for a check and for the grader.

NVCC ?= nvcc
ARCH ?= sm_75
NVCCFLAGS ?= -O2 -lineinfo
PHASE := -c
CUDA_WARNINGS := -Xcompiler=-Wall,-Wshadow $(if $(WERROR),-Werror=all-warnings -Xcompiler=-Werror)

# nvcc knows where its toolkit lies, whatever the layout.
TOOLKIT_INCLUDE := $(shell $(NVCC) --dryrun -c any.cu 2>&1 | sed -n 's/.* INCLUDES="-I\([^"]*\)".*/\1/p')
CUDA_INCLUDE := $(if $(TOOLKIT_INCLUDE),-isystem '$(TOOLKIT_INCLUDE)')
# A program looks for CUPTI in these folders. As flags, nvcc would split their names at a space.
TOOLKIT_TOP := $(TOOLKIT_INCLUDE)/..
CUPTI_PATH := $(TOOLKIT_TOP)/lib:$(TOOLKIT_TOP)/lib64
CUPTI_PATH := $(CUPTI_PATH):$(TOOLKIT_TOP)/extras/CUPTI/lib64:$(TOOLKIT_TOP)/../../extras/CUPTI/lib64
CUPTI_INCLUDE := $(shell for folder in '$(TOOLKIT_INCLUDE)' '$(TOOLKIT_TOP)/extras/CUPTI/include' \
                   '$(TOOLKIT_TOP)/../../extras/CUPTI/include' /usr/include; do \
                   [ ! -f "$$folder/cupti.h" ] || { echo "-isystem '$$folder'"; break; }; done)

# nvcc hands whole paths to a shell, which would act on these marks. The check is made for
# build/toolkit, which all else needs, and in a compile, since a grader's job has no such file.
SHELL_MARKS := $(strip $(foreach mark,$$ ` ",$(findstring $(mark),$(CURDIR))))
CHECKED_NVCC = $(if $(SHELL_MARKS),$(error nvcc cannot build in $(CURDIR), since that path has \
                 $(SHELL_MARKS). Move or rename the folder),$(NVCC))

LINK := LD_RUN_PATH='$(CUPTI_PATH)' $(NVCC) --no-device-link -Wno-deprecated-gpu-targets

# One compile gives the object, its PTX and ptxas's report. Messages that are not the report's
# go on to the reader.
define compile
@mkdir -p $(@D) && rm -rf $@.keep && mkdir $@.keep
$(CHECKED_NVCC) -arch=$(ARCH) $(NVCCFLAGS) $(CUDA_WARNINGS) -Icommon $(addprefix -I,$(LAB_FOLDERS)) \
  -Xptxas -v -keep -keep-dir $@.keep $(PHASE) $< -o $@ 2>$(@:.o=.report); status=$$?; \
  grep -v -e '^ptxas info' -e 'bytes stack frame' $(@:.o=.report) >&2; \
  [ $$status = 0 ] && mv $@.keep/*.ptx $(@:.o=.ptx); status=$$?; rm -rf $@.keep; exit $$status
endef
