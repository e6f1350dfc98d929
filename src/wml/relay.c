#include "wml/relay.h"

static void gather(struct relay *relay, const struct buffer *part)
{
    buffer_add_slice(&relay->unparsed, buffer_slice(part));
    relay->unparsed.failed |= part->failed;
}

static void parse_part(struct relay *relay)
{
    gather(relay, &relay->part);
    relay->part.size = 0;
    if (relay->unparsed.size < relay->feed_at_bytes)
        return;
    relay->failed = !parser_feed(relay->parser, &relay->unparsed);
    /* An unfinished statement is read again at the next feed. Waiting until the text has doubled
     * keeps the time for a huge one linear. */
    relay->feed_at_bytes = 2 * relay->unparsed.size;
}

static void *parse_parts(void *shared)
{
    struct relay *relay = shared;
    os_mutex_lock(&relay->lock);
    while (!relay->is_closing) {
        if (!relay->is_busy) {
            os_condition_wait(&relay->changed, &relay->lock);
            continue;
        }
        os_mutex_unlock(&relay->lock);
        parse_part(relay);
        os_mutex_lock(&relay->lock);
        relay->is_busy = false;
        os_condition_wake_all(&relay->changed);
    }
    os_mutex_unlock(&relay->lock);
    return NULL;
}

static void raise_flag(struct relay *relay, bool *flag)
{
    os_mutex_lock(&relay->lock);
    *flag = true;
    os_mutex_unlock(&relay->lock);
    os_condition_wake_all(&relay->changed);
}

void relay_open(struct relay *relay, struct parser *parser, bool may_use_thread)
{
    *relay =
        (struct relay){parser, may_use_thread, .lock = OS_MUTEX_INIT, .changed = OS_CONDITION_INIT};
}

bool relay_wait(struct relay *relay)
{
    os_mutex_lock(&relay->lock);
    while (relay->is_busy)
        os_condition_wait(&relay->changed, &relay->lock);
    os_mutex_unlock(&relay->lock);
    return !relay->failed;
}

bool relay_pass(struct relay *relay, struct buffer *stream)
{
    if (!relay_wait(relay))
        return false;
    struct buffer empty = relay->part;
    relay->part = *stream;
    *stream = empty;
    /* A thread that cannot start only costs time. */
    if (relay->may_use_thread && !relay->has_thread)
        relay->has_thread = relay->may_use_thread =
            os_thread_start(&relay->thread, parse_parts, relay) == 0;
    if (relay->has_thread) {
        raise_flag(relay, &relay->is_busy);
        return true;
    }
    parse_part(relay);
    return !relay->failed;
}

const struct wml_tag *relay_close(struct relay *relay, const struct buffer *stream)
{
    const struct wml_tag *root = NULL;
    if (relay_wait(relay) && stream) {
        gather(relay, stream);
        root = parser_finish(relay->parser, &relay->unparsed);
    }
    if (relay->has_thread) {
        raise_flag(relay, &relay->is_closing);
        os_thread_join(relay->thread);
    }
    parser_release(relay->parser);
    buffer_release(&relay->part);
    buffer_release(&relay->unparsed);
    return root;
}
