-- Version 1 of the school's records. A released version is never edited: add a migration in database.rs.

-- "DMBD", which tells this file from another program's.
PRAGMA application_id = 1145913924;

-- A group without a name is one class of visitors.
CREATE TABLE groups (
    id INTEGER PRIMARY KEY,
    name TEXT,
    since INTEGER NOT NULL,
    -- The group's place in the course, as JSON.
    course TEXT NOT NULL DEFAULT '{}'
);

CREATE TABLE pupils (
    id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    name TEXT,
    animal INTEGER NOT NULL,
    is_archived INTEGER NOT NULL DEFAULT 0,
    language TEXT
);
CREATE INDEX pupils_of_group ON pupils (group_id);

CREATE TABLE presence (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    day TEXT NOT NULL,
    claim INTEGER,
    has_left INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (pupil, day)
) WITHOUT ROWID;

-- A set outlasts its group, since a pupil who has moved keeps their work.
CREATE TABLE task_sets (
    id INTEGER PRIMARY KEY,
    group_id INTEGER REFERENCES groups ON DELETE SET NULL,
    kind INTEGER NOT NULL,
    title TEXT NOT NULL,
    began INTEGER NOT NULL
);
CREATE INDEX task_sets_of_group ON task_sets (group_id, began);

-- `skills` has their ids, with the main one first, and spaces between them.
CREATE TABLE set_tasks (
    task_set INTEGER NOT NULL REFERENCES task_sets ON DELETE CASCADE,
    place INTEGER NOT NULL,
    task_id INTEGER NOT NULL,
    page INTEGER,
    fen TEXT NOT NULL,
    task TEXT NOT NULL,
    answer TEXT NOT NULL,
    has_black_below INTEGER NOT NULL,
    skills TEXT NOT NULL,
    level INTEGER NOT NULL,
    PRIMARY KEY (task_set, place)
) WITHOUT ROWID;

-- The tasks of a set in which each pupil has their own.
CREATE TABLE own_tasks (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    task_set INTEGER NOT NULL REFERENCES task_sets ON DELETE CASCADE,
    place INTEGER NOT NULL,
    task_id INTEGER NOT NULL,
    page INTEGER,
    fen TEXT NOT NULL,
    task TEXT NOT NULL,
    answer TEXT NOT NULL,
    has_black_below INTEGER NOT NULL,
    skills TEXT NOT NULL,
    level INTEGER NOT NULL,
    PRIMARY KEY (pupil, task_set, place)
) WITHOUT ROWID;

-- A board with an answer on it. All who gave that answer share the row, which names nobody.
CREATE TABLE glimpses (
    id INTEGER PRIMARY KEY,
    fen TEXT NOT NULL,
    stars TEXT NOT NULL,
    answer TEXT NOT NULL,
    reason TEXT NOT NULL
);

-- One pupil's facts lie together, so reading a group costs the same however large the school is.
CREATE TABLE facts (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    task_set INTEGER NOT NULL REFERENCES task_sets ON DELETE CASCADE,
    at INTEGER NOT NULL,
    place INTEGER NOT NULL,
    kind INTEGER NOT NULL,
    times INTEGER NOT NULL,
    slip INTEGER,
    glimpse INTEGER,
    claim INTEGER,
    PRIMARY KEY (pupil, task_set, at)
) WITHOUT ROWID;

-- A round outlasts its group, as a set does.
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    group_id INTEGER REFERENCES groups ON DELETE SET NULL,
    tournament INTEGER NOT NULL,
    system INTEGER NOT NULL,
    fen TEXT NOT NULL,
    mini_game TEXT,
    clock TEXT,
    odd_child INTEGER NOT NULL,
    began INTEGER NOT NULL,
    ends INTEGER NOT NULL,
    is_over INTEGER NOT NULL
);
CREATE INDEX rounds_of_group ON rounds (group_id);

-- A side is a pupil or a stand-in. When a pupil is erased, their opponent keeps the game.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    place INTEGER NOT NULL,
    board INTEGER NOT NULL,
    kind INTEGER NOT NULL,
    white INTEGER REFERENCES pupils ON DELETE SET NULL,
    white_stand_in TEXT,
    white_claim INTEGER,
    black INTEGER REFERENCES pupils ON DELETE SET NULL,
    black_stand_in TEXT,
    black_claim INTEGER,
    decision TEXT,
    moves TEXT NOT NULL,
    ending TEXT,
    white_ms INTEGER,
    black_ms INTEGER
);
CREATE INDEX games_of_round ON games (round, place);
CREATE INDEX games_of_white ON games (white);
CREATE INDEX games_of_black ON games (black);

CREATE TABLE kept_apart (
    one INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    other INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    PRIMARY KEY (one, other)
) WITHOUT ROWID;

-- A class that is in, for each running copy. It is only read after a crash.
CREATE TABLE gatherings (
    slot INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    code TEXT NOT NULL,
    alive INTEGER NOT NULL,
    handout INTEGER,
    handout_pages TEXT,
    handout_lesson TEXT
);

CREATE TABLE claims (
    slot INTEGER NOT NULL REFERENCES gatherings ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    id INTEGER NOT NULL,
    seat TEXT NOT NULL,
    has_the_turn INTEGER NOT NULL,
    PRIMARY KEY (slot, pupil)
) WITHOUT ROWID;
