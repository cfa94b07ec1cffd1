/**
 * @param {number[]} candidates
 * @param {number} target
 * @return {number[][]}
 */
function combinationSum(candidates, target) {
    const found = [];
    const chosen = [];

    function extend(start, remaining) {
        if (remaining === 0) {
            // A copy, since `chosen` will change.
            found.push([...chosen]);
            return;
        }
        for (let i = start; i < candidates.length; i++) {
            if (candidates[i] > remaining) continue;
            chosen.push(candidates[i]);
            // This candidate may repeat, but earlier ones may not.
            extend(i, remaining - candidates[i]);
            chosen.pop();
        }
    }

    extend(0, target);
    return found;
}
