SELECT count(*), (SELECT * FROM pragma_integrity_check(1)) FROM events
