#include "host/ssh_key.h"

#include "base/base64.h"
#include "base/text_file.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

/* sshd writes a line for each method of authentication that succeeded. */
bool ssh_key_read(char key[SSH_KEY_CAPACITY])
{
    enum { MAX_FILE_MIB = 1 };
    static const char method[] = "publickey ";
    const char *path = getenv("SSH_USER_AUTH");
    bool found = false;
    Error ignored;
    TextFile text;

    if (path == NULL || !text_read(&text, path, MAX_FILE_MIB, &ignored))
        return false;
    for (int i = 0; i < text.line_count && !found; i++) {
        found = text_has_prefix(text.lines[i], method) &&
                snprintf(key, SSH_KEY_CAPACITY, "%s\n", text.lines[i] + strlen(method)) <
                    SSH_KEY_CAPACITY;
    }
    text_free(&text);
    return found;
}

/* A field is its length and then its bytes. The result is past the end if the blob is cut short. */
static size_t skip_fields(FileData blob, size_t at, int count)
{
    uint32_t length = 0;

    for (; count > 0 && at + sizeof length <= blob.size; count--) {
        memcpy(&length, blob.bytes + at, sizeof length);
        at += sizeof length + (ntohl(length) < blob.size ? ntohl(length) : blob.size);
    }
    return count == 0 ? at : blob.size + 1;
}

static void spell_key(char key[SSH_KEY_CAPACITY], const char *type, FileData fields)
{
    const uint32_t length = htonl((uint32_t)strlen(type));
    FileData blob;
    FileData text;
    FILE *stream = file_data_open(&blob);

    fwrite(&length, sizeof length, 1, stream);
    fputs(type, stream);
    fwrite(fields.bytes, 1, fields.size, stream);
    file_data_close(stream);
    stream = file_data_open(&text);
    base64_write(stream, blob);
    file_data_close(stream);
    snprintf(key, SSH_KEY_CAPACITY, "%s %s\n", type, text.bytes);
    free(blob.bytes);
    free(text.bytes);
}

/* As OpenSSH's PROTOCOL.certkeys has it, the fields of the key follow the type and a nonce. */
void ssh_key_strip_certificate(char key[SSH_KEY_CAPACITY])
{
    static const struct {
        const char *stem, *ending;
        int field_count;
    } types[] = {
        {"ssh-ed25519", "", 1},
        {"ssh-rsa", "", 2},
        {"ecdsa-sha2-nistp256", "", 2},
        {"ecdsa-sha2-nistp384", "", 2},
        {"ecdsa-sha2-nistp521", "", 2},
        {"sk-ssh-ed25519", "@openssh.com", 2},
        {"sk-ecdsa-sha2-nistp256", "@openssh.com", 3},
    };

    for (int i = 0; i < COUNT_OF(types); i++) {
        const FilePath prefix = path_of("%s-cert-v01@openssh.com ", types[i].stem);

        if (!text_has_prefix(key, prefix.text))
            continue;

        const FileData blob = base64_decode(key + strlen(prefix.text));
        const size_t first = skip_fields(blob, 0, 2);
        const size_t end = skip_fields(blob, 0, 2 + types[i].field_count);
        if (end <= blob.size)
            spell_key(key, path_of("%s%s", types[i].stem, types[i].ending).text,
                      (FileData){blob.bytes + first, end - first});
        free(blob.bytes);
    }
}
