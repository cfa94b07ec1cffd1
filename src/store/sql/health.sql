SELECT count(*), (SELECT * FROM pragma_integrity_check LIMIT 1) FROM events
