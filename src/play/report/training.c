#include "play/report/training.h"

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
report_training (gconstpointer subject, Report *report)
{
  const TrainingReport *trained = subject;
  Strings *strings = report->strings;
  const Training *training = &trained->training;
  const Accuracy *overall = &training->overall;
  report_headline (report,
                   "Held-out accuracy: %s for the network, %s for the stone-count baseline.",
                   say_accuracy (strings, overall->by_network, overall->positions),
                   say_accuracy (strings, overall->by_stones, overall->positions));
  report_sentence (
      report, "Fitted to %s of %u games; %u more games were held out (seed %" G_GUINT64_FORMAT ").",
      strings_quantity (strings, training->fitted_positions, "position", "positions"),
      trained->games - trained->games / HELD_OUT_ONE_IN, trained->games / HELD_OUT_ONE_IN,
      trained->seed);
  report_break (report);
  Table *table = report_table (report);
  table_add_headings (table, "of a game", "positions", "network", "stone count");
  for (guint phase = 0; phase < TRAINING_PHASES; phase++)
    add_row (table, strings, phase_names[phase], &training->phases[phase]);
  report_break (report);
  report_sentence (report, "Accuracy is how often a forecast names the winner.");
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

const ResultType training_report_type = { report_training, write_json, .free = NULL };
