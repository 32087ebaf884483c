from tools.training.check_reasons import tally


def test_most_hints_and_mistakes_have_a_fact():
    counts = tally("classic", 15, seed=0)
    assert counts["CLOSE"] + counts["UNEXPLAINED"] < counts["hints"] / 2
    assert counts["explained"] > counts["mistakes"] / 2
