# shellcheck shell=sh
# What the labs need, and how to tell whether it is here. setup.sh and doctor.sh read this.

PATH=.deps/bin:$PATH
CC=${CC:-cc}
NVCC=${NVCC:-nvcc}

have() { command -v "$1" >/dev/null 2>&1; }

# CC and NVCC may hold arguments, so they are split on purpose.
finds_header() { echo "#include <$1>" | $CC -I.deps/include -E -x c - >/dev/null 2>&1; }
toolkit_version() { $NVCC --version 2>/dev/null | sed -n 's/.*release \([0-9.]*\).*/\1/p'; }

have_cc() { finds_header stdio.h; }
have_cxx() { have g++; }
have_diff() { have diff; }
have_patch() { have patch; }
have_criterion() { finds_header criterion/criterion.h; }
have_gmp() { finds_header gmp.h; }
have_gnuplot() { gnuplot -d -e 'exit status GPVAL_VERSION < 5.4' >/dev/null 2>&1; }
have_nvcc() { toolkit_version | grep -qE '^(1[2-9]|[2-9][0-9])\.'; }
have_disassembler() { have cuobjdump && have nvdisasm; }
have_format() { have clang-format-22; }
have_tidy() { have clang-tidy-22; }
have_jansson() { finds_header jansson.h; }
have_bubblewrap() { have bwrap; }
have_unzip() { have unzip; }
have_mdbook() { have mdbook; }
have_slurm() { have sbatch && [ -x /usr/sbin/slurmd ] && [ -x /usr/sbin/slurmctld ] && [ -x /usr/sbin/munged ]; }
have_chromium() { have chromium && have pdftotext; }
have_jupyter() { /usr/bin/python3 -c 'import nbconvert, ipykernel' 2>/dev/null; }
have_extras() { have zip && have man; }
have_shellcheck() { have shellcheck; }

# Debian's and Ubuntu's names.
packages_for() {
  case $1 in
    cc) echo gcc libc6-dev ;;
    cxx) echo g++ ;;
    diff) echo diffutils ;;
    criterion) echo libcriterion-dev ;;
    gmp) echo libgmp-dev ;;
    gnuplot) echo gnuplot-nox fonts-dejavu-core ;;
    jansson) echo libjansson-dev ;;
    slurm) echo slurmctld slurmd slurm-client munge ;;
    chromium) echo chromium poppler-utils ;;
    jupyter) echo python3-nbconvert python3-ipykernel ;;
    extras) echo zip man-db ;;
    format) echo clang-format-22 ;;
    tidy) echo clang-tidy-22 ;;
    *) echo "$1" ;;
  esac
}

purpose_of() {
  case $1 in
    cc) echo 'a C compiler, for everything' ;;
    cxx) echo 'g++, which nvcc calls' ;;
    diff) echo 'diff, to show a fix' ;;
    patch) echo 'patch, for make test' ;;
    criterion) echo 'Criterion, for make test' ;;
    gmp) echo "GMP, for lab 15's yardstick and make test" ;;
    gnuplot) echo 'gnuplot 5.4 or later, to draw your own plots' ;;
    nvcc) echo 'nvcc from CUDA 12 or later, to compile and check your code' ;;
    jansson) echo 'Jansson, for pitfall diagnose, pitfall grade and make test' ;;
    disassembler) echo "cuobjdump and nvdisasm, from NVIDIA's toolkit, for pitfall diagnose" ;;
    bubblewrap) echo "bubblewrap, the sandbox of pitfall grade" ;;
    unzip) echo 'unzip, to grade zip files' ;;
    format | tidy | shellcheck) echo "$(packages_for "$1"), for make lint" ;;
    *) echo "$(packages_for "$1"), for the classroom's tests" ;;
  esac
}

find_conda() {
  for conda in micromamba mamba conda; do
    if have $conda; then return 0; fi
  done
  return 1
}

# NVIDIA's installer puts it here, and leaves the PATH to you.
unlisted_nvcc=/usr/local/cuda/bin/nvcc

how_to_get_nvcc() {
  if [ "$NVCC" != nvcc ]; then
    echo "unset NVCC, or correct it (it is: $NVCC)"
  elif { ! have nvcc && [ -x $unlisted_nvcc ]; } || find_conda; then
    echo 'make setup'
  else
    echo "install NVIDIA's CUDA Toolkit, or micromamba and then make setup (docs/setup.md)"
  fi
}
