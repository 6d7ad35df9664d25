/* An error gives its parts as data, beside a message that is ready to show. */
#include "base/source.h"

static void
assert_parts (const GError *error, ErrorParts expected)
{
  ErrorParts parts = error_parts (error);
  g_assert_cmpstr (parts.source, ==, expected.source);
  g_assert_cmpuint (parts.line, ==, expected.line);
  g_assert_cmpuint (parts.column, ==, expected.column);
  g_assert_cmpstr (parts.message, ==, expected.message);
  g_assert_cmpstr (parts.hint, ==, expected.hint);
}

/* The colons in the name and in the message would mislead code that parsed the text. */
static void
test_copy_keeps_place (void)
{
  const char *text = "one\nα = ?\n";
  GError *error = NULL;
  Source *source = source_from_bytes ("a:1:2", text, strlen (text), NULL);
  Span place = { source, strchr (source->text, '?'), source->text + source->length };
  fail_at (place, &error, "bad: %d\nTry 4.", 3);
  g_autoptr (GError) copy = g_error_copy (error);
  g_error_free (error);
  source_free (source);
  g_assert_error (copy, PLY_ERROR, PLY_ERROR_LOCATED);
  g_assert_cmpstr (copy->message, ==, "a:1:2:2:5: bad: 3\n    α = ?\n        ^\nTry 4.");
  assert_parts (copy, (ErrorParts){ "a:1:2", 2, 5, "bad: 3", "Try 4." });
}

static void
spell_in_brackets (GString *out, const char *name, const char *value, gconstpointer data)
{
  g_string_append_printf (out, "[%s %s %s]", name, (const char *) data, value ? value : "on");
}

/* What only looks like a flag, as a user's text may, is left alone. */
static void
test_options_are_spelled (void)
{
  g_autoptr (GError) error = NULL;
  fail (&error, OPT ("focus") " has no '%s'\nTry " OPT ("show-depth %d") ".", "--x", 2);
  g_assert_cmpstr (error->message, ==, "--focus has no '--x'\nTry --show-depth 2.");
  ErrorParts parts = error_parts (error);
  g_autofree char *cause = message_spell (parts.message, spell_in_brackets, "is");
  g_autofree char *hint = message_spell (parts.hint, spell_in_brackets, "is");
  g_assert_cmpstr (cause, ==, "[focus is on] has no '--x'");
  g_assert_cmpstr (hint, ==, "Try [show-depth is 2].");
  g_assert_true (message_is_about (parts.message, "focus"));
  g_assert_false (message_is_about (parts.message, "foc") || message_is_about (parts.hint, NULL));
}

static void
test_line_without_column (void)
{
  g_autoptr (GError) error = NULL;
  fail_in ((ErrorParts){ "a.csv", .line = 7 }, "", "too wide", &error);
  g_assert_error (error, PLY_ERROR, PLY_ERROR_GENERAL);
  g_assert_cmpstr (error->message, ==, "a.csv:7: too wide");
  assert_parts (error, (ErrorParts){ "a.csv", 7, 0, "too wide", NULL });
}

static void
test_no_place (void)
{
  g_autoptr (GError) error = NULL;
  fail_null (&error, "no %s\nGive one.\nOr two.", "tree");
  g_assert_cmpstr (error->message, ==, "no tree\nGive one.\nOr two.");
  assert_parts (error, (ErrorParts){ .message = "no tree", .hint = "Give one.\nOr two." });
}

static void
test_other_domain (void)
{
  g_autoptr (GError) error = g_error_new_literal (G_FILE_ERROR, G_FILE_ERROR_NOENT, "gone");
  assert_parts (error, (ErrorParts){ .message = "gone" });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/error/copy-keeps-place", test_copy_keeps_place);
  g_test_add_func ("/error/a-line-needs-no-column", test_line_without_column);
  g_test_add_func ("/error/a-plain-error-has-no-place", test_no_place);
  g_test_add_func ("/error/a-foreign-error-keeps-its-message", test_other_domain);
  g_test_add_func ("/error/options-are-spelled-by-the-front-end", test_options_are_spelled);
  return g_test_run ();
}
