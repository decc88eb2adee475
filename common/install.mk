# make install, uninstall and dist. common/build.mk includes this.

.PHONY: install uninstall dist

# These reach the shell through the environment, so they may hold spaces and quotes.
export PREFIX ?= /usr/local
export DESTDIR
ROOT := "$$DESTDIR$$PREFIX"

# The installed labs are a full workspace, for pitfall init and handout to copy from.
install: build/pitfall build/classroom
	rm -rf build/install && build/classroom init build/install >/dev/null
	mkdir build/install/build && cp $^ build/install/build/
	$(MAKE) -f common/build.mk build/diagnose || \
	  echo 'pitfall diagnose is left out, since it does not build. Run make setup, and install again.'
	for part in build/diagnose build/tracer.so .deps/lib/libjansson.so.4; do \
	  [ ! -e $$part ] || install -D $$part build/install/$$part || exit; \
	done
	chmod -R u=rwX,go=rX build/install
	rm -rf $(ROOT)/lib/pitfall
	umask 022 && mkdir -p $(ROOT)/bin $(ROOT)/lib $(ROOT)/share/man/man1 && \
	  cp -R build/install $(ROOT)/lib/pitfall && rm -rf build/install
	install -m 755 common/setup/launcher.sh $(ROOT)/bin/pitfall
	install -m 644 docs/pitfall.1 $(ROOT)/share/man/man1/pitfall.1
	echo "Installed $$DESTDIR$$PREFIX/bin/pitfall. Next: pitfall init DIR"

uninstall:
	rm -rf $(ROOT)/bin/pitfall $(ROOT)/lib/pitfall $(ROOT)/share/man/man1/pitfall.1

dist: build/pitfall build/classroom
	name=$$(build/pitfall --version | tr ' ' -) && rm -rf build/dist && \
	  build/classroom init build/dist/$$name >/dev/null && \
	  tar -czf build/$$name.tar.gz --owner=0 --group=0 -C build/dist $$name && rm -rf build/dist && \
	  echo "Wrote build/$$name.tar.gz"
