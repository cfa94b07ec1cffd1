/**
 * @param {number[]} candidates
 * @param {number} target
 * @return {number[][]}
 */
function combinationSum2(candidates, target) {
    candidates.sort((a, b) => a - b);
    const found = [];
    const chosen = [];

    function extend(start, remaining) {
        if (remaining === 0) {
            // A copy, since `chosen` will change.
            found.push([...chosen]);
            return;
        }
        for (let i = start; i < candidates.length; i++) {
            if (candidates[i] > remaining) break;
            // This value has already been tried in this place.
            if (i > start && candidates[i] === candidates[i - 1]) continue;
            chosen.push(candidates[i]);
            extend(i + 1, remaining - candidates[i]);
            chosen.pop();
        }
    }

    extend(0, target);
    return found;
}
