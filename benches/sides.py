"""Counts the puzzles that become tasks, and checks the side that the class gets, with python-chess.

    python3 benches/sides.py PROGRAM FILE...

A PGN or EPD file is read as it is. The rows of a lichess CSV, whose solver is known, are written out again in the
layouts that other collections use.
"""

import csv
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import chess
import chess.pgn

POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}

Moves = list[chess.Move]
Line = tuple[chess.Board, Moves]
# Its board, its moves, and its solver where that is known.
Puzzle = tuple[chess.Board, Moves, chess.Color | None]
Page = dict[str, Any]


def after(board: chess.Board, moves: Moves) -> chess.Board:
    board = board.copy()
    for move in moves:
        board.push(move)
    return board


def lead(board: chess.Board, side: chess.Color) -> int:
    return sum(POINTS[piece.piece_type] * (1 if piece.color == side else -1) for piece in board.piece_map().values())


def loses(board: chess.Board, moves: Moves, side: chess.Color) -> bool:
    end = after(board, moves)
    if end.is_checkmate():
        return end.turn == side
    return lead(end, side) < lead(board, side)


def pgn(board: chess.Board, moves: Moves, tags: str = "") -> str:
    return f'[Event "Puzzle"]\n[FEN "{board.fen()}"]\n{tags}\n{board.variation_san(moves)} *\n\n'


def as_given(board: chess.Board, moves: Moves) -> Line:
    return board, moves


def solver_first(board: chess.Board, moves: Moves) -> Line:
    return after(board, moves[:1]), moves[1:]


def with_a_last_reply(board: chess.Board, moves: Moves) -> Line:
    reply = list(after(board, moves).legal_moves)[:1]
    return solver_first(board, moves + reply)


GAMEBOOK = '[ChapterMode "gamebook"]\n'
# A name, where the puzzle starts and ends, the top of the file, and how one is written.
LAYOUTS: list[tuple[str, Callable[[chess.Board, Moves], Line], str, Callable[[chess.Board, Moves], str]]] = [
    ("plain PGN", solver_first, "", pgn),
    ("gamebook, opponent first", as_given, "", lambda b, m: pgn(b, m, GAMEBOOK)),
    ("gamebook, White always below", solver_first, "", lambda b, m: pgn(b, m, GAMEBOOK + '[Orientation "white"]\n')),
    ("gamebook, ending in a reply", with_a_last_reply, "", lambda b, m: pgn(b, m, GAMEBOOK)),
    ("Lucas Chess", solver_first, "", lambda b, m: f"{b.fen()}|Puzzle|{b.variation_san(m)}\n"),
    ("title, FEN, moves", solver_first, "", lambda b, m: f"Puzzle\n{b.fen()}\n{b.variation_san(m)}\n\n"),
    ("table", solver_first, "FEN,Solution\n", lambda b, m: f"{b.fen()},{b.variation_san(m)}\n"),
]


def key(program: str, path: str | Path, *flags: str) -> list[Page]:
    lines = subprocess.run([program, "answers", "--json", *flags, path], capture_output=True, text=True).stdout
    return [json.loads(line) for line in lines.splitlines()]


def is_task(page: Page) -> bool:
    return page.get("task", "show") != "show"


def report(program: str, name: str, path: str | Path, puzzles: list[Puzzle]) -> None:
    pages = key(program, path, "--as", "puzzles")
    assert len(pages) == len(puzzles), name
    offered = losing = wrong = silent = 0
    for page, (board, moves, solver) in zip(pages, puzzles):
        if not is_task(page):
            continue
        side = chess.Board(page["fen"]).turn
        is_offered = page.get("side_guessed", False)
        is_wrong = solver not in (None, side)
        offered += is_offered
        losing += loses(board, moves, side) and solver != side
        wrong += is_wrong
        silent += is_wrong and not is_offered
    unasked = sum(map(is_task, key(program, path)))
    counts = [len(puzzles), unasked, sum(map(is_task, pages)), offered, losing, wrong, silent]
    print("|", " | ".join(map(str, [name, *counts])), "|")


def in_other_layouts(program: str, path: Path) -> None:
    with open(path, newline="") as file:
        cells = [row for row in csv.reader(file) if "/" in row[1]]
    rows = [(chess.Board(row[1]), list(map(chess.Move.from_uci, row[2].split()))) for row in cells]
    for name, cut, header, write in LAYOUTS:
        puzzles: list[Puzzle] = [(*cut(board, moves), not board.turn) for board, moves in rows]
        with tempfile.NamedTemporaryFile("w") as copy:
            copy.write(header + "".join(write(board, moves) for board, moves, _ in puzzles))
            copy.flush()
            report(program, name, copy.name, puzzles)


def as_it_is(program: str, path: Path) -> None:
    puzzles: list[Puzzle]
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        if path.suffix == ".epd":
            puzzles = [(chess.Board(" ".join(line.split()[:4])), [], None) for line in file if line.strip()]
        else:
            games: Iterator[chess.pgn.Game] = iter(lambda: chess.pgn.read_game(file), None)
            puzzles = [(game.board(), list(game.mainline_moves()), None) for game in games]
    report(program, path.name, path, puzzles)


if __name__ == "__main__":
    print("| File | Pages | Tasks unasked | As puzzles | Side offered | Losing side | Wrong side | Wrong, no offer |")
    for path in map(Path, sys.argv[2:]):
        (in_other_layouts if path.suffix == ".csv" else as_it_is)(sys.argv[1], path)
