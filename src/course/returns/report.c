#include "course/returns/returns.h"

#include "course/grade/statistics.h"

#define SECTION_GAP 22.0
#define ROW_PITCH 18.0
#define HISTOGRAM_HEIGHT 84.0
#define BAR_WIDTH 110.0
#define STYLE_BAR (STYLE_HEAT + 4)

/* So many rows leave room on the page for what is to be reviewed. */
enum { BINS = 10, QUESTIONS_LISTED = 9, MISCONCEPTIONS_LISTED = 4 };

typedef struct {
  const Gradebook *gradebook;
  Scene *scene;
  Strings *strings;
  Box body;
  double y; /* the bottom of what has been drawn */
} ClassReport;

typedef struct {
  guint index;
  double share;
} Hardness;

/* One line from LEFT to the margin. What does not fit is cut off, with an ellipsis. */
static void
draw_row (ClassReport *report, Style style, const char *text, double left)
{
  g_autofree char *line = g_strdelimit (g_strdup (text), "\n", ' ');
  TextBlock block
      = typeset (report->scene->typesetter, style, line, report->body.right - left - 16);
  report->y += ROW_PITCH;
  if (block.count > 0)
    scene_text (
        report->scene, style,
        strings_printf (report->strings, "%s%s", block.lines[0].text, block.count > 1 ? " …" : ""),
        (Point){ left, report->y - 4 }, ANCHOR_START);
}

static void
draw_heading (ClassReport *report, const char *text)
{
  report->y += SECTION_GAP;
  draw_row (report, STYLE_HEADING, text, report->body.left);
  scene_line (report->scene, STYLE_AXIS, (Point){ report->body.left, report->y + 1 },
              (Point){ report->body.right, report->y + 1 });
  report->y += 6;
}

static int
compare_reals (gconstpointer left, gconstpointer right)
{
  double a = *(const double *) left, b = *(const double *) right;
  return (a > b) - (a < b);
}

static void
draw_histogram (ClassReport *report, const GArray *scores)
{
  guint counts[BINS] = { 0 }, most = 1;
  for (guint i = 0; i < scores->len; i++) {
    guint bin = MIN ((guint) (BINS * g_array_index (scores, double, i) + 1e-9), BINS - 1);
    counts[bin]++;
    most = MAX (most, counts[bin]);
  }
  double width = box_width (report->body) / BINS, base = report->y + ROW_PITCH + HISTOGRAM_HEIGHT;
  for (guint bin = 0; bin < BINS; bin++) {
    Box bar = { report->body.left + bin * width + 4, base - HISTOGRAM_HEIGHT * counts[bin] / most,
                report->body.left + (bin + 1) * width - 4, base };
    double middle = box_centre (bar).x;
    scene_rectangle (report->scene, STYLE_BAR, bar);
    scene_text (report->scene, STYLE_NOTE, strings_printf (report->strings, "%u", counts[bin]),
                (Point){ middle, bar.top - 4 }, ANCHOR_MIDDLE);
    scene_text (
        report->scene, STYLE_LEGEND,
        strings_printf (report->strings, "%u–%u%%", 10 * bin, bin + 1 < BINS ? 10 * bin + 9 : 100),
        (Point){ middle, base + 15 }, ANCHOR_MIDDLE);
  }
  report->y = base + ROW_PITCH;
}

static void
draw_scores (ClassReport *report)
{
  const Gradebook *gradebook = report->gradebook;
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (double));
  for (guint i = 0; i < gradebook->grades->len; i++) {
    if (gradebook_at (gradebook, i)->has_score)
      g_array_append_val (scores, gradebook_at (gradebook, i)->score);
  }
  g_array_sort (scores, compare_reals);
  guint marked, right;
  double mean = mean_score (gradebook, &marked, &right);
  draw_heading (report, "Scores");
  if (marked == 0)
    return;
  const double *sorted = &g_array_index (scores, double, 0);
  draw_row (report, STYLE_PROSE,
            strings_printf (report->strings,
                            "%u of %u answers marked, and %u right. Mean %.1f%%, median %.1f%%, "
                            "from %.0f%% to %.0f%%.",
                            marked, gradebook->grades->len, right, 100 * mean,
                            50 * (sorted[(marked - 1) / 2] + sorted[marked / 2]),
                            floor (100 * sorted[0] + 1e-9),
                            floor (100 * sorted[marked - 1] + 1e-9)),
            report->body.left);
  draw_histogram (report, scores);
}

static int
compare_hardness (gconstpointer left, gconstpointer right)
{
  return compare_reals (&((const Hardness *) left)->share, &((const Hardness *) right)->share);
}

/* "pruned 40%, evaluated 75%": the means of the parts of the question at INDEX. A quiz has
 * none, and is told by its text. */
static const char *
say_part_means (const ClassReport *report, guint index)
{
  const Gradebook *gradebook = report->gradebook;
  double totals[PART_COUNT] = { 0 }, counts[PART_COUNT] = { 0 };
  if (scheme_quiz (gradebook->scheme, index))
    return scheme_quiz (gradebook->scheme, index)->text;
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (gradebook, i);
    for (guint j = 0; grade->has_score && j < grade->parts->len; j++) {
      const PartGrade *part = &g_array_index (grade->parts, PartGrade, j);
      if (part->question != index + 1 || !part->is_marked)
        continue;
      totals[part->part] += part->score;
      counts[part->part]++;
    }
  }
  const char *text = scheme_is_by_hand (gradebook->scheme, index) ? "marked by a person" : "";
  for (Part part = 0; part < PART_COUNT; part++) {
    if (counts[part] > 0)
      text = strings_printf (report->strings, "%s%s%s %.0f%%", text, *text ? ", " : "",
                             say_part (report->strings, part), 100 * totals[part] / counts[part]);
  }
  return text;
}

