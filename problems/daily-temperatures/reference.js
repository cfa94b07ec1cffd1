/**
 * @param {number[]} temperatures
 * @return {number[]}
 */
function dailyTemperatures(temperatures) {
    const waits = new Array(temperatures.length).fill(0);
    // The days with no warmer day yet. The coldest is on top.
    const waiting = [];
    for (let today = 0; today < temperatures.length; today++) {
        while (
            waiting.length > 0 &&
            temperatures[waiting.at(-1)] < temperatures[today]
        ) {
            const day = waiting.pop();
            waits[day] = today - day;
        }
        waiting.push(today);
    }
    return waits;
}
