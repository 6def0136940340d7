# Warning: --openings start
def agent(obs):
    global ready
    if obs.step < 2:
        ready = True
    assert ready
    return obs.board.index(0)
