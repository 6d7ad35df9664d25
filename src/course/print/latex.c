#include "course/print/print.h"

#include "base/markup.h"
#include "base/tex.h"
#include "render/backend.h"
#include "render/tikz.h"

/* The instructor's preamble comes between these two, so that it can change the look and give TikZ
 * and its colours their options. */
static const char settings[]
    = "\\usepackage[T1]{fontenc}\n"
      "\\usepackage{amsmath, amssymb, mathptmx}\n"
      "\\pointpoints{point}{points}\n"
      "\\renewenvironment{TheSolution}{\\par\\raggedright}{\\par}\n"
      "\\setlength{\\linefillheight}{25pt}\n"
      "\\setlength{\\linefillthickness}{0.2pt}\n"
      "\\renewcommand{\\questionshook}{\\leftmargin0pt \\labelwidth-\\labelsep}\n"
      "\\renewcommand{\\partshook}{\\leftmargin24pt \\labelwidth18pt \\labelsep6pt\n"
      "  \\renewcommand{\\makelabel}[1]{##1\\hfil}}\n"
      "\\footer{\\footnotesize\\sheetowner, page \\thepage}{}{}\n"
      "\\setlength{\\parindent}{0pt}\n"
      "\\setlength{\\parskip}{6pt}\n"
      "\\setlength{\\emergencystretch}{4em}\n";

static const char macros[]
    = "\\usepackage{tikz}\n"
      "% Any of these may be defined before this.\n"
      "\\providecommand{\\sheetline}[2]{\\parbox[t]{0.7\\linewidth}{\\raggedright#1}\\hfill\n"
      "  \\parbox[t]{0.28\\linewidth}{\\raggedleft#2}}\n"
      "\\providecommand{\\sheettitle}[4]{\\sheetline{#1}{#2}\\par\n"
      "  \\sheetline{\\LARGE\\bfseries#3}{#4}\\par\\medskip\\hrule\\medskip}\n"
      "\\providecommand{\\sheetproblem}[2]{\\gdef\\problemtitle{#1}\\global\\setbox\\treebox\\hbox{"
      "}%\n"
      "  \\sheetneed{90pt}{}\\qformat{\\sheetline{\\large\\bfseries\\rule{0pt}{22pt}#1}{#2}}}\n"
      "\\providecommand{\\sheetblank}[1]{\\mbox{\\rule{0pt}{21pt}#1 "
      "\\rule[-3pt]{70pt}{0.2pt}}\\quad}\n"
      "\\providecommand{\\sheetlongblank}[1]{\\par\\rule{0pt}{17pt}#1\n"
      "  \\leaders\\hrule height-2.8pt depth3pt\\hfill\\mbox{}\\par}\n"
      "\\providecommand{\\sheetanswer}[2]{\\mbox{#1}~\\textbf{#2}\\qquad}\n"
      "\\providecommand{\\sheetroom}[1]{\\par\\fbox{\\parbox[t][#1][t]{\\dimexpr\\linewidth-7pt}{%"
      "\n"
      "  \\footnotesize Draw the tree here.}}\\par}\n"
      "\\newcommand{\\sheetowner}{}\n"
      "% A picture may reach into the margins. The last one is kept in a box, to be shown again.\n"
      "\\newsavebox{\\treebox}\n"
      "\\newcommand{\\sheettree}{\\par\\penalty0\\fullwidth{\\makebox[\\linewidth]{\\usebox{"
      "\\treebox}}}}\n"
      "\\newenvironment{sheetpicture}\n"
      "  {\\global\\setbox\\treebox\\hbox\\bgroup\\linewidth\\paperwidth}{\\egroup\\sheettree}\n"
      "% Unless the page has #1 left, this starts another with #2.\n"
      "\\newcommand{\\sheetneed}[2]{\\par\\penalty9999\n"
      "  \\ifdim\\dimexpr\\pagetotal+#1>\\pagegoal\\newpage#2\\fi}\n"
      "\\newcommand{\\sheetcontinued}{\\fullwidth{\\large\\bfseries\\problemtitle\\ (continued)}}\n"
      "\\begin{document}\n";

typedef struct {
  FILE *out;
  GString *unsettable;
  const Booklet *booklet;
  gboolean has_tree; /* the problem has one picture, which is small enough to show again */
} Writer;

static const char *
as_tex (const Writer *writer, const char *text)
{
  const char *tex = markup_tex (text ? text : "", writer->booklet->strings);
  tex_find_unsettable (tex, TEX_T1, writer->unsettable);
  return tex;
}

static void
write_command (const Writer *writer, const char *name, const char *const *arguments, guint count)
{
  fputs (name, writer->out);
  for (guint i = 0; i < count; i++)
    fprintf (writer->out, "{%s}", as_tex (writer, arguments[i]));
  fputc ('\n', writer->out);
}

