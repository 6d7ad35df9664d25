#include "course/print/print.h"

#include "base/tex.h"
#include "render/backend.h"
#include "render/tikz.h"

/* The look is all in these macros, so that it can be changed in one place. */
static const char preamble[]
    = "\\usepackage[T1]{fontenc}\n"
      "\\usepackage{tikz}\n"
      "\\renewcommand{\\familydefault}{phv}\n"
      "\\setlength{\\parindent}{0pt}\n"
      "\\setlength{\\parskip}{6pt}\n"
      "\\raggedright\n"
      "\\newcommand{\\sheetowner}{}\n"
      "\\makeatletter\n"
      "\\renewcommand{\\@oddfoot}{\\footnotesize\\sheetowner, page \\thepage\\hfil}\n"
      "\\makeatother\n"
      "\\newcommand{\\sheettitle}[2]{{\\Large\\bfseries #1}\\hfill #2\\par}\n"
      "\\newsavebox{\\treebox}\n"
      "\\newsavebox{\\questionbox}\n"
      "\\newcommand{\\problemtitle}{}\n"
      "\\newcommand{\\heading}[2]{\\par\\medskip{\\large\\bfseries #1}\\hfill "
      "#2\\par\\nobreak\\vspace{2pt}\\hrule\\nobreak}\n"
      "\\newcommand{\\problem}[2]{\\gdef\\problemtitle{#1}\\global\\setbox\\treebox\\hbox{}"
      "\\heading{#1}{#2}}\n"
      "\\newcommand{\\showtree}{{\\par\\centering\\usebox{\\treebox}\\par}}\n"
      "\\newenvironment{tree}{\\begin{lrbox}{\\questionbox}}\n"
      "  {\\end{lrbox}\\global\\setbox\\treebox\\copy\\questionbox\\showtree}\n"
      "% A question that has no room starts a page, on which its tree is shown again.\n"
      "\\newenvironment{question}[2][]\n"
      "  {\\begin{lrbox}{\\questionbox}\\begin{minipage}[t]{\\linewidth}\\raggedright#1\\par\n"
      "   \\begin{list}{[#2]}{\\leftmargin24pt\\labelwidth20pt\\labelsep4pt\\parsep3pt}\\item}\n"
      "  {\\end{list}\\end{minipage}\\end{lrbox}\\par\\penalty9999\n"
      "   "
      "\\ifdim\\dimexpr\\pagetotal+\\dp\\questionbox+18pt>\\pagegoal\\newpage\\heading{"
      "\\problemtitle}{continued}\\showtree\\fi\n"
      "   \\usebox{\\questionbox}\\par\\smallskip}\n"
      "\\newcommand{\\blank}[1]{\\mbox{\\rule{0pt}{21pt}#1 \\rule[-3pt]{75pt}{0.3pt}}\\quad}\n"
      "\\newcommand{\\longblank}[1]{\\par\\rule{0pt}{15pt}#1 \\leaders\\hrule height-2.7pt "
      "depth3pt\\hfill"
      "\\mbox{}\\par}\n"
      "\\newcommand{\\answer}[2]{\\mbox{#1}~\\textbf{#2}\\qquad}\n"
      "\\newcommand{\\remark}[1]{{\\small\\leftskip24pt\\parskip0pt #1\\par}}\n"
      "\\newcommand{\\drawingroom}[1]{\\par\\fbox{\\parbox[t][#1][t]{\\dimexpr\\linewidth-7pt}{"
      "\\footnotesize "
      "Draw the tree here.}}\\par}\n"
      "\\begin{document}\n";

typedef struct {
  FILE *out;
  GString *unsettable;
} Writer;

/* In braces. A space is left as it is, so that TeX may break the line there and the source reads
 * well. */
static void
write_argument (const Writer *writer, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text ? text : "", "\n", -1);
  fputc ('{', writer->out);
  for (char **line = lines; *line; line++) {
    g_auto (GStrv) words = g_strsplit (*line, " ", -1);
    fputs (line > lines ? "\\leavevmode\\newline\n" : "", writer->out);
    for (char **word = words; *word; word++) {
      fputs (word > words ? " " : "", writer->out);
      tikz_write_text (*word, writer->out);
      tikz_find_unsettable_in (*word, writer->unsettable);
    }
  }
  fputc ('}', writer->out);
}

static void
write_command (const Writer *writer, const char *name, const char *const *arguments, guint count)
{
  fprintf (writer->out, "%s", name);
  for (guint i = 0; i < count; i++)
    write_argument (writer, arguments[i]);
  fputc ('\n', writer->out);
}

static void
write_blank (const Writer *writer, const Blank *blank, gboolean is_solved)
{
  if (is_solved && blank->answer)
    write_command (writer, "\\answer", (const char *[]){ blank->label, blank->answer }, 2);
  else if (!is_solved)
    write_command (writer, blank->lines > 0 ? "\\longblank" : "\\blank", &blank->label, 1);
  for (guint i = 1; !is_solved && i < blank->lines; i++)
    fputs ("\\longblank{}\n", writer->out);
}

