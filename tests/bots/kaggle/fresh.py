# Remembers its mark and its steps, which must start anew in each game and position.
seen = []


def agent(obs):
    seen.append((obs.mark, obs.step))
    assert all(mark == obs.mark for mark, _ in seen)
    # The graded position 4411 goes on from 44 and this agent's answer.
    assert (1, 2) not in seen[:-1]
    return obs.board.index(0)
