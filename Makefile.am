mapsdir = $(pkgdatadir)/maps
arenasdir = $(mapsdir)/arenas
artdir = $(mapsdir)/art

WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla $(CLANG_WARNINGS)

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
	src/base/archive.c src/base/archive.h src/base/byte_reader.c src/base/byte_reader.h \
	src/base/byte_writer.h src/base/common.h src/base/date.c src/base/date.h src/base/error.c \
	src/base/error.h src/base/fatal.c src/base/fatal.h src/base/field_line.c \
	src/base/field_line.h src/base/file.c src/base/file.h src/base/fixed_point.c \
	src/base/fixed_point.h src/base/hash.h src/base/held_file.c src/base/held_file.h \
	src/base/memory.c src/base/memory.h src/base/player_name.c src/base/player_name.h \
	src/base/rgb.c src/base/rgb.h src/base/rng.c src/base/rng.h src/base/safe_file.c \
	src/base/safe_file.h src/base/sound_clip.h src/base/string_append.c \
	src/base/string_append.h src/base/text_file.c src/base/text_file.h src/base/utf8.c \
	src/base/utf8.h

libdimhall_a_SOURCES += \
	src/level/actor_art.c src/level/actor_art.h src/level/art_loader.c src/level/art_loader.h \
	src/level/cub/cub_art.c src/level/cub/cub_art.h src/level/cub/cub_reader.c \
	src/level/cub/cub_reader.h src/level/cub/cub_scene.c src/level/cub/cub_scene.h \
	src/level/defs/enemy_defs.c src/level/defs/enemy_defs.h src/level/defs/item_defs.c \
	src/level/defs/item_defs.h src/level/defs/lamp_defs.c src/level/defs/lamp_defs.h \
	src/level/defs/lens_defs.c src/level/defs/lens_defs.h src/level/defs/locks.c \
	src/level/defs/locks.h src/level/defs/skill_defs.c src/level/defs/skill_defs.h \
	src/level/defs/weapon_defs.c src/level/defs/weapon_defs.h src/level/faults.c \
	src/level/faults.h src/level/flood_fill.c src/level/flood_fill.h src/level/foreign_file.c \
	src/level/foreign_file.h src/level/generator/corridors.c src/level/generator/corridors.h \
	src/level/generator/difficulty.c src/level/generator/difficulty.h \
	src/level/generator/enemy_placement.c src/level/generator/enemy_placement.h \
	src/level/generator/floor_draft.c src/level/generator/floor_draft.h \
	src/level/generator/floor_plans.c src/level/generator/floor_plans.h \
	src/level/generator/generator.c src/level/generator/generator.h \
	src/level/generator/item_placement.c src/level/generator/item_placement.h \
	src/level/generator/layout.c src/level/generator/layout.h src/level/generator/map_writer.c \
	src/level/generator/map_writer.h src/level/generator/marks.c src/level/generator/marks.h \
	src/level/generator/posts.c src/level/generator/posts.h src/level/generator/room_library.c \
	src/level/generator/room_library.h src/level/generator/themes.c \
	src/level/generator/themes.h src/level/generator/tile_meaning.c \
	src/level/generator/tile_meaning.h src/level/image/colour_names.c \
	src/level/image/colour_names.h src/level/image/image.c src/level/image/image.h \
	src/level/image/png.c src/level/image/png.h src/level/image/xpm.c src/level/image/xpm.h \
	src/level/kinds.c src/level/kinds.h src/level/level.c src/level/level.h \
	src/level/level_format.h src/level/level_reader.c src/level/level_reader.h \
	src/level/level_save.c src/level/level_save.h src/level/map/default_legend.c \
	src/level/map/default_legend.h src/level/map/legend.c src/level/map/legend.h \
	src/level/map/map_builder.c src/level/map/map_builder.h src/level/map/map_check.c \
	src/level/map/map_check.h src/level/map/map_header.c src/level/map/map_header.h \
	src/level/map/map_reader.c src/level/map/map_reader.h src/level/map/map_rows.c \
	src/level/map/map_rows.h src/level/maze/array_finder.c src/level/maze/array_finder.h \
	src/level/maze/border_gaps.c src/level/maze/border_gaps.h src/level/maze/code_tokens.c \
	src/level/maze/code_tokens.h src/level/maze/end_evidence.c src/level/maze/end_evidence.h \
	src/level/maze/farthest_exit.c src/level/maze/farthest_exit.h src/level/maze/grid_box.h \
	src/level/maze/grid_finder.c src/level/maze/grid_finder.h src/level/maze/grid_lines.c \
	src/level/maze/grid_lines.h src/level/maze/half_block_maze.c \
	src/level/maze/half_block_maze.h src/level/maze/known_formats.c \
	src/level/maze/known_formats.h src/level/maze/mark.c src/level/maze/mark.h \
	src/level/maze/mark_habits.c src/level/maze/mark_habits.h src/level/maze/mark_legend.c \
	src/level/maze/mark_legend.h src/level/maze/maze_grid.c src/level/maze/maze_grid.h \
	src/level/maze/maze_reader.c src/level/maze/maze_reader.h src/level/maze/maze_regions.c \
	src/level/maze/maze_regions.h src/level/maze/notation_array.c \
	src/level/maze/notation_headed.c src/level/maze/notation_picture.c \
	src/level/maze/notation_separated.c src/level/maze/notation_text.c \
	src/level/maze/notation_tiled.c src/level/maze/notations.h \
	src/level/maze/picture_lattice.c src/level/maze/picture_lattice.h \
	src/level/maze/solution_trail.c src/level/maze/solution_trail.h \
	src/level/maze/stated_legend.c src/level/maze/stated_legend.h \
	src/level/maze/underscore_maze.c src/level/maze/underscore_maze.h \
	src/level/maze/wall_evidence.c src/level/maze/wall_evidence.h src/level/reachability.c \
	src/level/reachability.h src/level/start_finder.c src/level/start_finder.h \
	src/level/warnings.c src/level/warnings.h src/level/wolf/gamemaps.c \
	src/level/wolf/gamemaps.h src/level/wolf/vswap.c src/level/wolf/vswap.h \
	src/level/wolf/wolf_art.c src/level/wolf/wolf_art.h src/level/wolf/wolf_codes.c \
	src/level/wolf/wolf_codes.h src/level/wolf/wolf_files.c src/level/wolf/wolf_files.h \
	src/level/wolf/wolf_palette.c src/level/wolf/wolf_palette.h src/level/wolf/wolf_reader.c \
	src/level/wolf/wolf_reader.h

