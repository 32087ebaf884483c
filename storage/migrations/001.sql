-- A record is the same JSON as in a file. Its type is json, not jsonb, so that it is kept to
-- the letter; the other columns repeat what queries need.
CREATE TABLE crazy8_records (
    kind text NOT NULL,
    id text NOT NULL,
    revision bigint NOT NULL,
    watched boolean NOT NULL,
    body json NOT NULL,
    PRIMARY KEY (kind, id)
);
CREATE INDEX crazy8_watched ON crazy8_records (kind) WHERE watched;

-- Derived from the players' records, and written in the same transactions.
CREATE TABLE crazy8_rankings (
    player text COLLATE "C" NOT NULL,
    board text NOT NULL,
    behind bigint NOT NULL,
    games bigint NOT NULL,
    PRIMARY KEY (player, board)
);
CREATE INDEX crazy8_places ON crazy8_rankings (board, behind, games, player);
