/* The typed console, and the inbox under it. */
#include "../../../../port/console/serial/link.h"
#include "../../../support/board.h"
#include "../../../support/check.h"
#include "../../../support/random.h"

#include <stdio.h>
#include <string.h>

/* In a script: the UART reports a loss; and all up to the next BURST comes without a pause. */
#define LOSS "\021"
#define BURST "\022"
#define END "\004"
#define CANCEL "\003"
#define KILL "\025"
#define START "\300"
#define NEXT_JOB "rescue\r1 4\rr..a\r" END
#define NEXT_ANSWER "r..a\n3\n> "

static const char *keys;
static char screen[1 << 16];
static size_t shown;
static const char *cancel_after;
static char interruption = GW_CTRL_C;

static void show(uint8_t byte)
{
    if (byte == '\n' && CHECK(screen[shown - 1] == '\r'))
        shown--;
    if (shown < sizeof screen - 1)
        screen[shown++] = (char)byte;
    screen[shown] = '\0';
    if (cancel_after != NULL && strstr(screen, cancel_after) != NULL) {
        cancel_after = NULL;
        gw_inbox_put(&mock_inbox, (uint8_t)interruption);
    }
}

static bool press(void)
{
    bool bursting = false;
    do {
        if (*keys == '\0')
            return false;
        const char key = *keys++;
        if (key == BURST[0])
            bursting = !bursting;
        else if (key == LOSS[0])
            gw_inbox_lose(&mock_inbox);
        else
            gw_inbox_put(&mock_inbox, (uint8_t)key);
    } while (bursting);
    return true;
}

static void type(const char *script)
{
    keys = script;
    shown = 0;
    mock_board_run(show, press, NULL);
}

static bool shows(const char *text)
{
    return strstr(screen, text) != NULL;
}

/* `count` copies of `middle` between two texts. */
static const char *repeated(const char *before, const char *middle, size_t count, const char *after)
{
    static char text[8192];
    size_t length = (size_t)snprintf(text, sizeof text, "%s", before);
    for (size_t i = 0; i <= count; i++)
        length +=
            (size_t)snprintf(text + length, sizeof text - length, "%s", i < count ? middle : after);
    return text;
}

static void a_whole_conversation(void)
{
    static const char *const scripts[] = {"rescx\bue\r1 3\rr#\177.a\r" END "\r",
                                          "rescx\177ue\r\n1 3\r\nr#\b.a\r\n" END "\r\n",
                                          "\brescx\bue\n1 3\nr#\b.a\n" END "\n"};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        type(scripts[i]);
        CHECK(strcmp(screen, "\ngridwave " GW_VERSION " on mock. Try 'help'.\n"
                             "> rescx\b \bue\nGive the input, then Ctrl-D.\n"
                             "1 3\nr#\b \b.a\n2\n> \n> ") == 0);
    }
    type("  rescue \t--judge \r1 3\rr#a" END);
    CHECK(shows("r#a\nPoor ANGEL"));
    type(repeated("rescue\r1 502\rr", ".", 500, "a\r" END));
    CHECK(shows("a\n501\n> "));
}

static void help_and_info(void)
{
    type("help\rinfo\r");
    CHECK(shows("\ninfo\n") && shows("\nrescue [--judge]"));
    CHECK(shows("board mock\nversion " GW_VERSION "\nmemory 13000 bytes\n"));
    CHECK(shows("stack peak 12 of 34 bytes\n> "));
}

static void bad_commands_are_explained(void)
{
    type("solve\001\rrescue --x\rrescue file\r" NEXT_JOB);
    CHECK(shows("> solve?\ngridwave: unknown command 'solve?'"));
    CHECK(shows("unknown option '--x'") && shows("no files") && shows(NEXT_ANSWER));
    type(repeated("rescue", " ", GW_SHELL_LINE_BYTES - 7, "\r1 2\rra\r" END));
    CHECK(shows("ra\n1\n"));
    type(repeated("rescue", " ", GW_SHELL_LINE_BYTES - 6, "\r" NEXT_JOB));
    CHECK(shows("limits are 191 characters") && shows(NEXT_ANSWER));
    type(repeated("rescue", " x", 60, "\r" NEXT_JOB));
    CHECK(shows("and 38 words") && shows(NEXT_ANSWER));
}