libdimhall_a_SOURCES += \
	src/game/actors.h src/game/boss.c src/game/boss.h src/game/bot/bot.c src/game/bot/bot.h \
	src/game/bot/bot_dodge.c src/game/bot/bot_dodge.h src/game/bot/bot_goal.c \
	src/game/bot/bot_goal.h src/game/bot/bot_tactics.c src/game/bot/bot_tactics.h \
	src/game/collision.c src/game/collision.h src/game/command.c src/game/command.h \
	src/game/doors.c src/game/doors.h src/game/enemy.c src/game/enemy.h src/game/enemy_alert.c \
	src/game/enemy_alert.h src/game/enemy_attack.c src/game/enemy_attack.h \
	src/game/enemy_damage.c src/game/enemy_damage.h src/game/enemy_move.c \
	src/game/enemy_move.h src/game/events.h src/game/flares.c src/game/flares.h \
	src/game/game.c src/game/game.h src/game/game_save.c src/game/game_save.h \
	src/game/game_state.h src/game/inventory.c src/game/inventory.h \
	src/game/inventory_limits.h src/game/items.c src/game/items.h src/game/lamp_lighting.c \
	src/game/lamp_lighting.h src/game/lamps.c src/game/lamps.h src/game/lantern.c \
	src/game/lantern.h src/game/light.c src/game/light.h src/game/light_field.c \
	src/game/light_field.h src/game/multiplayer.c src/game/multiplayer.h src/game/opponents.h \
	src/game/player.c src/game/player.h src/game/player_damage.c src/game/player_damage.h \
	src/game/projectiles.c src/game/projectiles.h src/game/raycast.c src/game/raycast.h \
	src/game/report.h src/game/route_follower.c src/game/route_follower.h src/game/scoring.c \
	src/game/scoring.h src/game/senses.c src/game/senses.h src/game/shadow_lock.c \
	src/game/shadow_lock.h src/game/tick_timer.c src/game/tick_timer.h src/game/weapons.c \
	src/game/weapons.h src/game/world.c src/game/world.h

libdimhall_a_SOURCES += \
	src/render/ansi_cost.h src/render/ansi_frame.c src/render/ansi_frame.h \
	src/render/ansi_writer.c src/render/ansi_writer.h src/render/billboard_paint.c \
	src/render/billboard_paint.h src/render/brightness.c src/render/brightness.h \
	src/render/canvas.c src/render/canvas.h src/render/cell_chooser.c \
	src/render/cell_chooser.h src/render/cell_cost.c src/render/cell_cost.h \
	src/render/cell_encoding.h src/render/cell_fit.c src/render/cell_fit.h \
	src/render/cell_overhang.c src/render/cell_overhang.h src/render/colour_quantiser.c \
	src/render/colour_quantiser.h src/render/dark_tones.c src/render/dark_tones.h \
	src/render/detail_cuts.h src/render/eyes.c src/render/eyes.h src/render/flat_wall_paint.c \
	src/render/flat_wall_paint.h src/render/floor_paint.c src/render/floor_paint.h \
	src/render/foreground.c src/render/foreground.h src/render/game_light.c \
	src/render/game_light.h src/render/glow.c src/render/glow.h src/render/glyph_set.c \
	src/render/glyph_set.h src/render/grid.c src/render/grid.h src/render/level_palette.c \
	src/render/level_palette.h src/render/level_textures.c src/render/level_textures.h \
	src/render/lighting.c src/render/lighting.h src/render/lightmap.c src/render/lightmap.h \
	src/render/painter.c src/render/painter.h src/render/palette.c src/render/palette.h \
	src/render/perceptual_colour.h src/render/picture.c src/render/picture.h \
	src/render/projection.c src/render/projection.h src/render/quality.c src/render/quality.h \
	src/render/renderer.c src/render/renderer.h src/render/row_quick.c src/render/row_quick.h \
	src/render/row_search.c src/render/row_search.h src/render/span.h src/render/sprites.c \
	src/render/sprites.h src/render/stock_ramps.c src/render/stock_ramps.h \
	src/render/text/ornament.c src/render/text/ornament.h src/render/text/sketches.c \
	src/render/text/sketches.h src/render/text/text_floor.c src/render/text/text_floor.h \
	src/render/text/text_overlay.c src/render/text/text_overlay.h src/render/text/text_pen.c \
	src/render/text/text_pen.h src/render/text/text_sprites.c src/render/text/text_sprites.h \
	src/render/text/text_walls.c src/render/text/text_walls.h src/render/texture.c \
	src/render/texture.h src/render/ui_colour.h src/render/view.c src/render/view.h \
	src/render/view_paint.c src/render/view_paint.h src/render/wall_paint.c \
	src/render/wall_paint.h

