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
    # The alarm kills the process if a job runs too long in code that the work limit does not count.
    alarm = getattr(signal, "alarm", lambda seconds: None)
    first = True
    try:
        while True:
            job = pickle.load(sys.stdin.buffer)
            alarm(_LONGEST_JOB)
            reply = outcome_of(job)
            alarm(0)
            if first:
                # The modules loaded by now are never freed, so the garbage collector can skip them.
                gc.freeze()
                first = False
            sys.stdout.buffer.write(pickle.dumps(reply))
            sys.stdout.buffer.flush()
    except (EOFError, BrokenPipeError):
        os._exit(0)


if __name__ == "__main__":
    main()
