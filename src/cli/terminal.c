#include "cli/terminal.h"

#include "base/error.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { PLAY_MILLISECONDS = 1200, ESCAPE_MILLISECONDS = 30, FRAME_ROWS = 6, USUAL_ROWS = 24 };

typedef enum {
  KEY_NONE,
  KEY_FORWARD,
  KEY_BACK,
  KEY_FIRST,
  KEY_LAST,
  KEY_LANDMARK,
  KEY_PLAY,
  KEY_QUIT,
  KEY_TICK
} Key;

/* A tree taller than the terminal scrolls with the current node. */
static void
paint (Slide slide)
{
  g_autoptr (GPtrArray) lines = slide.lines;
  struct winsize size = { 0 };
  ioctl (STDOUT_FILENO, TIOCGWINSZ, &size);
  guint rows = (size.ws_row > FRAME_ROWS ? size.ws_row : USUAL_ROWS) - FRAME_ROWS;
  guint first = lines->len <= rows
                    ? 0
                    : MIN (slide.current - MIN (slide.current, rows / 2), lines->len - rows);
  printf ("\033[H\033[2JStep %u of %u   ← → step, c next cutoff, p play, Home, End, q quit\n\n",
          slide.step, slide.last_step);
  for (guint i = first; i < MIN (lines->len, first + rows); i++)
    puts (g_ptr_array_index (lines, i));
  printf ("\n%s", slide.sentence);
  fflush (stdout);
}

static gboolean
read_byte (int terminal, char *byte, int milliseconds)
{
  return poll (&(struct pollfd){ terminal, POLLIN, 0 }, 1, milliseconds) > 0
         && read (terminal, byte, 1) == 1;
}

static Key
read_key (int terminal, gboolean is_playing)
{
  static const struct {
    const char *bytes;
    Key key;
  } keys[] = { { " ", KEY_FORWARD },      { "\n", KEY_FORWARD },      { "\033[C", KEY_FORWARD },
               { "\033[B", KEY_FORWARD }, { "\033[6~", KEY_FORWARD }, { "\033[D", KEY_BACK },
               { "\033[A", KEY_BACK },    { "\033[5~", KEY_BACK },    { "\033[H", KEY_FIRST },
               { "\033[1~", KEY_FIRST },  { "\033[F", KEY_LAST },     { "\033[4~", KEY_LAST },
               { "c", KEY_LANDMARK },     { "p", KEY_PLAY },          { "q", KEY_QUIT },
               { "\003", KEY_QUIT },      { "\004", KEY_QUIT },       { "\033", KEY_QUIT } };
  char bytes[8] = "";
  if (!read_byte (terminal, bytes, is_playing ? PLAY_MILLISECONDS : -1))
    return is_playing ? KEY_TICK : KEY_QUIT;
  for (gsize i = 1; bytes[0] == '\033' && i + 1 < sizeof bytes && (i < 3 || bytes[i - 1] < '@')
                    && read_byte (terminal, &bytes[i], ESCAPE_MILLISECONDS);)
    i++;
  if (bytes[1] == 'O')
    bytes[1] = '[';
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (g_str_equal (bytes, keys[i].bytes))
      return keys[i].key;
  }
  return KEY_NONE;
}

static guint
position_after (Key key, guint position, const Slideshow *show)
{
  guint last = slideshow_count (show) - 1;
  if (key == KEY_FIRST || key == KEY_LAST)
    return key == KEY_FIRST ? 0 : last;
  if (key == KEY_BACK)
    return position - (position > 0);
  if (key != KEY_FORWARD && key != KEY_TICK && key != KEY_LANDMARK)
    return position;
  do
    position += position < last;
  while (key == KEY_LANDMARK && position < last && !slideshow_is_cutoff (show, position));
  return position;
}

static gboolean
present (const Slideshow *show, GError **error)
{
  /* Standard input may have held the tree, so keys come from the terminal itself. */
  int terminal = isatty (STDOUT_FILENO) ? open ("/dev/tty", O_RDONLY) : -1;
  struct termios usual;
  if (terminal < 0 || tcgetattr (terminal, &usual) != 0)
    return fail (error, "--interactive needs a terminal\n--steps prints the whole trace.");
  struct termios raw = usual;
  raw.c_lflag &= ~(tcflag_t) (ICANON | ECHO | ISIG);
  tcsetattr (terminal, TCSANOW, &raw);
  fputs ("\033[?1049h", stdout);

  gboolean is_playing = FALSE;
  guint position = 0;
  for (Key key = KEY_NONE; key != KEY_QUIT; key = read_key (terminal, is_playing)) {
    position = position_after (key, position, show);
    is_playing = (key == KEY_TICK || (key == KEY_PLAY && !is_playing))
                 && position + 1 < slideshow_count (show);
    paint (slideshow_slide (show, position));
  }
  fputs ("\033[?1049l", stdout);
  tcsetattr (terminal, TCSANOW, &usual);
  close (terminal);
  return TRUE;
}

Terminal
terminal_of_process (void)
{
  return (
      Terminal){ stdin, stdout, stderr, isatty (STDIN_FILENO), isatty (STDOUT_FILENO), present };
}
