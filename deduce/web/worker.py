"""A worker process: runs the jobs that its parent pickles to it, until the pipe closes."""

import gc
import os
import pickle
import signal
import sys
import traceback

from deduce.errors import DeduceError
from deduce.web.bodies import Refusal
from deduce.web.lanes import Job, Reply

_LONGEST_JOB = 120


def _outcome(job: Job) -> Reply:
    try:
        return job()
    except DeduceError as error:
        return Reply(422, Refusal.body(str(error)))
    except Exception:
        traceback.print_exc()
        return Reply(500, Refusal.body("Something went wrong in the server."))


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
            reply = _outcome(job)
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
