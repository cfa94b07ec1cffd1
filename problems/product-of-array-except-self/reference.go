func productExceptSelf(nums []int) []int {
	// Each running product is used before it is extended, so a number
	// skips itself.
	products := make([]int, len(nums))
	before := 1
	for i, num := range nums {
		products[i] = before
		before *= num
	}
	after := 1
	for i := len(nums) - 1; i >= 0; i-- {
		products[i] *= after
		after *= nums[i]
	}
	return products
}
