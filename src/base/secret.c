#include "base/secret.h"

#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

uint64_t secret_number(void)
{
    uint64_t number = 0;

    if (getentropy(&number, sizeof number) != 0)
        abort();
    return number;
}
