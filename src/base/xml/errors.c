#include "base/xml/errors.h"

#include <libxml/globals.h>
#include <libxml/parser.h>

/* libxml2 2.12 made the error const. */
#if LIBXML_VERSION >= 21200
static void on_structured(void *context, const xmlError *error)
#else
static void on_structured(void *context, xmlError *error)
#endif
{
    struct xml_errors *errors = context;
    if (error->code == XML_ERR_NO_MEMORY || !error->message)
        errors->out_of_memory = true;
    else if (errors->on_error)
        errors->on_error(errors->context, error);
}

/* libxml2 calls this only when an allocation fails, and may give no other sign of that. */
static void on_generic(void *context, const char *format, ...)
{
    (void)format;
    ((struct xml_errors *)context)->out_of_memory = true;
}

void xml_errors_catch(struct xml_errors *errors)
{
    errors->old_structured = xmlStructuredError;
    errors->old_structured_context = xmlStructuredErrorContext;
    errors->old_generic = xmlGenericError;
    errors->old_generic_context = xmlGenericErrorContext;
    xmlSetStructuredErrorFunc(errors, on_structured);
    xmlSetGenericErrorFunc(errors, on_generic);
}

void xml_errors_release(struct xml_errors *errors)
{
    xmlSetStructuredErrorFunc(errors->old_structured_context, errors->old_structured);
    xmlSetGenericErrorFunc(errors->old_generic_context, errors->old_generic);
}
