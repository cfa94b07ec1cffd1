class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        # Rows top:bottom and columns left:right are still to be visited.
        top, bottom = 0, len(matrix)
        left, right = 0, len(matrix[0])
        order: list[int] = []
        while top < bottom and left < right:
            order.extend(matrix[top][left:right])
            top += 1
            right -= 1
            order.extend(matrix[row][right] for row in range(top, bottom))
            # A last single row or column has no way back.
            if top == bottom or left == right:
                break
            bottom -= 1
            order.extend(reversed(matrix[bottom][left:right]))
            order.extend(
                matrix[row][left] for row in reversed(range(top, bottom))
            )
            left += 1
        return order
