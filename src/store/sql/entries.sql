SELECT events.*, file, code, counterexample
FROM events LEFT JOIN attachments ON event = id
ORDER BY sequence, id