static void leftover_input_is_no_command(void)
{
    static const char *const scripts[] = {
        "rescue\r900 900\rinfo\r" END NEXT_JOB, "rescue\r1 2\rxy\rinfo\r" CANCEL NEXT_JOB,
        "rescue\r1 2\rr\300 with a Latin-1 letter\rinfo\r" CANCEL NEXT_JOB,
        BURST "rescue --judg\r1 2\rinfo\r" END BURST NEXT_JOB};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        type(scripts[i]);
        CHECK(shows("gridwave: ") && !shows("board mock") && shows(NEXT_ANSWER));
    }
    type(scripts[0]);
    CHECK(shows("but the limit is 13000"));
}

static void ctrl_c_abandons(void)
{
    type("inf" CANCEL "rescue\r2 2\rr" CANCEL NEXT_JOB);
    CHECK(shows("> inf\n> rescue") && shows("r\nabandoned\n> ") && shows(NEXT_ANSWER));
    CHECK(!shows("gridwave: "));

    /* The board has read all of the case, and is about to search. */
    cancel_after = "r.a\n";
    type("rescue\r1 3\rr.a\r" NEXT_JOB);
    CHECK(shows("r.a\nabandoned\n> ") && shows(NEXT_ANSWER));

    cancel_after = "Scenario";
    type("minemap\r1\r99 0\r" NEXT_JOB);
    CHECK(shows("abandoned\n> ") && shows(NEXT_ANSWER) && shown < 1000);
}

static void a_stray_start_of_a_packet_mutes_nothing(void)
{
    static const char *const scripts[] = {
        START NEXT_JOB, START START "\r" NEXT_JOB, START "\301\r" NEXT_JOB,
        "res" START "cue\r1 4\rr..a\r" END, "rescue\r1 3\rr" START END NEXT_JOB};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        type(scripts[i]);
        CHECK(shows("> rescue\n") && shows(NEXT_ANSWER));
    }
    CHECK(shows("input was lost or garbled"));

    /* In mid-search it may be a host that takes over, so the job ends. */
    interruption = START[0];
    cancel_after = "r.a\n";
    type("rescue\r1 3\rr.a\r" END NEXT_JOB);
    CHECK(shows("abandoned\nSkipping input up to Ctrl-D.\n> ") && shows(NEXT_ANSWER));
    interruption = CANCEL[0];
}

static void put_in_inbox(uint8_t byte)
{
    gw_inbox_put(&mock_inbox, byte);
}

static bool open_then_press(void)
{
    if (mock_shell.reply.sequence != 0)
        return press();
    gw_packet_send(&(gw_packet){GW_LINK_OPEN, 1, 0, NULL}, put_in_inbox);
    return true;
}

static void ctrl_c_prompts_after_a_killed_run(void)
{
    keys = CANCEL NEXT_JOB;
    shown = 0;
    mock_board_run(show, open_then_press, NULL);
    CHECK(shows("\nabandoned\n> rescue") && shows(NEXT_ANSWER));
}

static void a_long_row_can_be_corrected(void)
{
    /* The mistake is in each column in turn, and is noticed two keys later. */
    for (size_t column = 2; column < 2 * GW_SHELL_LINE_BYTES + 5; column++) {
        char head[40];
        char answer[40];
        snprintf(head, sizeof head, "rescue\r1 %zu\rr", column + 2);
        snprintf(answer, sizeof answer, "a\n%zu\n> ", column + 1);
        type(repeated(head, ".", column - 1, "#..\b\177\b.a\r" END));
        CHECK(shows(answer));
    }
}

static void erasing_what_the_job_has_read_is_an_error(void)
{
    char row[2 * GW_SHELL_LINE_BYTES];
    snprintf(row, sizeof row, "%s", repeated("rescue\r1 200\rr", ".", GW_SHELL_LINE_BYTES, ""));
    type(repeated(row, "\b", GW_SHELL_LINE_BYTES, "a\r" END NEXT_JOB));
    CHECK(shows("input:2: cannot erase so far back") && shows(NEXT_ANSWER));
    type(repeated(row, KILL, 1, "a\r" END NEXT_JOB));
    CHECK(shows("input:2: cannot erase so far back") && shows(NEXT_ANSWER));

    /* A job that ends in mid-row leaves nothing of it. */
    type(repeated("rescue\r1 2\r", ".", 300, END "\b" NEXT_JOB));
    CHECK(shows("> rescue\nGive the input, then Ctrl-D.\n1 4\n" NEXT_ANSWER));
}

