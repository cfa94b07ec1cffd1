/**
 * @param {number[]} heights
 * @return {number[]}
 */
function visibleBehind(heights) {
    // The towers that are not hidden. Heights fall towards the top.
    const stack = [];
    const counts = [];
    for (const height of heights) {
        // Pop what this one hides, read the stack, then push.
        while (stack.length > 0 && stack.at(-1) <= height) stack.pop();
        counts.push(stack.length);
        stack.push(height);
    }
    return counts;
}