libdimhall_a_SOURCES += \
	src/ui/automap.c src/ui/automap.h src/ui/automap_contents.c src/ui/automap_contents.h \
	src/ui/automap_layout.c src/ui/automap_layout.h src/ui/automap_marks.c \
	src/ui/automap_marks.h src/ui/automap_paint.c src/ui/automap_paint.h src/ui/automap_text.c \
	src/ui/automap_text.h src/ui/grapheme.c src/ui/grapheme.h src/ui/hud_messages.c \
	src/ui/hud_messages.h src/ui/message_feed.c src/ui/message_feed.h src/ui/multiplayer_hud.c \
	src/ui/multiplayer_hud.h src/ui/panel.c src/ui/panel.h src/ui/status_bar.c \
	src/ui/status_bar.h src/ui/text_draw.c src/ui/text_draw.h src/ui/title_banner.c \
	src/ui/title_banner.h src/ui/view_overlays.c src/ui/view_overlays.h src/ui/window_size.c \
	src/ui/window_size.h

libdimhall_a_SOURCES += \
	src/term/capabilities.h src/term/charset.c src/term/charset.h src/term/clock.c \
	src/term/clock.h src/term/curses_pairs.c src/term/curses_pairs.h src/term/curses_screen.c \
	src/term/curses_screen.h src/term/direct_screen.c src/term/direct_screen.h \
	src/term/escape_scanner.c src/term/escape_scanner.h src/term/event.h \
	src/term/frame_pacer.c src/term/frame_pacer.h src/term/identify.c src/term/identify.h \
	src/term/input_decoder.c src/term/input_decoder.h src/term/key_encodings.c \
	src/term/key_encodings.h src/term/link.c src/term/link.h src/term/mouse_throttle.c \
	src/term/mouse_throttle.h src/term/output_queue.c src/term/output_queue.h \
	src/term/palette_loader.c src/term/palette_loader.h src/term/passthrough.c \
	src/term/passthrough.h src/term/probe.c src/term/probe.h src/term/provide_curses.h \
	src/term/receipts.c src/term/receipts.h src/term/signals.c src/term/signals.h \
	src/term/term.c src/term/term.h src/term/terminal_modes.c src/term/terminal_modes.h \
	src/term/terminal_table.c src/term/terminal_table.h src/term/text_input.c \
	src/term/text_input.h src/term/tmux.c src/term/tmux.h src/term/tty.c src/term/tty.h

libdimhall_a_SOURCES += \
	src/audio/audio.c src/audio/audio.h src/audio/child_process.c src/audio/child_process.h \
	src/audio/instruments.c src/audio/instruments.h src/audio/mixer.c src/audio/mixer.h \
	src/audio/music_notation.c src/audio/music_notation.h src/audio/pcm.c src/audio/pcm.h \
	src/audio/playback_params.h src/audio/player_program.c src/audio/player_program.h \
	src/audio/sequencer.c src/audio/sequencer.h src/audio/sound_effects.c \
	src/audio/sound_effects.h src/audio/sound_ids.h src/audio/synth.c src/audio/synth.h \
	src/audio/tunes.c src/audio/tunes.h

libdimhall_a_SOURCES += \
	src/net/connection.c src/net/connection.h src/net/message.c src/net/message.h \
	src/net/room_directory.c src/net/room_directory.h

libdimhall_a_SOURCES += \
	src/campaign/campaign.c src/campaign/campaign.h src/campaign/floor_files.c \
	src/campaign/floor_files.h src/campaign/host/host_levels.c src/campaign/host/host_levels.h \
	src/campaign/host/host_log.c src/campaign/host/host_log.h src/campaign/host/host_motd.c \
	src/campaign/host/host_motd.h src/campaign/host/host_names.c \
	src/campaign/host/host_names.h src/campaign/host/host_sanctions.c \
	src/campaign/host/host_sanctions.h src/campaign/own_levels.c src/campaign/own_levels.h \
	src/campaign/paths.c src/campaign/paths.h src/campaign/presence.c src/campaign/presence.h \
	src/campaign/recording/playback.c src/campaign/recording/playback.h \
	src/campaign/recording/recorder.c src/campaign/recording/recorder.h \
	src/campaign/recording/recording_format.c src/campaign/recording/recording_format.h \
	src/campaign/recording/recording_store.c src/campaign/recording/recording_store.h \
	src/campaign/run.c src/campaign/run.h src/campaign/save_file.c src/campaign/save_file.h \
	src/campaign/save_slots.c src/campaign/save_slots.h src/campaign/scores/boards.c \
	src/campaign/scores/boards.h src/campaign/scores/old_scores.c \
	src/campaign/scores/old_scores.h src/campaign/scores/score.c src/campaign/scores/score.h \
	src/campaign/scores/score_log.c src/campaign/scores/score_log.h \
	src/campaign/scores/share_text.c src/campaign/scores/share_text.h src/campaign/slot_lock.c \
	src/campaign/slot_lock.h

libdimhall_a_SOURCES += \
	src/input/actions.c src/input/actions.h src/input/bindings.c src/input/bindings.h \
	src/input/controls.c src/input/controls.h src/input/cruise.c src/input/cruise.h \
	src/input/glide.c src/input/glide.h src/input/held_keys.c src/input/held_keys.h \
	src/input/hint_text.c src/input/hint_text.h src/input/key_repeat.c src/input/key_repeat.h \
	src/input/key_speeds.h src/input/keyboard_layout.c src/input/keyboard_layout.h \
	src/input/keymap.c src/input/keymap.h src/input/mouse_drag.c src/input/mouse_drag.h \
	src/input/mouse_look.c src/input/mouse_look.h src/input/tapped_keys.c \
	src/input/tapped_keys.h src/input/turn_round.c src/input/turn_round.h \
	src/input/turn_taps.c src/input/turn_taps.h

libdimhall_a_SOURCES += \
	src/config/auto_style.c src/config/auto_style.h src/config/setting_table.c \
	src/config/setting_table.h src/config/settings.c src/config/settings.h \
	src/config/settings_writer.c src/config/settings_writer.h src/config/terminal_choices.c \
	src/config/terminal_choices.h src/config/terminals_file.c src/config/terminals_file.h

