INSERT INTO attachments (event, file, code, counterexample) VALUES (?, ?, ?, ?)
