/* The tests that need no terminal. Each function adds those of one file. */
#ifndef DIMHALL_TESTS_UNIT_SUITES_H
#define DIMHALL_TESTS_UNIT_SUITES_H

#include "support/fixture.h"
#include "support/runner.h"

void base_tests(TCase *cases);
void map_tests(TCase *cases);
void xpm_tests(TCase *cases);
void wolf_tests(TCase *cases);
void cub_tests(TCase *cases);
void corpus_tests(TCase *cases);
void cast_tests(TCase *cases);
void game_tests(TCase *cases);
void view_tests(TCase *cases);
void paint_tests(TCase *cases);
void canvas_tests(TCase *cases);
void choose_tests(TCase *cases);
void ladder_tests(TCase *cases);
void decoder_tests(TCase *cases);
void pacer_tests(TCase *cases);
void squeeze_tests(TCase *cases);
void controls_tests(TCase *cases);
void ticker_tests(TCase *cases);
void settings_tests(TCase *cases);
void audio_tests(TCase *cases);
void combat_tests(TCase *cases);
void enemies_tests(TCase *cases);
void locks_tests(TCase *cases);
void campaign_tests(TCase *cases);
void save_tests(TCase *cases);
void scores_tests(TCase *cases);
void play_tests(TCase *cases);
void match_tests(TCase *cases);
void room_tests(TCase *cases);
void strain_tests(TCase *cases);

#endif
