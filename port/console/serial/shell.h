/* A board's console. It serves a person at a terminal and `gridwave --port` on one serial line, and
 * knows no hardware:
 *
 *     gw_shell_greet(&shell);
 *     while (gw_shell_serve(&shell)) {
 *     }
 */
#ifndef GW_CONSOLE_SHELL_H
#define GW_CONSOLE_SHELL_H

#include "../job.h"
#include "inbox.h"

/* The longest command line, and the most input that is held at a time. */
#define GW_SHELL_LINE_BYTES (GW_SMALL_RAM ? 64 : 192)
#define GW_SHELL_OUT_BYTES (GW_SMALL_RAM ? 16 : 128)
#define GW_SHELL_LOG_BYTES (GW_SMALL_RAM ? 3 : 16)

typedef struct {
    /* The port fills these in, and zeroes the rest. */
    gw_inbox *inbox;
    void (*send)(uint8_t byte);
    void (*resume)(void); /* Called when the inbox is empty and between steps, to top it up. */
    bool (*wait)(void);   /* Called while the inbox is empty. False if nothing more will come. */
    size_t (*stack_peak)(void);
    size_t stack_size; /* 0 if it is unknown, and there is no stack_peak. */
    gw_text board;
    uint8_t *arena; /* Aligned as by GW_MEMORY. */
    size_t arena_size;

    bool closed;    /* `wait` gave false. */
    bool abandoned; /* The job is to end without another word. */

    /* The link. */
    bool opening; /* An OPEN is yet to be answered. */
    bool linked;  /* Its job is under way. */
    gw_packet reply;
    uint8_t reply_bytes[2];
    gw_packet_parser parser;

    /* The terminal. */
    bool after_cr, silent;
    uint8_t typed;  /* The bytes of the line that is being edited. */
    bool row_begun; /* They are the rest of a long row, whose start the job has read. */
    uint16_t full_polls;
    bool input_open; /* What comes is a job's input, up to Ctrl-D or Ctrl-C. */

    gw_writer out, log;
    gw_reader in;
    gw_job job;
    uint8_t out_bytes[GW_SHELL_OUT_BYTES], log_bytes[GW_SHELL_LOG_BYTES];
    uint8_t line[GW_SHELL_LINE_BYTES + 1], input[GW_SHELL_LINE_BYTES];
} gw_shell;

void gw_shell_greet(gw_shell *shell);

/* Deals with one typed line or one job of the link. False once the line has closed. */
bool gw_shell_serve(gw_shell *shell);

#endif
