mapsdir = $(pkgdatadir)/maps
arenasdir = $(mapsdir)/arenas
artdir = $(mapsdir)/art

WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla \
	-Wno-missing-field-initializers

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests \
	-DMAPS_DIRECTORY='"$(mapsdir)"' $(CURSES_CFLAGS) $(PNG_CFLAGS) $(CHECK_CFLAGS) $(VTERM_CFLAGS)
# Fused multiply-adds would round differently, and change the golden pictures on some processors.
AM_CFLAGS = -std=c11 -fno-math-errno -ffp-contract=off $(WARNINGS) $(WERROR) $(SANITIZERS)
ARFLAGS = cr

# The game

bin_PROGRAMS = dimhall
dimhall_SOURCES = src/app/main.c
dimhall_LDADD = libdimhall.a $(CURSES_LIBS)

noinst_LIBRARIES = libdimhall.a
libdimhall_a_SOURCES = \
	src/base/archive.c src/base/archive.h src/base/bytes.c src/base/bytes.h src/base/clip.h \
	src/base/common.h src/base/error.c src/base/error.h src/base/file.c src/base/file.h \
	src/base/fixed.c src/base/fixed.h src/base/hash.h src/base/memory.c src/base/memory.h \
	src/base/name.c src/base/name.h src/base/rgb.c src/base/rgb.h src/base/rng.c \
	src/base/rng.h src/base/store.c src/base/store.h src/base/text.c src/base/text.h \
	src/base/utf8.c src/base/utf8.h \
	src/level/art.c src/level/art.h src/level/colour_names.c src/level/colour_names.h \
	src/level/cub.c src/level/cub.h src/level/cub_art.c src/level/cub_art.h \
	src/level/cub_scene.c src/level/cub_scene.h src/level/findings.c src/level/findings.h \
	src/level/flood.c src/level/flood.h src/level/gamemaps.c src/level/gamemaps.h \
	src/level/image.c src/level/image.h src/level/kinds.c src/level/kinds.h src/level/legend.c \
	src/level/legend.h src/level/level.c src/level/level.h src/level/map.c src/level/map.h \
	src/level/map_header.c src/level/map_header.h src/level/map_rows.c src/level/map_rows.h \
	src/level/png_file.c src/level/png_file.h src/level/preamble.c src/level/preamble.h \
	src/level/proof.c src/level/proof.h src/level/reader.c src/level/reader.h \
	src/level/record.c src/level/record.h src/level/roster.c src/level/roster.h \
	src/level/start.c src/level/start.h src/level/symbols.c src/level/symbols.h \
	src/level/vswap.c src/level/vswap.h src/level/wolf.c src/level/wolf.h src/level/wolf_art.c \
	src/level/wolf_art.h src/level/wolf_codes.c src/level/wolf_codes.h src/level/wolf_files.c \
	src/level/wolf_files.h src/level/wolf_palette.c src/level/wolf_palette.h src/level/xpm.c \
	src/level/xpm.h \
	src/game/actors.h src/game/assault.c src/game/assault.h src/game/bot.c src/game/bot.h \
	src/game/cast.c src/game/cast.h src/game/doors.c src/game/doors.h src/game/enemies.c \
	src/game/enemies.h src/game/errand.c src/game/errand.h src/game/events.h src/game/foes.h \
	src/game/gait.c src/game/gait.h src/game/game.c src/game/game.h src/game/loot.c \
	src/game/loot.h src/game/match.c src/game/match.h src/game/motes.c src/game/motes.h \
	src/game/move.c src/game/move.h src/game/pilot.c src/game/pilot.h src/game/player.c \
	src/game/player.h src/game/points.c src/game/points.h src/game/rules.c src/game/rules.h \
	src/game/senses.c src/game/senses.h src/game/shadow.c src/game/shadow.h src/game/state.c \
	src/game/state.h src/game/weapons.c src/game/weapons.h src/game/world.c src/game/world.h \
	src/render/billboard.c src/render/billboard.h src/render/canvas.c src/render/canvas.h \
	src/render/cell.c src/render/cell.h src/render/choose.c src/render/choose.h \
	src/render/effects.c src/render/effects.h src/render/fit.c src/render/fit.h \
	src/render/foreground.c src/render/foreground.h src/render/ladder.c src/render/ladder.h \
	src/render/lens.c src/render/lens.h src/render/level_palette.c src/render/level_palette.h \
	src/render/lighting.c src/render/lighting.h src/render/lightmap.c src/render/lightmap.h \
	src/render/paint.c src/render/paint.h src/render/palette.c src/render/palette.h \
	src/render/pen.h src/render/picture.c src/render/picture.h src/render/quantise.c \
	src/render/quantise.h src/render/ramp.c src/render/ramp.h src/render/renderer.c \
	src/render/renderer.h src/render/scenery.c src/render/scenery.h src/render/sprites.c \
	src/render/sprites.h src/render/texture.c src/render/texture.h src/render/view.c \
	src/render/view.h \
	src/ui/banner.c src/ui/banner.h src/ui/chart.c src/ui/chart.h src/ui/company.c \
	src/ui/company.h src/ui/cues.c src/ui/cues.h src/ui/panel.c src/ui/panel.h src/ui/quill.c \
	src/ui/quill.h src/ui/status.c src/ui/status.h \
	src/term/charset.c src/term/charset.h src/term/clock.c src/term/clock.h src/term/decoder.c \
	src/term/decoder.h src/term/event.h src/term/keys.c src/term/keys.h src/term/modes.c \
	src/term/modes.h src/term/outbox.c src/term/outbox.h src/term/pacer.c src/term/pacer.h \
	src/term/pairs.c src/term/pairs.h src/term/provide_curses.h src/term/screen.c \
	src/term/screen.h src/term/sequence.c src/term/sequence.h src/term/signals.c \
	src/term/signals.h src/term/squeeze.c src/term/squeeze.h src/term/term.c src/term/term.h \
	src/term/traits.c src/term/traits.h src/term/tty.c src/term/tty.h \
	src/audio/audio.c src/audio/audio.h src/audio/child.c src/audio/child.h \
	src/audio/instruments.c src/audio/instruments.h src/audio/mixer.c src/audio/mixer.h \
	src/audio/pcm.c src/audio/pcm.h src/audio/score.c src/audio/score.h src/audio/sequencer.c \
	src/audio/sequencer.h src/audio/sounds.c src/audio/sounds.h src/audio/speaker.c \
	src/audio/speaker.h src/audio/synth.c src/audio/synth.h src/audio/tunes.c \
	src/audio/tunes.h \
	src/net/message.c src/net/message.h src/net/venue.c src/net/venue.h src/net/wire.c \
	src/net/wire.h \
	src/app/bindings.c src/app/bindings.h src/app/campaign.c src/app/campaign.h \
	src/app/check.c src/app/check.h src/app/controls.c src/app/controls.h src/app/diagnose.c \
	src/app/diagnose.h src/app/display.c src/app/display.h src/app/dump.c src/app/dump.h \
	src/app/earshot.c src/app/earshot.h src/app/headless.c src/app/headless.h src/app/hosted.c \
	src/app/hosted.h src/app/input.c src/app/input.h src/app/keeper.c src/app/keeper.h \
	src/app/lobby.c src/app/lobby.h src/app/loop.c src/app/loop.h src/app/member.c \
	src/app/member.h src/app/menus.c src/app/menus.h src/app/options.c src/app/options.h \
	src/app/pages.c src/app/pages.h src/app/paths.c src/app/paths.h src/app/play.c \
	src/app/play.h src/app/preferences.c src/app/preferences.h src/app/progress.c \
	src/app/progress.h src/app/quest.c src/app/quest.h src/app/records.c src/app/records.h \
	src/app/repeat.c src/app/repeat.h src/app/room.c src/app/room.h src/app/save.c \
	src/app/save.h src/app/scores.c src/app/scores.h src/app/settings.c src/app/settings.h \
	src/app/slots.c src/app/slots.h src/app/strain.c src/app/strain.h src/app/style.c \
	src/app/style.h src/app/table.c src/app/table.h src/app/ticker.c src/app/ticker.h \
	src/app/tidings.c src/app/tidings.h src/app/together.c src/app/together.h src/app/typing.c \
	src/app/typing.h

