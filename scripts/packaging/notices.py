"""Prints the licence notices of the crates in the program, and fails on one that is not permissive."""

import io
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

PERMISSIVE = {
    "0BSD", "Apache-2.0", "Apache-2.0 WITH LLVM-exception", "BSD-2-Clause", "BSD-3-Clause", "BSL-1.0", "CC0-1.0",
    "ISC", "MIT", "MIT-0", "Unicode-3.0", "Unlicense", "Zlib",
}
# These crates offer a choice that includes one that is not permissive. This is the one that we take.
CHOSEN = {"self_cell": "Apache-2.0"}
NOTICE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)

Crate = dict[str, Any]


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, text=True).stdout


def linked_crates() -> list[Crate]:
    """Build scripts, macros and tests leave none of their own code in the program."""
    tree = cargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none").splitlines()
    linked = {(line.split()[0], line.split()[1]) for line in tree[1:]}
    packages = json.loads(cargo("metadata", "--format-version", "1"))["packages"]
    by_name = {(package["name"], "v" + package["version"]): package for package in packages}
    return [by_name[crate] for crate in sorted(linked)]


def is_permissive(expression: str | None) -> bool:
    """Every licence that is named must be, even a mere alternative: a new one deserves a look."""
    return all(name.strip("() ") in PERMISSIVE for name in re.split(r" OR | AND |/", expression or ""))


def notices(crate: Crate) -> list[str]:
    folder = Path(crate["manifest_path"]).parent
    files = sorted(path for path in folder.iterdir() if path.is_file() and NOTICE_FILE.match(path.name))
    files = [path for path in files if crate["name"] not in CHOSEN or "GPL" not in path.name]
    if files:
        return [path.read_text(encoding="utf-8").strip() for path in files]
    if crate["license"] == "Apache-2.0" and crate["authors"]:
        # Debian wants a package to point to its one copy of these terms.
        terms = "Under the Apache License, Version 2.0, whose text is in /usr/share/common-licenses/Apache-2.0."
        return [f"Copyright (c) {', '.join(crate['authors'])}\n\n{terms}"]
    if "MIT" not in re.split(r" OR |/", crate["license"]) or not crate["authors"]:
        sys.exit(f"{crate['name']} comes without the text of its licence")
    # Some crates are published without their licence file. The MIT terms are the same as ours.
    ours = (Path(__file__).parents[2] / "LICENSE").read_text(encoding="utf-8")
    terms = ours[ours.index("Permission is hereby granted"):].strip()
    return [f"MIT License\n\nCopyright (c) {', '.join(crate['authors'])}\n\n{terms}"]


def main() -> None:
    assert isinstance(sys.stdout, io.TextIOWrapper)
    sys.stdout.reconfigure(encoding="utf-8")
    print("Demoboard contains these Rust crates. Their notices follow, each text once.\n")
    users: dict[str, list[str]] = {}
    for crate in linked_crates():
        title = f"{crate['name']} {crate['version']}"
        if CHOSEN.get(crate["name"]) in (crate["license"] or "").split(" OR "):
            crate["license"] = CHOSEN[crate["name"]]
        if not is_permissive(crate["license"]):
            sys.exit(f"{title} has a licence that is not known to be permissive: {crate['license']}")
        print(f"{title}: {crate['license']}")
        for text in notices(crate):
            users.setdefault(text, []).append(title)
    for text, titles in users.items():
        print("", "=" * 79, *titles, "=" * 79, "", text, sep="\n")


if __name__ == "__main__":
    main()
