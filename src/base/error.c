#include "base/error.h"

gboolean
fail (GError **error, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (PLY_ERROR, PLY_ERROR_GENERAL, format, args));
  va_end (args);
  return FALSE;
}

gpointer
fail_null (GError **error, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (PLY_ERROR, PLY_ERROR_GENERAL, format, args));
  va_end (args);
  return NULL;
}