dist_maps_DATA = \
	maps/1-gatehouse.map maps/2-kennels.map maps/3-long-gallery.map maps/4-lych-stream.map \
	maps/5-deaths-head.map maps/6-sundered-nave.map maps/7-warden-works.map \
	maps/8-last-lamp.map

dist_arenas_DATA = maps/arenas/1-fountain-court.map maps/arenas/2-crucible.map

dist_art_DATA = \
	maps/art/anvil.xpm maps/art/barrel.xpm maps/art/basalt-crystal.xpm \
	maps/art/basalt-lava.xpm maps/art/basalt.xpm maps/art/bones.xpm maps/art/brazier.xpm \
	maps/art/brick-banner.xpm maps/art/brick.xpm maps/art/candles.xpm \
	maps/art/castellan-aim.xpm maps/art/castellan-dead.xpm maps/art/castellan-fall-1.xpm \
	maps/art/castellan-fall-2.xpm maps/art/castellan-fire.xpm maps/art/castellan-pain.xpm \
	maps/art/castellan-walk-1.xpm maps/art/castellan-walk-2.xpm maps/art/castellan.xpm \
	maps/art/ceiling-beams.xpm maps/art/ceiling-rock.xpm maps/art/ceiling-vault.xpm \
	maps/art/chains.xpm maps/art/chest.xpm maps/art/copper-furnace.xpm \
	maps/art/copper-gears.xpm maps/art/copper.xpm maps/art/door-frame.xpm \
	maps/art/door-gold.xpm maps/art/door-iron.xpm maps/art/door-oak.xpm \
	maps/art/door-shadow.xpm maps/art/door-silver.xpm maps/art/fireball.xpm \
	maps/art/floor-carpet.xpm maps/art/floor-checker.xpm maps/art/floor-crypt.xpm \
	maps/art/floor-flags.xpm maps/art/floor-forge.xpm maps/art/floor-lava.xpm \
	maps/art/floor-water.xpm maps/art/hand-organ-1.xpm maps/art/hand-organ-2.xpm \
	maps/art/hand-organ.xpm maps/art/hand-pistol-1.xpm maps/art/hand-pistol-2.xpm \
	maps/art/hand-pistol.xpm maps/art/hand-pole-1.xpm maps/art/hand-pole-2.xpm \
	maps/art/hand-pole.xpm maps/art/hand-repeater-1.xpm maps/art/hand-repeater-2.xpm \
	maps/art/hand-repeater.xpm maps/art/hound-aim.xpm maps/art/hound-dead.xpm \
	maps/art/hound-fall-1.xpm maps/art/hound-fall-2.xpm maps/art/hound-fire.xpm \
	maps/art/hound-pain.xpm maps/art/hound-walk-1.xpm maps/art/hound-walk-2.xpm \
	maps/art/hound.xpm maps/art/item-chalice.xpm maps/art/item-coffer.xpm \
	maps/art/item-coins.xpm maps/art/item-crown.xpm maps/art/item-crust.xpm \
	maps/art/item-dregs.xpm maps/art/item-flame.xpm maps/art/item-organ.xpm \
	maps/art/item-pouch.xpm maps/art/item-powder.xpm maps/art/item-repeater.xpm \
	maps/art/item-stew.xpm maps/art/item-tonic.xpm maps/art/key-gold.xpm \
	maps/art/key-silver.xpm maps/art/lamplighter-aim.xpm maps/art/lamplighter-dead.xpm \
	maps/art/lamplighter-fall-1.xpm maps/art/lamplighter-fall-2.xpm \
	maps/art/lamplighter-fire.xpm maps/art/lamplighter-pain.xpm \
	maps/art/lamplighter-walk-1.xpm maps/art/lamplighter-walk-2.xpm maps/art/lamplighter.xpm \
	maps/art/lantern-blue.xpm maps/art/lantern-green.xpm maps/art/lantern-violet.xpm \
	maps/art/lantern.xpm maps/art/moss.xpm maps/art/pillar.xpm maps/art/sarcophagus.xpm \
	maps/art/sentry-aim.xpm maps/art/sentry-dead.xpm maps/art/sentry-fall-1.xpm \
	maps/art/sentry-fall-2.xpm maps/art/sentry-fire.xpm maps/art/sentry-pain.xpm \
	maps/art/sentry-walk-1.xpm maps/art/sentry-walk-2.xpm maps/art/sentry.xpm \
	maps/art/slate-bars.xpm maps/art/slate-niche.xpm maps/art/slate-skulls.xpm \
	maps/art/slate.xpm maps/art/spark.xpm maps/art/stairs.xpm maps/art/statue.xpm \
	maps/art/stoker-aim.xpm maps/art/stoker-dead.xpm maps/art/stoker-fall-1.xpm \
	maps/art/stoker-fall-2.xpm maps/art/stoker-fire.xpm maps/art/stoker-pain.xpm \
	maps/art/stoker-walk-1.xpm maps/art/stoker-walk-2.xpm maps/art/stoker.xpm \
	maps/art/stone-crest.xpm maps/art/stone-window.xpm maps/art/stone.xpm maps/art/table.xpm \
	maps/art/urn.xpm maps/art/warden-aim.xpm maps/art/warden-dead.xpm \
	maps/art/warden-fall-1.xpm maps/art/warden-fall-2.xpm maps/art/warden-fire.xpm \
	maps/art/warden-pain.xpm maps/art/warden-walk-1.xpm maps/art/warden-walk-2.xpm \
	maps/art/warden.xpm maps/art/well.xpm maps/art/wood-books.xpm maps/art/wood.xpm \
	maps/art/wraith-aim.xpm maps/art/wraith-dead.xpm maps/art/wraith-fall-1.xpm \
	maps/art/wraith-fall-2.xpm maps/art/wraith-fire.xpm maps/art/wraith-pain.xpm \
	maps/art/wraith-walk-1.xpm maps/art/wraith-walk-2.xpm maps/art/wraith.xpm