static void editing_keys_are_no_part_of_a_line(void)
{
    static const char *const sequences[] = {"\033[A",    "\033OD", "\033[3~",   "\033[1;5C",
                                            "\033[200~", "\033",   "\033\033[B"};
    for (size_t i = 0; i < COUNT_OF(sequences); i++) {
        char script[100];
        const char *const key = sequences[i];
        snprintf(script, sizeof script, "%sres%scue%s\r1 4\rr.%s.a\r" END, key, key, key, key);
        type(script);
        CHECK(shows("> rescue\n") && shows(NEXT_ANSWER));
    }
    type("\033[1" CANCEL NEXT_JOB);
    CHECK(shows(NEXT_ANSWER));
    type("resx\033[\177cue\r1 4\rr..a\r" END);
    CHECK(shows(NEXT_ANSWER));
    type(KILL "ab" KILL "rescue\r1 4\r#" KILL KILL "r..a\r" END);
    CHECK(shows("> ab\b \b\b \brescue\n") && shows("1 4\n#\b \b" NEXT_ANSWER));
}

/* Each loss leaves input that looks sound and has another answer. */
static void a_loss_is_an_error(void)
{
    static const char input[] = "1 3\rr.a\r";
    for (size_t place = 0; place < strlen(input); place++) {
        char script[100];
        snprintf(script, sizeof script, "rescue\r%.*s" LOSS "%s" END NEXT_JOB, (int)place, input,
                 input + place);
        type(script);
        CHECK(shows("input was lost") && !shows("\n2\n") && shows(NEXT_ANSWER));
    }
    type("rescue" LOSS "\r1 3\rr.a\r" END NEXT_JOB);
    CHECK(shows("input was lost") && !shows("\n2\n") && shows(NEXT_ANSWER));
}

static void an_overflow_is_an_error(void)
{
    type(repeated("rescue\r" BURST, "1 2\rra\r", 36, END BURST NEXT_JOB));
    CHECK(shows("...\n1\n1\n") && !shows("lost") && shows(NEXT_ANSWER));
    type(repeated("rescue\r" BURST, "1 2\rra\r", 38, BURST END NEXT_JOB));
    CHECK(shows("input:73: input was lost") && shows(NEXT_ANSWER));
    type(repeated("rescue\r" BURST, "1 2\rra\r", 99, CANCEL BURST NEXT_JOB));
    CHECK(shows("abandoned") && shows(NEXT_ANSWER));
}

/* A port leaves bytes in its UART while the inbox is full, and a Ctrl-C may be among them. */
static void offer_ctrl_c(void)
{
    if (!shows("Scenario") || shows("abandoned"))
        return;
    if (gw_inbox_count(&mock_inbox) == 0) {
        while (!gw_inbox_is_full(&mock_inbox))
            gw_inbox_put(&mock_inbox, ' ');
        /* No job of a test is long enough, so this one has waited most of its time already. */
        mock_shell.full_polls = 1000;
    }
    if (!gw_inbox_is_full(&mock_inbox))
        gw_inbox_put(&mock_inbox, GW_CTRL_C);
}

static void a_full_inbox_does_not_hold_ctrl_c_back(void)
{
    keys = "minemap\r1\r99 0\r" NEXT_JOB;
    shown = 0;
    mock_board_run(show, press, offer_ctrl_c);
    CHECK(shows("abandoned\n> ") && shows(NEXT_ANSWER) && shown > 1000 && shown < 99 * 99);
}

static void ctrl_c_recovers_from_any_bytes(void)
{
    static const char *const pieces[] = {"rescue\r", "graze\r", "bfs\r", "3 ", "\r",  "\300",
                                         "\301",     "\b",      END,     LOSS, "r.a", "O"};
    for (uint32_t round = 0; round < 500; round++) {
        char script[400];
        size_t length = 0;
        for (uint8_t i = 0; i <= 30; i++)
            length +=
                (size_t)snprintf(script + length, sizeof script - length, "%s",
                                 i < 30 ? pieces[random_below(COUNT_OF(pieces))] : CANCEL NEXT_JOB);
        type(script);
        CHECK(strcmp(screen + shown - strlen(NEXT_ANSWER), NEXT_ANSWER) == 0);
    }
}

int main(void)
{
    RUN(a_whole_conversation);
    RUN(help_and_info);
    RUN(bad_commands_are_explained);
    RUN(leftover_input_is_no_command);
    RUN(ctrl_c_abandons);
    RUN(a_stray_start_of_a_packet_mutes_nothing);
    RUN(ctrl_c_prompts_after_a_killed_run);
    RUN(a_long_row_can_be_corrected);
    RUN(erasing_what_the_job_has_read_is_an_error);
    RUN(editing_keys_are_no_part_of_a_line);
    RUN(a_loss_is_an_error);
    RUN(an_overflow_is_an_error);
    RUN(a_full_inbox_does_not_hold_ctrl_c_back);
    RUN(ctrl_c_recovers_from_any_bytes);
    return check_finish();
}
