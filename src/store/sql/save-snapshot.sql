INSERT OR REPLACE INTO snapshot (rules, json) VALUES (?, ?)
