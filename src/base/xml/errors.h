/* libxml2 prints some errors unless this thread's handlers are replaced. They may be the host
 * program's, so they are put back afterwards. */
#ifndef TERRAC_BASE_XML_ERRORS_H
#define TERRAC_BASE_XML_ERRORS_H

#include <libxml/xmlerror.h>
#include <stdbool.h>

/* Set the first two fields, and zero the rest. */
struct xml_errors {
    void (*on_error)(void *context, const xmlError *error); /* may be NULL */
    void *context;
    bool out_of_memory;

    xmlStructuredErrorFunc old_structured;
    xmlGenericErrorFunc old_generic;
    void *old_structured_context, *old_generic_context;
};

void xml_errors_catch(struct xml_errors *errors);
void xml_errors_release(struct xml_errors *errors);

#endif
