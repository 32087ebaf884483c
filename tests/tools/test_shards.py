import json

import pytest

from tools.faults import shards


# The fixture only decides whether PostgreSQL is to be tested: a cluster that other tests are
# using cannot be crashed, so this starts one of its own.
@pytest.mark.usefixtures("database_url")
def test_two_processes_share_games_through_a_database_restart(capsys):
    status = shards.main(["--restarts", "1", "--clicks", "300", "--json"])
    report = json.loads(capsys.readouterr().out)

    assert report["faults"] == []
    assert (status, report["unanswered"], report["tracebacks"]) == (0, 0, 0)
    assert report["told_of_the_outage"] > 0
    assert report["games_moved_by_both_processes"] > 0
