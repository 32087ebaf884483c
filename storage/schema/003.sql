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
