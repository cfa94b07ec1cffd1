/**
 * @param {string[][]} tickets
 * @return {string[]}
 */
function findItinerary(tickets) {
    const unused = new Map();
    for (const [from, to] of tickets) {
        if (!unused.has(from)) unused.set(from, []);
        unused.get(from).push(to);
    }
    // Descending, so that `pop` gives the smallest code.
    for (const destinations of unused.values()) destinations.sort().reverse();

    // An airport with no ticket left ends what remains of the trip.
    const stack = ["JFK"], route = [];
    while (stack.length > 0) {
        const next = unused.get(stack.at(-1))?.pop();
        if (next === undefined) route.push(stack.pop());
        else stack.push(next);
    }
    return route.reverse();
}
