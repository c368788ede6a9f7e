"""Prints when, and for how long, its core was away: run it on one core, at real-time priority.

No ordinary thread can hold up such a process, so if it wakes late, the machine stood still. A virtual machine's host
does that for milliseconds at a time, and seldom counts it as stolen time.
"""

import time

PERIOD = 0.002
SHORTEST_STALL = 0.003

if __name__ == "__main__":
    while True:
        before = time.monotonic()
        time.sleep(PERIOD)
        if (stall := time.monotonic() - before - PERIOD) >= SHORTEST_STALL:
            print(before, stall, flush=True)
