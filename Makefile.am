mapsdir = $(pkgdatadir)/maps
artdir = $(mapsdir)/art

WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla \
	-Wno-missing-field-initializers

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests \
	-DMAPS_DIRECTORY='"$(mapsdir)"' $(CURSES_CFLAGS) $(CHECK_CFLAGS) $(VTERM_CFLAGS)
AM_CFLAGS = -std=c11 -fno-math-errno $(WARNINGS) $(WERROR) $(SANITIZERS)
ARFLAGS = cr

# The game

bin_PROGRAMS = dimhall
dimhall_SOURCES = src/app/main.c
dimhall_LDADD = libdimhall.a $(CURSES_LIBS)

noinst_LIBRARIES = libdimhall.a
libdimhall_a_SOURCES = \
	src/base/common.h src/base/error.c src/base/error.h src/base/file.c src/base/file.h \
	src/base/fixed.c src/base/fixed.h src/base/memory.c src/base/memory.h src/base/rgb.c \
	src/base/rgb.h src/base/rng.c src/base/rng.h src/base/text.c src/base/text.h \
	src/base/utf8.c src/base/utf8.h \
	src/level/art.c src/level/art.h src/level/colour_names.c src/level/colour_names.h \
	src/level/image.h src/level/legend.c src/level/legend.h src/level/level.c \
	src/level/level.h src/level/map.c src/level/map.h src/level/map_header.c \
	src/level/map_header.h src/level/map_rows.c src/level/map_rows.h src/level/preamble.c \
	src/level/preamble.h src/level/start.c src/level/start.h src/level/symbols.c \
	src/level/symbols.h src/level/xpm.c src/level/xpm.h \
	src/game/cast.c src/game/cast.h src/game/doors.c src/game/doors.h src/game/game.c \
	src/game/game.h src/game/move.c src/game/move.h src/game/world.c src/game/world.h \
	src/render/canvas.c src/render/canvas.h src/render/cell.c src/render/cell.h \
	src/render/choose.c src/render/choose.h src/render/effects.c src/render/effects.h \
	src/render/fit.c src/render/fit.h src/render/ladder.c src/render/ladder.h \
	src/render/lens.c src/render/lens.h src/render/level_palette.c src/render/level_palette.h \
	src/render/lighting.c src/render/lighting.h src/render/lightmap.c src/render/lightmap.h \
	src/render/paint.c src/render/paint.h src/render/palette.c src/render/palette.h \
	src/render/pen.h src/render/picture.c src/render/picture.h src/render/quantise.c \
	src/render/quantise.h src/render/ramp.c src/render/ramp.h src/render/renderer.c \
	src/render/renderer.h src/render/scenery.c src/render/scenery.h src/render/texture.c \
	src/render/texture.h src/render/view.c src/render/view.h \
	src/ui/chart.c src/ui/chart.h src/ui/panel.c src/ui/panel.h src/ui/quill.c src/ui/quill.h \
	src/ui/status.c src/ui/status.h \
	src/term/charset.c src/term/charset.h src/term/clock.c src/term/clock.h \
	src/term/decoder.c src/term/decoder.h src/term/event.h src/term/keys.c src/term/keys.h \
	src/term/modes.c src/term/modes.h src/term/outbox.c src/term/outbox.h src/term/pacer.c \
	src/term/pacer.h src/term/pairs.c src/term/pairs.h src/term/provide_curses.h \
	src/term/screen.c src/term/screen.h src/term/sequence.c src/term/sequence.h \
	src/term/signals.c src/term/signals.h src/term/squeeze.c src/term/squeeze.h \
	src/term/term.c src/term/term.h src/term/traits.c src/term/traits.h src/term/tty.c \
	src/term/tty.h \
	src/app/bindings.c src/app/bindings.h src/app/controls.c src/app/controls.h \
	src/app/diagnose.c src/app/diagnose.h src/app/display.c src/app/display.h src/app/dump.c \
	src/app/dump.h src/app/loop.c src/app/loop.h src/app/menus.c src/app/menus.h \
	src/app/options.c src/app/options.h src/app/paths.c src/app/paths.h src/app/play.c \
	src/app/play.h src/app/repeat.c src/app/repeat.h src/app/settings.c src/app/settings.h \
	src/app/style.c src/app/style.h src/app/ticker.c src/app/ticker.h

dist_maps_DATA = \
	maps/crypt.map maps/forge.map maps/keep.map

dist_art_DATA = \
	maps/art/barrel.xpm maps/art/basalt-crystal.xpm maps/art/basalt-lava.xpm \
	maps/art/basalt.xpm maps/art/bones.xpm maps/art/brazier.xpm maps/art/brick-banner.xpm \
	maps/art/brick.xpm maps/art/candles.xpm maps/art/ceiling-beams.xpm \
	maps/art/ceiling-rock.xpm maps/art/ceiling-vault.xpm maps/art/chest.xpm \
	maps/art/copper-furnace.xpm maps/art/copper.xpm maps/art/door-frame.xpm \
	maps/art/door-iron.xpm maps/art/door-oak.xpm maps/art/floor-carpet.xpm \
	maps/art/floor-checker.xpm maps/art/floor-crypt.xpm maps/art/floor-flags.xpm \
	maps/art/floor-forge.xpm maps/art/key-gold.xpm maps/art/key-silver.xpm \
	maps/art/lantern.xpm maps/art/moss.xpm maps/art/pillar.xpm maps/art/slate-bars.xpm \
	maps/art/slate-niche.xpm maps/art/slate.xpm maps/art/stone-window.xpm maps/art/stone.xpm \
	maps/art/table.xpm maps/art/urn.xpm maps/art/warden.xpm maps/art/wood-books.xpm \
	maps/art/wood.xpm