PAINTER = \
	maps/art/paint/__main__.py maps/art/paint/canvas.py maps/art/paint/castellan.py \
	maps/art/paint/crypt_walls.py maps/art/paint/doors.py maps/art/paint/easel.py \
	maps/art/paint/effects.py maps/art/paint/figure.py maps/art/paint/floors.py \
	maps/art/paint/forge_walls.py maps/art/paint/hound.py maps/art/paint/keep_walls.py \
	maps/art/paint/lamplighter.py maps/art/paint/landmarks.py maps/art/paint/motifs.py \
	maps/art/paint/palette.py maps/art/paint/props.py maps/art/paint/rig.py \
	maps/art/paint/sentry.py maps/art/paint/shapes.py maps/art/paint/solids.py \
	maps/art/paint/stoker.py maps/art/paint/supplies.py maps/art/paint/toon.py \
	maps/art/paint/treasure.py maps/art/paint/warden.py maps/art/paint/weapons.py \
	maps/art/paint/wraith.py maps/art/paint/xpm.py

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
	-rmdir '$(DESTDIR)$(arenasdir)' '$(DESTDIR)$(artdir)' \
		'$(DESTDIR)$(mapsdir)' '$(DESTDIR)$(pkgdatadir)' 2>/dev/null

play: all
	./dimhall$(EXEEXT) $(LEVEL)

