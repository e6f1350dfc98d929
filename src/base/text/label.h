/* A short text that is passed by value, and so needs no memory and no release. */
#ifndef TERRAC_BASE_TEXT_LABEL_H
#define TERRAC_BASE_TEXT_LABEL_H

/* Not escaped, and cut short if it is very long. */
struct label {
    char text[320];
};

struct label label_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