static void
write_blank (const Writer *writer, const Blank *blank)
{
  if (blank->answer)
    write_command (writer, "\\sheetanswer", (const char *[]){ blank->label, blank->answer }, 2);
  if (writer->booklet->is_solved)
    return;
  write_command (writer, blank->lines > 0 ? "\\sheetlongblank" : "\\sheetblank", &blank->label, 1);
  for (guint i = 1; i < blank->lines; i++)
    fputs ("\\sheetlongblank{}\n", writer->out);
}

static void
write_blanks (const Writer *writer, const Block *block)
{
  const char *number = block->quiz.number;
  if (number)
    write_blank (writer, &(Blank){ .label = QUIZ_BLANK, .answer = *number ? number : NULL });
  for (guint i = 0; block->blanks && i < block->blanks->len; i++)
    write_blank (writer, &g_array_index (block->blanks, Blank, i));
}

/* The braces keep a choice that starts with a bracket from being read as an option. */
static void
write_choices (const Writer *writer, const Quiz *quiz)
{
  fprintf (writer->out, "\\checkboxchar{$%s$}\\checkedchar{$%s$}\n\\begin{checkboxes}\n",
           quiz->takes_several ? "\\square" : "\\bigcirc",
           quiz->takes_several ? "\\blacksquare" : "\\bigotimes");
  for (guint i = 0; i < quiz->count; i++)
    write_command (writer, quiz->right >> i & 1 ? "\\CorrectChoice" : "\\choice",
                   (const char *[]){ choice_text (quiz, i, writer->booklet->strings) }, 1);
  fputs ("\\end{checkboxes}\n", writer->out);
}

/* The answers, and the blocks below the question up to END. */
static void
write_solution (const Writer *writer, const Block *block, const Block *end)
{
  if (!block->blanks && !block->quiz.number && block + 1 == end)
    return;
  fputs ("\\begin{solution}\n", writer->out);
  write_blanks (writer, block);
  while (++block < end)
    fprintf (writer->out, "\n%s\n", as_tex (writer, block->text));
  fputs ("\\end{solution}\n", writer->out);
}

/* The type is that of the PDF, so a block is about as high as it is there. */
static double
height_in_points (const Writer *writer, const Block *block)
{
  g_autoptr (Scene) scene = block_scene (writer->booklet, block, 0);
  return MIN (scene->height * POINTS_PER_PIXEL + 20, 400);
}

/* Returns the block after the question and all that stands below it. */
static const Block *
write_question (const Writer *writer, const Block *block, const Block *end)
{
  FILE *out = writer->out;
  gboolean has_rules = block[-1].kind == BLOCK_RULES;
  fprintf (out, "\n\\sheetneed{%.0fpt}{\\sheetcontinued%s}\n",
           height_in_points (writer, block)
               + (has_rules ? height_in_points (writer, block - 1) : 0),
           writer->has_tree && block->parts ? "\\sheettree" : "");
  if (has_rules)
    write_command (writer, "\\fullwidth", &block[-1].text, 1);
  fprintf (out, "\\part[%s] %s\n\n", number_to_places (writer->booklet->strings, block->points, 2),
           as_tex (writer, block->text));
  if (block->quiz.choices)
    write_choices (writer, &block->quiz);
  const Block *next = block + 1;
  while (next < end && (next->kind == BLOCK_REMARK || next->kind == BLOCK_SOLUTION))
    next++;
  if (writer->booklet->is_solved) {
    write_solution (writer, block, next);
  } else if (block->blanks || block->quiz.number) {
    fputs ("{\\raggedright\n", out);
    write_blanks (writer, block);
    fputs ("\\par}\n", out);
  }
  if (block->hidden_solution)
    fprintf (out, "\\begin{solution}\n%s\n\\end{solution}\n",
             as_tex (writer, block->hidden_solution));
  if (block->lines > 0)
    fprintf (out, "\\fillwithlines{%u\\linefillheight}\n", block->lines);
  return next;
}

static gboolean
write_picture (Writer *writer, const Block *block, GError **error)
{
  const Booklet *booklet = writer->booklet;
  writer->has_tree = !booklet->is_solved && block[-1].kind != BLOCK_PICTURE
                     && block->scene->height * block->scale
                            < box_height (stationery_body (booklet->stationery)) / 2;
  tikz_find_unsettable (block->scene, writer->unsettable);
  fputs ("\n\\begin{sheetpicture}%\n", writer->out);
  gboolean is_written
      = tikz_write (block->scene, &(Rendering){ booklet->stationery.theme, .scale = block->scale },
                    writer->out, error);
  fputs ("\\end{sheetpicture}\n", writer->out);
  return is_written;
}

/* Any block but a question, its rules, a heading or a picture. */
static void
write_text (const Writer *writer, const Block *block)
{
  const Booklet *booklet = writer->booklet;
  fputc ('\n', writer->out);
  if (block->kind == BLOCK_TITLE)
    write_command (writer, "\\sheettitle",
                   (const char *[]){ booklet->course, booklet->date, block->text,
                                     title_aside (booklet, block) },
                   4);
  else if (block->kind == BLOCK_NAME && !block->text)
    fputs ("\\sheetlongblank{Name:}\n", writer->out);
  else if (block->kind == BLOCK_ROOM)
    fputs ("\\sheetroom{75mm}\n", writer->out);
  else
    fprintf (writer->out, "%s%s\n", block->kind == BLOCK_NAME ? "Name: " : "",
             as_tex (writer, block->text));
}

