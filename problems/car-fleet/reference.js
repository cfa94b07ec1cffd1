/**
 * @param {number} target
 * @param {number[]} position
 * @param {number[]} speed
 * @return {number}
 */
function carFleet(target, position, speed) {
    const cars = position.map((start, i) => [start, speed[i]]);
    cars.sort((a, b) => b[0] - a[0]);
    let fleets = 0;
    // When the fleet just ahead arrives.
    let slowest = 0;
    for (const [start, pace] of cars) {
        const time = (target - start) / pace;
        if (time > slowest) {
            fleets++;
            slowest = time;
        }
    }
    return fleets;
}
