#include "play/report/training.h"

#include "base/json.h"
#include "base/table.h"
#include "play/report/tournament.h"

static const char *const phase_names[TRAINING_PHASES]
    = { "first third", "middle third", "last third" };

static const char *
say_accuracy (Strings *strings, guint right, guint positions)
{
  return strings_printf (strings, "%.1f%%", 100 * mean_of (right, positions));
}

static void
add_row (Table *table, Strings *strings, const char *name, const Accuracy *accuracy)
{
  table_add_row (table, name, strings_count (strings, accuracy->positions),
                 say_accuracy (strings, accuracy->by_network, accuracy->positions),
                 say_accuracy (strings, accuracy->by_stones, accuracy->positions));
}

static void
write_text (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const TrainingReport *report = subject;
  g_autoptr (Strings) strings = strings_new ();
  const Training *training = &report->training;
  const Accuracy *overall = &training->overall;
  fprintf (out,
           "Held-out accuracy: %s for the network, %s for the stone-count baseline.\nFitted to %s "
           "of %u games; %u more games were held out (seed %" G_GUINT64_FORMAT ").\n\n",
           say_accuracy (strings, overall->by_network, overall->positions),
           say_accuracy (strings, overall->by_stones, overall->positions),
           strings_quantity (strings, training->fitted_positions, "position", "positions"),
           report->games - report->games / HELD_OUT_ONE_IN, report->games / HELD_OUT_ONE_IN,
           report->seed);
  g_autoptr (Table) table = table_new ();
  table_add_row (table, "of a game", "positions", "network", "stone count");
  for (guint phase = 0; phase < TRAINING_PHASES; phase++)
    add_row (table, strings, phase_names[phase], &training->phases[phase]);
  table_write (table, out);
  fputs ("\nAccuracy is how often a forecast names the winner.\n", out);
}

static void
write_json (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const TrainingReport *report = subject;
  const Accuracy *overall = &report->training.overall;
  Json json = { .stream = out };
  json_begin_report (&json, "train");
  json_integer (&json, "seed", (gint64) report->seed);
  json_integer (&json, "games", report->games);
  json_integer (&json, "positions", report->training.fitted_positions);
  json_integer (&json, "held_out", overall->positions);
  json_real (&json, "accuracy", mean_of (overall->by_network, overall->positions));
  json_real (&json, "baseline", mean_of (overall->by_stones, overall->positions));
  json_close_object (&json);
}

const ResultType training_report_type = { write_text, write_json, .free = NULL };
