/* The board's end of the link. It speaks only when spoken to, so it needs no clock. Output stays in
 * its writer's buffer until the next request shows that it arrived. */
#include "link.h"
#include "shell_parts.h"

static int16_t take_packet(gw_shell *shell)
{
    const gw_packet *const request = &shell->parser.packet;
    gw_packet *const reply = &shell->reply;
    if (request->kind == GW_LINK_OPEN) {
        reply->sequence = request->sequence;
        shell->opening = true;
        return GW_SHELL_STOP;
    }

    if (reply->kind != 0 && request->sequence == reply->sequence) {
        gw_packet_send(reply, shell->send);
    } else if (shell->linked && request->sequence == (uint8_t)(reply->sequence + 1) &&
               reply->kind != GW_LINK_BUSY && request->payload != NULL) {
        *reply = (gw_packet){GW_LINK_BUSY, request->sequence, 0, NULL};
        return GW_SHELL_REQUEST;
    } else {
        gw_packet_send(&(gw_packet){GW_LINK_NO_JOB, request->sequence, 0, NULL}, shell->send);
    }
    return GW_SHELL_IN_PACKET;
}

int16_t gw_shell_receive(gw_shell *shell, bool wait)
{
    while (!shell->opening && !shell->closed) {
        const int16_t byte = gw_inbox_take(shell->inbox);
        if (byte == GW_INBOX_EMPTY)
            shell->resume();
        if (byte == GW_INBOX_EMPTY && wait) {
            shell->closed = !shell->wait();
            continue;
        }
        if (byte < 0)
            return byte;
        /* A start that no request follows was noise, and must not swallow what is typed next. */
        if (byte != GW_LINK_OPEN && byte != GW_LINK_NEXT)
            gw_packet_refuse_kind(&shell->parser);
        const gw_packet_progress progress = gw_packet_parse(&shell->parser, (uint8_t)byte);
        if (progress == GW_PACKET_READY)
            return take_packet(shell);
        return (int16_t)(progress == GW_PACKET_OUTSIDE ? byte : GW_SHELL_IN_PACKET);
    }
    return GW_SHELL_STOP;
}

/* Answers repeated requests until a new one comes, the job is abandoned or, unless it may `wait`,
 * the inbox is empty. False if abandoned. */
static bool listen(gw_shell *shell, bool wait)
{
    while (!shell->abandoned) {
        const int16_t event = gw_shell_receive(shell, wait);
        if (event == GW_SHELL_REQUEST || event == GW_INBOX_EMPTY)
            return true;
        shell->abandoned = event == GW_SHELL_STOP || event == GW_CTRL_C;
    }
    return false;
}

static void reply_with(gw_shell *shell, uint8_t kind, const uint8_t *payload, uint8_t length)
{
    if (shell->abandoned)
        return;
    shell->reply.kind = kind;
    shell->reply.payload = payload;
    shell->reply.length = length;
    gw_packet_send(&shell->reply, shell->send);
}

/* Replies, and waits for a request with bytes for `buffer`. Gives how many there are. */
static uint8_t ask(gw_shell *shell, uint8_t kind, uint8_t length, uint8_t *buffer)
{
    shell->parser.buffer = buffer;
    shell->parser.capacity = GW_SHELL_LINE_BYTES;
    reply_with(shell, kind, shell->reply_bytes, length);
    const bool answered = listen(shell, true);
    shell->parser.capacity = 0;
    return answered ? shell->parser.packet.length : 0;
}

static bool link_sink(void *context, const uint8_t *bytes, size_t count)
{
    gw_shell *const shell = context;
    reply_with(shell, bytes == shell->out_bytes ? GW_LINK_OUTPUT : GW_LINK_MESSAGE, bytes,
               (uint8_t)count);
    return listen(shell, true);
}

static bool link_source(gw_reader *in)
{
    gw_shell *const shell = in->context;
    gw_flush(&shell->out);
    gw_flush(&shell->log);
    const uint8_t length = ask(shell, GW_LINK_INPUT, 0, shell->input);
    in->at = shell->input;
    in->end = shell->input + length;
    if (shell->abandoned)
        in->failed = true;
    return length != 0;
}

static bool link_interrupted(void *context)
{
    return !listen(context, false);
}

void gw_shell_serve_link(gw_shell *shell)
{
    shell->opening = false;
    shell->linked = true;
    gw_shell_begin(shell, link_source, link_sink, link_interrupted);
    shell->reply_bytes[0] = GW_LINK_VERSION;
    shell->reply_bytes[1] = GW_SHELL_LINE_BYTES - 1;
    const uint8_t length = ask(shell, GW_LINK_READY, 2, shell->line);
    if (!shell->abandoned) {
        shell->job.colour = shell->line[0] & GW_LINK_COLOUR;
        shell->reply_bytes[0] = gw_shell_run(shell, 1, length);
        reply_with(shell, GW_LINK_DONE, shell->reply_bytes, 1);
    }
    if (shell->abandoned)
        shell->reply.kind = 0;
    shell->linked = false;
}
