/**
 * @param {number} numCourses
 * @param {number[][]} prerequisites
 * @return {number[]}
 */
function findOrder(numCourses, prerequisites) {
    const unlocks = Array.from({ length: numCourses }, () => []);
    const waiting = new Array(numCourses).fill(0);
    for (const [course, earlier] of prerequisites) {
        unlocks[earlier].push(course);
        waiting[course]++;
    }

    // The order is also the queue: it grows as it is read.
    const order = [];
    for (let course = 0; course < numCourses; course++) {
        if (waiting[course] === 0) order.push(course);
    }
    for (const course of order) {
        for (const later of unlocks[course]) {
            if (--waiting[later] === 0) order.push(later);
        }
    }
    // A course on a cycle, or behind one, never joins it.
    return order.length === numCourses ? order : [];
}
