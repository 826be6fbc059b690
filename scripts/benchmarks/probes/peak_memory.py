"""Run a command, and print its wall time in seconds and its peak resident memory in bytes.

Linux starts a child's peak at its parent's size. The benchmark is hundreds of megabytes, so this
launcher, smaller than anything that it measures, has to be the parent.
"""

import os
import sys
import time


def main(arguments: list[str]) -> int:
    discard_output = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    start = time.perf_counter()
    child = os.posix_spawn(arguments[0], arguments, os.environ, file_actions=discard_output)
    _, status, usage = os.wait4(child, 0)
    print(time.perf_counter() - start, usage.ru_maxrss * 1024)
    return os.waitstatus_to_exitcode(status)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
