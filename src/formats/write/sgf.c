#include "formats/sgf.h"

enum { MOVES_IN_A_LINE = 12 };

static void
write_text (const char *property, const char *text, FILE *out)
{
  fprintf (out, "%s[", property);
  for (; *text; text++) {
    if (strchr ("]\\", *text))
      fputc ('\\', out);
    fputc (*text, out);
  }
  fputc (']', out);
}

static void
write_point (const Go *go, Move cell, FILE *out)
{
  if (cell == go_pass (go))
    fputs ("[]", out);
  else
    fprintf (out, "[%c%c]", 'a' + cell % go->board.size, 'a' + cell / go->board.size);
}

static void
write_stones (const Go *go, const char *property, char mark, FILE *out)
{
  if (memchr (go->cells, mark, go_pass (go)))
    fputs (property, out);
  for (Move cell = 0; cell < go_pass (go); cell++) {
    if (go->cells[cell] == mark)
      write_point (go, cell, out);
  }
}

void
sgf_write (const Go *go, const char *const names[2], const char *result, FILE *out)
{
  fprintf (out,
           "(;FF[4]GM[1]CA[UTF-8]AP[" PACKAGE_NAME ":" PACKAGE_VERSION "]SZ[%d]KM[%g]RU[Chinese]\n",
           go->board.size, (double) go->komi / GO_UNIT);
  write_text ("PB", names[SIDE_MAX], out);
  write_text ("PW", names[SIDE_MIN], out);
  write_text ("RE", result, out);
  g_autoptr (Game) beginning = go_beginning (go);
  write_stones (go_of (beginning), "AB", 'X', out);
  write_stones (go_of (beginning), "AW", 'O', out);
  fprintf (out, "PL[%c]", beginning->to_move == SIDE_MAX ? 'B' : 'W');
  for (guint i = 0; i < go->ply_count; i++) {
    fprintf (out, "%s;%c", i % MOVES_IN_A_LINE ? "" : "\n",
             go->plies[i].colour == GO_BLACK ? 'B' : 'W');
    write_point (go, go_cell (&go->board, go->plies[i].vertex), out);
  }
  fputs (")\n", out);
}
