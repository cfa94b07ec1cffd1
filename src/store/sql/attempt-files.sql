SELECT file, language
FROM events CROSS JOIN attachments ON event = id
WHERE sequence >= ? AND card = ? AND file IS NOT NULL AND language IS NOT NULL
ORDER BY sequence DESC
