"""Pairs seeded Swiss tournaments with Demoboard and with py4swiss, which follows FIDE's Dutch system.

    pip install py4swiss
    python3 benches/pairing.py PROGRAM

Each program plays its own tournaments, for the colours. In each round of Demoboard's, py4swiss pairs the same file too,
for the score differences and the time. Both are timed as whole commands.
"""

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

# Players, rounds, and how many tournaments.
SIZES = [(9, 5, 6), (16, 5, 4), (31, 7, 3), (64, 7, 2), (200, 9, 1)]

Boards = list[tuple[int, int]]
Pairer = Callable[[Path], Boards]


@dataclass
class Player:
    strength: float
    points: float = 0
    colors: str = ""
    opponents: list[int] = field(default_factory=list)
    rounds: str = ""


def ours(path: Path) -> Boards:
    answer = json.loads(subprocess.check_output([sys.argv[1], "pair", "--json", path]))
    bye = [(answer["bye"], 0)] if "bye" in answer else []
    return [(white, black) for white, black in answer["boards"]] + bye


def theirs(path: Path) -> Boards:
    output = path.with_suffix(".txt")
    subprocess.check_call([Path(sys.executable).with_name("py4swiss"), "-t", path, "-p", output])
    lines = output.read_text().splitlines()[1:]
    return [(int(line.split()[0]), int(line.split()[1])) for line in lines]


def write(path: Path, players: dict[int, Player], rounds: int) -> None:
    lines = ["012 Sample", f"XXR {rounds + 1}", "XXC white1"]
    for number, player in players.items():
        name = f"Player {number}"
        lines.append(f"001 {number:4}      {name:33} {2400 - number:4}{player.points:32.1f} {number:4}{player.rounds}")
    path.write_text("\n".join(lines) + "\n")


def play(players: dict[int, Player], boards: Boards, rng: random.Random) -> None:
    for white, black in boards:
        if black == 0:
            assert "U" not in players[white].rounds
            players[white].points += 1
            players[white].rounds += "  0000 - U"
            continue
        chance = 1 / (1 + 10 ** ((players[black].strength - players[white].strength) / 400))
        score = 0.5 if rng.random() < 0.15 else float(rng.random() < chance)
        for own, other, color, points in [(white, black, "w", score), (black, white, "b", 1 - score)]:
            assert other not in players[own].opponents
            players[own].opponents.append(other)
            players[own].points += points
            players[own].colors += color
            players[own].rounds += f"  {other:4} {color} {'0=1'[int(2 * points)]}"


def gaps(players: dict[int, Player], boards: Boards) -> float:
    return sum(abs(players[white].points - players[black].points) for white, black in boards if black)


def timed(pairer: Pairer, path: Path, seconds: list[float]) -> Boards:
    started = time.perf_counter()
    boards = pairer(path)
    seconds.append(time.perf_counter() - started)
    return boards


def compare(count: int, rounds: int, tournaments: int, path: Path) -> None:
    sums = {ours: 0.0, theirs: 0.0}
    seconds: dict[Pairer, list[float]] = {ours: [], theirs: []}
    imbalance = {ours: 0, theirs: 0}
    twice_running = {ours: 0, theirs: 0}
    worse_rounds = 0
    for seed in range(tournaments):
        for pairer in [ours, theirs]:
            rng = random.Random(1000 * count + seed)
            strengths = sorted((rng.gauss(0, 200) for _ in range(count)), reverse=True)
            players = {number: Player(strength) for number, strength in enumerate(strengths, 1)}
            for _ in range(rounds):
                write(path, players, rounds)
                if pairer is ours:
                    both = {each: timed(each, path, seconds[each]) for each in [ours, theirs]}
                    for each, boards in both.items():
                        sums[each] += gaps(players, boards)
                    worse_rounds += gaps(players, both[ours]) > gaps(players, both[theirs])
                play(players, both[ours] if pairer is ours else theirs(path), rng)
            for colors in (player.colors for player in players.values()):
                imbalance[pairer] += abs(colors.count("w") - colors.count("b")) >= 2
                twice_running[pairer] += sum(first == second for first, second in zip(colors, colors[1:]))
    own_time, their_time = (statistics.median(seconds[each]) for each in [ours, theirs])
    print(
        f"{count} players, {tournaments} x {rounds} rounds: score differences {sums[ours]} against {sums[theirs]}, "
        f"larger in {worse_rounds} rounds; two colours out {imbalance[ours]} against {imbalance[theirs]}; "
        f"a colour twice running {twice_running[ours]} against {twice_running[theirs]}; "
        f"{1000 * own_time:.0f} ms against {1000 * their_time:.0f} ms ({own_time / their_time:.2f}x)",
        flush=True,
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for count, rounds, tournaments in SIZES:
            compare(count, rounds, tournaments, Path(folder) / "round.trf")


if __name__ == "__main__":
    main()
