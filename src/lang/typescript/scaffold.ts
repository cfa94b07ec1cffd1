function countPositive(nums: number[]): number {
    return nums.filter((number) => number > 0).length;
}
