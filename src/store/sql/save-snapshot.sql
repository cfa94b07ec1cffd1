INSERT OR REPLACE INTO snapshot (rules, progress) VALUES (?, ?)