static void
write_question (const Writer *writer, const Block *block, gboolean is_solved)
{
  fputs ("\\begin{question}", writer->out);
  if (block[-1].kind == BLOCK_RULES) {
    fputc ('[', writer->out);
    write_argument (writer, block[-1].text);
    fputc (']', writer->out);
  }
  fprintf (writer->out, "{%u}\n", block->number);
  g_autoptr (Strings) strings = strings_new ();
  write_command (writer, "", (const char *[]){ block_prompt (block, strings) }, 1);
  fputs ("\\par\n", writer->out);
  for (guint i = 0; block->blanks && i < block->blanks->len; i++)
    write_blank (writer, &g_array_index (block->blanks, Blank, i), is_solved);
  for (guint i = 0; i < block->lines; i++)
    fputs ("\\longblank{}\n", writer->out);
  fputs ("\\end{question}\n", writer->out);
}

/* Whether BLOCK is the only picture of its problem on a sheet. One of several cannot stand for the
 * tree. */
static gboolean
is_whole_tree (const Booklet *booklet, const Block *block)
{
  const Block *end = booklet_block (booklet, booklet->blocks->len);
  return !booklet->is_solved && block[-1].kind != BLOCK_PICTURE
         && (block + 1 == end || block[1].kind != BLOCK_PICTURE)
         && block->scene->height * block->scale
                < box_height (stationery_body (booklet->stationery)) / 2;
}

static gboolean
write_picture (const Writer *writer, const Booklet *booklet, const Block *block, GError **error)
{
  const char *environment = is_whole_tree (booklet, block) ? "tree" : "center";
  tikz_find_unsettable (block->scene, writer->unsettable);
  fprintf (writer->out, "\\begin{%s}\n", environment);
  gboolean is_written
      = tikz_write (block->scene, &(Rendering){ booklet->stationery.theme, .scale = block->scale },
                    writer->out, error);
  fprintf (writer->out, "\\end{%s}\n", environment);
  return is_written;
}

static gboolean
write_block (const Writer *writer, const Booklet *booklet, const Block *block, GError **error)
{
  const char *texts[]
      = { block_heading (block, booklet->strings), block_aside (block, booklet->strings) };
  fputs (block->kind == BLOCK_REMARK ? "" : "\n", writer->out);
  switch (block->kind) {
  case BLOCK_PICTURE:
    return write_picture (writer, booklet, block, error);
  case BLOCK_TITLE:
    write_command (writer, "\\sheettitle", texts, 2);
    break;
  case BLOCK_NAME:
    write_command (writer, block->text ? "Name: " : "\\longblank{Name:}", texts,
                   block->text != NULL);
    break;
  case BLOCK_HEADING:
    if (texts[0])
      write_command (writer, "\\problem", texts, 2);
    break;
  case BLOCK_RULES: /* They are written with their question. */
    break;
  case BLOCK_QUESTION:
    write_question (writer, block, booklet->is_solved);
    break;
  case BLOCK_ROOM:
    fputs ("\\drawingroom{75mm}\n", writer->out);
    break;
  default:
    write_command (writer, block->kind == BLOCK_REMARK ? "\\remark" : "", texts, 1);
  }
  return TRUE;
}

/* TeX breaks the pages, so on a sheet each problem gets one of its own to stay with its tree. */
static gboolean
write_booklet (const Writer *writer, const Booklet *booklet, GError **error)
{
  fputs ("\n\\setcounter{page}{1}\n", writer->out);
  write_command (writer, "\\renewcommand{\\sheetowner}", &booklet->owner, 1);
  for (guint i = 0, problems = 0; i < booklet->blocks->len; i++) {
    const Block *block = booklet_block (booklet, i);
    if (block->kind == BLOCK_HEADING && problems++ > 0 && !booklet->is_solved)
      fputs ("\n\\clearpage\n", writer->out);
    if (!write_block (writer, booklet, block, error))
      return FALSE;
  }
  fputs ("\n\\clearpage\n", writer->out);
  if (booklet->stationery.is_duplex)
    fputs ("\\ifodd\\value{page}\\else\\thispagestyle{empty}\\mbox{}\\clearpage\\fi\n",
           writer->out);
  return TRUE;
}

gboolean
latex_write (const GPtrArray *booklets, const char *path, Host *host, GError **error)
{
  g_autoptr (GString) unsettable = g_string_new (NULL);
  g_autoptr (Messages) remarks = messages_new ();
  Writer writer = { host->create (host, path, error), unsettable };
  if (!writer.out)
    return FALSE;
  const Booklet *first = booklets->pdata[0];
  fprintf (writer.out,
           "%% Compile this with pdflatex.\n\\documentclass{article}\n"
           "\\usepackage[%spaper, margin=%gbp, footskip=18bp]{geometry}\n%s",
           PAPER_SIZE_NAMES[first->stationery.size], PAGE_MARGIN * POINTS_PER_PIXEL, preamble);
  for (guint i = 0; i < booklets->len; i++) {
    if (!write_booklet (&writer, booklets->pdata[i], error))
      return FALSE;
  }
  fputs ("\\end{document}\n", writer.out);
  tex_warn_unsettable (unsettable, path, remarks);
  host_tell_all (host, remarks);
  return TRUE;
}