# Tests. The unit tests link without curses, which shows that only src/term needs it.

check_PROGRAMS =
check_SCRIPTS = tests/run-replay-O0 tests/run-replay-O2
TESTS = tests/golden/compare tests/replay/compare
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
	tests/unit/audio.c tests/unit/base.c tests/unit/campaign.c tests/unit/canvas.c \
	tests/unit/cast.c tests/unit/choose.c tests/unit/combat.c tests/unit/controls.c \
	tests/unit/corpus.c tests/unit/cub.c tests/unit/decoder.c tests/unit/enemies.c \
	tests/unit/game.c tests/unit/ladder.c tests/unit/locks.c tests/unit/main.c \
	tests/unit/map.c tests/unit/match.c tests/unit/pacer.c tests/unit/paint.c \
	tests/unit/play.c tests/unit/room.c tests/unit/save.c tests/unit/scores.c \
	tests/unit/settings.c tests/unit/squeeze.c tests/unit/strain.c tests/unit/studio.c \
	tests/unit/studio.h tests/unit/suites.h tests/unit/ticker.c tests/unit/view.c \
	tests/unit/wolf.c tests/unit/xpm.c \
	tests/support/fixture.c tests/support/fixture.h tests/support/runner.c \
	tests/support/runner.h tests/support/wolf_data.c tests/support/wolf_data.h

