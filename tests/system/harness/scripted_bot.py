"""A bot for tests: scripted_bot.py LOG [NUMBER STATEMENT] runs the statement before it answers that observation.

It walks right, and writes each observation to LOG. The statement may change `answer`.
"""

import os  # noqa: F401
import sys
import time  # noqa: F401

answer = '{"x": 1}'
with open(sys.argv[1], "w", buffering=1) as log:
    for number, line in enumerate(sys.stdin, start=1):
        log.write(line)
        if sys.argv[2:] and number == int(sys.argv[2]):
            exec(sys.argv[3])
        print(answer, flush=True)
