#include "sound_job.h"

#include "../support/random.h"

#include <string.h>

/* C0 and C1 controls, as a UTF-8 terminal would see them. */
static bool has_controls(const capture *text)
{
    for (size_t i = 0; i < text->size; i++) {
        const uint8_t byte = text->bytes[i];
        if ((byte < ' ' && byte != '\n') || byte == 0x7F ||
            (byte == 0xC2 && text->bytes[i + 1] < 0xA0))
            return true;
    }
    return false;
}

static bool says(const outcome *result, const char *words)
{
    return strstr((const char *)result->log.bytes, words) != NULL;
}

static size_t count_in_log(const outcome *result, const char *words)
{
    size_t count = 0;
    for (const char *at = (const char *)result->log.bytes; (at = strstr(at, words)) != NULL; at++)
        count++;
    return count;
}

static void require_clean_ending(const outcome *result)
{
    REQUIRE(result->status <= GW_EXIT_USAGE);
    REQUIRE(!has_controls(&result->out) && !has_controls(&result->log));
    if (result->out.writer.failed) {
        REQUIRE(result->status == GW_EXIT_FAILED);
        return;
    }
    if (result->status == GW_EXIT_OK)
        REQUIRE(count_in_log(result, "gridwave: ") == count_in_log(result, "has no case"));
    else
        REQUIRE(says(result, "gridwave: "));
    REQUIRE(result->log.size == 0 || result->log.bytes[result->log.size - 1] == '\n');
    REQUIRE(result->out.size == 0 || result->out.bytes[result->out.size - 1] == '\n');
}

/* What --port sends in place of an input must give that input's own answer. */
static void require_same_when_repacked(const request *asked, const outcome *direct)
{
    static outcome remote;
    request_run(asked, AS_PORT, 0, &remote);
    REQUIRE(!remote.ran || says(&remote, "limit") || says(&remote, "cannot go with --port") ||
            (remote.status == GW_EXIT_OK && capture_equals(&remote.out, &direct->out)));
}

void require_sound_job(const request *asked)
{
    static const uint32_t piece_limits[] = {1, 3, 12, 70, 200};
    static outcome whole;
    static outcome pieces;
    request_run(asked, AS_TOOL, 0, &whole);
    require_clean_ending(&whole);

    request_run(asked, AS_TOOL, piece_limits[random_below(5)], &pieces);
    REQUIRE(pieces.status == whole.status && capture_equals(&pieces.out, &whole.out));
    REQUIRE(capture_equals(&pieces.log, &whole.log));
    REQUIRE(capture_equals(&pieces.created, &whole.created));
    if (whole.ran && whole.status == GW_EXIT_OK)
        require_same_when_repacked(asked, &whole);
}
