/* Numbers to and from text, whatever the locale. */
#ifndef NAV_BASE_NUMBER_H
#define NAV_BASE_NUMBER_H

#include "oracle/base/text.h"

/* The most bytes that nav_int_print writes. */
#define NAV_INT_BYTES 20

/* Writes the digits with no NUL, and returns their end. */
char *nav_int_print(char *out, int64_t value);
void nav_text_add_int(nav_text *text, int64_t value);
/* Enough digits to read back as the same finite double. */
void nav_text_add_number(nav_text *text, double value);
/* Enough digits to read back as the same finite 32-bit float. */
void nav_text_add_float(nav_text *text, float value);
/* Reads a whole string as one finite decimal number. */
bool nav_number_parse(const char *string, double *value);
/* The nearest 32-bit float; the largest one if `value` lies beyond it. */
double nav_round_float(double value);

#endif