PAINTER = \
	maps/art/paint/__main__.py maps/art/paint/canvas.py maps/art/paint/crypt_walls.py \
	maps/art/paint/doors.py maps/art/paint/floors.py maps/art/paint/forge_walls.py \
	maps/art/paint/keep_walls.py maps/art/paint/motifs.py maps/art/paint/palette.py \
	maps/art/paint/props.py maps/art/paint/shapes.py maps/art/paint/solids.py \
	maps/art/paint/toon.py maps/art/paint/warden.py maps/art/paint/xpm.py

man6_MANS = man/dimhall.6
dist_man5_MANS = man/dimhall-map.5
dist_man7_MANS = man/dimhall-hacking.7 man/dimhall-ssh.7

man/dimhall.6: man/dimhall.6.in Makefile
	$(AM_V_GEN)$(MKDIR_P) man && $(SED) 's|@mapsdir[@]|$(mapsdir)|' $(srcdir)/man/dimhall.6.in >$@

# The program looks for maps beside itself, so a separate build tree needs a link to them.
all-local:
	@test -e maps || $(LN_S) '$(abs_srcdir)/maps' maps

distclean-local:
	test ! -h maps || rm maps

uninstall-hook:
	-rmdir '$(DESTDIR)$(artdir)' '$(DESTDIR)$(mapsdir)' '$(DESTDIR)$(pkgdatadir)' 2>/dev/null

play: all
	./dimhall$(EXEEXT) $(LEVEL)

# Tests. The unit tests link without curses, which shows that only src/term needs it.

check_PROGRAMS =
TESTS =
AM_TESTS_ENVIRONMENT = export DIMHALL='$(abs_builddir)/dimhall$(EXEEXT)' \
	DIMHALL_MAPS='$(abs_srcdir)/maps' DIMHALL_SOURCE='$(abs_srcdir)';

if HAVE_CHECK
check_PROGRAMS += tests/run-unit
TESTS += tests/run-unit
else
TESTS += tests/skip-without-check
endif

if HAVE_CHECK_AND_VTERM
check_PROGRAMS += tests/run-play
TESTS += tests/run-play
else
TESTS += tests/skip-without-libvterm
endif

tests_run_unit_LDADD = libdimhall.a $(CHECK_LIBS)
tests_run_unit_SOURCES = \
	tests/unit/base.c tests/unit/canvas.c tests/unit/cast.c tests/unit/choose.c \
	tests/unit/controls.c tests/unit/corpus.c tests/unit/decoder.c tests/unit/game.c \
	tests/unit/ladder.c tests/unit/main.c tests/unit/map.c tests/unit/pacer.c \
	tests/unit/paint.c tests/unit/settings.c tests/unit/squeeze.c tests/unit/studio.c \
	tests/unit/studio.h tests/unit/suites.h tests/unit/ticker.c tests/unit/view.c \
	tests/unit/xpm.c \
	tests/support/fixture.c tests/support/fixture.h tests/support/runner.c \
	tests/support/runner.h

tests_run_play_LDADD = libdimhall.a $(CURSES_LIBS) $(CHECK_LIBS) $(VTERM_LIBS)
tests_run_play_SOURCES = \
	tests/play/command.c tests/play/keys.c tests/play/link.c tests/play/main.c \
	tests/play/manners.c tests/play/player.c tests/play/player.h tests/play/screen.c \
	tests/play/suites.h \
	tests/support/emulator.c tests/support/emulator.h tests/support/fixture.c \
	tests/support/fixture.h tests/support/runner.c tests/support/runner.h \
	tests/support/terminal.c tests/support/terminal.h

# Automake counts programs; these are Check's counts of the tests inside them.
check-local: check-TESTS
	@grep -h 'Checks: \|^Skipped' $(TEST_LOGS)

# The benchmark and the fuzzer, which `make check` does not run.

EXTRA_PROGRAMS = tests/run-bench
tests_run_bench_LDADD = libdimhall.a $(CURSES_LIBS) $(VTERM_LIBS)
tests_run_bench_SOURCES = \
	tests/bench/bench.h tests/bench/frames.c tests/bench/links.c tests/bench/main.c \
	tests/support/emulator.c tests/support/emulator.h tests/support/terminal.c \
	tests/support/terminal.h

bench: all tests/run-bench$(EXEEXT)
	DIMHALL_MAPS='$(srcdir)/maps' tests/run-bench$(EXEEXT) $(PART)

FUZZ_SECONDS = 60
FUZZED = tests/fuzz/decoder.c src/term/decoder.c src/term/keys.c src/term/sequence.c src/base/rgb.c

fuzz:
	$(MKDIR_P) tests
	cd $(srcdir) && clang -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
		-Isrc $(FUZZED) -o '$(abs_builddir)/tests/run-fuzz'
	tests/run-fuzz -max_total_time=$(FUZZ_SECONDS) -dict=$(srcdir)/tests/fuzz/decoder.dict

EXTRA_DIST = $(PAINTER) man/dimhall.6.in src/bootstrap tests/fuzz/decoder.c tests/fuzz/decoder.dict \
	tests/skip-without-check tests/skip-without-libvterm
CLEANFILES = $(EXTRA_PROGRAMS) man/dimhall.6 tests/run-fuzz
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-tests

.PHONY: bench fuzz play
