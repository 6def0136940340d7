# Loads for longer than a move may take, and overruns a move by what it is promised.
import time

time.sleep(0.6)
told = []


def agent(obs, config):
    told.append(obs.remainingOverageTime)
    assert 5 < told[-1] < 9.9 or config.actTimeout == 2
    if len(told) == 2:
        time.sleep(config.actTimeout + 0.2)
    assert len(told) != 3 or told[2] < told[1]
    return obs.board.index(0)
