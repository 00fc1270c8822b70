"""A worker process: runs the jobs that its parent pickles to it, until the pipe closes."""

import gc
import os
import pickle
import signal
import sys

from deduce.app.job_results import outcome_of

_LONGEST_JOB = 120


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(int(sys.argv[1]))
    # A backstop for work that the count does not see: the alarm ends the process.
    alarm = getattr(signal, "alarm", lambda seconds: None)
    first = True
    try:
        while True:
            job = pickle.load(sys.stdin.buffer)
            alarm(_LONGEST_JOB)
            reply = outcome_of(job)
            alarm(0)
            if first:
                # What is loaded by now stays, so the collector need not walk it again and again.
                gc.freeze()
                first = False
            sys.stdout.buffer.write(pickle.dumps(reply))
            sys.stdout.buffer.flush()
    except (EOFError, BrokenPipeError):
        os._exit(0)


if __name__ == "__main__":
    main()
