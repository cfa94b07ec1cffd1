-- "dril"
PRAGMA application_id = 0x6472696c;

-- Stored in replay order, so that a replay is one pass with no sort.
CREATE TABLE events (
    sequence INTEGER NOT NULL,
    id BLOB NOT NULL UNIQUE,
    at_ms INTEGER NOT NULL,
    offset_seconds INTEGER NOT NULL,
    day INTEGER NOT NULL, -- the study day, in days since 1970-01-01
    card TEXT NOT NULL,
    kind TEXT NOT NULL,
    language TEXT,
    verdict TEXT,
    seed INTEGER, -- the bits of an unsigned number
    passed INTEGER,
    total INTEGER,
    pitfall TEXT,
    quality INTEGER CHECK (quality BETWEEN 0 AND 5),
    max_interval_days INTEGER CHECK (max_interval_days > 0),
    target BLOB,
    PRIMARY KEY (sequence, id)
) STRICT, WITHOUT ROWID;

CREATE INDEX corrections ON events (sequence, id) WHERE target IS NOT NULL;

-- The bulky parts of events, which no replay reads.
CREATE TABLE attachments (
    event BLOB PRIMARY KEY REFERENCES events (id),
    file TEXT,
    code TEXT,
    counterexample TEXT
) STRICT;

CREATE INDEX counterexamples ON attachments (event) WHERE counterexample IS NOT NULL;

-- The change of the last replay. It can be deleted at any time.
CREATE TABLE snapshot (
    rules TEXT PRIMARY KEY,
    json TEXT NOT NULL
) STRICT;

CREATE TRIGGER snapshot_goes_stale AFTER INSERT ON events
BEGIN
    DELETE FROM snapshot;
END;

CREATE TRIGGER events_never_change BEFORE UPDATE ON events
BEGIN
    SELECT RAISE(ABORT, 'the event log is append-only');
END;

CREATE TRIGGER events_never_go BEFORE DELETE ON events
BEGIN
    SELECT RAISE(ABORT, 'the event log is append-only');
END;
