INSERT INTO attachments (event, file, code, counterexample)
SELECT id, ?2, ?3, ?4 FROM events WHERE id = ?1
ON CONFLICT DO NOTHING