libdimhall_a_SOURCES += \
	src/room/chat_queue.c src/room/chat_queue.h src/room/client.c src/room/client.h \
	src/room/room_join.c src/room/room_join.h src/room/server.c src/room/server.h \
	src/room/server_game.c src/room/server_game.h src/room/server_process.c \
	src/room/server_process.h src/room/state_sender.c src/room/state_sender.h

libdimhall_a_SOURCES += \
	src/session/autosave.c src/session/autosave.h src/session/bot_source.c \
	src/session/bot_source.h src/session/command_source.h src/session/event_feedback.c \
	src/session/event_feedback.h src/session/event_sounds.c src/session/event_sounds.h \
	src/session/hud.c src/session/hud.h src/session/key_source.c src/session/key_source.h \
	src/session/replay_source.c src/session/replay_source.h src/session/room_source.c \
	src/session/room_source.h src/session/session.c src/session/session.h src/session/travel.c \
	src/session/travel.h src/session/watch_source.c src/session/watch_source.h

libdimhall_a_SOURCES += \
	src/screens/autosaves_full_screen.c src/screens/autosaves_full_screen.h \
	src/screens/bindings_screen.c src/screens/bindings_screen.h src/screens/chat_screen.c \
	src/screens/chat_screen.h src/screens/confirm_screen.c src/screens/confirm_screen.h \
	src/screens/descent_screens.c src/screens/descent_screens.h src/screens/frontend.c \
	src/screens/frontend.h src/screens/game_flow.c src/screens/game_flow.h \
	src/screens/game_menu_screen.c src/screens/game_menu_screen.h src/screens/game_results.c \
	src/screens/game_results.h src/screens/game_screen.c src/screens/game_screen.h \
	src/screens/game_switch.c src/screens/game_switch.h src/screens/game_view.c \
	src/screens/game_view.h src/screens/help_screen.c src/screens/help_screen.h \
	src/screens/hotkeys.c src/screens/hotkeys.h src/screens/line_editor.c \
	src/screens/line_editor.h src/screens/lobby_screens.c src/screens/lobby_screens.h \
	src/screens/map_screen.c src/screens/map_screen.h src/screens/menu.c src/screens/menu.h \
	src/screens/menu_format.c src/screens/menu_format.h src/screens/menu_links.c \
	src/screens/menu_links.h src/screens/name_screen.c src/screens/name_screen.h \
	src/screens/notice_screen.c src/screens/notice_screen.h src/screens/pause_screen.c \
	src/screens/pause_screen.h src/screens/quit_screen.c src/screens/quit_screen.h \
	src/screens/relight_screen.c src/screens/relight_screen.h src/screens/result_screens.c \
	src/screens/result_screens.h src/screens/save_screens.c src/screens/save_screens.h \
	src/screens/scores_screen.c src/screens/scores_screen.h src/screens/screen.h \
	src/screens/screen_stack.c src/screens/screen_stack.h src/screens/settings_change.c \
	src/screens/settings_change.h src/screens/settings_screen.c src/screens/settings_screen.h \
	src/screens/skill_screen.c src/screens/skill_screen.h src/screens/spectator_bar.c \
	src/screens/spectator_bar.h src/screens/spectator_keys.c src/screens/spectator_keys.h \
	src/screens/step_time.c src/screens/step_time.h src/screens/test_card.c \
	src/screens/test_card.h src/screens/test_card_screen.c src/screens/test_card_screen.h \
	src/screens/title_screen.c src/screens/title_screen.h src/screens/upkeep.c \
	src/screens/upkeep.h src/screens/watch_screen.c src/screens/watch_screen.h \
	src/screens/window.c src/screens/window.h

libdimhall_a_SOURCES += \
	src/editor/bot_try_screen.c src/editor/bot_try_screen.h src/editor/catalogue.c \
	src/editor/catalogue.h src/editor/commands.c src/editor/commands.h src/editor/document.c \
	src/editor/document.h src/editor/document_level.c src/editor/document_level.h \
	src/editor/editor.c src/editor/editor.h src/editor/editor_screen.c \
	src/editor/editor_screen.h src/editor/editor_session.c src/editor/editor_session.h \
	src/editor/editor_view.c src/editor/editor_view.h src/editor/file_commands.c \
	src/editor/file_commands.h src/editor/gallery.c src/editor/gallery.h \
	src/editor/header_text.c src/editor/header_text.h src/editor/history.c \
	src/editor/history.h src/editor/level_file.c src/editor/level_file.h \
	src/editor/level_import.c src/editor/level_import.h src/editor/levels_screen.c \
	src/editor/levels_screen.h src/editor/option_screens.c src/editor/option_screens.h \
	src/editor/painting.c src/editor/painting.h src/editor/picker_screen.c \
	src/editor/picker_screen.h src/editor/plan.c src/editor/plan.h src/editor/preview.c \
	src/editor/preview.h src/editor/prompt_screen.c src/editor/prompt_screen.h \
	src/editor/thing.c src/editor/thing.h src/editor/tile_rect.h src/editor/tools.c \
	src/editor/tools.h

libdimhall_a_SOURCES += \
	src/app/command_admin.c src/app/command_admin.h src/app/command_cast.c \
	src/app/command_cast.h src/app/command_check.c src/app/command_check.h \
	src/app/command_diagnose.c src/app/command_diagnose.h src/app/command_dump.c \
	src/app/command_dump.h src/app/command_headless.c src/app/command_headless.h \
	src/app/command_line_run.c src/app/command_line_run.h src/app/command_play.c \
	src/app/command_play.h src/app/command_print_map.c src/app/command_print_map.h \
	src/app/command_scores.c src/app/command_scores.h src/app/command_who.c \
	src/app/command_who.h src/app/cpu_throttle.c src/app/cpu_throttle.h src/app/display.c \
	src/app/display.h src/app/each_floor.c src/app/each_floor.h src/app/exit_status.h \
	src/app/hosted_account.c src/app/hosted_account.h src/app/hosted_home.c \
	src/app/hosted_home.h src/app/hosted_name.c src/app/hosted_name.h src/app/hosted_seats.c \
	src/app/hosted_seats.h src/app/link_advice.c src/app/link_advice.h src/app/link_meter.c \
	src/app/link_meter.h src/app/loop.c src/app/loop.h src/app/options.c src/app/options.h \
	src/app/piped_level.c src/app/piped_level.h src/app/sound_control.c \
	src/app/sound_control.h src/app/table_output.c src/app/table_output.h

