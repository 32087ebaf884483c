-- Restoring a dump of an older schema leaves behind what this script made, so it can be run again.

-- `named` lists the other people whose ids a record holds. It is null if that is not known: for a
-- damaged row, and for one that was added or edited by hand. Only those are searched as text.
ALTER TABLE crazy8_records ADD COLUMN named text[];
CREATE INDEX crazy8_unindexed ON crazy8_records (kind) WHERE named IS NULL;

-- An index on `named` itself would be written again whenever its row moved to another page.
DROP TABLE IF EXISTS crazy8_mentions;
CREATE TABLE crazy8_mentions (person text, kind text, id text, PRIMARY KEY (person, kind, id));

CREATE OR REPLACE FUNCTION crazy8_mention()
RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
BEGIN
    DELETE FROM crazy8_mentions WHERE person = ANY (old.named) AND kind = old.kind AND id = old.id;
    INSERT INTO crazy8_mentions SELECT unnest(new.named), new.kind, new.id ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE TRIGGER crazy8_added_or_removed AFTER INSERT OR DELETE ON crazy8_records
FOR EACH ROW EXECUTE FUNCTION crazy8_mention();
CREATE TRIGGER crazy8_renamed AFTER UPDATE ON crazy8_records
FOR EACH ROW WHEN (old.named IS DISTINCT FROM new.named) EXECUTE FUNCTION crazy8_mention();

CREATE OR REPLACE FUNCTION crazy8_unindex() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    new.named := NULL;
    RETURN new;
END $$;
CREATE TRIGGER crazy8_edited_by_hand BEFORE UPDATE OF body ON crazy8_records
FOR EACH ROW WHEN (old.revision = new.revision) EXECUTE FUNCTION crazy8_unindex();

CREATE OR REPLACE FUNCTION crazy8_naming(_person text) RETURNS TABLE (kind text, id text)
LANGUAGE sql STABLE SET enable_seqscan = off SET jit = off AS $$
    SELECT kind, id FROM crazy8_mentions WHERE person = _person
    UNION
    SELECT kind, id FROM crazy8_records
    WHERE named IS NULL AND id <> _person AND strpos(body::text, '"' || _person || '"') > 0
    ORDER BY 1, 2
$$;

DROP FUNCTION IF EXISTS crazy8_commit;

-- A whole step in one round trip. If a record has changed, even one that the step only read, it
-- does nothing and returns that record's name.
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
    FOR item IN SELECT * FROM json_to_recordset(_changes)
        AS (kind text, id text, expected bigint, watched boolean, named text[], body text)
    LOOP
        IF item.body IS NULL THEN
            DELETE FROM crazy8_records WHERE kind = item.kind AND id = item.id
            AND revision = coalesce(item.expected, revision);
        ELSIF item.expected = 0 THEN
            INSERT INTO crazy8_records
            VALUES (item.kind, item.id, 1, item.watched, item.body::json, item.named)
            ON CONFLICT DO NOTHING;
        ELSE
            UPDATE crazy8_records SET revision = revision + 1, watched = item.watched,
                body = item.body::json, named = item.named
            WHERE kind = item.kind AND id = item.id AND revision = item.expected;
        END IF;
        IF NOT FOUND AND item.expected IS NOT NULL THEN
            RAISE SQLSTATE 'C8001';
        END IF;
    END LOOP;
    IF cardinality(_players) > 0 THEN
        PERFORM crazy8_rank(_players, _rankings);
    END IF;
    RETURN NULL;
EXCEPTION WHEN SQLSTATE 'C8001' THEN
    RETURN item.kind || '/' || item.id;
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
