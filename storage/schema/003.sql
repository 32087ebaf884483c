-- `crazy8_commit`, after locking all the records of a step and checking those that it only read.
-- If one has changed, it does nothing and returns its name.
--
-- The locks are advisory because an absent record has no row to lock. Records share 256 of them,
-- taken in order, so steps cannot deadlock. Two that only read a record do not wait for each other.
CREATE OR REPLACE FUNCTION crazy8_step(
    _unchanged json, _changes json, _players text[], _rankings json
) RETURNS text LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
DECLARE
    item record;
BEGIN
    FOR item IN
        SELECT hashtext(kind || id) & 255 AS lock, bool_or(written) AS written FROM (
            SELECT *, true AS written FROM json_to_recordset(_changes) AS (kind text, id text)
            UNION ALL
            SELECT *, false FROM json_to_recordset(_unchanged) AS (kind text, id text)
        ) AS records GROUP BY 1 ORDER BY 1
    LOOP
        IF item.written THEN
            PERFORM pg_advisory_xact_lock(201, item.lock);
        ELSE
            PERFORM pg_advisory_xact_lock_shared(201, item.lock);
        END IF;
    END LOOP;
    FOR item IN SELECT * FROM json_to_recordset(_unchanged) AS (kind text, id text, expected bigint)
    LOOP
        IF item.expected <> coalesce(
            (SELECT revision FROM crazy8_records WHERE kind = item.kind AND id = item.id), 0
        ) THEN
            RETURN item.kind || '/' || item.id;
        END IF;
    END LOOP;
    RETURN crazy8_commit(_changes, _players, _rankings);
END $$;

-- `crazy8_page` with its players' records, as pairs of an id and a body. It is of the first of
-- `_boards` that has anybody on it, and is the last page if `_start` is past the end.
CREATE OR REPLACE FUNCTION crazy8_ranking(
    _boards text[], _start bigint, _count bigint, _viewer text,
    OUT board text, OUT start bigint, OUT places text[], OUT size bigint,
    OUT first_rank bigint, OUT viewer_rank bigint, OUT bodies text[]
) LANGUAGE plpgsql STABLE SET enable_seqscan = off SET jit = off AS $$
BEGIN
    FOREACH board IN ARRAY _boards LOOP
        SELECT * INTO places, size, first_rank, viewer_rank
        FROM crazy8_page(board, _start, _count, _viewer);
        EXIT WHEN size > 0;
    END LOOP;
    start := _start;
    IF start >= size THEN
        start := greatest(0, size - 1) / _count * _count;
        SELECT * INTO places, size, first_rank, viewer_rank
        FROM crazy8_page(board, start, _count, _viewer);
    END IF;
    bodies := ARRAY(
        SELECT ARRAY[id, body::text] FROM crazy8_records WHERE kind = 'players'
        AND id = ANY (_viewer || ARRAY(SELECT substr(unnest(places), 33)))
    );
END $$;
