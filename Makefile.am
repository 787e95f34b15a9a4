mapsdir = $(pkgdatadir)/maps
arenasdir = $(mapsdir)/arenas
samplesdir = $(mapsdir)/samples
scenesdir = $(mapsdir)/scenes
exampledir = $(mapsdir)/episodes/drowned-bell
artdir = $(mapsdir)/art

WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla $(CLANG_WARNINGS)

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests \
	-DMAPS_DIRECTORY='"$(mapsdir)"' $(CURSES_CFLAGS) $(OPTIONAL_CFLAGS) $(CHECK_CFLAGS) $(VTERM_CFLAGS)
# Fused multiply-adds would round differently, and change the golden pictures on some processors.
AM_CFLAGS = -std=c11 -fno-math-errno -ffp-contract=off $(WARNINGS) $(WERROR) $(SANITIZERS)
ARFLAGS = cr

# The game

bin_PROGRAMS = dimhall
dimhall_SOURCES = src/app/main.c
dimhall_LDADD = libdimhall.a $(CURSES_LIBS)

noinst_LIBRARIES = libdimhall.a
libdimhall_a_SOURCES =

include src/base/files.am
include src/cells/files.am
include src/term/files.am
include src/audio/files.am
include src/level/files.am
include src/formats/files.am
include src/generator/files.am
include src/game/files.am
include src/net/files.am
include src/render/files.am
include src/ui/files.am
include src/campaign/files.am
include src/input/files.am
include src/config/files.am
include src/host/files.am
include src/room/files.am
include src/session/files.am
include src/screens/files.am
include src/editor/files.am
include src/app/files.am

# Rule sets, sketches and the descent's rooms are compiled in: each line becomes a string. NULL ends
# each rule set, and a blank line each other file.
RULE_SETS = \
	maps/rules/1.rules \
	maps/rules/2.rules \
	maps/rules/3.rules
SKETCHES = \
	maps/sketches/figures.txt \
	maps/sketches/hands.txt \
	maps/sketches/things.txt
DESCENT_ROOMS = \
	maps/descent/chambers.txt \
	maps/descent/halls.txt \
	maps/descent/machines.txt \
	maps/descent/shrines.txt \
	maps/descent/starts-and-stairs.txt
OMENS = maps/descent/omens.txt
QUOTE_LINES = tr -d '\r' | sed 's/[\\"?]/\\&/g; s/.*/"&",/'
nodist_libdimhall_a_SOURCES = omen_lines.c room_library_lines.c rule_set_lines.c sketch_lines.c

rule_set_lines.c: $(RULE_SETS) Makefile
	$(AM_V_GEN){ echo '#include "level/rules/rule_sets.h"'; \
		echo 'const char *const rule_set_lines[] = {'; \
		for file in $(RULE_SETS); do <'$(srcdir)'/$$file $(QUOTE_LINES); echo 'NULL,'; done; \
		echo 'NULL};'; } >$@

sketch_lines.c: $(SKETCHES)
	$(AM_V_GEN){ echo '#include "render/text/sketches.h"'; \
		echo 'const char *const sketch_lines[] = {'; \
		for file in $(SKETCHES); do cat '$(srcdir)'/$$file; echo; done | $(QUOTE_LINES); \
		echo 'NULL};'; } >$@

omen_lines.c: $(OMENS)
	$(AM_V_GEN){ echo '#include "generator/omens.h"'; \
		echo 'const char *const omen_lines[] = {'; \
		<'$(srcdir)'/$(OMENS) $(QUOTE_LINES); \
		echo 'NULL};'; } >$@

room_library_lines.c: $(DESCENT_ROOMS)
	$(AM_V_GEN){ echo '#include "generator/room_library.h"'; \
		echo 'const char *const room_library_lines[] = {'; \
		for file in $(DESCENT_ROOMS); do cat '$(srcdir)'/$$file; echo; done | $(QUOTE_LINES); \
		echo 'NULL};'; } >$@

