/* Writes JSON as a stream, so that a large tree never stands in memory twice. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* Start with { .stream = … }. In the calls below, KEY is NULL inside an array and at the top. */
typedef struct {
  FILE *stream;
  guint depth;
  gboolean needs_comma;
  gboolean in_html; /* keeps "</script>" out of the text */
} Json;

void json_open_object (Json *json, const char *key);
void json_close_object (Json *json);
void json_open_array (Json *json, const char *key);
void json_close_array (Json *json);

/* NULL is written as null. */
void json_string (Json *json, const char *key, const char *text);
void json_integer (Json *json, const char *key, gint64 number);
/* DIGITS must have the form of a JSON number. */
void json_numeral (Json *json, const char *key, const char *digits);
/* NUMBER has twelve digits; it is null if it is not finite. */
void json_real (Json *json, const char *key, double number);
void json_boolean (Json *json, const char *key, gboolean truth);

/* Opens the object that COMMAND prints, with the keys that all of them start with. */
void json_begin_report (Json *json, const char *command);
