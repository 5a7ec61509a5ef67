from tools.stress.ai_games import play


def test_a_short_run_of_games_under_every_rule_breaks_none():
    endings = play(36, seed=1)
    assert (endings.total(), endings["forbidden_move"]) == (36, 0)