# Sketches and the descent's rooms are compiled in: each line becomes a string, and a blank one
# ends each file.
SKETCHES = maps/sketches/figures.txt maps/sketches/hands.txt maps/sketches/things.txt
DESCENT_ROOMS = \
	maps/descent/chambers.txt maps/descent/halls.txt maps/descent/shrines.txt \
	maps/descent/starts-and-stairs.txt
QUOTE_LINES = sed 's/[\\"?]/\\&/g; s/.*/"&",/'
nodist_libdimhall_a_SOURCES = room_library_lines.c sketch_lines.c

sketch_lines.c: $(SKETCHES)
	$(AM_V_GEN){ echo '#include "render/text/sketches.h"'; \
		echo 'const char *const sketch_lines[] = {'; \
		for file in $(SKETCHES); do cat '$(srcdir)'/$$file; echo; done | $(QUOTE_LINES); \
		echo 'NULL};'; } >$@

room_library_lines.c: $(DESCENT_ROOMS)
	$(AM_V_GEN){ echo '#include "level/generator/room_library.h"'; \
		echo 'const char *const room_library_lines[] = {'; \
		for file in $(DESCENT_ROOMS); do cat '$(srcdir)'/$$file; echo; done | $(QUOTE_LINES); \
		echo 'NULL};'; } >$@

dist_maps_DATA = \
	maps/1-gatehouse.map maps/2-kennels.map maps/3-long-gallery.map maps/4-lych-stream.map \
	maps/5-deaths-head.map maps/6-sundered-nave.map maps/7-warden-works.map \
	maps/8-last-lamp.map

dist_arenas_DATA = maps/arenas/1-fountain-court.map maps/arenas/2-crucible.map

dist_art_DATA = \
	maps/art/anvil.xpm maps/art/barrel.xpm maps/art/basalt-crystal.xpm \
	maps/art/basalt-lava.xpm maps/art/basalt.xpm maps/art/bones.xpm maps/art/brazier.xpm \
	maps/art/brick-banner.xpm maps/art/brick.xpm maps/art/burst.xpm maps/art/candles.xpm \
	maps/art/castellan-aim.xpm maps/art/castellan-dead.xpm maps/art/castellan-fall-1.xpm \
	maps/art/castellan-fall-2.xpm maps/art/castellan-fire.xpm maps/art/castellan-pain.xpm \
	maps/art/castellan-walk-1.xpm maps/art/castellan-walk-2.xpm maps/art/castellan.xpm \
	maps/art/ceiling-beams.xpm maps/art/ceiling-rock.xpm maps/art/ceiling-vault.xpm \
	maps/art/chains.xpm maps/art/chest.xpm maps/art/copper-furnace.xpm \
	maps/art/copper-gears.xpm maps/art/copper.xpm maps/art/door-frame.xpm \
	maps/art/door-gold.xpm maps/art/door-iron.xpm maps/art/door-oak.xpm \
	maps/art/door-shadow.xpm maps/art/door-silver.xpm maps/art/fireball.xpm maps/art/flare.xpm \
	maps/art/floor-carpet.xpm maps/art/floor-checker.xpm maps/art/floor-crypt.xpm \
	maps/art/floor-flags.xpm maps/art/floor-forge.xpm maps/art/floor-lava.xpm \
	maps/art/floor-water.xpm maps/art/guide-gold.xpm maps/art/guide-silver.xpm \
	maps/art/guide-stairs.xpm maps/art/guide-vault.xpm maps/art/hand-lantern-shut.xpm \
	maps/art/hand-lantern.xpm maps/art/hand-organ-1.xpm maps/art/hand-organ-2.xpm \
	maps/art/hand-organ.xpm maps/art/hand-pistol-1.xpm maps/art/hand-pistol-2.xpm \
	maps/art/hand-pistol.xpm maps/art/hand-pole-1.xpm maps/art/hand-pole-2.xpm \
	maps/art/hand-pole.xpm maps/art/hand-repeater-1.xpm maps/art/hand-repeater-2.xpm \
	maps/art/hand-repeater.xpm maps/art/hound-aim.xpm maps/art/hound-dead.xpm \
	maps/art/hound-fall-1.xpm maps/art/hound-fall-2.xpm maps/art/hound-fire.xpm \
	maps/art/hound-pain.xpm maps/art/hound-walk-1.xpm maps/art/hound-walk-2.xpm \
	maps/art/hound.xpm maps/art/item-chalice.xpm maps/art/item-coffer.xpm \
	maps/art/item-coins.xpm maps/art/item-crown.xpm maps/art/item-crust.xpm \
	maps/art/item-dregs.xpm maps/art/item-flame.xpm maps/art/item-lens.xpm \
	maps/art/item-oil.xpm maps/art/item-organ.xpm maps/art/item-pouch.xpm \
	maps/art/item-powder.xpm maps/art/item-repeater.xpm maps/art/item-stew.xpm \
	maps/art/item-tonic.xpm maps/art/key-gold.xpm maps/art/key-silver.xpm \
	maps/art/lamp-brazier-lit.xpm maps/art/lamp-brazier.xpm maps/art/lamp-great-lit.xpm \
	maps/art/lamp-great.xpm maps/art/lamp-small-lit.xpm maps/art/lamp-small.xpm \
	maps/art/lamplighter-aim.xpm maps/art/lamplighter-dead.xpm maps/art/lamplighter-fall-1.xpm \
	maps/art/lamplighter-fall-2.xpm maps/art/lamplighter-fire.xpm \
	maps/art/lamplighter-pain.xpm maps/art/lamplighter-walk-1.xpm \
	maps/art/lamplighter-walk-2.xpm maps/art/lamplighter.xpm maps/art/lantern-blue.xpm \
	maps/art/lantern-green.xpm maps/art/lantern-violet.xpm maps/art/lantern.xpm \
	maps/art/moss.xpm maps/art/pillar.xpm maps/art/sarcophagus.xpm maps/art/sentry-aim.xpm \
	maps/art/sentry-dead.xpm maps/art/sentry-fall-1.xpm maps/art/sentry-fall-2.xpm \
	maps/art/sentry-fire.xpm maps/art/sentry-pain.xpm maps/art/sentry-walk-1.xpm \
	maps/art/sentry-walk-2.xpm maps/art/sentry.xpm maps/art/shield.xpm maps/art/slate-bars.xpm \
	maps/art/slate-niche.xpm maps/art/slate-skulls.xpm maps/art/slate.xpm maps/art/spark.xpm \
	maps/art/stairs-shut.xpm maps/art/stairs.xpm maps/art/statue.xpm maps/art/stoker-aim.xpm \
	maps/art/stoker-dead.xpm maps/art/stoker-fall-1.xpm maps/art/stoker-fall-2.xpm \
	maps/art/stoker-fire.xpm maps/art/stoker-pain.xpm maps/art/stoker-walk-1.xpm \
	maps/art/stoker-walk-2.xpm maps/art/stoker.xpm maps/art/stone-crest.xpm \
	maps/art/stone-window.xpm maps/art/stone.xpm maps/art/table.xpm maps/art/urn.xpm \
	maps/art/warden-aim.xpm maps/art/warden-dead.xpm maps/art/warden-fall-1.xpm \
	maps/art/warden-fall-2.xpm maps/art/warden-fire.xpm maps/art/warden-pain.xpm \
	maps/art/warden-walk-1.xpm maps/art/warden-walk-2.xpm maps/art/warden.xpm \
	maps/art/well.xpm maps/art/wood-books.xpm maps/art/wood.xpm maps/art/wraith-aim.xpm \
	maps/art/wraith-dead.xpm maps/art/wraith-fall-1.xpm maps/art/wraith-fall-2.xpm \
	maps/art/wraith-fire.xpm maps/art/wraith-pain.xpm maps/art/wraith-walk-1.xpm \
	maps/art/wraith-walk-2.xpm maps/art/wraith.xpm

