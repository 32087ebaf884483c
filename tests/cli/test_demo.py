import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).parents[2]


def test_without_a_token_the_run_script_falls_back_to_a_demo_with_its_own_data(tmp_path, data_dir):
    # A copy of the entry point has no checkout beside it, so no real `.env` can be found.
    (tmp_path / "bot.py").write_bytes((ROOT / "bot.py").read_bytes())
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "BROWSER": "true"}
    command = [sys.executable, "bot.py", "run", "--or-demo", "--data-dir", str(data_dir)]
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as demo:
        try:
            printed = b"".join(demo.stdout.readline() for _ in range(4)).decode()
            assert "DISCORD_TOKEN is not set" in printed
            url = re.search(r"http://127\.0\.0\.1:\d+/", printed)[0]
            assert build_opener(ProxyHandler({})).open(url, timeout=30).status == 200
        finally:
            demo.terminate()
    assert [path.name for path in data_dir.iterdir()] == ["demo"]
