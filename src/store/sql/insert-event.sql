INSERT INTO events (
    sequence, id, at_ms, offset_seconds, day, card, kind,
    language, verdict, seed, passed, total, pitfall, quality, max_interval_days, target,
    practice_quality, early, repeated, details, growth
)
VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
ON CONFLICT DO NOTHING
