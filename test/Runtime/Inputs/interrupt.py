"""interrupt.py PROGRAM: shows the first line that a program which hangs has printed, and then ends it."""

import signal
import subprocess
import sys

for ending in (signal.SIGINT, signal.SIGKILL):
    with subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE, text=True,
                          preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as program:
        assert program.stdout
        line = program.stdout.readline()
        program.send_signal(ending)
        assert program.wait() == -ending
    print(f"{ending.name}: {line}", end="")
