/* Assertions that the tests of the level readers share. */
#ifndef DIMHALL_TESTS_UNIT_LEVEL_LEVEL_ASSERTS_H
#define DIMHALL_TESTS_UNIT_LEVEL_LEVEL_ASSERTS_H

/*
 * Asserts that `text` is a level with these tiles, and is named after its file. `tiles` has '.' for
 * floor, '#' for wall, 'D' for door, '?' for secret, an arrow for the start and '/' after each row.
 */
void assert_level_tiles(const char *text, const char *tiles);

/* Asserts that reading `path` fails with an error that contains `message`. */
void assert_level_refused(const char *path, const char *message);

#endif