static void
draw_questions (ClassReport *report)
{
  g_autoptr (GArray) ranking = g_array_new (FALSE, FALSE, sizeof (Hardness));
  for (guint i = 0; i < gradebook_count_questions (report->gradebook); i++) {
    Hardness hardness = { i, mean_share (report->gradebook, i) };
    if (!isnan (hardness.share))
      g_array_append_val (ranking, hardness);
  }
  g_array_sort (ranking, compare_hardness);
  draw_heading (report, "Mean score by question, the hardest first");
  for (guint i = 0; i < MIN (ranking->len, QUESTIONS_LISTED); i++) {
    Hardness hardness = g_array_index (ranking, Hardness, i);
    Box bar = { report->body.left + 36, report->y + 4, report->body.left + 36 + BAR_WIDTH,
                report->y + ROW_PITCH - 3 };
    scene_text (report->scene, STYLE_NOTE,
                scheme_label (report->gradebook->scheme, hardness.index, report->strings),
                (Point){ report->body.left, bar.bottom - 1 }, ANCHOR_START);
    scene_rectangle (report->scene, STYLE_GRID, bar);
    scene_rectangle (report->scene, STYLE_BAR,
                     (Box){ bar.left, bar.top, bar.left + BAR_WIDTH * hardness.share, bar.bottom });
    scene_text (report->scene, STYLE_NOTE,
                strings_printf (report->strings, "%.0f%%", 100 * hardness.share),
                (Point){ bar.right + 42, bar.bottom - 1 }, ANCHOR_END);
    draw_row (report, STYLE_LEGEND, say_part_means (report, hardness.index), bar.right + 58);
  }
  if (ranking->len > QUESTIONS_LISTED)
    draw_row (report, STYLE_SUBTITLE,
              strings_printf (report->strings, "and %u easier", ranking->len - QUESTIONS_LISTED),
              report->body.left);
}

static void
draw_misconceptions (ClassReport *report)
{
  g_autoptr (GArray) frequencies = misconception_frequencies (report->gradebook);
  draw_heading (report, "Commonest misconceptions");
  if (frequencies->len == 0)
    draw_row (report, STYLE_NOTE, "No answer matches a known wrong method.", report->body.left);
  for (guint i = 0; i < MIN (frequencies->len, MISCONCEPTIONS_LISTED); i++) {
    Frequency frequency = g_array_index (frequencies, Frequency, i);
    Misconception one = 0;
    while (misconception_names[one] != frequency.name)
      one++;
    draw_row (
        report, STYLE_NOTE,
        strings_printf (report->strings, "%s: %s (%s)",
                        strings_quantity (report->strings, frequency.count, "student", "students"),
                        misconception_descriptions[one], frequency.name),
        report->body.left);
  }
}

static void
draw_review (ClassReport *report)
{
  const Gradebook *gradebook = report->gradebook;
  Strings *strings = report->strings;
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  g_ptr_array_extend (lines, gradebook->notes, NULL, NULL);
  g_ptr_array_remove (lines, (gpointer) gradebook->fill_note);
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (gradebook, i);
    const char *student = say_on_one_line (strings, grade->student);
    if (!grade->has_score && grade->standing == STANDING_HANDED_IN && grade->review->len == 0)
      lines_add (lines, strings_printf (strings, "%s: %s", student, grade->error));
    for (guint j = 0; j < grade->review->len; j++) {
      const ReviewItem *item = &g_array_index (grade->review, ReviewItem, j);
      lines_add (lines, strings_printf (strings, "%s, %s: “%s”: %s", student, item->part,
                                        say_on_one_line (strings, item->typed), item->cause));
    }
  }
  draw_heading (report, "To review");
  if (lines->len == 0)
    draw_row (report, STYLE_NOTE, "Nothing.", report->body.left);
  guint room = (guint) MAX (1, (report->body.bottom - report->y) / ROW_PITCH);
  guint listed = lines->len > room ? room - 1 : lines->len;
  for (guint i = 0; i < listed; i++)
    draw_row (report, STYLE_NOTE, lines->pdata[i], report->body.left);
  if (listed < lines->len)
    draw_row (report, STYLE_SUBTITLE,
              strings_printf (strings, "and %u more, which grade prints", lines->len - listed),
              report->body.left);
}

Scene *
class_report (gconstpointer subject, const View *view G_GNUC_UNUSED, Typesetter *typesetter,
              GError **error G_GNUC_UNUSED)
{
  const Gradebook *gradebook = subject;
  Scene *scene = scene_new (typesetter);
  Box page = stationery_page (gradebook->scheme->stationery);
  ClassReport report = { gradebook, scene, scene->strings,
                         stationery_body (gradebook->scheme->stationery), PAGE_MARGIN };
  scene->description
      = strings_printf (scene->strings, "%s: class report", gradebook->scheme->title);
  draw_row (&report, STYLE_TITLE, scene->description, report.body.left);
  draw_scores (&report);
  draw_questions (&report);
  draw_misconceptions (&report);
  draw_review (&report);
  scene->width = page.right;
  scene->height = page.bottom;
  return scene;
}