PAINTER = \
	maps/art/paint/__main__.py maps/art/paint/drawing/__init__.py \
	maps/art/paint/drawing/actor_images.py maps/art/paint/drawing/brush.py \
	maps/art/paint/drawing/canvas.py maps/art/paint/drawing/cel_shader.py \
	maps/art/paint/drawing/common_details.py maps/art/paint/drawing/figure_palette.py \
	maps/art/paint/drawing/glove.py maps/art/paint/drawing/palette.py \
	maps/art/paint/drawing/shapes.py maps/art/paint/drawing/signs.py \
	maps/art/paint/drawing/skeleton.py maps/art/paint/drawing/solids.py \
	maps/art/paint/drawing/sprite.py maps/art/paint/drawing/weathering.py \
	maps/art/paint/drawing/xpm_writer.py maps/art/paint/subjects/__init__.py \
	maps/art/paint/subjects/doors.py maps/art/paint/subjects/effects.py \
	maps/art/paint/subjects/enemy_castellan.py maps/art/paint/subjects/enemy_hound.py \
	maps/art/paint/subjects/enemy_sentry.py maps/art/paint/subjects/enemy_stoker.py \
	maps/art/paint/subjects/enemy_warden.py maps/art/paint/subjects/enemy_warden_shield.py \
	maps/art/paint/subjects/enemy_wraith.py maps/art/paint/subjects/floors_and_ceilings.py \
	maps/art/paint/subjects/guide_lamps.py maps/art/paint/subjects/items_light.py \
	maps/art/paint/subjects/items_supplies.py maps/art/paint/subjects/items_treasure.py \
	maps/art/paint/subjects/lamps.py maps/art/paint/subjects/lantern_in_hand.py \
	maps/art/paint/subjects/player.py maps/art/paint/subjects/props.py \
	maps/art/paint/subjects/props_large.py maps/art/paint/subjects/walls_crypt.py \
	maps/art/paint/subjects/walls_forge.py maps/art/paint/subjects/walls_keep.py \
	maps/art/paint/subjects/weapons_in_hand.py

# Manuals, and what else is installed beside the game

man6_MANS = man/dimhall.6
man7_MANS = man/dimhall-hosting.7
dist_man5_MANS = man/dimhall-files.5 man/dimhall-map.5
dist_man7_MANS = man/dimhall-hacking.7 man/dimhall-performance.7 man/dimhall-rules.7 \
	man/dimhall-ssh.7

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
	-rmdir '$(DESTDIR)$(arenasdir)' '$(DESTDIR)$(artdir)' \
		'$(DESTDIR)$(mapsdir)' '$(DESTDIR)$(pkgdatadir)' 2>/dev/null

play: all
	./dimhall$(EXEEXT) $(LEVEL)

# Tests. The unit tests link without curses, which shows that only src/term needs it.

check_PROGRAMS =
check_SCRIPTS = tests/run-replay-O0 tests/run-replay-O2
TESTS = tests/golden/compare tests/replay/compare tests/packaging/bootstrap
AM_TESTS_ENVIRONMENT = export DIMHALL='$(abs_builddir)/dimhall$(EXEEXT)' \
	DIMHALL_MAPS='$(abs_srcdir)/maps' DIMHALL_SOURCE='$(abs_srcdir)';

