SELECT * FROM events INDEXED BY corrections WHERE target IS NOT NULL ORDER BY sequence, id
