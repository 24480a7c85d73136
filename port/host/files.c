#include "files.h"

#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUFFER_BYTES = 65536 };

typedef struct {
    gw_reader reader;
    int descriptor;
    off_t start; /* -1 if it is no regular file. */
    uint8_t buffer[BUFFER_BYTES];
} input_file;

typedef struct {
    gw_writer writer;
    int descriptor;
    int error;
    const char *name;
    uint8_t buffer[BUFFER_BYTES];
} output_file;

static input_file job_input, other_input;
static output_file standard_output, standard_error, other_output;
static const char *job_input_path = "";
static const char temporary_name[] = "a temporary file";

/* Where other_output goes if the job succeeds. Until then it is a temporary file, which has no name
 * and so cannot be left behind. Null if it is written directly. */
static const char *draft_path;

static bool write_file(void *context, const uint8_t *bytes, size_t count)
{
    output_file *const file = context;
    while (count != 0) {
        const ssize_t written = write(file->descriptor, bytes, (unsigned)count);
        if (written < 0 && errno == EINTR)
            continue;
        if (written <= 0) {
            file->error = written < 0 ? errno : EIO;
            return false;
        }
        bytes += written;
        count -= (size_t)written;
    }
    return true;
}

static gw_writer *begin_output(output_file *file, int descriptor, const char *name)
{
    file->descriptor = descriptor;
    file->name = name;
    gw_writer_init(&file->writer, file->buffer, sizeof file->buffer, write_file, file);
    return &file->writer;
}

static void write_cause(const char *name, const char *action, int error)
{
    gw_writer *const log = &standard_error.writer;
    if (name != NULL) {
        gw_write_untrusted(log, name);
        gw_write_text(log, ": ");
    }
    gw_write_text(log, action);
    gw_write_text(log, ": ");
    gw_write_text(log, strerror(error));
    gw_write_char(log, '\n');
}

static void report(const char *name, const char *action, int error)
{
    gw_write_text(&standard_error.writer, "gridwave: ");
    write_cause(name, action, error);
}

static bool read_file(gw_reader *in)
{
    input_file *const file = in->context;
    /* Whoever is typing, or is at the other end of a pipe, may be waiting for the answers. */
    gw_flush(&standard_output.writer);
    gw_flush(&standard_error.writer);
    ssize_t count;
    do
        count = read(file->descriptor, file->buffer, sizeof file->buffer);
    while (count < 0 && errno == EINTR);
    const int error = errno;
    if (count < 0 && gw_fail_begin(in))
        write_cause(NULL, "cannot read", error);
    in->at = file->buffer;
    in->end = file->buffer + (count > 0 ? count : 0);
    return count > 0;
}

static gw_reader *begin_input(input_file *file, int descriptor, const char *name)
{
    struct stat status;
    const bool regular = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    file->descriptor = descriptor;
    file->start = regular ? lseek(descriptor, 0, SEEK_CUR) : -1;
    gw_reader_init(&file->reader, read_file, file, name, &standard_error.writer);
    return &file->reader;
}

static bool rewind_input(gw_reader *in)
{
    input_file *const file = in->context;
    return file->start >= 0 && lseek(file->descriptor, file->start, SEEK_SET) >= 0 &&
           begin_input(file, file->descriptor, in->name) != NULL;
}

static gw_reader *open_other(const char *path, bool beside_input, gw_reader *asking)
{
    static char joined[PATH_BYTES];
    if (other_input.reader.source != NULL)
        close(other_input.descriptor);
    other_input.reader.source = NULL;

    const bool fits = path_beside(joined, beside_input ? job_input_path : "", path);
    const int descriptor = fits ? system_open(joined, O_RDONLY) : -1;
    if (descriptor >= 0)
        return begin_input(&other_input, descriptor, joined);
    const int error = errno;
    if (asking != NULL && gw_fail_begin(asking))
        write_cause(joined, "cannot open", error);
    return NULL;
}

static bool is_open_as(const char *path, const input_file *file)
{
    return file->reader.source != NULL && system_is_open_as(path, file->descriptor);
}

/* Whether a path such as /dev/stdout names a file that the caller holds open, and would lose. */
static bool is_inherited(const char *path)
{
    enum { DESCRIPTORS_MOST = 256 };
    for (int descriptor = STDOUT_FILENO; descriptor < DESCRIPTORS_MOST; descriptor++) {
        if (system_is_open_as(path, descriptor))
            return true;
    }
    return false;
}

/* A device, a pipe or an inherited file is opened itself. For any other, sets draft_path. */
static int open_output(const char *path)
{
    if (is_inherited(path))
        return system_open(path, O_WRONLY | O_TRUNC);
    const int existing = system_open(path, O_WRONLY);
    if (existing >= 0) {
        if (!system_is_open_as(path, existing))
            return existing;
        close(existing);
    } else if (errno != ENOENT || path[0] == '\0' || !system_can_create(path)) {
        return -1;
    }
    draft_path = path;
    return system_open_temporary();
}

