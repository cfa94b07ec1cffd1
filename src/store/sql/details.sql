SELECT * FROM events INDEXED BY details
WHERE details IS NOT NULL AND kind IN (?, ?)
ORDER BY sequence, id
