import json
import re
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "sabaki"


def test_a_game_is_finished_under_sabakis_controller(need, fast_core):
    need(str(FOLDER / "node_modules" / "@sabaki" / "gtp"))
    ours = [sys.executable, "-m", "microgo64", "gtp", "--strength", "quick", "--seed", "1"]
    theirs = [need("gnugo"), "--mode", "gtp", "--level", "0", "--never-resign", "--seed", "1"]
    command = [need("node"), FOLDER / "twogtp.js", json.dumps(ours), json.dumps(theirs)]
    game = json.loads(subprocess.run(command, capture_output=True, check=True, timeout=240).stdout)
    assert len(game["moves"]) > 10
    assert game["stones"][0] == game["stones"][1]
    assert all(re.fullmatch(r"[BW]\+\d+\.5", score) for score in game["scores"])
