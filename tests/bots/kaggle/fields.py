# Reads the rarer fields.
def agent(obs, config):
    assert config.runTimeout == 1200 and vars(obs)["mark"] == obs.mark
    return obs.board.index(0)
