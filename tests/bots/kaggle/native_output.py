# Writes a digit to descriptor 1, as native code can, and takes keywords.
import os


def agent(obs, **keywords):
    os.write(1, b"7\n")
    return obs.board.index(0)
