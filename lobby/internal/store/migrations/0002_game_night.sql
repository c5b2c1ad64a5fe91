-- A table can be unrated. From this version on there are also documents of standing
-- tables, and open tables have options and scores, which an older release would drop.
ALTER TABLE rounds ADD COLUMN unrated INTEGER NOT NULL DEFAULT 0;
