/* A visitor's public key, as a line of "TYPE BASE64". */
#ifndef DIMHALL_HOST_SSH_KEY_H
#define DIMHALL_HOST_SSH_KEY_H

#include "base/common.h"

enum { SSH_KEY_CAPACITY = 16384 };

/* Reads the key that sshd accepted from the file that $SSH_USER_AUTH names. False if none was used.
 */
bool ssh_key_read(char key[SSH_KEY_CAPACITY]);

/*
 * Replaces a certificate with the key that it certifies, which a renewal keeps. The other fields
 * are no guide, since an authority may give the same ones to everybody. Any other line is left as
 * it is.
 */
void ssh_key_strip_certificate(char key[SSH_KEY_CAPACITY]);

#endif
