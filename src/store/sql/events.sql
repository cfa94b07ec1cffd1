SELECT * FROM events ORDER BY sequence, id