tests_run_play_LDADD = libdimhall.a $(CURSES_LIBS) $(CHECK_LIBS) $(VTERM_LIBS)
tests_run_play_SOURCES = \
	tests/play/command.c tests/play/hosted.c tests/play/journey.c tests/play/keys.c \
	tests/play/link.c tests/play/main.c tests/play/manners.c tests/play/player.c \
	tests/play/player.h tests/play/screen.c tests/play/sshd.c tests/play/suites.h \
	tests/play/together.c \
	tests/support/emulator.c tests/support/emulator.h tests/support/fixture.c \
	tests/support/fixture.h tests/support/runner.c tests/support/runner.h \
	tests/support/terminal.c tests/support/terminal.h

# Built by hand, because CFLAGS would override the level of optimisation.
REPLAYED = src/base/*.c src/level/*.c src/game/*.c src/app/campaign.c src/app/headless.c \
	src/app/paths.c src/app/quest.c tests/replay/main.c

$(check_SCRIPTS): libdimhall.a tests/replay/main.c
	$(AM_V_CCLD)$(MKDIR_P) tests && $(CC) $(AM_CPPFLAGS) $(CPPFLAGS) -std=c11 -$$(echo $@ | $(SED) 's/.*-//') \
		$$(for file in $(REPLAYED); do echo $(srcdir)/$$file; done) $(LDFLAGS) $(LIBS) -o $@

# Automake counts programs; these are Check's counts of the tests inside them.
check-local: check-TESTS
	@grep -h 'Checks: \|^Skipped' $(TEST_LOGS)

# Rewrites the golden files, after a change of the rules or the picture that is meant.
goldens: all
	$(AM_TESTS_ENVIRONMENT) $(srcdir)/tests/golden/compare --refresh

# The benchmark and the fuzzers, which `make check` does not run.

EXTRA_PROGRAMS = tests/run-bench
tests_run_bench_LDADD = libdimhall.a $(CURSES_LIBS) $(VTERM_LIBS)
tests_run_bench_SOURCES = \
	tests/bench/bench.h tests/bench/crowd.c tests/bench/frames.c tests/bench/links.c \
	tests/bench/main.c tests/bench/ticks.c tests/bench/usage.c \
	tests/support/emulator.c tests/support/emulator.h tests/support/terminal.c \
	tests/support/terminal.h

bench: all tests/run-bench$(EXEEXT)
	$(MKDIR_P) tests/benching
	$(AM_TESTS_ENVIRONMENT) cd tests/benching && ../run-bench$(EXEEXT) $(PART)

FUZZ_SECONDS = 60
FUZZ_TARGETS = decoder map cub xpm gamemaps vswap save settings room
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
	rm -rf tests/benching tests/fuzzing

EXTRA_DIST = $(PAINTER) man/dimhall.6.in src/bootstrap tests/fuzz tests/golden tests/maps tests/released \
	tests/replay/compare tests/replay/main.c \
	tests/skip-without-check tests/skip-without-libvterm
CLEANFILES = $(EXTRA_PROGRAMS) $(check_SCRIPTS) man/dimhall.6
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-tests

.PHONY: bench fuzz goldens play
