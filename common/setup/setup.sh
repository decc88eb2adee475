#!/bin/sh
# Installs what is missing. What it cannot get it names, and lessons still run without it.
# It never touches the driver. docs/setup.md lists the variables that make it get more.
set -u
# shellcheck source=common/setup/needs.sh
. common/setup/needs.sh

needs='cc diff patch gnuplot criterion gmp jansson'
if [ -n "${ALL:-}" ]; then
  LINT=1 CLASSROOM=1 BOOK=1 needs="$needs slurm chromium jupyter extras"
fi
if [ -n "${CLASSROOM:-}" ]; then needs="$needs bubblewrap unzip"; fi
if [ -n "${LINT:-}" ]; then needs="$needs format tidy shellcheck"; fi

missing_packages() {
  for need in $needs; do
    "have_$need" || packages_for "$need"
  done | xargs
}

# Writes .deps/bin/NAME, which runs a command. In that, $deps is the .deps folder.
write_launcher() {
  # shellcheck disable=SC2016
  mkdir -p .deps/bin &&
    printf '#!/bin/sh\ndeps=$(cd "$(dirname "$0")/.." && pwd -P)\n%s "$@"\n' "$2" >".deps/bin/$1" &&
    chmod +x ".deps/bin/$1" && hash -r # the shell may remember an older one
}

# Prints what to put before a command to run it as root; fails if nothing will do.
root_prefix() {
  if [ "$(id -u)" = 0 ]; then return 0; fi
  have sudo && { sudo -n true 2>/dev/null || { [ -t 0 ] && sudo -v; }; } && echo sudo
}

install_with_apt() {
  echo "Installing with apt: $*"
  $sudo apt-get -qq update
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" >/dev/null
}

# apt keeps its lists and downloads in a scratch folder, and so needs no root.
own_apt() {
  apt-get -qq -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" \
    -o Debug::NoLocking=1 -o 'APT::Update::Post-Invoke::=' "$@"
}

unpack_without_root() {
  echo "No root here, so unpacking into .deps/: $*"
  scratch=$(mktemp -d) || return
  trap 'rm -rf "$scratch"' EXIT
  trap 'exit 130' INT TERM
  mkdir -p "$scratch/lists/partial" "$scratch/archives/partial" .deps/root
  own_apt update 2>/dev/null
  own_apt install --download-only --no-install-recommends "$@" >/dev/null || return
  for package in "$scratch"/archives/*.deb; do
    dpkg -x "$package" .deps/root || return
  done
  ln -sfn root/usr/include .deps/include
  # Debian keeps gmp.h in a folder of the processor's own.
  cp -R ".deps/include/$(uname -m)-linux-gnu/." .deps/include/ 2>/dev/null
  ln -sfn "root/usr/lib/$(uname -m)-linux-gnu" .deps/lib
  for program in gnuplot-nox patch diff bwrap unzip; do
    if [ -x ".deps/root/usr/bin/$program" ]; then
      write_launcher "${program%-nox}" "LD_LIBRARY_PATH=\$deps/lib exec \"\$deps/root/usr/bin/$program\""
    fi
  done
}

# Usage: install_with_conda 'PROGRAM...' PACKAGE...
install_with_conda() {
  programs=$1
  name=${1%% *}
  shift
  echo "Installing with $conda into .deps/$name/: $*"
  "$conda" create -y -q -p "$PWD/.deps/$name" --override-channels -c conda-forge "$@" >/dev/null || return
  for program in $programs; do
    write_launcher "$program" "exec \"\$deps/$name/bin/$program\""
  done
}

toolkit_programs='nvcc compute-sanitizer cuobjdump nvdisasm'

get_nvcc() {
  if ! have nvcc && [ -x $unlisted_nvcc ]; then
    echo "Using $unlisted_nvcc, which is not on your PATH."
    for program in $toolkit_programs; do
      [ ! -x "${unlisted_nvcc%/*}/$program" ] || write_launcher "$program" "exec ${unlisted_nvcc%/*}/$program"
    done
  elif [ "$(uname -s)" = Linux ] && find_conda; then
    # 12.9 knows the most cards, and runs on any driver from CUDA 12.0 on.
    install_with_conda "$toolkit_programs" "cuda-version=${TOOLKIT:-12.9}" cuda-nvcc-impl \
      cuda-cudart-static cuda-cupti-dev cuda-sanitizer-api cuda-cuobjdump cuda-nvdisasm
  fi
}

if [ "$NVCC" = nvcc ] && ! have_nvcc; then get_nvcc; fi
if have_nvcc; then needs="$needs cxx"; fi
if have_nvcc && ! have_disassembler; then
  { find_conda && install_with_conda 'nvdisasm cuobjdump' "cuda-version=$(toolkit_version)" cuda-nvdisasm cuda-cuobjdump; } ||
    echo "Still missing: $(purpose_of disassembler). Lessons and checks do not need them."
fi

packages=$(missing_packages)
if [ -n "$packages" ] && have apt-get; then
  # shellcheck disable=SC2086 # one word for each package
  if sudo=$(root_prefix); then install_with_apt $packages; else unpack_without_root $packages; fi
fi
if ! have_gnuplot && find_conda; then install_with_conda gnuplot gnuplot; fi
if [ -n "${BOOK:-}" ] && ! have_mdbook; then
  { find_conda && install_with_conda mdbook mdbook; } ||
    echo 'Still missing: mdBook, for make book. Install micromamba and try again, or: cargo install mdbook'
fi

for need in $needs; do
  "have_$need" || echo "Still missing: $(purpose_of "$need"). Debian calls it: $(packages_for "$need")"
done
have_nvcc || echo "Still missing: $(purpose_of nvcc). Lessons use recordings instead; see docs/setup.md."
have_cc
