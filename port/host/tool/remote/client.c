#include "client.h"

static void send_request(gw_client *client, uint8_t kind, uint8_t length)
{
    client->request =
        (gw_packet){kind, (uint8_t)(client->request.sequence + 1), length, client->request_bytes};
    client->tries = 1;
    gw_packet_send(&client->request, client->send);
}

void gw_client_start(gw_client *client, uint8_t sequence)
{
    client->parser.buffer = client->reply_bytes;
    client->parser.capacity = sizeof client->reply_bytes;
    client->request.sequence = sequence;
    send_request(client, GW_LINK_OPEN, 0);
}

void gw_client_fail(gw_client *client, gw_text problem)
{
    client->finished = true;
    client->status = GW_EXIT_FAILED;
    client->problem = problem;
    client->out->at = client->out->begin;
    client->send(GW_CTRL_C);
}

void gw_client_retry(gw_client *client)
{
    if (client->tries++ < GW_CLIENT_TRIES)
        gw_packet_send(&client->request, client->send);
    else if (client->request.kind == GW_LINK_OPEN)
        gw_client_fail(client, GW_TEXT("no board answers: check the cable and the firmware"));
    else
        gw_client_fail(client, GW_TEXT("the board has stopped answering"));
}

static void send_command(gw_client *client)
{
    uint8_t length = 0;
    client->request_bytes[length++] = client->colour ? GW_LINK_COLOUR : 0;
    for (const char *const *word = client->words; *word != NULL; word++) {
        const char *letter = *word;
        do {
            if (length == client->payload_most) {
                gw_client_fail(client, GW_TEXT("the command is too long for this board"));
                return;
            }
            client->request_bytes[length++] = (uint8_t)*letter;
        } while (*letter++ != '\0');
    }
    send_request(client, GW_LINK_NEXT, length);
}

/* Sends what input is at hand, and waits for more only if there is none. */
static void send_input(gw_client *client)
{
    gw_reader *const in = client->in;
    gw_flush(client->out);
    uint8_t length = 0;
    for (int16_t byte = gw_read_byte(in); byte != GW_END; byte = gw_read_byte(in)) {
        client->request_bytes[length++] = (uint8_t)byte;
        if (length == client->payload_most || in->at == in->end)
            break;
    }
    client->input_sent += length;
    if (in->failed)
        gw_client_fail(client, NULL);
    else
        send_request(client, GW_LINK_NEXT, length);
}

static void take_text(gw_client *client, gw_writer *writer, const gw_packet *reply)
{
    for (uint8_t i = 0; i < reply->length; i++)
        gw_write_char(writer, (char)reply->payload[i]);
    if (client->out->failed)
        gw_client_fail(client, NULL);
    else
        send_request(client, GW_LINK_NEXT, 0);
}

static void take_ready(gw_client *client, const gw_packet *reply)
{
    if (reply->length < 2 || reply->payload[0] != GW_LINK_VERSION || reply->payload[1] == 0) {
        gw_client_fail(client, GW_TEXT("the board speaks another version of the protocol"));
        return;
    }
    client->payload_most = reply->payload[1];
    send_command(client);
}

static void take_done(gw_client *client, const gw_packet *reply)
{
    if (reply->length == 0 || reply->payload[0] > GW_EXIT_USAGE) {
        gw_client_fail(client, GW_TEXT("this board's firmware lacks that command or option"));
        return;
    }
    client->finished = true;
    client->status = (gw_exit)reply->payload[0];
}

bool gw_client_receive(gw_client *client, uint8_t byte)
{
    const gw_packet *const reply = &client->parser.packet;
    if (client->finished || gw_packet_parse(&client->parser, byte) != GW_PACKET_READY ||
        reply->sequence != client->request.sequence ||
        (reply->kind == GW_LINK_READY) != (client->request.kind == GW_LINK_OPEN))
        return false;
    switch (reply->kind) {
    case GW_LINK_READY:
        take_ready(client, reply);
        return true;
    case GW_LINK_INPUT:
        send_input(client);
        return true;
    case GW_LINK_OUTPUT:
        take_text(client, client->out, reply);
        return true;
    case GW_LINK_MESSAGE:
        take_text(client, client->log, reply);
        return true;
    case GW_LINK_DONE:
        take_done(client, reply);
        return true;
    case GW_LINK_NO_JOB:
        gw_client_fail(client, GW_TEXT("the board was reset or interrupted, and has lost the job"));
        return true;
    case GW_LINK_BUSY:
        client->tries = 0;
        return false;
    default:
        return false;
    }
}
