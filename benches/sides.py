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
from pathlib import Path

import chess
import chess.pgn

POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}


def after(board, moves):
    board = board.copy()
    for move in moves:
        board.push(move)
    return board


def lead(board, side):
    return sum(POINTS[piece.piece_type] * (1 if piece.color == side else -1) for piece in board.piece_map().values())


def loses(board, moves, side):
    end = after(board, moves)
    if end.is_checkmate():
        return end.turn == side
    return lead(end, side) < lead(board, side)


def pgn(board, moves, tags=""):
    return f'[Event "Puzzle"]\n[FEN "{board.fen()}"]\n{tags}\n{board.variation_san(moves)} *\n\n'


def as_given(board, moves):
    return board, moves


def solver_first(board, moves):
    return after(board, moves[:1]), moves[1:]


def with_a_last_reply(board, moves):
    reply = list(after(board, moves).legal_moves)[:1]
    return solver_first(board, moves + reply)


GAMEBOOK = '[ChapterMode "gamebook"]\n'
LAYOUTS = [
    ("plain PGN", solver_first, "", pgn),
    ("gamebook, opponent first", as_given, "", lambda b, m: pgn(b, m, GAMEBOOK)),
    ("gamebook, White always below", solver_first, "", lambda b, m: pgn(b, m, GAMEBOOK + '[Orientation "white"]\n')),
    ("gamebook, ending in a reply", with_a_last_reply, "", lambda b, m: pgn(b, m, GAMEBOOK)),
    ("Lucas Chess", solver_first, "", lambda b, m: f"{b.fen()}|Puzzle|{b.variation_san(m)}\n"),
    ("title, FEN, moves", solver_first, "", lambda b, m: f"Puzzle\n{b.fen()}\n{b.variation_san(m)}\n\n"),
    ("table", solver_first, "FEN,Solution\n", lambda b, m: f"{b.fen()},{b.variation_san(m)}\n"),
]


def key(program, path, *flags):
    lines = subprocess.run([program, "answers", "--json", *flags, path], capture_output=True, text=True).stdout
    return [json.loads(line) for line in lines.splitlines()]


def is_task(page):
    return page.get("task", "show") != "show"


def report(program, name, path, puzzles):
    """Each puzzle is its board, its moves, and its solver where that is known."""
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


def in_other_layouts(program, path):
    with open(path, newline="") as file:
        rows = [(chess.Board(row[1]), list(map(chess.Move.from_uci, row[2].split()))) for row in csv.reader(file) if "/" in row[1]]
    for name, cut, header, write in LAYOUTS:
        puzzles = [(*cut(board, moves), not board.turn) for board, moves in rows]
        with tempfile.NamedTemporaryFile("w") as file:
            file.write(header + "".join(write(board, moves) for board, moves, _ in puzzles))
            file.flush()
            report(program, name, file.name, puzzles)


def as_it_is(program, path):
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        if path.suffix == ".epd":
            puzzles = [(chess.Board(" ".join(line.split()[:4])), [], None) for line in file if line.strip()]
        else:
            games = iter(lambda: chess.pgn.read_game(file), None)
            puzzles = [(game.board(), list(game.mainline_moves()), None) for game in games]
    report(program, path.name, path, puzzles)


if __name__ == "__main__":
    print("| File | Pages | Tasks unasked | Tasks as puzzles | Other side offered | Losing side | Wrong side | Wrong, no offer |")
    for path in map(Path, sys.argv[2:]):
        (in_other_layouts if path.suffix == ".csv" else as_it_is)(sys.argv[1], path)