static gw_writer *create_other(const char *path)
{
    if (strcmp(path, "-") == 0 || is_open_as(path, &job_input) || is_open_as(path, &other_input)) {
        gw_write_text(&standard_error.writer, "gridwave: ");
        gw_write_untrusted(&standard_error.writer, path);
        gw_write_text(&standard_error.writer,
                      ": expected a file to write that is not an input or -\n");
        return NULL;
    }
    const int descriptor = open_output(path);
    if (descriptor >= 0)
        return begin_output(&other_output, descriptor, path);
    report(draft_path != NULL ? temporary_name : path, "cannot create", errno);
    return NULL;
}

static bool close_output(gw_writer *writer)
{
    output_file *const file = writer->context;
    gw_flush(writer);
    const bool is_draft = file == &other_output && draft_path != NULL;
    if (!is_draft && close(file->descriptor) != 0 && !writer->failed && errno != EBADF) {
        file->error = errno;
        writer->failed = true;
    }
    if (writer->failed)
        report(file->name, "cannot write", file->error);
    return !writer->failed;
}

static bool copy_draft(int descriptor)
{
    const int draft = other_output.descriptor;
    static output_file copy;
    copy.descriptor = descriptor;
    lseek(draft, 0, SEEK_SET);
    ssize_t count;
    while ((count = read(draft, copy.buffer, sizeof copy.buffer)) > 0) {
        if (!write_file(&copy, copy.buffer, (size_t)count))
            return false;
    }
    return count == 0;
}

/* A file that may be written but not replaced, such as another user's, is overwritten instead. */
static bool save_draft(void)
{
    system_hold_signals(true);
    bool saved = system_replace(draft_path, copy_draft);
    if (!saved && (errno == EACCES || errno == EPERM || errno == EBUSY || errno == EROFS ||
                   errno == ENOTSUP || errno == EINVAL)) {
        const int descriptor = system_open(draft_path, O_WRONLY | O_CREAT | O_TRUNC);
        saved = descriptor >= 0 && copy_draft(descriptor) && close(descriptor) == 0;
    }
    if (!saved)
        report(draft_path, "cannot write", errno);
    system_hold_signals(false);
    return saved;
}

const gw_files host_files = {open_other, rewind_input, create_other, close_output};

void host_attach_output(gw_job *job)
{
    const char *const no_colour = getenv("NO_COLOR");
    job->out = begin_output(&standard_output, STDOUT_FILENO, "stdout");
    job->log = begin_output(&standard_error, STDERR_FILENO, "stderr");
    job->colour = (no_colour == NULL || no_colour[0] == '\0') && system_is_terminal(STDOUT_FILENO);
}

bool host_attach_input(gw_job *job)
{
    if (job->file == NULL || strcmp(job->file, "-") == 0) {
        job->in = begin_input(&job_input, STDIN_FILENO, "stdin");
        return true;
    }
    const int descriptor = system_open(job->file, O_RDONLY);
    if (descriptor < 0) {
        report(job->file, errno == EISDIR ? "cannot read" : "cannot open", errno);
        return false;
    }
    job_input_path = job->file;
    job->in = begin_input(&job_input, descriptor, job->file);
    return true;
}

void host_read_spool(gw_job *job, int spool)
{
    lseek(spool, 0, SEEK_SET);
    job->in = begin_input(&job_input, spool, job->in->name);
}

gw_exit host_spool(gw_job *job, gw_exit (*produce)(gw_job *job), int *spool)
{
    static output_file output;
    *spool = system_open_temporary();
    if (*spool < 0) {
        report(temporary_name, "cannot create", errno);
        return GW_EXIT_FAILED;
    }

    gw_job copy = *job;
    copy.out = begin_output(&output, *spool, temporary_name);
    const gw_exit status = produce(&copy);
    job->wants_memory = copy.wants_memory;
    if (!gw_flush(copy.out))
        report(temporary_name, "cannot write", output.error);
    if (status != GW_EXIT_OK)
        return status;
    if (copy.out->failed || job->in->failed)
        return GW_EXIT_FAILED;
    host_read_spool(job, *spool);
    return GW_EXIT_OK;
}

gw_exit host_finish(gw_exit status)
{
    if (!close_output(&standard_output.writer))
        status = GW_EXIT_FAILED;
    if (status == GW_EXIT_OK && draft_path != NULL && !save_draft())
        status = GW_EXIT_FAILED;
    gw_flush(&standard_error.writer);
    return status;
}
