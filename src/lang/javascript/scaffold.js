var countPositive = function (nums) {
    return nums.filter((number) => number > 0).length;
};
