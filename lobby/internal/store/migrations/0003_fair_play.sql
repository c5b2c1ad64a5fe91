-- Why a rating moved as it did: a table.Cause, of which 0 is the place.
ALTER TABLE attendance ADD COLUMN cause INTEGER NOT NULL DEFAULT 0;

-- The seat bore the player's name, but the round was not theirs.
ALTER TABLE attendance ADD COLUMN uncounted INTEGER NOT NULL DEFAULT 0;

-- A forfeit is recorded at once. Until its round ends, the row has no names and no play.
ALTER TABLE rounds ADD COLUMN unfinished INTEGER NOT NULL DEFAULT 0;
