def step(n: int) -> int:
    return sum(int(digit) ** 2 for digit in str(n))


class Solution:
    def isHappy(self, n: int) -> bool:
        slow, fast = n, step(n)
        while slow != fast:
            slow, fast = step(slow), step(step(fast))
        return slow == 1
