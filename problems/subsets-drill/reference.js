/**
 * @param {number[]} skills
 * @param {number} low
 * @param {number} high
 * @return {number}
 */
function countTeams(skills, low, high) {
    function explore(i, total) {
        // Base case: every item is decided, so this is one subset.
        if (i === skills.length) {
            return low <= total && total <= high ? 1 : 0;
        }
        const leave = explore(i + 1, total);
        const take = explore(i + 1, total + skills[i]);
        return leave + take;
    }

    return explore(0, 0);
}
