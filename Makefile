# What a user types. Nearly every target is a call of build/pitfall; the build rules are in
# common/build.mk. This level is serial, so that `make setup lab03` sets up first, even under -j.

.NOTPARALLEL:
MAKEFLAGS += --no-builtin-rules --no-print-directory
export PATH := .deps/bin:$(PATH)

BUILD := MAKEFLAGS= $(MAKE) -s -j16 -f common/build.mk
PER_LAB := lab check watch hint solution reset run inspect

.PHONY: list help setup doctor plots record test test-gpu lint bench release-check clean pitfall \
        traces bench-class classroom book install uninstall dist

list plots record book: pitfall
	@build/pitfall $@

# The lab's number travels in the environment, where the shell takes it as text.
define per_lab
$(1)%: export LAB_ASKED_FOR = $$*
$(1)%: pitfall
	@build/pitfall $(1) "$$$$LAB_ASKED_FOR"
$(1):
	@echo 'Which lab? Type its number too, as in: make $(1)03' >&2; exit 2
endef
$(foreach command,$(PER_LAB),$(eval $(call per_lab,$(command))))

help:
	@sed -n 's/^| `\(make[^`]*\)` | \(.*\) |$$/\1|\2/p' docs/commands.md | \
	  awk -F '|' '{ gsub("`", ""); printf "  %-20s%s\n", $$1, $$2 }'

setup doctor:
	@sh common/setup/$@.sh

classroom:
	@CLASSROOM=1 sh common/setup/setup.sh
	@$(BUILD) build/pitfall build/classroom build/grader

install dist: pitfall
	@[ -d solutions ] || { echo 'A handout cannot be installed. Use it where it is.' >&2; exit 2; }
	@$(BUILD) $@

uninstall:
	@$(BUILD) $@

pitfall:
	@command -v $(firstword $(CC)) >/dev/null || \
	  { echo 'There is no C compiler ($(CC)). Run make setup.' >&2; exit 2; }
	@$(BUILD) build/pitfall

test test-gpu traces bench bench-class lint: pitfall
	@[ -d tests ] || { echo 'A handout has no tests. make checkNN judges your code.' >&2; exit 2; }
	@$(BUILD) $@

release-check: pitfall
	@build/pitfall recordings
	@$(BUILD) test

# Your mine.cu files, progress and plots stay.
clean:
	rm -rf build
