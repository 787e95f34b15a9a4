/* Prints tab-separated rows that a spreadsheet reads as they are meant. */
#ifndef DIMHALL_BASE_TABLE_OUTPUT_H
#define DIMHALL_BASE_TABLE_OUTPUT_H

#include <stdio.h>

/*
 * Prints a tab and then printable text from a player or a file. Unless it begins with a letter it
 * gets an apostrophe, so that it is not taken for a formula, a number or a quotation.
 */
void table_output_text(FILE *stream, const char *text);

#endif
