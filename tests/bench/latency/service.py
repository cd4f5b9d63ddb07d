"""The service, run as a script in its pod. For each line on its connection it serves one window of requests.

It keeps the schedule of arrivals itself, since a client on another core would add that core's noise to every request.
"""

import gc
import json
import random
import socket
import time

PORT = 8080
_WARM_UP = 30  # Requests that are not counted, while the neighbours' start settles.


def window(cost, rate, requests, seed):
    """Latencies count from when a request was due, so a stall cannot hide the requests behind it."""
    arrivals, due, latencies = random.Random(seed), time.perf_counter(), []
    for _ in range(_WARM_UP + requests):
        due += arrivals.expovariate(rate)
        if (early := due - time.perf_counter()) > 0:
            time.sleep(early)
        # A fixed CPU time, not a fixed amount of work, because a machine's speed drifts by more than a tenth.
        done = time.thread_time() + cost
        while time.thread_time() < done:
            pass
        latencies.append(time.perf_counter() - due)
    return latencies[_WARM_UP:]


def main():
    gc.disable()
    connection, _ = socket.create_server(("", PORT)).accept()
    for line in connection.makefile():
        connection.sendall(json.dumps(window(**json.loads(line))).encode() + b"\n")


if __name__ == "__main__":
    main()
