"""Measures the fresh tasks, the detector of skills and the model of difficulty.

    python3 benches/skills.py PROGRAM lichess PUZZLES.csv
    python3 benches/skills.py PROGRAM fresh [SKILL...]
    python3 benches/skills.py PROGRAM variety [SKILL...]

It needs python-chess, NumPy, SciPy and Stockfish.
"""

import csv
import io
import json
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from typing import Any

import chess
import chess.pgn
import numpy
from chess.engine import Limit, SimpleEngine
from scipy.stats import spearmanr

# lichess's name for each theme that is one of our skills, or two.
THEMES = {
    "mateIn1": {"mate-in-one"},
    "mateIn2": {"mate-in-two"},
    "mateIn3": {"mate-in-three"},
    "fork": {"fork"},
    "backRankMate": {"back-rank-mate"},
    "hangingPiece": {"free-capture"},
    "deflection": {"lure-away", "chase-away"},
    "discoveredAttack": {"discovered-attack"},
    "pin": {"pin"},
    "skewer": {"skewer"},
    "attraction": {"lure-in"},
    "trappedPiece": {"trap-a-piece"},
    "promotion": {"promotion"},
    "smotheredMate": {"smothered-mate"},
    "intermezzo": {"in-between-move"},
    "doubleCheck": {"double-check"},
    "capturingDefender": {"remove-the-defender"},
    "arabianMate": {"arabian-mate"},
}
# How strongly the fit pulls each trait's points towards nought.
RIDGE = 6
SEEDS = 8
LEVELS = ["1", "2", "3"]
QUICK_SECONDS = 0.2
MATE = 10_000
# In hundredths of a pawn: a right move may be this much worse than the best, unless both are far ahead.
SLACK = 100
FAR_AHEAD = 400
VARIETY = 1000
QUICK_LOOK = Limit(depth=14, nodes=200_000)
# A doubt counts if it stands after this.
DEEP_LOOK = Limit(nodes=3_000_000)

Key = dict[str, Any]
Puzzle = tuple[dict[str, str], Key]


def run(program: str, *words: str) -> str:
    return subprocess.run([program, *words], capture_output=True, text=True, check=True).stdout


def detection(name: str, puzzles: list[Puzzle]) -> None:
    print(f"\n{name}\n| Theme | lichess has | We have | Both |")
    totals = numpy.zeros(3, int)
    for theme, skills in THEMES.items():
        theirs = numpy.array([theme in row["Themes"].split() for row, _ in puzzles])
        ours = numpy.array([bool(skills.intersection(key["skills"])) for _, key in puzzles])
        counts = [theirs.sum(), ours.sum(), (theirs & ours).sum()]
        totals += counts
        print(f"| {theme} | {counts[0]} | {counts[1]} | {counts[2]} |")
    print(f"{totals}: precision {totals[2] / totals[1]:.1%}, recall {totals[2] / totals[0]:.1%}")


def fit(puzzles: list[Puzzle]) -> None:
    names = list(puzzles[0][1]["traits"])
    traits = numpy.array([[key["traits"][name] for name in names] for _, key in puzzles], float)
    ratings = numpy.array([float(row["Rating"]) for row, _ in puzzles])
    centred = traits - traits.mean(0)
    points = numpy.linalg.solve(centred.T @ centred + RIDGE * numpy.eye(len(names)), centred.T @ ratings)
    print(f"\nbase {ratings.mean() - traits.mean(0) @ points:.0f}")
    for name, each in zip(names, points):
        print(f"{name} {each:.0f}")


def correlation(name: str, puzzles: list[Puzzle]) -> None:
    ratings = [float(row["Rating"]) for row, _ in puzzles]
    ours = spearmanr([key["difficulty"] for _, key in puzzles], ratings)[0]
    length = spearmanr([len(row["Moves"].split()) for row, _ in puzzles], ratings)[0]
    print(f"{name}: rank correlation {ours:.3f}; by length alone {length:.3f}")


def lichess(program: str, path: str) -> None:
    with open(path, newline="") as file:
        rows = list(csv.DictReader(file))
    keys = [json.loads(line) for line in run(program, "answers", "--json", "--traits", path).splitlines()]
    puzzles = list(zip(rows, keys, strict=True))
    halves = {"Tuned on": puzzles[0::2], "Held out": puzzles[1::2]}
    fit(halves["Tuned on"])
    for name, half in halves.items():
        detection(name, half)
        correlation(name, half)


def pages(text: str) -> Iterator[chess.pgn.Game]:
    file = io.StringIO(text)
    while page := chess.pgn.read_game(file):
        yield page


