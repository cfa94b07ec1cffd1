class Solution:
    def valleyRadii(self, heights: list[int]) -> list[int]:
        def climb(path: list[int]) -> int:
            return max(
                steps
                for steps in range(len(path))
                if path[: steps + 1] == sorted(set(path[: steps + 1]))
            )

        return [
            min(climb(heights[i::-1]), climb(heights[i:]))
            for i in range(len(heights))
        ]
