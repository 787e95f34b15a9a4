#include "play/suites.h"

int main(void)
{
    static const SuiteSpec suites[] = {
        {"command", command_tests},   {"screen", screen_tests}, {"keys", keys_tests},
        {"manners", manners_tests},   {"link", link_tests},     {"journey", journey_tests},
        {"together", together_tests}, {"hosted", hosted_tests}, {"sshd", sshd_tests},
    };

    return runner_main(suites, COUNT_OF(suites));
}
