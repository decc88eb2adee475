#!/bin/sh
# Says what works, what is missing, and the one command that mends it. It installs nothing.
set -u
# shellcheck source=common/setup/needs.sh
. common/setup/needs.sh

works() { printf '  works     %s\n' "$1"; }
missing() { printf '  missing   %s\n            Next: %s\n' "$1" "$2"; }

for need in cc diff gnuplot patch criterion gmp jansson; do
  if "have_$need"; then works "$(purpose_of $need)"; else missing "$(purpose_of $need)" 'make setup'; fi
done
have_cc || exit 1

# Only an instructor needs the sandbox, so its absence is no fault.
if ! have_bubblewrap; then
  echo '  optional  bubblewrap, without which pitfall grade refuses to run. To get it: make classroom'
elif refusal=$(bwrap --unshare-all --ro-bind / / --proc /proc --dev /dev true 2>&1); then
  works 'the sandbox, for pitfall grade'
else
  cat <<EOF
  blocked   the sandbox, so pitfall grade will refuse to run. Lessons and checks do not need it.
            $refusal
            Next, one of these (docs/teaching.md has each in full):
            - on Ubuntu 24.04, load the AppArmor profile bwrap-userns-restrict
            - in a container or on a cluster, have user namespaces allowed
            - on a throwaway machine, use pitfall grade --no-sandbox
EOF
fi

if ! have_nvcc; then
  missing "$(purpose_of nvcc)" "$(how_to_get_nvcc)"
  echo 'Lessons run from recordings. Checks need nvcc.'
  exit 0
fi
works "nvcc, from CUDA $(toolkit_version)"
if ! have compute-sanitizer; then
  echo "  optional  compute-sanitizer, from NVIDIA's toolkit. Without it, checks judge by the answers alone."
fi
have_disassembler || echo "  optional  $(purpose_of disassembler). With conda, make setup gets them."
if ! have_cxx; then
  missing "$(purpose_of cxx)" 'make setup'
  echo 'Lessons run from recordings. Checks need g++.'
  exit 0
fi

# Only a launch shows whether the toolkit, the driver and the card suit each other.
MAKEFLAGS='' make -s -j16 -f common/build.mk build/pitfall && build/pitfall try-card
