ALTER TABLE events ADD COLUMN practice_quality INTEGER CHECK (practice_quality BETWEEN 0 AND 5);
ALTER TABLE events ADD COLUMN early INTEGER;
ALTER TABLE events ADD COLUMN repeated INTEGER;
-- The rare kinds of event, such as plans and notes, are kept whole as JSON.
ALTER TABLE events ADD COLUMN details TEXT;
-- An accepted check's measured growth, as JSON.
ALTER TABLE events ADD COLUMN growth TEXT;

CREATE INDEX details ON events (kind, card) WHERE details IS NOT NULL;

DELETE FROM snapshot;