/* A problem is one of the class's questions, and its questions are that one's parts. */
static gboolean
write_problem (Writer *writer, const Block *block, const Block *end, GError **error)
{
  Strings *strings = writer->booklet->strings;
  write_command (writer, "\n\\sheetproblem",
                 (const char *[]){ block_heading (block, strings), block_aside (block, strings) },
                 2);
  fputs ("\\question\\leavevmode\n", writer->out);
  writer->has_tree = FALSE;
  for (block++; block->kind != BLOCK_QUESTION && block->kind != BLOCK_RULES; block++) {
    if (block->kind != BLOCK_PICTURE)
      write_text (writer, block);
    else if (!write_picture (writer, block, error))
      return FALSE;
  }
  fputs ("\n\\begin{parts}\n", writer->out);
  while (block < end && block->kind != BLOCK_PICTURE)
    block = write_question (writer, block + (block->kind == BLOCK_RULES), end);
  fputs ("\\end{parts}\n", writer->out);
  for (; block < end; block++) {
    if (!write_picture (writer, block, error))
      return FALSE;
  }
  return TRUE;
}

/* TeX breaks the pages, so on a sheet each problem with a tree starts one, to stay with that tree.
 */
static gboolean
write_booklet (Writer *writer, GError **error)
{
  const Booklet *booklet = writer->booklet;
  const Block *block = booklet_block (booklet, 0), *end = block + booklet->blocks->len;
  fputs ("\n\\setcounter{page}{1}\\setcounter{numquestions}{0}\\setcounter{numparts}{0}"
         "\\setcounter{numpoints}{0}\n",
         writer->out);
  write_command (writer, "\\renewcommand{\\sheetowner}", &booklet->owner, 1);
  for (; block->kind != BLOCK_HEADING; block++)
    write_text (writer, block);
  fputs ("\n\\begin{questions}\n", writer->out);
  for (const Block *next = block; block < end; block = next) {
    gboolean has_picture = FALSE;
    while (++next < end && next->kind != BLOCK_HEADING)
      has_picture |= next->kind == BLOCK_PICTURE;
    if (has_picture && block->number > 1 && !booklet->is_solved)
      fputs ("\n\\clearpage\n", writer->out);
    if (!write_problem (writer, block, next, error))
      return FALSE;
  }
  fputs ("\\end{questions}\n\\clearpage\n", writer->out);
  if (booklet->stationery.is_duplex)
    fputs ("\\ifodd\\value{page}\\else\\thispagestyle{empty}\\mbox{}\\clearpage\\fi\n",
           writer->out);
  return TRUE;
}

/* The class can add up only whole points. */
static void
write_preamble (const Booklet *booklet, const char *preamble, FILE *out)
{
  gboolean is_whole = TRUE;
  for (guint i = 0; i < booklet->blocks->len; i++)
    is_whole &= fmod (booklet_block (booklet, i)->points, 1) == 0;
  fprintf (out,
           "%% Compile this with pdflatex.\n\\documentclass[11pt, %spaper%s]{exam}\n%s%s%s\n%s\n%s",
           PAPER_SIZE_NAMES[booklet->stationery.size], is_whole ? ", addpoints" : "",
           booklet->is_solved ? "\\printanswers\n" : "", settings,
           booklet->numbers_parts ? "" : "\\renewcommand{\\partlabel}{[\\arabic{numparts}]}\n",
           preamble ? preamble : "", macros);
}

static gboolean
hides_solutions (const Booklet *booklet)
{
  for (guint i = 0; i < booklet->blocks->len; i++) {
    if (booklet_block (booklet, i)->hidden_solution)
      return TRUE;
  }
  return FALSE;
}

gboolean
latex_write (const GPtrArray *booklets, const char *preamble, const char *path, Host *host,
             GError **error)
{
  g_autoptr (GString) unsettable = g_string_new (NULL);
  g_autoptr (Messages) remarks = messages_new ();
  Writer writer = { host->create (host, path, error), .unsettable = unsettable };
  if (!writer.out)
    return FALSE;
  write_preamble (booklets->pdata[0], preamble, writer.out);
  for (guint i = 0; i < booklets->len; i++) {
    writer.booklet = booklets->pdata[i];
    if (!write_booklet (&writer, error))
      return FALSE;
  }
  fputs ("\\end{document}\n", writer.out);
  tex_warn_unsettable (unsettable, path, remarks);
  if (hides_solutions (booklets->pdata[0]))
    messages_add (
        remarks, (Message){ .kind = MESSAGE_NOTE },
        "%s holds your solutions, though it does not print them, so give students only its PDF",
        path);
  host_tell_all (host, remarks);
  return TRUE;
}
