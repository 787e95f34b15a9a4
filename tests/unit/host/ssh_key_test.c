/* Certificates, as the real ssh-keygen makes them. */
#include "support/fixture.h"
#include "support/runner.h"

#include "base/hash.h"
#include "base/safe_file.h"
#include "host/host_home.h"
#include "host/ssh_key.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const char keygen[] = "/usr/bin/ssh-keygen";
static const char *const types[] = {"ed25519", "ecdsa", "rsa"};

static void run_keygen(const char *a, const char *b, const char *c, const char *d)
{
    const pid_t child = fork();
    int status = 0;

    if (child == 0) {
        execl(keygen, keygen, "-q", "-N", "", a, b, c, d, NULL);
        _exit(EXIT_FAILURE);
    }
    ck_assert(waitpid(child, &status, 0) == child && status == 0);
}

/* As sshd gives it: without the comment. */
static void read_key(const char *path, char key[SSH_KEY_CAPACITY])
{
    const char *text = fixture_read(path);

    snprintf(key, SSH_KEY_CAPACITY, "%.*s\n", (int)(strrchr(text, ' ') - text), text);
}

static void certify(char key[SSH_KEY_CAPACITY])
{
    run_keygen("-sauthority", "-Iada", "-V+1d", "ada.pub");
    read_key("ada-cert.pub", key);
}

START_TEST(a_renewed_certificate_finds_the_home_that_0_2_0_made_for_an_earlier_one)
{
    static char plain[SSH_KEY_CAPACITY];
    static char key[SSH_KEY_CAPACITY];
    char home[PATH_CAPACITY];
    Error error;

    run_keygen("-t", "ed25519", "-Cx", "-fauthority");
    run_keygen("-t", types[_i], "-Cx", "-fada");
    read_key("ada.pub", plain);
    certify(key);

    const FilePath old_home = path_of("game/players/%016" PRIx64, hash_text(key));
    ck_assert(safe_file_write_bytes(path_of("%s/key", old_home.text).text,
                                    (FileData){key, strlen(key)}, &error));
    certify(key);
    ck_assert(host_home_open(home, "game", key, &error));
    ck_assert_str_eq(home, old_home.text);
    ck_assert(host_home_open(home, "game", plain, &error));
    ck_assert_str_eq(home, old_home.text);
    ssh_key_strip_certificate(key);
    ck_assert_str_eq(key, plain);

    read_key("authority.pub", key);
    ck_assert(host_home_open(home, "game", key, &error));
    ck_assert_str_ne(home, old_home.text);
}
END_TEST

START_TEST(a_certificate_that_is_cut_short_is_left_as_it_is)
{
    static const char cut[] = "ssh-ed25519-cert-v01@openssh.com AAAAAWH/////YQ==\n";
    static char key[SSH_KEY_CAPACITY];

    memcpy(key, cut, sizeof cut);
    ssh_key_strip_certificate(key);
    ck_assert_str_eq(key, cut);
}
END_TEST

TEST_SUITE("ssh_key", cases)
{
    tcase_add_test(cases, a_certificate_that_is_cut_short_is_left_as_it_is);
    if (file_exists(keygen))
        ADD_FOR_EACH(cases, a_renewed_certificate_finds_the_home_that_0_2_0_made_for_an_earlier_one,
                     types);
    else
        runner_skip("real certificates", "ssh-keygen");
}
