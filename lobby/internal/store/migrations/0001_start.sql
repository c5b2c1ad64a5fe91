-- The lobby holds players and open tables in memory, and saves each as JSON.
CREATE TABLE documents (
    kind TEXT NOT NULL,
    key  TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (kind, key)
) STRICT;

CREATE TABLE rounds (
    id      INTEGER PRIMARY KEY,
    ended   INTEGER NOT NULL, -- Unix seconds
    code    TEXT NOT NULL,
    private INTEGER NOT NULL,
    number  INTEGER NOT NULL, -- at its table
    rules   TEXT NOT NULL,
    players TEXT NOT NULL,    -- names by seat, as a JSON list
    play    BLOB NOT NULL     -- the rest of the record; see codec.go
) STRICT;

-- The keyed players who were at a round's table.
CREATE TABLE attendance (
    player INTEGER NOT NULL,
    round  INTEGER NOT NULL,
    seat   INTEGER NOT NULL, -- -1 for one who queued or watched
    rating INTEGER NOT NULL, -- as shown after the round
    change INTEGER NOT NULL,
    PRIMARY KEY (player, round)
) STRICT, WITHOUT ROWID;
