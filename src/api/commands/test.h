/* plytree test, as far as it needs no other process. */
#pragma once

#include "api/command.h"
#include "methods/testing/testing.h"

extern const Usage test_usage;

/* The trials of the search that the operand or --search names. */
Testing *test_begin (const Job *job, GError **error);

/* Judges TESTING, which it takes over. */
Renderer *test_conclude (const Job *job, Testing *testing, GError **error);

/* For --trials and --replies. */
Renderer *make_test_result (Job *job, GError **error);