if HAVE_CHECK
check_PROGRAMS += tests/run-unit
TESTS += tests/run-unit
else
TESTS += tests/skip-without-check
endif

if HAVE_CHECK_AND_VTERM
check_PROGRAMS += tests/run-terminal
TESTS += tests/run-terminal tests/terminal/on-both-back-ends
else
TESTS += tests/skip-without-libvterm
endif

TEST_RUNNER = \
	tests/support/fixture.c tests/support/fixture.h tests/support/runner.c tests/support/runner.h \
	tests/support/wait_status.h \
	tests/support/save_fixture.c tests/support/save_fixture.h

TEST_TERMINAL = \
	tests/support/emulator.c tests/support/emulator.h tests/support/terminal.c \
	tests/support/terminal.h

tests_run_unit_LDADD = libdimhall.a $(CHECK_LIBS)
tests_run_unit_SOURCES = \
	$(TEST_RUNNER) tests/support/wolf_data.c tests/support/wolf_data.h

tests_run_unit_SOURCES += \
	tests/unit/base/archive_test.c tests/unit/base/date_test.c tests/unit/base/error_test.c \
	tests/unit/base/fatal_test.c tests/unit/base/fixed_point_test.c tests/unit/base/rgb_test.c \
	tests/unit/base/rng_test.c tests/unit/base/safe_file_test.c \
	tests/unit/base/text_file_test.c tests/unit/base/utf8_test.c

tests_run_unit_SOURCES += \
	tests/unit/level/corpus_test.c tests/unit/level/cub/cub_reader_test.c \
	tests/unit/level/defs/defs_test.c tests/unit/level/generator/generator_test.c \
	tests/unit/level/generator/room_library_test.c tests/unit/level/image/xpm_test.c \
	tests/unit/level/level_asserts.c tests/unit/level/level_asserts.h \
	tests/unit/level/level_reader_test.c tests/unit/level/map/map_check_test.c \
	tests/unit/level/map/map_reader_test.c tests/unit/level/maze/maze_asserts.c \
	tests/unit/level/maze/maze_asserts.h tests/unit/level/maze/maze_reader_test.c \
	tests/unit/level/maze/meanings_test.c tests/unit/level/maze/notations_test.c \
	tests/unit/level/maze/picture_test.c tests/unit/level/reachability_test.c \
	tests/unit/level/wolf/gamemaps_test.c tests/unit/level/wolf/wolf_reader_test.c

tests_run_unit_SOURCES += \
	tests/unit/game/bot/bot_test.c tests/unit/game/collision_test.c \
	tests/unit/game/dark_fixture.c tests/unit/game/dark_fixture.h tests/unit/game/doors_test.c \
	tests/unit/game/enemy_test.c tests/unit/game/items_test.c tests/unit/game/lamps_test.c \
	tests/unit/game/lenses_test.c tests/unit/game/light_test.c \
	tests/unit/game/multiplayer_test.c tests/unit/game/player_damage_test.c \
	tests/unit/game/raycast_test.c tests/unit/game/roles_test.c tests/unit/game/scoring_test.c \
	tests/unit/game/shadow_lock_test.c tests/unit/game/tick_timer_test.c \
	tests/unit/game/weapons_test.c

tests_run_unit_SOURCES += \
	tests/unit/render/ansi_frame_test.c tests/unit/render/ansi_writer_test.c \
	tests/unit/render/canvas_test.c tests/unit/render/cell_chooser_test.c \
	tests/unit/render/cell_fit_test.c tests/unit/render/darkness_test.c \
	tests/unit/render/glyph_set_test.c tests/unit/render/level_palette_test.c \
	tests/unit/render/lighting_test.c tests/unit/render/palette_test.c \
	tests/unit/render/projection_test.c tests/unit/render/quality_test.c \
	tests/unit/render/render_fixture.c tests/unit/render/render_fixture.h \
	tests/unit/render/renderer_test.c tests/unit/render/sketches_test.c \
	tests/unit/render/text_looks_test.c tests/unit/render/texture_test.c \
	tests/unit/render/view_paint_test.c tests/unit/render/view_test.c

tests_run_unit_SOURCES += \
	tests/unit/ui/hud_messages_test.c tests/unit/ui/text_draw_test.c

tests_run_unit_SOURCES += \
	tests/unit/term/frame_pacer_test.c tests/unit/term/input_decoder_test.c \
	tests/unit/term/key_encodings_test.c tests/unit/term/link_test.c \
	tests/unit/term/mouse_throttle_test.c tests/unit/term/terminal_table_test.c

tests_run_unit_SOURCES += \
	tests/unit/audio/audio_test.c tests/unit/audio/mixer_test.c \
	tests/unit/audio/music_notation_test.c tests/unit/audio/pcm_test.c \
	tests/unit/audio/player_program_test.c tests/unit/audio/process_fixture.c \
	tests/unit/audio/process_fixture.h tests/unit/audio/sequencer_test.c \
	tests/unit/audio/synth_test.c tests/unit/audio/tunes_test.c

tests_run_unit_SOURCES += \
	tests/unit/net/message_test.c

tests_run_unit_SOURCES += \
	tests/unit/campaign/campaign_test.c tests/unit/campaign/host/host_names_test.c \
	tests/unit/campaign/paths_test.c \
	tests/unit/campaign/recording/recording_test.c tests/unit/campaign/save_file_test.c \
	tests/unit/campaign/save_round_trip_test.c tests/unit/campaign/save_slots_test.c \
	tests/unit/campaign/scores/boards_test.c

tests_run_unit_SOURCES += \
	tests/unit/input/actions_test.c tests/unit/input/bindings_test.c \
	tests/unit/input/controls_test.c tests/unit/input/keyboard_fixture.c \
	tests/unit/input/keyboard_fixture.h tests/unit/input/keymap_test.c \
	tests/unit/input/mouse_look_test.c tests/unit/input/tapped_keys_test.c

