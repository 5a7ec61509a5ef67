from tools.stress.monkey import Monkey


def test_a_short_run_of_random_use(new_table):
    table = new_table()
    taken = Monkey(table.page, table.url, seed=2).run(150)
    assert {"reload", "kill", "double", "games kept", "comments kept"} <= taken.keys()