dist_maps_DATA = \
	maps/episode.txt \
	maps/1-gatehouse.map \
	maps/2-kennels.map \
	maps/3-long-gallery.map \
	maps/4-lych-stream.map \
	maps/5-deaths-head.map \
	maps/6-sundered-nave.map \
	maps/7-warden-works.map \
	maps/8-last-lamp.map

dist_arenas_DATA = \
	maps/arenas/1-fountain-court.map \
	maps/arenas/2-crucible.map \
	maps/arenas/3-rooftops.map

dist_samples_DATA = \
	maps/samples/guard-room.map \
	maps/samples/moon-court.map \
	maps/samples/workshop.map

dist_scenes_DATA = maps/scenes/dawn.map

dist_example_DATA = \
	maps/episodes/drowned-bell/belfry.map \
	maps/episodes/drowned-bell/episode.txt \
	maps/episodes/drowned-bell/start.map \
	maps/episodes/drowned-bell/tidemark.xpm \
	maps/episodes/drowned-bell/toad-aim.xpm \
	maps/episodes/drowned-bell/toad-dead.xpm \
	maps/episodes/drowned-bell/toad-fire.xpm \
	maps/episodes/drowned-bell/toad-walk-1.xpm \
	maps/episodes/drowned-bell/toad.xpm \
	maps/episodes/drowned-bell/undercroft.map

include maps/art/files.am

# Manuals, and what else is installed beside the game

man6_MANS = man/dimhall.6
man7_MANS = man/dimhall-hosting.7
dist_man5_MANS = man/dimhall-files.5 man/dimhall-map.5
dist_man7_MANS = man/dimhall-changes.7 man/dimhall-hacking.7 man/dimhall-performance.7 \
	man/dimhall-rules.7 man/dimhall-ssh.7

bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
fishcompletiondir = $(datadir)/fish/vendor_completions.d
desktopdir = $(datadir)/applications
icondir = $(datadir)/icons/hicolor/scalable/apps

dist_bashcompletion_DATA = src/packaging/bash/dimhall
dist_zshcompletion_DATA = src/packaging/zsh/_dimhall
dist_fishcompletion_DATA = src/packaging/fish/dimhall.fish
desktop_DATA = src/packaging/dimhall.desktop
dist_icon_DATA = src/packaging/dimhall.svg
pkgdata_DATA = src/packaging/sshd-dimhall.conf

# Each of these is its .in file with the configured paths.
CONFIGURED = $(man6_MANS) $(man7_MANS) $(desktop_DATA) $(pkgdata_DATA)
TEMPLATES = man/dimhall.6.in man/dimhall-hosting.7.in src/packaging/dimhall.desktop.in \
	src/packaging/sshd-dimhall.conf.in

$(CONFIGURED): $(TEMPLATES) Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(SED) -e 's|@bindir[@]|$(bindir)|' \
		-e 's|@pkgdatadir[@]|$(pkgdatadir)|' -e 's|@mapsdir[@]|$(mapsdir)|' '$(srcdir)/$@.in' >$@

DEB_MAINTAINER = dimhall maintainers <dimhall@example.org>
DEB_DIRECTORY = src/packaging/deb
DEB_TREE = $(DEB_DIRECTORY)/$(PACKAGE)-$(VERSION)

# Builds from what a tarball would hold, with src/packaging/debian at its top.
deb:
	@command -v dh >/dev/null || { echo 'make deb needs the package debhelper' >&2; exit 1; }
	rm -rf $(DEB_DIRECTORY) && $(MKDIR_P) $(DEB_DIRECTORY)
	$(MAKE) distdir distdir=$(DEB_TREE)
	cd $(DEB_TREE) && cp -R src/packaging/debian . && for file in changelog control; do \
		$(SED) -e 's|@version[@]|$(VERSION)|' -e 's|@maintainer[@]|$(DEB_MAINTAINER)|' \
			-e "s|@date[@]|$$(date -R)|" debian/$$file.in >debian/$$file || exit; done
	cd $(DEB_TREE) && MAKEFLAGS= dpkg-buildpackage --build=binary --no-sign
	rm -rf $(DEB_TREE)
	@echo 'Built' '$(abs_builddir)'/$(DEB_DIRECTORY)/$(PACKAGE)_*.deb

