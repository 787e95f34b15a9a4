/* Bytes as the text of RFC 4648. */
#ifndef DIMHALL_BASE_BASE64_H
#define DIMHALL_BASE_BASE64_H

#include "base/file.h"

/* Whatever is not a digit is passed over. The caller frees the bytes. */
FileData base64_decode(const char *text);

/* Pads with '='. */
void base64_write(FILE *stream, FileData data);

#endif