def score(engine: SimpleEngine, board: chess.Board, moves: list[chess.Move], look: Limit) -> int:
    found = engine.analyse(board, look, root_moves=moves)
    return found["score"].pov(board.turn).score(mate_score=MATE)


def doubt(engine: SimpleEngine, page: chess.pgn.Game, look: Limit) -> str | None:
    """Whether a right first move is clearly worse than the best, or a wrong one is as good as the answer."""
    board = page.board()
    right = [node.move for node in page.variations]
    squares = [(move.from_square, move.to_square) for move in right]
    wrong = [move for move in board.legal_moves if (move.from_square, move.to_square) not in squares]
    ours = min(score(engine, board, [move], look) for move in right)
    if page.headers["Task"] != "line":
        return None if ours >= MATE - int(page.headers["Task"].split()[1]) else "no mate"
    other = score(engine, board, wrong, look) if wrong else -MATE
    if ours + SLACK < min(other, FAR_AHEAD):
        return f"refuted, {ours} against {other}"
    return f"another move is as good, {ours} against {other}" if other >= ours else None


def is_for_an_engine(page: chess.pgn.Game) -> bool:
    return page.headers["Task"].split()[0] in ("line", "mate") and bool(page.variations) and page.board().is_valid()


def fresh(program: str, skills: list[str]) -> None:
    ours: list[float] = []
    theirs: list[float] = []
    with SimpleEngine.popen_uci(shutil.which("stockfish") or "/usr/games/stockfish") as engine:
        for skill in skills:
            for level in LEVELS:
                for seed in range(SEEDS):
                    start = time.perf_counter()
                    text = run(program, "tasks", f"--skill={skill}", f"--level={level}", "--count=1", f"--seed={seed}")
                    ours.append(time.perf_counter() - start)
                    page = next(pages(text))
                    if not is_for_an_engine(page):
                        continue
                    start = time.perf_counter()
                    engine.analyse(page.board(), Limit(depth=12))
                    theirs.append(time.perf_counter() - start)
                    if doubt(engine, page, QUICK_LOOK) and (cause := doubt(engine, page, DEEP_LOOK)):
                        print(f"{skill} {level} {page.board().fen()} {page.mainline_moves()}: {cause}")
                slow = sum(seconds > QUICK_SECONDS for seconds in ours[-SEEDS:])
                if slow:
                    print(f"{skill} {level}: {slow} of {SEEDS} are slow, the slowest {max(ours[-SEEDS:]):.2f} s")
    quick = sum(seconds <= QUICK_SECONDS for seconds in ours)
    print(f"{quick} of {len(ours)} within {QUICK_SECONDS} s; {len(theirs)} put to Stockfish")
    for name, seconds in [("Demoboard", ours), ("Stockfish at depth 12", theirs)]:
        print(f"{name}: median {numpy.median(seconds):.3f} s, 95% within {numpy.quantile(seconds, 0.95):.3f} s")


def likeness(page: chess.pgn.Game) -> tuple[tuple[int, int, str], ...]:
    """The same for a task's mirror images and shifts. The squares that the task names count as pieces."""
    things = [(square, piece.symbol()) for square, piece in page.board().piece_map().items()]
    words = f"{page.headers['Task']} {page.headers.get('Ask', '')}".replace(",", " ").split()
    things += [(chess.parse_square(word), "*") for word in words if word in chess.SQUARE_NAMES]
    has_pawns = any(symbol in "Pp" for _, symbol in things)
    images = []
    for mirror in [0, 7] if has_pawns else [0, 7, 56, 63]:
        places = [(chess.square_file(it ^ mirror), chess.square_rank(it ^ mirror), symbol) for it, symbol in things]
        left = min((file for file, _, _ in places), default=0)
        low = min((rank for _, rank, _ in places), default=0)
        images.append(tuple(sorted((file - left, rank - low, symbol) for file, rank, symbol in places)))
    return min(images)


def variety(program: str, skills: list[str]) -> None:
    """The first level has the fewest pieces, and so the fewest tasks."""
    for skill in skills:
        text = run(program, "tasks", "--skill", skill, "--level", "1", "--count", str(VARIETY), "--seed", "1")
        print(f"{skill}: {len(set(map(likeness, pages(text))))} of {VARIETY}", flush=True)


def main(program: str, part: str, *words: str) -> None:
    if part == "lichess":
        lichess(program, words[0])
        return
    skills = list(words) or [line.split()[0] for line in run(program, "skills").splitlines()]
    {"fresh": fresh, "variety": variety}[part](program, skills)


if __name__ == "__main__":
    main(*sys.argv[1:])
