#include "unit/suites.h"

int main(void)
{
    static const SuiteSpec suites[] = {
        {"base", base_tests},         {"map", map_tests},           {"xpm", xpm_tests},
        {"wolf", wolf_tests},         {"cub", cub_tests},           {"corpus", corpus_tests},
        {"cast", cast_tests},         {"game", game_tests},         {"view", view_tests},
        {"paint", paint_tests},       {"canvas", canvas_tests},     {"choose", choose_tests},
        {"ladder", ladder_tests},     {"decoder", decoder_tests},   {"pacer", pacer_tests},
        {"squeeze", squeeze_tests},   {"controls", controls_tests}, {"ticker", ticker_tests},
        {"settings", settings_tests}, {"audio", audio_tests},       {"combat", combat_tests},
        {"enemies", enemies_tests},   {"locks", locks_tests},       {"campaign", campaign_tests},
        {"save", save_tests},         {"scores", scores_tests},     {"play", play_tests},
        {"match", match_tests},       {"room", room_tests},         {"strain", strain_tests},
    };

    return runner_main(suites, COUNT_OF(suites));
}
