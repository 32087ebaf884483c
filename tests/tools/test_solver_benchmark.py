from tests.engine import naive
from tools.benchmarks.solver import deal, main, plain_minimax


def test_the_baseline_agrees_with_the_naive_search():
    for seed in range(30):
        position = deal(11, str(seed))
        assert plain_minimax(position) == naive.OUTCOMES[naive.score(position)]


def test_an_undecided_deal_is_reported_not_averaged_away(capsys):
    main(["--sizes", "9", "52", "--deals", "2", "--time-limit", "0.000001"])
    assert "| 52 | 0 of 2 | - | - | - |" in capsys.readouterr().out
