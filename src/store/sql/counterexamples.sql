-- CROSS JOIN makes the few counterexamples the outer loop.
SELECT counterexample
FROM attachments CROSS JOIN events ON id = event
WHERE counterexample IS NOT NULL AND card = ?
GROUP BY counterexample
ORDER BY max(sequence) DESC
