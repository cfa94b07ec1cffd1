/**
 * @param {number[]} ages
 * @return {number[]}
 */
function orderByAge(ages) {
    // The keys 0 to 120 need 121 buckets, each a separate array.
    const buckets = Array.from({ length: 121 }, () => []);
    ages.forEach((age, i) => buckets[age].push(i));
    return buckets.flat();
}
