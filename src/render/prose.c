#include "render/prose.h"

#include "render/formula.h"

/* As shares of the font's size. */
#define LIST_INDENT 1.8
#define LABEL_GAP 0.5
#define PARAGRAPH_GAP 0.5

typedef struct {
  Scene *page;
  Scene *line, *word; /* rows that are being filled; no line breaks inside a word */
  Style style;
  double size, width, indent;
  double space; /* before the word */
  gboolean is_centred;
} Compositor;

static void
renew (Scene **row)
{
  Scene *fresh = scene_new ((*row)->typesetter);
  scene_free (*row);
  *row = fresh;
}

static void
end_line (Compositor *compositor)
{
  Scene *page = compositor->page, *line = compositor->line;
  const TextLine *least = typeset_line (page->typesetter, compositor->style, "");
  double slack = compositor->width - compositor->indent - line->width;
  Point at = { compositor->indent + (compositor->is_centred && isfinite (slack) ? slack / 2 : 0),
               page->height + MAX (least->above, -line->drawn.top) };
  scene_include (page, line, at);
  page->width = MAX (page->width, at.x + line->width);
  page->height = at.y + MAX (least->below, line->drawn.bottom) + style_leading (compositor->style);
  compositor->space = 0;
  renew (&compositor->line);
}

static void
end_word (Compositor *compositor)
{
  double width = compositor->word->width;
  if (compositor->word->items->len == 0 && width == 0)
    return;
  if (compositor->line->width > 0
      && compositor->indent + compositor->line->width + compositor->space + width
             > compositor->width)
    end_line (compositor);
  Scene *line = compositor->line;
  scene_include (line, compositor->word, (Point){ line->width + compositor->space, 0 });
  line->width += compositor->space + width;
  compositor->space = 0;
  renew (&compositor->word);
}

/* Ends the line unless it is empty, and leaves GAP unless the page is. */
static void
end_block (Compositor *compositor, double gap)
{
  end_word (compositor);
  if (compositor->line->items->len > 0)
    end_line (compositor);
  compositor->page->height += compositor->page->height > 0 ? gap * compositor->size : 0;
}

static void
add_words (Compositor *compositor, const Piece *piece)
{
  Typesetter *typesetter = compositor->page->typesetter;
  Style style = style_in_face (compositor->style, piece->marks);
  g_auto (GStrv) words = g_strsplit_set (piece->text, " \t", -1);
  for (char **word = words; *word; word++) {
    if (word > words) {
      end_word (compositor);
      if (compositor->line->width > 0 || piece->marks & FACE_MONO)
        compositor->space += typeset_line (typesetter, style, "\u00A0")->width;
    }
    /* This breaks a word that is longer than a line, as a sentence of Chinese is. */
    TextBlock parts = typeset (typesetter, style, *word, compositor->width - compositor->indent);
    for (guint i = 0; i < parts.count; i++) {
      if (i > 0)
        end_word (compositor);
      row_add_text (compositor->word, style, parts.lines[i].text);
    }
  }
}

static void
add_formula (Compositor *compositor, const Piece *piece)
{
  gboolean is_display = piece->kind == PIECE_DISPLAY;
  g_autofree Atom *formula = maths_parse (piece->text, compositor->page->strings);
  if (is_display)
    end_block (compositor, PARAGRAPH_GAP / 2);
  compositor->is_centred = is_display;
  for (const Atom *atom = formula->body; atom; atom = atom->next) {
    row_add_atom (compositor->word, compositor->style, atom, is_display);
    if (atom->next && (atom->kind == ATOM_RELATION || atom->kind == ATOM_BINARY) && atom->gap > 0)
      end_word (compositor);
  }
  if (is_display)
    end_block (compositor, PARAGRAPH_GAP / 2);
  compositor->is_centred = FALSE;
}

static void
add_break (Compositor *compositor, const Piece *piece, const Piece *before)
{
  end_word (compositor);
  /* An empty line of code counts. It follows another break. */
  if (piece->kind == PIECE_LINE && before && before->kind == PIECE_LINE
      && compositor->line->items->len == 0)
    end_line (compositor);
  end_block (compositor, piece->kind == PIECE_PARAGRAPH ? PARAGRAPH_GAP : 0);
  compositor->space = 0;
  compositor->indent = piece->level * LIST_INDENT * compositor->size;
  if (*piece->text)
    scene_text (compositor->line, compositor->style, piece->text,
                (Point){ -LABEL_GAP * compositor->size, 0 }, ANCHOR_END);
}

static void
compose (Scene *page, Style style, const char *text, double width)
{
  g_autoptr (GArray) pieces = markup_split (text, page->strings);
  Compositor compositor = { page,  scene_new (page->typesetter), scene_new (page->typesetter),
                            style, style_font_size (style),      .width = width };
  for (guint i = 0; i < pieces->len; i++) {
    const Piece *piece = &g_array_index (pieces, Piece, i);
    if (piece->kind == PIECE_TEXT)
      add_words (&compositor, piece);
    else if (piece->kind == PIECE_MATH || piece->kind == PIECE_DISPLAY)
      add_formula (&compositor, piece);
    else
      add_break (&compositor, piece, i > 0 ? piece - 1 : NULL);
  }
  end_block (&compositor, 0);
  page->height = MAX (0, page->height - style_leading (style));
  scene_free (compositor.line);
  scene_free (compositor.word);
}

Scene *
prose_scene (Typesetter *typesetter, Style style, const char *text, double width)
{
  Scene *page = scene_new (typesetter);
  if (markup_has_marks (text)) {
    compose (page, style, text, width);
    return page;
  }
  /* The measurer knows how every script breaks its lines, and in which direction it runs. */
  TextBlock block = typeset (typesetter, style, text, width);
  scene_block (page, &block, (Point){ 0, 0 }, ANCHOR_START);
  page->width = block.width;
  page->height = block.height;
  return page;
}

double
scene_prose (Scene *scene, Style style, const char *text, Point corner, double width)
{
  g_autoptr (Scene) page = prose_scene (scene->typesetter, style, text, width);
  scene_include (scene, page, corner);
  return page->height;
}