tests_run_unit_SOURCES += \
	tests/unit/config/auto_style_test.c tests/unit/config/setting_table_test.c \
	tests/unit/config/settings_test.c tests/unit/config/settings_writer_test.c \
	tests/unit/config/terminals_file_test.c

tests_run_unit_SOURCES += \
	tests/unit/room/server_test.c

tests_run_unit_SOURCES += \
	tests/unit/session/event_feedback_test.c

tests_run_unit_SOURCES += \
	tests/unit/screens/descent_screens_test.c tests/unit/screens/frontend_fixture.c \
	tests/unit/screens/frontend_fixture.h tests/unit/screens/game_flow_test.c \
	tests/unit/screens/line_editor_test.c tests/unit/screens/map_screen_test.c \
	tests/unit/screens/quit_screen_test.c tests/unit/screens/relight_screen_test.c \
	tests/unit/screens/save_screens_test.c tests/unit/screens/screen_stack_test.c \
	tests/unit/screens/settings_screen_test.c tests/unit/screens/slow_player_test.c \
	tests/unit/screens/spectator_keys_test.c tests/unit/screens/step_time_test.c \
	tests/unit/screens/test_card_screen_test.c

tests_run_unit_SOURCES += \
	tests/unit/editor/editor_test.c

tests_run_unit_SOURCES += \
	tests/unit/app/cpu_throttle_test.c tests/unit/app/hosted_account_test.c \
	tests/unit/app/link_advice_test.c tests/unit/app/options_test.c

tests_run_terminal_LDADD = libdimhall.a $(CURSES_LIBS) $(CHECK_LIBS) $(VTERM_LIBS)
tests_run_terminal_SOURCES = \
	tests/terminal/command_line_test.c tests/terminal/completions_test.c \
	tests/terminal/curses_screen_test.c \
	tests/terminal/direct_screen_test.c tests/terminal/editor_test.c \
	tests/terminal/game_driver.c tests/terminal/game_driver.h tests/terminal/grid_fixture.c \
	tests/terminal/grid_fixture.h tests/terminal/hosted_test.c tests/terminal/keys_test.c \
	tests/terminal/mazes_test.c tests/terminal/multiplexer_test.c \
	tests/terminal/overhang_test.c tests/terminal/program_run.c tests/terminal/program_run.h \
	tests/terminal/real_terminals_test.c tests/terminal/recordings_test.c \
	tests/terminal/restore_test.c tests/terminal/room_test.c tests/terminal/screen_test.c \
	tests/terminal/slow_link_test.c tests/terminal/sshd_test.c tests/terminal/watch_test.c \
	tests/terminal/whole_game_test.c $(TEST_RUNNER) $(TEST_TERMINAL)

# Built by hand, because CFLAGS would override the level of optimisation.
REPLAYED = src/base/*.c src/level/*.c src/level/*/*.c src/game/*.c src/game/*/*.c \
	src/campaign/campaign.c src/campaign/paths.c src/campaign/run.c src/campaign/save_file.c \
	src/campaign/floor_files.c src/campaign/recording/*.c src/campaign/scores/*.c src/session/session.c \
	src/session/bot_source.c src/session/replay_source.c src/app/command_headless.c \
	tests/replay/main.c

$(check_SCRIPTS): libdimhall.a tests/replay/main.c
	$(AM_V_CCLD)$(MKDIR_P) tests && $(CC) $(AM_CPPFLAGS) $(CPPFLAGS) -std=c11 -$$(echo $@ | $(SED) 's/.*-//') \
		$$(for file in $(REPLAYED); do echo $(srcdir)/$$file; done) room_library_lines.c \
		$(LDFLAGS) $(LIBS) -o $@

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
	tests/bench/bench.h tests/bench/boards.c tests/bench/bots.c tests/bench/descent.c \
	tests/bench/editor.c tests/bench/frames.c tests/bench/hosted.c tests/bench/links.c \
	tests/bench/main.c tests/bench/process_usage.c tests/bench/release.c tests/bench/room.c \
	tests/bench/slow_pipe.c tests/bench/slow_pipe.h tests/bench/ssh.c tests/bench/ssh_login.c \
	tests/bench/ssh_login.h tests/bench/terminal_group.c tests/bench/terminal_group.h \
	tests/bench/ticks.c $(TEST_TERMINAL)

# The revision that the benchmark compares with: 0.1.0. It is built with the same compiler flags.
RELEASE = c5167cd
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
	case '$(PART)' in '' | release) $(MAKE) $(RELEASE_TREE)/dimhall$(EXEEXT) ;; esac
	$(AM_TESTS_ENVIRONMENT) export DIMHALL_RELEASE='$(abs_builddir)/$(RELEASE_TREE)'; \
		cd tests/benching && ../run-bench$(EXEEXT) $(PART)

FUZZ_SECONDS = 60
FUZZ_TARGETS = decoder map maze picture cub xpm gamemaps vswap save editor recording scores \
	settings room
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
EXTRA_DIST = $(PAINTER) $(SKETCHES) maps/sketches/README $(DESCENT_ROOMS) maps/descent/README \
	$(TEMPLATES) src/bootstrap src/packaging/debian tests/packaging/bootstrap \
	tests/fuzz tests/maps tests/mazes tests/recordings \
	tests/released tests/golden/compare $(srcdir)/tests/golden/*.ansi $(srcdir)/tests/golden/*.txt \
	tests/replay/compare tests/replay/main.c \
	tests/skip-without-check tests/skip-without-libvterm tests/terminal/on-both-back-ends
CLEANFILES = $(EXTRA_PROGRAMS) $(check_SCRIPTS) $(CONFIGURED) $(nodist_libdimhall_a_SOURCES)
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-tests

.PHONY: bench deb fuzz goldens play
