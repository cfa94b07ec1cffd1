/**
 * @param {number[]} changes
 * @param {number} reserve
 * @return {number}
 */
function leastChargeForTrip(changes, reserve) {
    let need = reserve;
    for (let i = changes.length - 1; i >= 0; i--) {
        // However large a top-up is, the rover must reach it with its
        // reserve.
        need = Math.max(reserve, need - changes[i]);
    }
    return need;
}
