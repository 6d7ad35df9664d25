/* A hint about large tables. */
#pragma once

#include <glib.h>

/* Asks for huge pages under a table that is read all over, where the system has them. */
void memory_expect_scattered (gpointer table, gsize bytes);
