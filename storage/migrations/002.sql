-- Restoring a dump of schema 1 leaves behind what this script made, so it can be run again.

-- The format of records for which the rankings and `watched` were worked out.
DROP TABLE IF EXISTS crazy8_format;
CREATE TABLE crazy8_format (version int PRIMARY KEY);
INSERT INTO crazy8_format VALUES (0);

-- `place` is text that sorts best first: 32 characters for the record, and then the player. It is
-- one column because a scan between two rows of several does not stop among equal scores.
--
-- An index cannot say how many rows come before one, so a few rows are milestones. A milestone's
-- `span` counts its leaderboard's rows since the last one, itself included; other rows have 0.
-- A rank is then a sum of spans and a short count, however the scores are spread or tied.
TRUNCATE crazy8_rankings;
ALTER TABLE crazy8_rankings
    DROP CONSTRAINT crazy8_rankings_pkey,
    DROP COLUMN behind,
    DROP COLUMN games,
    ALTER COLUMN board TYPE text COLLATE "C",  -- as `place`, or a function given both has no index
    ADD COLUMN place text COLLATE "C" NOT NULL,
    ADD COLUMN span int NOT NULL,
    ADD PRIMARY KEY (board, place);
CREATE INDEX crazy8_ranked_players ON crazy8_rankings (player);
CREATE INDEX crazy8_milestones ON crazy8_rankings (board, place) INCLUDE (span) WHERE span > 0;

-- Functions keep their plans, and one that was made while a table was small would go on scanning
-- all of it. So those that the bot calls allow only the indexes, and no query leaves a choice
-- between the one by player and those by leaderboard.

-- How many rows lie between a place and the last milestone before it.
CREATE OR REPLACE FUNCTION crazy8_past_milestone(_board text, _place text)
RETURNS bigint LANGUAGE plpgsql STABLE AS $$
DECLARE
    milestone text := (
        SELECT place FROM crazy8_rankings
        WHERE board = _board AND span > 0 AND place < _place ORDER BY place DESC LIMIT 1
    );
BEGIN
    RETURN count(*) FROM crazy8_rankings WHERE board = _board
    AND place > coalesce(milestone, '') AND place < _place;
END $$;

CREATE OR REPLACE FUNCTION crazy8_ahead_of(_board text, _place text)
RETURNS bigint LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    RETURN crazy8_past_milestone(_board, _place) + coalesce(sum(span), 0) FROM crazy8_rankings
    WHERE board = _board AND span > 0 AND place < _place;
END $$;

CREATE OR REPLACE FUNCTION crazy8_page(
    _board text, _start bigint, _count bigint, _viewer text,
    OUT places text[], OUT size bigint, OUT first_rank bigint, OUT viewer_rank bigint
) LANGUAGE plpgsql STABLE SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
DECLARE
    milestone text;
    passed bigint;
    own text := (
        WITH theirs AS MATERIALIZED (SELECT * FROM crazy8_rankings WHERE player = _viewer)
        SELECT place FROM theirs WHERE board = _board
    );
BEGIN
    SELECT coalesce(max(place), ''), coalesce(max(so_far), 0) INTO milestone, passed FROM (
        SELECT place, sum(span) OVER (ORDER BY place ROWS UNBOUNDED PRECEDING) AS so_far
        FROM crazy8_rankings WHERE board = _board AND span > 0
    ) AS milestones WHERE so_far <= _start;
    places := ARRAY(
        SELECT place FROM crazy8_rankings WHERE board = _board AND place > milestone
        ORDER BY place OFFSET _start - passed LIMIT _count
    );
    size := crazy8_ahead_of(_board, '~');
    first_rank := 1 + coalesce(crazy8_ahead_of(_board, left(places[1], 32)), 0);
    viewer_rank := 1 + crazy8_ahead_of(_board, left(own, 32));
END $$;

-- Makes `_rankings` all the rows of these players, whose records the caller has locked.
CREATE OR REPLACE FUNCTION crazy8_rank(_players text[], _rankings json)
RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
DECLARE
    gone crazy8_rankings[];
    come crazy8_rankings[];
    item record;
BEGIN
    SELECT
        array_agg(had) FILTER (WHERE has.place IS NULL),
        array_agg(has) FILTER (WHERE had.place IS NULL)
    INTO gone, come
    FROM unnest(ARRAY(SELECT r FROM crazy8_rankings AS r WHERE player = ANY (_players))) AS had
    FULL JOIN json_populate_recordset(NULL::crazy8_rankings, _rankings) AS has USING (board, place);

    -- One writer at a time counts on a leaderboard. They share 64 locks, taken in order.
    FOR item IN SELECT DISTINCT hashtext(board) & 63 AS lock FROM unnest(gone || come) ORDER BY 1
    LOOP
        PERFORM pg_advisory_xact_lock(200, item.lock);
    END LOOP;

    FOR item IN SELECT * FROM unnest(gone) LOOP
        DELETE FROM crazy8_rankings WHERE board = item.board AND place = item.place;
    END LOOP;
    INSERT INTO crazy8_rankings SELECT * FROM unnest(come);

    -- Count again at each new milestone, and at the first one after each change.
    FOR item IN
        SELECT board, place FROM unnest(come) WHERE span > 0
        UNION
        SELECT following.* FROM unnest(gone || come) AS changed, LATERAL (
            SELECT board, place FROM crazy8_rankings
            WHERE board = changed.board AND span > 0 AND place > changed.place
            ORDER BY place LIMIT 1
        ) AS following
    LOOP
        UPDATE crazy8_rankings SET span = 1 + crazy8_past_milestone(board, place)
        WHERE board = item.board AND place = item.place;
    END LOOP;
END $$;

-- A whole step in one round trip. If a record has changed, it does nothing and returns its name.
CREATE OR REPLACE FUNCTION crazy8_commit(_changes json, _players text[], _rankings json)
RETURNS text LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
DECLARE
    change record;
BEGIN
    FOR change IN SELECT * FROM json_to_recordset(_changes)
        AS (kind text, id text, expected bigint, watched boolean, body text)
    LOOP
        IF change.body IS NULL THEN
            DELETE FROM crazy8_records WHERE kind = change.kind AND id = change.id
            AND revision = coalesce(change.expected, revision);
        ELSIF change.expected = 0 THEN
            INSERT INTO crazy8_records
            VALUES (change.kind, change.id, 1, change.watched, change.body::json)
            ON CONFLICT DO NOTHING;
        ELSE
            UPDATE crazy8_records
            SET revision = revision + 1, watched = change.watched, body = change.body::json
            WHERE kind = change.kind AND id = change.id AND revision = change.expected;
        END IF;
        IF NOT FOUND AND change.expected IS NOT NULL THEN
            RAISE SQLSTATE 'C8001';
        END IF;
    END LOOP;
    IF cardinality(_players) > 0 THEN
        PERFORM crazy8_rank(_players, _rankings);
    END IF;
    RETURN NULL;
EXCEPTION WHEN SQLSTATE 'C8001' THEN
    RETURN change.kind || '/' || change.id;
END $$;
