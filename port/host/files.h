/* Readers and writers over the host's files and standard streams. Each has a static buffer. */
#ifndef HOST_FILES_H
#define HOST_FILES_H

#include "tool/tool.h"

extern const gw_files host_files;

/* Gives a job the standard output and error. */
void host_attach_output(gw_job *job);

/* Gives a job the input that it names. False, with a message, if that cannot be opened. */
bool host_attach_input(gw_job *job);

/* Runs `produce` on a copy of the job, with a temporary file as its output. If it succeeds, the
 * file becomes the job's input, and host_read_spool can
 * read it again from the start. */
gw_exit host_spool(gw_job *job, gw_exit (*produce)(gw_job *job), int *spool);
void host_read_spool(gw_job *job, int spool);

/* Flushes both streams, explains a failed write, and gives the process's exit status. Only now, and
 * only after a success, does a file that the job created take the place of an old one. */
gw_exit host_finish(gw_exit status);

#endif
