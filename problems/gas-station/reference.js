/**
 * @param {number[]} gas
 * @param {number[]} cost
 * @return {number}
 */
function canCompleteCircuit(gas, cost) {
    let start = 0;
    let tank = 0;
    let total = 0;
    for (let i = 0; i < gas.length; i++) {
        const gain = gas[i] - cost[i];
        total += gain;
        tank += gain;
        if (tank < 0) {
            // No station from `start` to `i` can get past here.
            start = i + 1;
            tank = 0;
        }
    }
    return total < 0 ? -1 : start;
}
