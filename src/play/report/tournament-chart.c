/* A match's results: lines over the values of a sweep, or bars for the pairings or the entrants. */
#include "figure/chart.h"
#include "figure/page.h"
#include "play/report/pictures.h"

#define BAR_HEIGHT 24.0
#define ROW_GAP 26.0
#define NAME_WIDTH 190.0
#define PADDING 8.0

enum { RESULTS = 3, MOST_POINTS = 20 };

/* Pairings grow as the square of the entrants, so a larger field gets a bar for each entrant. */
enum { MOST_PAIRED = 5 };

static guint64
count_of (const AgentRecord *record, int result)
{
  return (guint64[]){ record->wins, record->draws, record->losses }[result];
}

static gboolean
sweep_fits_axis (const Tournament *tournament, Typesetter *typesetter)
{
  guint count = tournament_variants (tournament);
  gboolean fits = count > 1 && count <= MOST_POINTS;
  for (guint i = 0; fits && i < count; i++)
    fits = typeset_line (typesetter, STYLE_LEGEND, tournament->sweep_values[i])->width + PADDING
           < CHART_WIDTH / count;
  return fits;
}

static const char *
say_opponent (const Tournament *tournament, guint entrant, const char *several)
{
  return tournament->entrant_count == 2 ? tournament->names[!entrant] : several;
}

/* The three lines stand a little apart, so that their error bars do not cover each other. */
static void
draw_sweep (Scene *scene, const Tournament *tournament, const View *view)
{
  static const char *const names[RESULTS] = { "wins", "draws", "losses" };
  const char *meanings[RESULTS] = {
    strings_printf (scene->strings, "%s wins",
                    say_entrant (scene->strings, tournament, tournament->swept)),
    strings_printf (scene->strings, "%s wins",
                    say_opponent (tournament, tournament->swept, "its opponent")),
    "a draw",
  };
  guint count = tournament_variants (tournament);
  Point points[RESULTS][MOST_POINTS];
  double lows[RESULTS][MOST_POINTS], highs[RESULTS][MOST_POINTS];
  Series series[RESULTS];
  for (int result = 0; result < RESULTS; result++) {
    for (guint i = 0; i < count; i++) {
      AgentRecord record = tournament_record (tournament, tournament->swept, i);
      ShareRange interval = share_range (count_of (&record, result), record_games (&record));
      points[result][i]
          = (Point){ i + (result - 1) * PADDING * count / CHART_WIDTH,
                     100 * mean_of ((double) count_of (&record, result), record_games (&record)) };
      lows[result][i] = 100 * interval.low;
      highs[result][i] = 100 * interval.high;
    }
    /* Wins and losses cross, so they get the two styles that differ most. */
    series[(RESULTS - result) % RESULTS]
        = (Series){ names[result], points[result], count, lows[result], highs[result] };
  }
  Axis x = { tournament->sweep_key, -0.4, count - 0.6, TICKS_WHOLE,
             (const char *const *) tournament->sweep_values },
       y = { "% of games", 0, 100, .ticks = TICKS_WHOLE };
  chart_draw (scene, &(Chart){ x, y, series, .series_count = RESULTS });
  if (view_shows (view, SHOW_LEGEND))
    chart_draw_legend (scene, meanings, RESULTS);
}