# The program looks for maps beside itself, so a separate build tree needs a link to them.
all-local:
	@test -e maps || $(LN_S) '$(abs_srcdir)/maps' maps

distclean-local:
	test ! -h maps || rm maps

uninstall-hook:
	-rmdir '$(DESTDIR)$(arenasdir)' '$(DESTDIR)$(samplesdir)' '$(DESTDIR)$(scenesdir)' \
		'$(DESTDIR)$(exampledir)' '$(DESTDIR)$(mapsdir)/episodes' \
		'$(DESTDIR)$(artdir)' '$(DESTDIR)$(mapsdir)' '$(DESTDIR)$(pkgdatadir)' 2>/dev/null

play: all
	./dimhall$(EXEEXT) $(LEVEL)

# Tests. The unit tests link without curses, which shows that only src/term needs it.

check_PROGRAMS =
check_SCRIPTS = tests/run-replay-O0 tests/run-replay-O2
TESTS =
AM_TESTS_ENVIRONMENT = export DIMHALL='$(abs_builddir)/dimhall$(EXEEXT)' \
	DIMHALL_MAPS='$(abs_srcdir)/maps' DIMHALL_SOURCE='$(abs_srcdir)' \
	DIMHALL_CC='$(CC) -include config.h -I$(srcdir)/src -DMAPS_DIRECTORY="maps" $(CPPFLAGS) -std=c11 $(SANITIZERS)' \
	DIMHALL_LIBS='libdimhall.a $(LDFLAGS) $(CURSES_LIBS) $(LIBS)';

TEST_EXTENSIONS = .tap
TAP_LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh

# The longest comes first, so that with -j the others run beside it.
if HAVE_CHECK_AND_VTERM
check_PROGRAMS += tests/run-terminal
TESTS += tests/terminal.tap
else
TESTS += tests/skip-without-libvterm
endif

if HAVE_CHECK
check_PROGRAMS += tests/run-unit
TESTS += tests/unit.tap
else
TESTS += tests/skip-without-check
endif

TESTS += tests/golden/compare tests/replay/compare tests/replay/later-release \
	tests/packaging/bootstrap

TEST_RUNNER = \
	tests/support/fixture.c \
	tests/support/fixture.h \
	tests/support/runner.c \
	tests/support/runner.h \
	tests/support/wait_status.h \
	tests/support/save_fixture.c \
	tests/support/save_fixture.h

TEST_TERMINAL = \
	tests/support/emulator.c \
	tests/support/emulator.h \
	tests/support/terminal.c \
	tests/support/terminal.h

tests_run_unit_LDADD = libdimhall.a $(CHECK_LIBS)
tests_run_unit_SOURCES = $(TEST_RUNNER) tests/support/stage.c tests/support/stage.h tests/support/terrain.c tests/support/terrain.h \
	tests/support/wolf_data.c tests/support/wolf_data.h
include tests/unit/files.am

tests_run_terminal_LDADD = libdimhall.a $(CURSES_LIBS) $(CHECK_LIBS) $(VTERM_LIBS)
tests_run_terminal_SOURCES = $(TEST_RUNNER) $(TEST_TERMINAL)
include tests/terminal/files.am

# Built by hand, because CFLAGS would override the level of optimisation. What does not
# decide the course of a game comes from the library.
REPLAYED = src/base/*.c src/level/*.c src/level/*/*.c src/game/*.c src/game/*/*.c \
	src/generator/*.c tests/replay/main.c

$(check_SCRIPTS): libdimhall.a tests/replay/main.c
	$(AM_V_CCLD)$(MKDIR_P) tests && $(CC) $(AM_CPPFLAGS) $(CPPFLAGS) -std=c11 -$$(echo $@ | $(SED) 's/.*-//') \
		$$(for file in $(REPLAYED); do echo $(srcdir)/$$file; done) $(SANITIZERS) libdimhall.a \
		$(LDFLAGS) $(LIBS) -o $@

# Automake counts suites; these are Check's counts of the tests inside them.
check-local: check-TESTS
	@grep -h 'Checks: \|^Skipped' $(TEST_LOGS)

# Rewrites the golden files, after a change of the rules or the picture that is meant.
goldens: all
	$(AM_TESTS_ENVIRONMENT) $(srcdir)/tests/golden/compare --refresh

# The benchmark and the fuzzers, which `make check` does not run.

EXTRA_PROGRAMS = tests/run-bench
tests_run_bench_LDADD = libdimhall.a $(CURSES_LIBS) $(VTERM_LIBS)
tests_run_bench_SOURCES = $(TEST_TERMINAL)
include tests/bench/files.am

# The revision that the benchmark compares with: 0.2.0. It is built with the same compiler flags.
RELEASE = b4c2736
RELEASE_TREE = tests/benching/release-$(RELEASE)

$(RELEASE_TREE)/dimhall$(EXEEXT):
	@if git -C '$(srcdir)' cat-file -e '$(RELEASE):configure.ac' 2>/dev/null; then \
		echo 'Building $(RELEASE) in $(RELEASE_TREE)' && $(MKDIR_P) $(RELEASE_TREE) && \
		git -C '$(srcdir)' archive '$(RELEASE)' | tar -x -C $(RELEASE_TREE) && \
		cd $(RELEASE_TREE) && autoreconf -i >/dev/null 2>&1 && \
		./configure --quiet CC='$(CC)' CFLAGS='$(CFLAGS)' >/dev/null && $(MAKE) -s; \
	fi

# `all` runs a second make, so with -j a prerequisite beside it would build the library twice.
bench: all
	$(MAKE) tests/run-bench$(EXEEXT)
	$(MKDIR_P) tests/benching
	case '$(PART)' in '' | release | ssh | multiplexers | picture | waits) \
		$(MAKE) $(RELEASE_TREE)/dimhall$(EXEEXT) ;; esac
	$(AM_TESTS_ENVIRONMENT) export DIMHALL_RELEASE='$(abs_builddir)/$(RELEASE_TREE)'; \
		cd tests/benching && ../run-bench$(EXEEXT) $(PART)

FUZZ_SECONDS = 60
FUZZ_TARGETS = decoder map maze picture cub xpm gamemaps vswap save editor recording scores \
	settings room episode pack
FUZZ_FLAGS = -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all \
	-DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION

# The library is built again, by clang, in a tree of its own.
fuzz:
	$(MKDIR_P) tests/fuzzing/build
	cd tests/fuzzing/build && { test -e Makefile || '$(abs_srcdir)/configure' --quiet CC=clang \
		CFLAGS='$(FUZZ_FLAGS) -fsanitize=fuzzer-no-link'; } && $(MAKE) config.h libdimhall.a
	FUZZ_CC='clang $(FUZZ_FLAGS) $(AM_CPPFLAGS)' FUZZ_LIBS='tests/fuzzing/build/libdimhall.a $(LIBS)' \
		$(srcdir)/tests/fuzz/run '$(abs_srcdir)' $(FUZZ_SECONDS) $(FUZZ_TARGETS)

clean-local:
	rm -rf tests/benching tests/fuzzing $(DEB_DIRECTORY)

# tests/golden is not named whole, since the build's directory of that name holds the test's logs.
EXTRA_DIST = $(PAINTER) $(RULE_SETS) $(SKETCHES) maps/sketches/README \
	$(DESCENT_ROOMS) $(OMENS) maps/descent/README \
	$(TEMPLATES) src/bootstrap src/packaging/debian tests/packaging/bootstrap \
	tests/fuzz tests/maps tests/mazes tests/playtests tests/recordings \
	tests/released tests/golden/compare $(srcdir)/tests/golden/*.ansi $(srcdir)/tests/golden/*.txt \
	tests/replay/compare tests/replay/later-release tests/replay/main.c \
	tests/skip-without-check tests/skip-without-libvterm tests/terminal.tap tests/unit.tap
CLEANFILES = $(EXTRA_PROGRAMS) $(check_SCRIPTS) $(CONFIGURED) $(nodist_libdimhall_a_SOURCES)
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-tests

.PHONY: bench deb fuzz goldens play