/* The RECORD of the LEFT against the RIGHT. Returns the top of the next row. */
static double
draw_bar (Scene *scene, const char *left, const char *right, const AgentRecord *record, double top)
{
  static const Sample shades[RESULTS] = { SAMPLE_DARK, SAMPLE_LIGHT, SAMPLE_MIDDLE };
  TextBlock names[] = { typeset (scene->typesetter, STYLE_NOTE, left, NAME_WIDTH),
                        typeset (scene->typesetter, STYLE_NOTE, right, NAME_WIDTH) };
  double height = MAX (BAR_HEIGHT, MAX (names[0].height, names[1].height)),
         middle = top + height / 2;
  scene_block (scene, &names[0], (Point){ -PADDING, middle - names[0].height / 2 }, ANCHOR_END);
  scene_block (scene, &names[1], (Point){ CHART_WIDTH + PADDING, middle - names[1].height / 2 },
               ANCHOR_START);

  guint64 games = record_games (record);
  Box box = { 0, middle - BAR_HEIGHT / 2, 0, middle + BAR_HEIGHT / 2 };
  for (int result = 0; result < RESULTS; result++, box.left = box.right) {
    guint64 count = count_of (record, result);
    box.right += CHART_WIDTH * mean_of ((double) count, games);
    const char *label = strings_count (scene->strings, count);
    if (count > 0)
      scene_rectangle (scene, shade_style (shades[result]), box);
    if (typeset_line (scene->typesetter, STYLE_ON_DARK, label)->width + 2 < box_width (box))
      scene_centred_text (scene, shades[result] == SAMPLE_DARK ? STYLE_ON_DARK : STYLE_ON_LIGHT,
                          label, box_centre (box));
  }
  ShareRange wins = share_range (record->wins, games), losses = share_range (record->losses, games);
  chart_draw_error_bar (scene, (Point){ CHART_WIDTH * wins.low, box.top - 5 },
                        (Point){ CHART_WIDTH * wins.high, box.top - 5 });
  chart_draw_error_bar (scene, (Point){ CHART_WIDTH * (1 - losses.high), box.bottom + 5 },
                        (Point){ CHART_WIDTH * (1 - losses.low), box.bottom + 5 });
  return top + height + ROW_GAP;
}

static void
draw_pairings (Scene *scene, const Tournament *tournament)
{
  double top = 0;
  for (guint i = 0; i < tournament->match.pairings->len; i++) {
    const Pairing *pairing = match_pairing (&tournament->match, i);
    top = draw_bar (scene, agent_name (pairing->agents[0]), agent_name (pairing->agents[1]),
                    &pairing->records[0], top);
  }
}

static void
draw_standings (Scene *scene, const Tournament *tournament)
{
  g_autofree guint *order = tournament_standings (tournament);
  double top = 0;
  for (guint i = 0; i < tournament->entrant_count; i++) {
    AgentRecord record = tournament_record (tournament, order[i], ALL_VARIANTS);
    top = draw_bar (scene, tournament->names[order[i]], "", &record, top);
  }
}

static Scene *
tournament_scene (gconstpointer subject, const View *view, Typesetter *typesetter,
                  GError **error G_GNUC_UNUSED)
{
  const Tournament *tournament = subject;
  Scene *scene = scene_new (typesetter);
  gboolean has_lines = sweep_fits_axis (tournament, typesetter),
           has_pairs = tournament->entrant_count <= MOST_PAIRED || tournament->sweep_key;
  if (has_lines)
    draw_sweep (scene, tournament, view);
  else if (has_pairs)
    draw_pairings (scene, tournament);
  else
    draw_standings (scene, tournament);

  guint first = tournament->sweep_key ? tournament->swept : 0;
  const char *name = say_entrant (scene->strings, tournament, first);
  const char *title = tournament->entrant_count == 2 || has_lines
                          ? strings_printf (scene->strings, "%s against %s", name,
                                            say_opponent (tournament, first, "the others"))
                          : "Round robin";
  LegendEntry legend[] = { { SAMPLE_DARK, has_pairs ? "the left agent wins" : "wins" },
                           { SAMPLE_LIGHT, has_pairs ? "a draw" : "draws" },
                           { SAMPLE_MIDDLE, has_pairs ? "the right agent wins" : "losses" },
                           { SAMPLE_NONE, "The whiskers are 95% intervals." } };
  page_surround_as_viewed (scene, view, title, say_conditions (scene->strings, tournament),
                           has_lines ? legend + RESULTS : legend, has_lines ? 1 : RESULTS + 1);
  return scene;
}

static void
write_sgf (gconstpointer tournament, FILE *out)
{
  const GPtrArray *played_games = ((const Tournament *) tournament)->match.played_games;
  for (guint i = 0; i < played_games->len; i++)
    played_game_write_sgf (played_games->pdata[i], out);
}

const ResultType tournament_type
    = { tournament_report, tournament_write_json, .make_scene = tournament_scene,
        .write_csv = tournament_write_csv, .write_sgf = write_sgf };
